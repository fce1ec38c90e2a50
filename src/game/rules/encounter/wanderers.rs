//! What wanders by in the wilderness, and how many. Strength belongs to the place, and does not grow with the party.

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, Danger, Hours, Id},
    dice::{Check, DiceExpr},
    game::{
        model::{
            Clock, CreatureKnowledge, EncounterEvent, EncounterStep, Factions, GmEvent, GmTable, Journey, Meeting,
            PartyMap, RollPurpose, Scenario, SiteKnowledge, StandingOrders, Steps, StoryStep, Tracks, Turn, TurnStage,
        },
        rules::{
            common::{actor_queries::ActorData, dice_roller::DiceRoller, event_log::EventLog, roster::Roster},
            country::{factions, lairs::MOST_FOES, outposts},
        },
    },
    region::{EncounterTable, HexNumber, SiteRef, markup},
};

/// Tables that name each other are followed only this far.
const MOST_TABLES_IN_A_ROW: usize = 8;

/// A GM's own table has the last word: no scenes, no signs, and no regard for what the party can face.
pub fn draw_from_table<'t>(
    table: &'t EncounterTable,
    (at, most): (HexNumber, u8),
    scenario: &'t Scenario,
    dice: &mut DiceRoller,
    events: &EventLog,
) -> Option<EncounterStep> {
    let mut roll_on = |table: &'t EncounterTable| {
        table.entry(table.dice.roll(|each| dice.amount(RollPurpose::GmOnly("Encounter table"), each)))
    };
    let mut entry = roll_on(table)?;
    for _ in 0..MOST_TABLES_IN_A_ROW {
        let Some(next) = scenario.region.table_named_by(entry) else { break };
        entry = roll_on(next)?;
    }
    let Some(creature) = entry.creature.clone() else {
        return Some(EncounterStep::TellRow(markup::plain(&entry.text)));
    };
    let kind = &scenario.content.creatures[&creature];
    let count = match entry.number {
        Some(number) => {
            let rolled = dice.amount(RollPurpose::GmOnly("Number"), number);
            if rolled > u8::MAX.into() && most == u8::MAX {
                events.push(GmEvent::TooMany(rolled));
            }
            rolled.clamp(1, most.into()) as u8
        }
        None => roll_number(kind, at, scenario, dice),
    };
    if let Some(text) = entry.told(count, kind) {
        events.push(EncounterEvent::TableEntry(text));
    }
    Some(EncounterStep::Meet(Meeting::by_chance(creature, count)))
}

pub fn tell_row(In(text): In<String>, events: EventLog) {
    events.push(EncounterEvent::TableEntry(text));
}

pub fn roll_number(kind: &Creature, at: HexNumber, scenario: &Scenario, dice: &mut DiceRoller) -> u8 {
    let die = |sides| dice.amount(RollPurpose::GmOnly("Size of the group"), DiceExpr::new(1, sides));
    kind.group_size(scenario.band(at).wandering, &scenario.content, die)
}

pub fn table_in_use(
    at: HexNumber,
    clock: Clock,
    scenario: &Scenario,
    is_at_the_table: bool,
) -> Option<&EncounterTable> {
    let is_night = clock.is_night_under(scenario.procedure(is_at_the_table));
    scenario.region.table_for(at, if is_night { Hours::Night } else { Hours::Day })
}

pub fn draw_from_any_table(
    actors: Query<ActorData>,
    (scenario, journey, map, clock): (Res<Scenario>, Res<Journey>, Res<PartyMap>, Res<Clock>),
    gm_table: Option<Res<GmTable>>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let at = GmTable::ground(gm_table.as_deref(), journey.at);
    if gm_table.is_none() && !Roster::of(&actors).anyone_able() || map.is_settled(at, &scenario) {
        return;
    }
    if let Some(table) = table_in_use(at, *clock, &scenario, gm_table.is_some()) {
        let most = if gm_table.is_some() { u8::MAX } else { MOST_FOES };
        orders.interrupt();
        steps.push_all_next(draw_from_table(table, (at, most), &scenario, &mut dice, &events));
    } else if gm_table.is_some() {
        steps.push_next(EncounterStep::DrawCreature);
    } else {
        steps.push_next(StoryStep::SceneOrCreature);
    }
}

