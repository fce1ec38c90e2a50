//! Listening is done at every door at once. What is heard cannot surprise the party, and the dead make no sound.

use bevy::ecs::prelude::*;

use super::{
    attempts::TwoChances,
    dungeon_context::{DungeonContext, Underground},
};
use crate::{
    content::{ClassSkill, CreatureType, Skill},
    dice::Advantage,
    game::{
        model::{DungeonAction, DungeonEvent, DungeonRefusal, Refusal, Scenario, Seen},
        rules::common::{
            actor_queries::{Adventurer, AdventurerData},
            dice_roller::DiceRoller,
            event_log::EventLog,
            plan::require,
            roster::Roster,
        },
    },
};

pub fn check(below: &DungeonContext) -> Result<(), Refusal> {
    let mut beyond = below.doors().map(|(to, ..)| below.dungeon.state(to));
    require(beyond.any(|room| room.seen == Seen::No && room.heard.is_none()), DungeonRefusal::NothingToHear)
}

pub fn odds(below: &DungeonContext, party: &Roster<Adventurer>) -> TwoChances {
    TwoChances::new(below, party, Some(Skill::Listening), Advantage::NONE, Some(ClassSkill::Hear))
}

pub fn listen(
    mut underground: Underground,
    adventurers: Query<AdventurerData>,
    scenario: Res<Scenario>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let listener = underground.context().and_then(|below| odds(&below, &Roster::of(&adventurers)).roll(&mut dice));
    let Some((who, (visit, dungeon))) = listener.zip(underground.current.get_mut()) else {
        return events.push(DungeonEvent::ActionFailed(DungeonAction::Listen));
    };
    let unseen: Vec<_> =
        dungeon.known_doors(visit.room).map(|(to, ..)| to).filter(|&to| dungeon.state(to).seen == Seen::No).collect();
    let mut sounds = Vec::new();
    for to in unseen {
        let kind = dungeon.state(to).dwellers.as_ref().map(|dwellers| &scenario.content.creatures[&dwellers.creature]);
        let stirring = kind.filter(|kind| kind.nature != CreatureType::Undead);
        dungeon.state_mut(to).heard = Some(stirring.is_some());
        sounds.extend(stirring.map(|kind| (dungeon.heading(visit.room, to), kind.speaks())));
    }
    events.push(DungeonEvent::Listened { who, sounds });
}
