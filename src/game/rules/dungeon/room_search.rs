//! Searching a room. All three skills are rolled whatever is there, so that the dice give nothing away.

use bevy::ecs::prelude::*;

use super::{
    attempts::TwoChances,
    dungeon_context::{CurrentDungeon, DungeonContext, Underground},
};
use crate::{
    content::{ClassSkill, Skill},
    dice::Advantage,
    game::{
        model::{
            CharacterStep, Discovery, DungeonEvent, DungeonState, Feat, Name, Scenario, Searches, Seen, Steps, XpSource,
        },
        rules::common::{
            actor_queries::{Adventurer, AdventurerData},
            dice_roller::DiceRoller,
            event_log::EventLog,
            roster::Roster,
        },
    },
    region::RoomNumber,
};

/// Gives the rolls for secret doors and hoards, for traps, and for tricks of the building.
pub fn odds(below: &DungeonContext, party: &Roster<Adventurer>) -> [TwoChances; 3] {
    let state = below.room_state();
    let by_a_coffer = (state.hoard == Discovery::Found && state.seen == Seen::Yes).then_some(ClassSkill::TreasureTraps);
    [(Skill::SecretDoors, None), (Skill::RoomTraps, by_a_coffer), (Skill::ConstructionTricks, None)]
        .map(|(skill, class_skill)| TwoChances::new(below, party, Some(skill), Advantage::NONE, class_skill))
}

pub fn search(
    mut underground: Underground,
    adventurers: Query<AdventurerData>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let rolls =
        underground.context().map(|below| odds(&below, &Roster::of(&adventurers)).map(|odds| odds.roll(&mut dice)));
    let Some(([secrets, traps, tricks], (visit, dungeon))) = rolls.zip(underground.current.get_mut()) else { return };
    let here = visit.room;
    let mut finds = secrets.as_ref().map(|who| find_doors_and_hoard(who, here, dungeon)).unwrap_or_default();
    steps.push_all_next(finds.iter().map(|_| CharacterStep::Earn(XpSource::Feat(Feat::Secret))));

    let trap = dungeon.room(here).trap.clone();
    let state = dungeon.state_mut(here);
    state.searches.doors_and_hoards |= secrets.is_some();
    state.searches.traps |= traps.is_some();
    state.searches.tricks |= tricks.is_some();
    if let Some(trap) = trap.filter(|_| state.trap == Discovery::Hidden)
        && let Some(who) = if scenario.content.traps[&trap].found_by == Skill::RoomTraps { traps } else { tricks }
    {
        state.trap = Discovery::Found;
        finds.push(DungeonEvent::FoundTrap { who, trap });
    }
    // The dice alone decide this, or being unsure would itself be the sign of a trap.
    let Searches { doors_and_hoards, traps, tricks } = state.searches;
    state.searched = doors_and_hoards && (state.trap == Discovery::Found || traps && tricks);
    if finds.is_empty() {
        events.push(DungeonEvent::FoundNothing { sure: state.searched });
    }
    finds.into_iter().for_each(|find| events.push(find));
}

fn find_doors_and_hoard(who: &Name, here: RoomNumber, dungeon: &mut DungeonState) -> Vec<DungeonEvent> {
    let mut finds = Vec::new();
    for to in dungeon.unfound_doors(here).collect::<Vec<_>>() {
        dungeon.door_mut(here, to).found = true;
        finds.push(DungeonEvent::FoundDoor { who: who.clone(), heading: dungeon.heading(here, to) });
    }
    if let Some(hoard) = dungeon.room(here).hoard.as_ref().filter(|_| dungeon.state(here).hoard == Discovery::Hidden) {
        finds.push(DungeonEvent::FoundHoard { who: who.clone(), coffer: hoard.coffer().into() });
        dungeon.state_mut(here).hoard = Discovery::Found;
    }
    finds
}

/// What would be a rumour above ground is the nearest secret below it: a door, or a hoard.
pub fn learn_a_secret(mut current: CurrentDungeon, events: EventLog) {
    let Some((visit, dungeon)) = current.get_mut() else { return };
    for (number, _) in dungeon.plan.spread(visit.room, |_, _| true) {
        let door = dungeon.unfound_doors(number).next();
        match (door, dungeon.state(number).hoard) {
            (Some(to), _) => dungeon.door_mut(number, to).found = true,
            (None, Discovery::Hidden) => dungeon.state_mut(number).hoard = Discovery::Found,
            (None, _) => continue,
        }
        return events
            .push(DungeonEvent::SecretLearnt { room: dungeon.room(number).name.clone(), door: door.is_some() });
    }
}
