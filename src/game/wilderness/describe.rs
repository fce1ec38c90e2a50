//! Step 3: what the rolls come to, and whatever interrupts the turn.

use bevy::ecs::prelude::*;

use super::{
    Action, Chart, Journey, Sight, Surveyor, Task,
    turn::{Outcome, Phase},
};
use crate::game::{
    Event, Setting,
    encounter::{Meeting, lair_strength},
    orders::Standing,
    steps::{Step, Steps},
    table::Table,
    wilderness::Overlay,
};

/// How far a lost party may make out the country.
const GLIMPSED_WITHIN: u32 = 2;

pub fn lose_or_find_the_way(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    mut standing: ResMut<Standing>,
    mut journey: Single<&mut Journey>,
) {
    let Some(turn) = steps.turn() else { return };
    let (layout, at) = (setting.region.layout, journey.at);
    let finding = turn.action == Action::Task(Task::Navigate);
    match turn.outcome {
        Outcome::Unfinished => table.tell(Event::Unfinished),
        Outcome::Strayed => {
            let terrain = journey.ground(&setting).clone();
            table.tell(if journey.lost { Event::StillLost(terrain) } else { Event::BecameLost(terrain) });
            journey.lost = true;
            standing.order = None;
        }
        _ if !finding => {
            if let Some(who) = &turn.pathfinder {
                table.tell(Event::KeptCourse { who: who.clone() });
            }
        }
        _ => {}
    }
    if turn.outcome == Outcome::Strayed {
        let unknown = layout
            .within(at, GLIMPSED_WITHIN)
            .filter(|&hex| chart.sight(hex).is_none() && setting.region.ground.get(hex).is_some());
        let unknown: Vec<_> = unknown.collect();
        let nearest = unknown.iter().filter(|&&hex| layout.distance(at, hex) == layout.distance(at, unknown[0]));
        if let Some(&hex) = table.pick(nearest) {
            chart.reveal(hex, Sight::Scouted, &setting);
            table.tell(Event::Glimpsed { terrain: setting.terrain_id(hex).clone(), toward: layout.bearing(at, hex) });
        }
    }
}

pub fn move_party(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut journey: Single<&mut Journey>,
) {
    let Some(turn) = steps.turn() else { return };
    let (Action::Move(to), Outcome::Done) = (turn.action, turn.outcome) else { return };
    let region = &setting.region;
    table.tell(Event::Moved { toward: region.layout.bearing(journey.at, to), by: region.ways.joining(journey.at, to) });
    journey.step_to(to, &setting);
    journey.tracks = None;
    steps.interrupt_turn(Step::Arrive(to));
}

pub fn make_camp(mut steps: ResMut<Steps>, mut table: Table, surveyor: Surveyor) {
    let survey = surveyor.survey();
    if steps.turn().is_some_and(|turn| turn.action == Action::Rest) {
        let at = survey.journey.at;
        let camped = Event::Camped {
            terrain: survey.journey.ground(survey.setting).clone(),
            lodged: survey.setting.is_settled(at),
        };
        table.tell(if survey.skills.members.is_empty() { Event::Senseless } else { camped });
    }
}

pub fn approach_lair(mut steps: ResMut<Steps>, overlay: Res<Overlay>, surveyor: Surveyor) {
    if !steps.turn().is_some_and(|turn| turn.achieved(Action::Raid)) {
        return;
    }
    let survey = surveyor.survey();
    let Some((site, creature)) = survey.lair().and_then(|site| Some((site, site.lair.clone()?))) else { return };
    let lair = site.reference(survey.journey.at);
    let count = lair_strength(survey.setting, &overlay, &lair, &creature);
    steps.interrupt_turn(Step::Meet(Meeting { creature, count, lair: Some(lair), party_aware: true }));
}

pub fn call_encounters(mut steps: ResMut<Steps>) {
    let Some(turn) = steps.turn() else { return };
    turn.phase = Phase::Record;
    for _ in 0..turn.encounters {
        steps.interrupt_turn(Step::Wander);
    }
}
