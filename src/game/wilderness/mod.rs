//! The four-hour turn over six-mile hexes.

mod arrival;
mod chart;
mod decide;
mod describe;
mod forecast;
mod hazard;
mod journey;
mod record;
mod roll;
mod route;
mod survey;
mod tasks;
mod turn;
mod weather;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

pub use chart::{Chart, Lore, Overlay, Sight};
pub use forecast::{Footing, Safeguard};
pub use journey::{Fatigue, Guide, Journey, Tracks};
pub use survey::{Survey, Surveyor};
pub use turn::{Action, Task, Turn};
pub use weather::Sky;

use super::{
    campaign::{install, strict_schedule},
    character, gear,
    steps::{Step, Steps, at_step},
    story,
};
use turn::Phase;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct WildernessTurn;

/// What the party finds, which may interrupt a turn.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Exploring;

pub fn plugin(world: &mut World) {
    let mut turn = strict_schedule(WildernessTurn);
    let due = |phase| move |steps: Res<Steps>| matches!(steps.top(), Some(Step::Turn(turn)) if turn.phase == phase);
    let phases = [Phase::Decide, Phase::Roll, Phase::Describe, Phase::Record].map(|phase| phase.run_if(due(phase)));
    let [decide, roll, describe, record] = phases;
    turn.configure_sets((decide, roll, describe, record).chain());
    turn.add_systems((
        (decide::settle_down, decide::commit_to_action, story::let_the_moment_pass).chain().in_set(Phase::Decide),
        (weather::roll_weather, roll::roll_to_keep_the_way, roll::roll_for_the_task, roll::roll_for_encounters)
            .chain()
            .in_set(Phase::Roll),
        (
            describe::lose_or_find_the_way,
            describe::move_party,
            describe::make_camp,
            (
                describe::approach_lair,
                tasks::tell_task,
                tasks::scout,
                tasks::search,
                tasks::gather_food,
                tasks::follow_tracks,
                hazard::pass_hazard,
                hazard::suffer_hazard,
            )
                .chain()
                .run_if(not(at_step!(Step::Turn(Turn { action: Action::Rest | Action::Move(_), .. })))),
            describe::call_encounters,
        )
            .chain()
            .in_set(Phase::Describe),
        (
            record::spend_miles,
            record::rise_with_the_sun,
            record::take_rest,
            weather::change_weather,
            record::advance_clock,
            record::eat,
            super::paper::eat_on_paper,
            record::begin_day,
            character::recover_from_drain,
            gear::recharge,
            record::end_turn,
        )
            .chain()
            .in_set(Phase::Record),
    ));
    install(world, turn);

    let mut exploring = strict_schedule(Exploring);
    exploring.add_systems(
        (
            arrival::arrive,
            arrival::discover,
            arrival::gain_boon,
            decide::force_march,
            weather::call_weather,
            tasks::be_shown_the_way,
            record::pass_minutes,
        )
            .chain(),
    );
    install(world, exploring);
}