/// The larger threat does not roam. It waits at home for those who come to end it.
fn lairs_near<'s>(
    scenario: &'s Scenario,
    map: &PartyMap,
    at: HexNumber,
) -> impl Iterator<Item = (&'s Id<Creature>, SiteRef)> {
    let around = scenario.layout().within(at, scenario.content.rules.encounters.lairs_roam.into());
    let around = around.filter(|&hex| scenario.region.threat.as_ref().is_none_or(|threat| threat.lair != hex));
    let sites = around.flat_map(|hex| scenario.sites(hex).iter().map(move |site| (hex, site)));
    let lairs = sites.filter_map(|(hex, site)| Some((site.lair.as_ref()?, site.reference(hex))));
    lairs.filter(|(_, lair)| map.sites.get(lair) != Some(&SiteKnowledge::Cleared))
}

/// The first time that something too strong is drawn, the party finds only its signs.
pub fn draw_creature(
    (scenario, clock, turn): (Res<Scenario>, Res<Clock>, Res<Turn>),
    (map, factions, table): (Res<PartyMap>, Res<Factions>, Option<Res<GmTable>>),
    (mut journey, mut knowledge): (ResMut<Journey>, ResMut<CreatureKnowledge>),
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &scenario.content;
    let rules = &content.rules.encounters;
    let at = GmTable::ground(table.as_deref(), journey.at);
    let is_too_strong = |kind: &Creature| kind.is_too_strong(scenario.band(at).wandering, &content.rules);
    let procedure = scenario.procedure(table.is_some());
    // An encounter that the GM asks for between turns is never only signs.
    let has_signs = procedure.has_signs && (table.is_none() || turn.stage != TurnStage::Over);
    let asleep_in = if clock.is_night_under(procedure) { Hours::Day } else { Hours::Night };
    let is_near_home = scenario.danger(at) == Danger::Home;
    let is_abroad = |kind: &Creature| kind.hours != asleep_in && !(is_near_home && is_too_strong(kind));
    let only_signs = has_signs && dice.passes(RollPurpose::GmOnly("Only signs"), None, Check::in_six(rules.only_signs));

    let lairs = lairs_near(&scenario, &map, at).filter(|(_, lair)| !GmTable::has_cleared(table.as_deref(), lair));
    let lairs = lairs.map(|(creature, lair)| (creature, Some(lair)));
    let patrols = factions::patrols(&factions, at, &scenario).map(|(_, creature)| (creature, None));
    let minions = outposts::haunting(at, &map, &scenario).map(|_| (outposts::minions(&scenario), None));
    let neighbours: Vec<_> =
        lairs.chain(patrols).chain(minions).filter(|&(creature, _)| is_abroad(&content.creatures[creature])).collect();
    let drawn = if procedure.lairs_roam
        && !neighbours.is_empty()
        && dice.passes(RollPurpose::GmOnly("From a lair"), None, Check::in_six(rules.from_a_lair))
    {
        dice.draw(RollPurpose::GmOnly("Which lair"), neighbours.into_iter().map(|neighbour| (1, neighbour)))
    } else {
        let terrain = scenario.terrain_id(at);
        let native = content.creatures.iter().filter(|(_, kind)| kind.terrains.contains(terrain) && is_abroad(kind));
        dice.draw(
            RollPurpose::GmOnly("Which creature"),
            native.map(|(creature, kind)| (kind.weight.into(), (creature, None))),
        )
    };
    let Some((creature, lair)) = drawn else { return };
    let kind = &content.creatures[creature];
    let count = roll_number(kind, at, &scenario, &mut dice);
    let is_a_first_warning = has_signs && is_too_strong(kind) && knowledge.warned_of.insert(creature.clone());
    if !only_signs && !is_a_first_warning {
        // By day, a party that has scouted the ground sees others coming.
        let party_aware = map.surveyed.contains(&at) && !clock.watch().is_dark();
        steps.push_next(EncounterStep::Meet(Meeting { party_aware, ..Meeting::by_chance(creature.clone(), count) }));
        return;
    }
    events.push(EncounterEvent::Signs(creature.clone()));
    journey.tracks = Some(Tracks { creature: creature.clone(), count, day: clock.day(), lair });
    if is_too_strong(kind) {
        events.push(EncounterEvent::Warned);
        orders.interrupt();
    }
}
