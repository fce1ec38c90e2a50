//! An encounter at the table is rolled up whole, and waits until the GM has run it.

use bevy::ecs::prelude::*;

use crate::{
    content::{Content, Creature, Gold},
    dice::DiceExpr,
    game::{
        model::{
            Clock, EncounterEvent, GmTable, GroundItems, ItemState, Journey, Loot, Meeting, PartyMap, Prompt,
            RollPurpose, Scenario, StandingOrders, Steps, TableEncounter,
        },
        rules::{
            combat::spoils,
            common::{dice_roller::DiceRoller, event_log::EventLog},
            country::lairs,
            encounter::{meeting, reaction, surprise},
            items::treasure,
        },
    },
};

fn treasure_list(gold: Gold, loot: Loot, content: &Content) -> Vec<String> {
    let items = loot.0.into_iter().map(|(kind, state)| {
        let data = &content.items[&kind];
        match state {
            ItemState::Coins(coins) => format!("{} {}", coins.0, data.name),
            _ if data.is_valuable() => {
                format!("{} ({})", data.name, GroundItems::default().new_item(&kind, state).worth(content))
            }
            _ => data.name.clone(),
        }
    });
    (gold.0 > 0).then(|| gold.to_string()).into_iter().chain(items).collect()
}

pub fn roll_up(
    In(Meeting { creature, count, lair, .. }): In<Meeting>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    mut table: ResMut<GmTable>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &*scenario.content;
    let leader = &content.creatures[&creature];
    let kinds = || (0..count).map(|place| &content.creatures[meeting::kind_at(place, &creature, content)]);
    let roll_one = |kind: &Creature| {
        let hit_points = dice.amount(RollPurpose::GmOnly("Hit points"), kind.hit_dice).max(1);
        (hit_points, !dice.passes(RollPurpose::GmOnly("Alert"), None, surprise::alertness(kind.dexterity)))
    };
    let hit_points: Vec<_> = kinds().map(roll_one).collect();
    let yards = meeting::roll_yards(hit_points.iter().all(|&(_, is_surprised)| is_surprised), content, &mut dice);
    let total = dice.total(RollPurpose::GmOnly("Reaction"), None, DiceExpr::TWO_D6, reaction::temper(leader, content));
    let mood = reaction::mood_of(total).max(reaction::worst_mood(leader));
    events.push(EncounterEvent::Met { creature: creature.clone(), count, distance: yards, below: false, led: None });
    let mut roll_gold = |amount| Gold(dice.amount(RollPurpose::GmOnly("Gold"), amount));
    let purses = kinds().filter_map(|kind| kind.purse).map(&mut roll_gold).fold(Gold(0), |sum, more| sum + more);
    let hoard = lair.as_ref().map_or(Gold(0), |lair| spoils::lair_gold(lair, &creature, &scenario, roll_gold));
    let loot =
        spoils::loot(leader, lair.as_ref(), count.into(), &scenario, treasure::dice_for(&scenario, journey.at, *clock));
    let treasure = treasure_list(purses + hoard, loot, content);
    table.encounter = Some(TableEncounter { creature, hit_points, yards, reaction: total, mood, treasure, lair });
    orders.interrupt();
    steps.push_next(Prompt::GmEncounter);
}

pub fn settle(
    In(cleared): In<bool>,
    scenario: Res<Scenario>,
    mut table: ResMut<GmTable>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    if let Some(lair) = table.encounter.take().and_then(|encounter| encounter.lair).filter(|_| cleared) {
        lairs::clear(&lair, &scenario, &mut map, &events);
    }
}
