//! An encounter at the table is rolled up whole, and waits until the GM has run it.

use bevy::ecs::prelude::*;

use super::region_changes;
use crate::{
    content::{Content, Creature, Gold, Id},
    dice::{Check, DiceExpr, Goal, InSix, Modifier},
    game::{
        model::{
            Clock, EncounterChange, EncounterEvent, EncounterStep, GmEvent, GmTable, GroundItems, ItemState, Journey,
            Loot, Meeting, Mood, PartyMap, Prompt, RollPurpose, Scenario, StandingOrders, Steps, TableEncounter,
            Tracks, UnlistedEncounter,
        },
        rules::{
            combat::spoils,
            common::{dice_roller::DiceRoller, event_log::EventLog},
            encounter::{meeting, reaction, surprise, wanderers},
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

/// `together` says whether the whole group is surprised, if it has been rolled for as one.
fn roll_one(kind: &Creature, together: Option<bool>, dice: &mut DiceRoller) -> (u32, bool) {
    let hit_points = dice.amount(RollPurpose::GmOnly("Hit points"), kind.hit_dice).max(1);
    let alone = || !dice.passes(RollPurpose::GmOnly("Alert"), None, surprise::alertness(kind.dexterity));
    (hit_points, together.unwrap_or_else(alone))
}

fn mood_on(total: i32, leader: &Creature, scenario: &Scenario) -> Mood {
    let mood = reaction::mood_of(total);
    if scenario.region.procedure.meets_plainly { mood } else { mood.max(reaction::worst_mood(leader)) }
}

fn roll_yards(with_surprise: bool, scenario: &Scenario, dice: &mut DiceRoller) -> u32 {
    match scenario.region.procedure.yards {
        Some(own) => dice.amount(RollPurpose::Distance, own),
        None => meeting::roll_yards(with_surprise, &scenario.content, dice),
    }
}

pub fn roll_up(
    In(Meeting { creature, count, lair, .. }): In<Meeting>,
    (scenario, clock, mut journey): (Res<Scenario>, Res<Clock>, ResMut<Journey>),
    mut table: ResMut<GmTable>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &*scenario.content;
    let leader = &content.creatures[&creature];
    let kinds = || (0..count).map(|place| &content.creatures[meeting::kind_at(place, &creature, content)]);
    orders.interrupt();
    if std::mem::take(&mut table.wants_signs) {
        events.push(EncounterEvent::Signs(creature.clone()));
        journey.tracks = Some(Tracks { creature, count, day: clock.day(), lair });
        return;
    }
    let is_plain = scenario.region.procedure.meets_plainly;
    let together =
        is_plain.then(|| dice.passes(RollPurpose::GmOnly("They are surprised"), None, Check::in_six(InSix(2))));
    let hit_points: Vec<_> = kinds().map(|kind| roll_one(kind, together, &mut dice)).collect();
    let temper = if is_plain { Modifier(0) } else { reaction::temper(leader, content) };
    let yards = roll_yards(hit_points.iter().all(|&(_, is_surprised)| is_surprised), &scenario, &mut dice);
    let total = dice.total(RollPurpose::GmOnly("Reaction"), None, DiceExpr::TWO_D6, temper);
    let mood = mood_on(total, leader, &scenario);
    events.push(EncounterEvent::Met { creature: creature.clone(), count, distance: yards, below: false, led: None });
    let mut roll_gold = |amount| Gold(dice.amount(RollPurpose::GmOnly("Gold"), amount));
    let purses = kinds().filter_map(|kind| kind.purse).map(&mut roll_gold).fold(Gold(0), |sum, more| sum + more);
    let hoard = lair.as_ref().map_or(Gold(0), |lair| spoils::lair_gold(lair, &creature, &scenario, roll_gold));
    let loot =
        spoils::loot(leader, lair.as_ref(), count.into(), &scenario, treasure::dice_for(&scenario, journey.at, *clock));
    let treasure = treasure_list(purses + hoard, loot, content);
    let met = TableEncounter {
        creature,
        hit_points,
        damage: Default::default(),
        yards,
        reaction: total,
        mood,
        treasure,
        lair,
    };
    if table.encounter.replace(met).is_none() && table.unlisted.take().is_none() {
        steps.push_next(Prompt::GmEncounter);
    }
}

/// Each of the row's dice is rolled where it stands.
pub fn roll_up_unlisted(
    In(row): In<String>,
    scenario: Res<Scenario>,
    mut table: ResMut<GmTable>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    if std::mem::take(&mut table.wants_signs) {
        return events.push(EncounterEvent::TableEntry(format!("Only signs of this: {row}")));
    }
    let words = row.split(' ').map(|word| {
        let bare = word.trim_matches(|mark: char| !mark.is_ascii_alphanumeric());
        let amount = bare.parse::<DiceExpr>().ok().filter(|_| bare.contains(['d', 'D']));
        let rolled = amount.map(|amount| dice.amount(RollPurpose::GmOnly("Number"), amount));
        rolled.map_or(word.into(), |rolled| word.replacen(bare, &rolled.to_string(), 1))
    });
    let text = words.collect::<Vec<String>>().join(" ");
    events.push(EncounterEvent::TableEntry(text.clone()));
    // A roll on a table of loot or of moods does not end the encounter that it is made for.
    if table.encounter.is_some() {
        return;
    }
    let yards = roll_yards(false, &scenario, &mut dice);
    let total = dice.total(RollPurpose::GmOnly("Reaction"), None, DiceExpr::TWO_D6, Modifier(0));
    let met = UnlistedEncounter { text, yards, reaction: total, mood: reaction::mood_of(total) };
    if table.unlisted.replace(met).is_none() {
        steps.push_next(Prompt::GmEncounter);
    }
}

/// With no creature, one is drawn as the hex's own check would draw it, even in a settlement.
pub fn meet(
    In(creature): In<Option<Id<Creature>>>,
    (scenario, journey, clock): (Res<Scenario>, Res<Journey>, Res<Clock>),
    mut table: ResMut<GmTable>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let at = GmTable::ground(Some(&table), journey.at);
    table.wants_signs = false;
    let meeting = match (creature, wanderers::table_in_use(at, *clock, &scenario, true)) {
        (Some(creature), _) => {
            let count = wanderers::roll_number(&scenario.content.creatures[&creature], at, &scenario, &mut dice);
            Some(EncounterStep::Meet(Meeting::by_chance(creature, count)))
        }
        (None, Some(own)) => wanderers::draw_from_table(own, (at, u8::MAX), &scenario, &mut dice, &events),
        (None, None) => {
            steps.push_next(EncounterStep::DrawCreature);
            None
        }
    };
    steps.push_all_next(meeting);
}

pub fn roll_on(
    In(place): In<usize>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut table: ResMut<GmTable>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    table.wants_signs = false;
    let meeting = wanderers::draw_from_table(
        &scenario.region.tables[place],
        (journey.at, u8::MAX),
        &scenario,
        &mut dice,
        &events,
    );
    steps.push_all_next(meeting);
}

pub fn amend(
    In(change): In<EncounterChange>,
    scenario: Res<Scenario>,
    mut table: ResMut<GmTable>,
    mut dice: DiceRoller,
) {
    let Some(met) = &mut table.encounter else { return };
    let content = &*scenario.content;
    match change {
        EncounterChange::Number(count) => {
            met.hit_points.truncate(count.into());
            met.damage.retain(|&place, _| place < count);
            for place in met.hit_points.len() as u8..count {
                let kind = &content.creatures[meeting::kind_at(place, &met.creature, content)];
                let together =
                    met.hit_points.first().filter(|_| scenario.region.procedure.meets_plainly).map(|first| first.1);
                met.hit_points.push(roll_one(kind, together, &mut dice));
            }
        }
        EncounterChange::Yards(yards) => met.yards = yards,
        EncounterChange::Reaction(total) => {
            met.reaction = total;
            met.mood = mood_on(total, &content.creatures[&met.creature], &scenario);
        }
        EncounterChange::Damage(place, damage) => drop(met.damage.insert(place, damage)),
    }
}

/// It holds on 2d6 at or under the leader's morale.
pub fn roll_morale(scenario: Res<Scenario>, table: Res<GmTable>, mut dice: DiceRoller, events: EventLog) {
    let Some(met) = &table.encounter else { return };
    let check = Check::new(DiceExpr::TWO_D6, Goal::AtMost(scenario.content.creatures[&met.creature].morale.into()));
    events.push(GmEvent::MoraleRolled { holds: dice.passes(RollPurpose::Morale, None, check) });
}

/// `cleared` is `None` if the party never saw them.
pub fn settle(
    In(cleared): In<Option<bool>>,
    scenario: Res<Scenario>,
    mut table: ResMut<GmTable>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    if let Some(met) = table.unlisted.take() {
        events.push(GmEvent::UnlistedSettled { met, is_told: cleared.is_some() });
    }
    let Some(met) = table.encounter.take() else { return };
    events.push(GmEvent::Settled { met: met.clone(), was_seen: cleared.is_some() });
    if let Some(lair) = met.lair.filter(|_| cleared == Some(true)) {
        region_changes::clear_lair(lair, &scenario, &mut table, &mut map, &events);
    }
}
