//! A game in progress: a world, and the loop that runs it from one question to the next.

use bevy::ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};

use super::{
    Command, Event, Prompt, Refusal, Setting, Snapshot, View, aside,
    character::{self, ActorParts, Muster, Party},
    check::Plan,
    combat, dungeon, encounter, gear,
    orders::{self, Standing},
    paper::{self, AtTheTable, Paper},
    steps::{Step, Steps},
    story::{self, Reckoning},
    table::{Log, Overrule},
    town, wilderness,
};
use crate::content::Options;

pub struct Campaign {
    pub(super) world: World,
    pub(super) actors: QueryState<ActorParts>,
    pub(super) party: Entity,
}

/// A schedule that runs the same way everywhere.
pub(super) fn strict_schedule(label: impl ScheduleLabel) -> Schedule {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule
}

/// Built now, so that no command has to wait for it.
pub(super) fn install(world: &mut World, mut schedule: Schedule) {
    schedule.initialize(world).expect("the systems are in a strict order");
    world.add_schedule(schedule);
}

impl Campaign {
    /// The ready-made party at the region's start, and what it sees there.
    pub fn begin(setting: Setting, options: Options) -> (Self, Vec<Event>) {
        let opening = Snapshot::opening(&setting, options);
        Self::open(setting, opening)
    }

    /// To try a part of a region at once. Home is where it was.
    pub fn begin_in(at: crate::region::HexNumber, setting: Setting, options: Options) -> (Self, Vec<Event>) {
        let opening = Snapshot::opening(&setting, options).setting_out_from(at);
        Self::open(setting, opening)
    }

    /// For a GM whose players have their own sheets.
    pub fn at_the_table(setting: Setting) -> (Self, Vec<Event>) {
        let opening = Snapshot::on_paper(&setting);
        Self::open(setting, opening)
    }

    /// The same party and all that it carries, at another region's start.
    pub fn move_to(&self, setting: Setting) -> (Self, Vec<Event>) {
        let opening = self.snapshot().moved_to(self.setting(), &setting);
        Self::open(setting, opening)
    }

    fn open(setting: Setting, opening: Snapshot) -> (Self, Vec<Event>) {
        let mut campaign = Self::resume(setting, opening);
        campaign.run_steps();
        let events = campaign.take_events();
        (campaign, events)
    }

    /// As `begin` with another seed, but without building the schedules again.
    pub fn begin_again(&mut self, seed: u64, options: Options) -> Vec<Event> {
        self.world.resource_mut::<Setting>().seed = seed;
        self.restore(Snapshot::opening(self.setting(), options));
        self.run_steps();
        self.take_events()
    }

    /// The snapshot must have passed `Snapshot::check` against this setting.
    pub fn resume(setting: Setting, snapshot: Snapshot) -> Self {
        let mut world = World::new();
        world.insert_resource(setting);
        world.init_resource::<Log>();
        for add_schedules in [
            character::plugin,
            gear::plugin,
            wilderness::plugin,
            encounter::plugin,
            combat::plugin,
            story::plugin,
            town::plugin,
            dungeon::plugin,
            aside::plugin,
            paper::plugin,
        ] {
            add_schedules(&mut world);
        }
        let party = world.spawn(Party).id();
        let mut campaign = Self { actors: world.query(), world, party };
        campaign.restore(snapshot);
        campaign
    }

    pub fn setting(&self) -> &Setting {
        self.world.resource()
    }

    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// A refused command changes nothing, not even the dice.
    pub fn submit(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut next = Some(self.view().plan(command)?);
        while let Some(plan) = next {
            self.adopt(plan);
            self.run_steps();
            let awaits_a_word =
                self.world.resource::<Standing>().order.is_none() && self.world.resource::<Steps>().prompt().is_some();
            next = if awaits_a_word { None } else { orders::carry_on(&self.view()) };
        }
        // An order waits out a question about a shield. Any other question ends it.
        if !matches!(self.world.resource::<Steps>().prompt(), Some(Prompt::Shield(_) | Prompt::Plus(_))) {
            self.world.resource_mut::<Standing>().order = None;
        }
        Ok(self.take_events())
    }

    pub fn submit_overruled(&mut self, command: &Command, given: &[Overrule]) -> Result<Vec<Event>, Refusal> {
        self.world.resource_mut::<Log>().overrules = given.into();
        let events = self.submit(command);
        self.world.resource_mut::<Log>().overrules.clear();
        events
    }

    fn adopt(&mut self, plan: Plan) {
        let mut steps = self.world.resource_mut::<Steps>();
        for _ in 0..plan.answers {
            steps.pop();
        }
        steps.next(plan.steps);
        if let Some(standing) = plan.standing {
            self.world.insert_resource(standing);
        }
        self.world.resource_mut::<Log>().events.extend(plan.event);
    }

    pub(super) fn run_steps(&mut self) {
        loop {
            if self.world.resource::<Steps>().top().is_none() {
                self.world.run_schedule(Reckoning);
            }
            let on_paper = |step: &Step| step.differs_on_paper() && self.world.contains_resource::<Paper>();
            let taken_by = |step: &Step| if on_paper(step) { Some(AtTheTable.intern()) } else { step.schedule() };
            let Some(schedule) = self.world.resource::<Steps>().top().and_then(taken_by) else { break };
            self.world.run_schedule(schedule);
        }
        self.muster();
    }

    /// Brings up to date all that is derived, and that a view will read.
    pub(super) fn muster(&mut self) {
        self.world.run_schedule(Muster);
        self.actors.update_archetypes(&self.world);
        // Or the world would keep a note of each component ever removed.
        self.world.clear_trackers();
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.world.resource_mut::<Log>().events)
    }
}
