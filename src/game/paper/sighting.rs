//! An encounter, rolled up for the GM to run.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fiat, Paper};
use crate::{
    content::{Creature, Gold, Id, Nature},
    dice::{Check, DiceExpr, Edge, Goal},
    game::{
        Clock, Event, Measure, Mood, Prompt, Purpose, Setting,
        combat::{lair_gold, treasure_won},
        encounter::{ALERT_FROM, Meeting, temper},
        gear::Caches,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Journey},
    },
    region::SiteRef,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    pub creature: Id<Creature>,
    /// Of each, a leader first, and whether it is surprised.
    pub hit_points: Vec<(u32, bool)>,
    pub yards: u32,
    /// Before the party's charisma.
    pub reaction: i32,
    pub mood: Mood,
    pub treasure: Vec<String>,
    pub lair: Option<SiteRef>,
}

pub fn sight(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut paper: ResMut<Paper>,
    mut standing: ResMut<Standing>,
    journey: Single<&Journey>,
) {
    take_step!(steps, Step::Meet(Meeting { creature, count, lair, .. }));
    let (content, leader) = (&*setting.content, &setting.content.creatures[&creature]);
    let kinds = || {
        (0..count).map(|place| {
            leader.follower.as_ref().filter(|_| place > 0).map_or(leader, |follower| &content.creatures[follower])
        })
    };
    let hit_points: Vec<_> = kinds()
        .map(|kind| {
            let alertness = Check::new(DiceExpr::new(1, 10), Goal::AtLeast(ALERT_FROM)).plus(kind.dexterity);
            (
                table.amount(Purpose::Screened("Hit points"), kind.hit_dice).max(1),
                !table.passes(Purpose::Screened("Alert"), None, alertness),
            )
        })
        .collect();
    let rules = &content.rules.encounters;
    let yards = table.amount(
        Purpose::Distance,
        if hit_points.iter().all(|each| each.1) { rules.yards_with_surprise } else { rules.yards },
    );
    let reaction =
        table.total(Purpose::Screened("Reaction"), None, DiceExpr::TWO_D6, temper(leader, content), Edge::NONE);
    let mood =
        Mood::of_reaction(reaction).max(if leader.nature == Nature::Harmless { Mood::Unsure } else { Mood::Attacking });
    table.tell(Event::Met { creature: creature.clone(), count, yards, below: false });

    let mut purse = |dice| Gold(table.amount(Purpose::Screened("Gold"), dice));
    let gold = kinds().filter_map(|kind| kind.purse).map(&mut purse).fold(Gold(0), |sum, more| sum + more)
        + lair.as_ref().map_or(Gold(0), |lair| lair_gold(lair, &creature, &setting, purse));
    let site = lair.as_ref().and_then(|lair| Some((lair, setting.site(lair)?)));
    let things = treasure_won(leader, site, count.into(), &setting, setting.treasure_dice(journey.at, *clock))
        .0
        .into_iter()
        .map(|(kind, measure)| {
            let (thing, item) = (Caches::default().make(&kind, measure), &content.items[&kind]);
            match measure {
                Measure::Coins(coins) => format!("{} {}", coins.0, item.name),
                _ if item.is_valuable() => format!("{} ({})", item.name, thing.worth(content)),
                _ => item.name.clone(),
            }
        });
    let treasure = (gold.0 > 0).then(|| gold.to_string()).into_iter().chain(things).collect();
    (paper.met, standing.order) =
        (Some(Sighting { creature, hit_points, yards, reaction, mood, treasure, lair }), None);
    steps.push(Step::Ask(Prompt::Settle));
}

pub fn settle(
    steps: Res<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut paper: ResMut<Paper>,
    mut chart: ResMut<Chart>,
) {
    let Some(&Step::Decree(Fiat::Settle { cleared })) = steps.top() else { return };
    if let Some(lair) = paper.met.take().and_then(|met| met.lair).filter(|_| cleared) {
        chart.clear(&lair, &setting);
        table.tell(Event::LairCleared(lair.0));
    }
}
