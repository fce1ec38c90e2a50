//! Running one system for one step.

use std::any::{Any, TypeId};

use bevy::{
    ecs::{
        prelude::*,
        schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
        system::RunSystemError,
    },
    utils::TypeIdMap,
};

use crate::game::model::{Step, Steps};

/// It does what `World::run_system_cached` does, but keeps the systems beside the world and not in it.
/// That spares taking a resource out and putting it back at each step.
#[derive(Default)]
pub struct Runner {
    pub world: World,
    systems: TypeIdMap<Box<dyn Any + Send + Sync>>,
}

impl Runner {
    pub fn run<M>(&mut self, system: impl IntoSystem<(), (), M> + 'static) {
        self.ask_with(system, ());
    }

    pub fn run_with<T: 'static, M>(&mut self, system: impl IntoSystem<In<T>, (), M> + 'static, input: T) {
        self.ask_with(system, input);
    }

    /// The step comes before all that are waiting.
    pub fn push(&mut self, step: impl Into<Step>) {
        self.world.resource_mut::<Steps>().push_next(step);
    }

    /// Runs a system that gives an answer.
    pub fn ask<O: Default, M>(&mut self, system: impl IntoSystem<(), O, M> + 'static) -> O {
        self.ask_with(system, ())
    }

    /// A system that is skipped, for want of a resource that it asks for with `If`, gives the default.
    pub fn ask_with<I: SystemInput, O: Default, M, S: IntoSystem<I, O, M> + 'static>(
        &mut self,
        system: S,
        input: I::Inner<'_>,
    ) -> O {
        let kept = self.systems.entry(TypeId::of::<S>()).or_insert_with(|| {
            let mut system = IntoSystem::into_system(system);
            system.initialize(&mut self.world);
            Box::new(system)
        });
        let system: &mut S::System = kept.downcast_mut().expect("a system is kept under its own type");
        match system.run(input, &mut self.world) {
            Ok(output) => output,
            Err(RunSystemError::Skipped(_)) => O::default(),
            Err(RunSystemError::Failed(error)) => panic!("{error}"),
        }
    }

    /// Builds the schedule the first time that it is asked for.
    pub fn run_schedule<B: FnOnce() -> Schedule + 'static>(&mut self, build: B) {
        let kept = self.systems.entry(TypeId::of::<B>()).or_insert_with(|| Box::new(build()));
        kept.downcast_mut::<Schedule>().expect("a schedule is kept under the type of its builder").run(&mut self.world);
    }
}

/// Gives a schedule that runs the same way everywhere: on one thread, and with any doubt about order an error.
pub fn strict_schedule(label: impl ScheduleLabel) -> Schedule {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule
}
