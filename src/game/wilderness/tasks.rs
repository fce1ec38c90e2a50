//! What each task brings when it succeeds.

use bevy::ecs::prelude::*;

use super::{Action, Chart, Journey, Lore, Sight, Surveyor, Task, turn::Outcome};
use crate::{
    content::Rations,
    game::{
        Event, Goods, Purpose, Setting,
        character::Supplies,
        encounter::Meeting,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

fn achieved(steps: &mut Steps, task: Task) -> bool {
    steps.turn().is_some_and(|turn| turn.achieved(Action::Task(task)))
}

pub fn tell_task(mut steps: ResMut<Steps>, mut table: Table, setting: Res<Setting>, mut journey: Single<&mut Journey>) {
    let Some(turn) = steps.turn() else { return };
    let Action::Task(task) = turn.action else { return };
    if turn.outcome == Outcome::Failed {
        table.tell(Event::TaskFailed(task));
    }
    let Some(who) = turn.doers.first().cloned() else { return };
    match task {
        Task::Navigate if journey.lost => {
            journey.lost = false;
            return table.tell(Event::FoundWay { who });
        }
        Task::Navigate => journey.bearings = true,
        // Told by what it finds.
        Task::Search => return,
        _ => {}
    }
    table.tell(Event::TaskDone { task, who, terrain: journey.ground(&setting).clone() });
}

pub fn scout(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    journey: Single<&Journey>,
) {
    if achieved(&mut steps, Task::Scout) {
        let layout = setting.region.layout;
        let news = layout.neighbours(journey.at).into_iter().filter(|&hex| chart.reveal(hex, Sight::Scouted, &setting));
        table.tell(Event::Charted(
            news.map(|hex| (layout.bearing(journey.at, hex), setting.terrain_id(hex).clone())).collect(),
        ));
    }
}

pub fn search(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    journey: Single<&Journey>,
) {
    let searched = steps.turn().filter(|turn| turn.achieved(Action::Task(Task::Search)));
    let Some(who) = searched.and_then(|turn| turn.doers.first().cloned()) else { return };
    let at = journey.at;
    chart.searched.insert(at);
    let sites = setting.region.sites(at).iter();
    let unfound: Vec<_> = sites.filter(|site| chart.lore(at, site) < Some(Lore::Found)).collect();
    if unfound.is_empty() {
        return table.tell(Event::NothingHidden);
    }
    table.tell(Event::TaskDone { task: Task::Search, who, terrain: setting.terrain_id(at).clone() });
    for site in unfound {
        steps.interrupt_turn(Step::Discover(site.reference(at)));
    }
}

pub fn gather_food(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut supplies: Single<&mut Supplies>,
) {
    let Some(turn) = steps.turn() else { return };
    let rules = &setting.content.rules.wilderness;
    let (dice, hauls) = match turn.action {
        Action::Task(Task::Forage) => (rules.forage, turn.doers.len()),
        Action::Task(Task::Hunt) => (rules.hunt, turn.doers.len().min(1)),
        _ => return,
    };
    let food = (0..hauls).fold(Rations(0), |food, _| food + Rations(table.amount(Purpose::Rations, dice)));
    supplies.gain(Goods::Food(food), &mut table);
}

/// To the lair if it is here, a hex nearer it if the way is open, and otherwise to the creature.
pub fn follow_tracks(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut party: ParamSet<(Surveyor, Single<&mut Journey>)>,
) {
    if !achieved(&mut steps, Task::Track) {
        return;
    }
    let surveyor = party.p0();
    let survey = surveyor.survey();
    let Some(tracks) = survey.journey.tracks.clone() else { return };
    let (layout, at) = (survey.setting.region.layout, survey.journey.at);
    let lair = tracks.lair.filter(|lair| survey.chart.sites.get(lair) < Some(&Lore::Found));
    let nearer = lair.as_ref().and_then(|lair| {
        let mut around = layout.neighbours(at).into_iter();
        around.find(|&hex| layout.distance(hex, lair.0) < layout.distance(at, lair.0) && survey.check_step(hex).is_ok())
    });
    let mut journey = party.p1();
    if let Some(hex) = nearer {
        table.tell(Event::Moved { toward: layout.bearing(at, hex), by: None });
        journey.step_to(hex, &setting);
        return steps.interrupt_turn(Step::Arrive(hex));
    }
    journey.tracks = None;
    steps.interrupt_turn(match lair {
        Some(lair) if lair.0 == at => Step::Discover(lair),
        _ => Step::Meet(Meeting { creature: tracks.creature, count: tracks.count, lair: None, party_aware: true }),
    });
}

/// By a spell: the way is found if it was lost, and the next move is sure.
pub fn be_shown_the_way(mut steps: ResMut<Steps>, mut table: Table, mut journey: Single<&mut Journey>) {
    take_step!(steps, Step::FindTheWay(who));
    journey.bearings = true;
    table.tell(if std::mem::take(&mut journey.lost) {
        Event::FoundWay { who }
    } else {
        Event::Gained(Goods::Bearings)
    });
}
