//! What people in settlements ask of the party, and pay for.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Dealing, Saga};
use crate::{
    content::{Goal, Gold, Id, QuestKind},
    english::{fill, indefinite},
    game::{
        Clock, Event, Setting,
        character::{Feat, Merit, Supplies},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Journey, Lore, Sight},
    },
    region::HexNumber,
};

const ON_OFFER: usize = 2;
/// In steps from the patron.
const RANGE: u32 = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    pub kind: Id<QuestKind>,
    pub patron: String,
    pub from: HexNumber,
    pub to: HexNumber,
    pub reward: Gold,
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Offered,
    Taken,
    /// The reward is waiting.
    Achieved,
    Paid,
    /// It was done before it was taken on.
    Lapsed,
}

impl Quest {
    /// One of its kind's lines, with its slots filled.
    pub fn tell(&self, line: &str, setting: &Setting) -> String {
        let (content, site) = (&setting.content, setting.region.sites(self.to).first());
        let what = site.map(|site| {
            setting.dwellers_of(self.to, site).unwrap_or_else(|| indefinite(&content.features[&site.kind].name))
        });
        fill(line, &["patron", "place", "what"], &[&self.patron, &setting.called(self.to), &what.unwrap_or_default()])
    }
}

fn is_met(goal: Goal, at: HexNumber, chart: &Chart, setting: &Setting) -> bool {
    match goal {
        Goal::Clear => chart.lair_in(at, setting).is_none(),
        Goal::Find if setting.region.sites(at).is_empty() => chart.sight(at) == Some(Sight::Visited),
        Goal::Find => setting.region.sites(at).iter().any(|site| chart.lore(at, site) >= Some(Lore::Found)),
        Goal::Reach => false,
    }
}

fn could_be_asked(goal: Goal, (at, steps): (HexNumber, u32), chart: &Chart, setting: &Setting) -> bool {
    let (content, sites) = (&*setting.content, setting.region.sites(at));
    match goal {
        Goal::Reach => steps >= 3 && setting.is_settled(at),
        _ if steps < if goal == Goal::Find { 3 } else { 2 }
            || !matches!(sites, [site] if site.is_notable(content) && !site.is_hidden(content)) =>
        {
            false
        }
        Goal::Clear => {
            chart.lair_in(at, setting).is_some() && setting.region.factions.iter().all(|faction| faction.seat != at)
        }
        Goal::Find => sites[0].lair.is_none() && chart.sight(at) != Some(Sight::Visited),
    }
}

/// No place is asked about twice, and no story is told twice while there are others.
pub fn post(
    mut table: Table,
    (setting, clock, chart): (Res<Setting>, Res<Clock>, Res<Chart>),
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    let (content, from) = (&*setting.content, journey.at);
    let open = saga
        .quests
        .iter()
        .filter(|quest| {
            quest.from == from && matches!(quest.progress, Progress::Offered | Progress::Taken | Progress::Achieved)
        })
        .count();
    if open >= ON_OFFER || !setting.region.people.contains_key(&from) {
        return;
    }
    let (country, mut dice) =
        (setting.region.walk(from, RANGE, false, content), setting.dice_of(from, clock.week() + 1));
    let mut goals = [Goal::Clear, Goal::Find, Goal::Reach];
    dice.shuffle(&mut goals);
    let mut wanted = ON_OFFER - open;
    for goal in goals {
        let fitting = |&&place: &&(HexNumber, u32)| {
            wanted > 0 && could_be_asked(goal, place, &chart, &setting) && !saga.speaks_of(place.0, &setting)
        };
        let Some(&(to, steps)) = country.iter().find(fitting) else { continue };
        let uses = |kind| saga.quests.iter().filter(|quest| quest.kind == kind).count();
        let kinds = content.quests.iter().filter(|(_, kind)| kind.goal == goal && !kind.reserved);
        let Some((kind, _)) = kinds.min_by_key(|&(kind, _)| (uses(kind.clone()), dice.die(1000))) else { continue };
        let Some((patron, styled)) = saga.next_speaker(from, &setting) else { return };
        let (rules, riches) = (&content.rules.story, setting.band(to).riches.into());
        let reward = match goal {
            Goal::Clear => rules.reward_to_clear * riches,
            Goal::Find => rules.reward_to_find * riches,
            Goal::Reach => rules.reward_a_hex * steps,
        };
        let quest = Quest { kind: kind.clone(), patron, from, to, reward, progress: Progress::Offered };
        table.tell(Event::QuestOffered(Quest { patron: styled, ..quest.clone() }));
        saga.quests.push(quest);
        wanted -= 1;
    }
}

pub fn accept(mut steps: ResMut<Steps>, mut table: Table, mut saga: ResMut<Saga>) {
    take_step!(steps, Step::Accept(index));
    if let Some(quest) = saga.quests.get_mut(index) {
        quest.progress = Progress::Taken;
        table.tell(Event::QuestTaken(quest.clone()));
    }
}

pub fn advance(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, chart): (Res<Setting>, Res<Chart>),
    mut saga: ResMut<Saga>,
    mut standing: ResMut<Standing>,
    party: Single<(&Journey, &mut Supplies)>,
) {
    let (journey, mut supplies) = party.into_inner();
    for index in 0..saga.quests.len() {
        let quest = &mut saga.quests[index];
        if journey.at != quest.to && journey.at != quest.from {
            continue;
        }
        let goal = setting.content.quests[&quest.kind].goal;
        let pays_at = if goal == Goal::Reach { quest.to } else { quest.from };
        match quest.progress {
            Progress::Offered if is_met(goal, quest.to, &chart, &setting) => quest.progress = Progress::Lapsed,
            Progress::Taken if is_met(goal, quest.to, &chart, &setting) => {
                quest.progress = Progress::Achieved;
                table.tell(Event::QuestAchieved(quest.clone()));
            }
            Progress::Taken | Progress::Achieved
                if journey.at == pays_at && (goal == Goal::Reach || quest.progress == Progress::Achieved) =>
            {
                (quest.progress, standing.order) = (Progress::Paid, None);
                supplies.gold += quest.reward;
                table.tell(Event::QuestFinished(quest.clone()));
                steps.last(Step::Earn(Merit::Feat(Feat::Quest)));
                let from = quest.from;
                if let Some(faction) = saga.nearest_faction(from, &setting) {
                    saga.sway(faction, Dealing::Served(from), &mut table, &setting);
                }
            }
            _ => {}
        }
    }
}
