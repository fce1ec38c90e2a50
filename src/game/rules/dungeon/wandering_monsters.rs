//! Wandering monsters are rolled for at the end of every second turn, and noise draws them.

use bevy::ecs::prelude::*;

use super::{
    dungeon_context,
    dungeon_context::{DungeonContext, Underground},
    dwellers,
};
use crate::{
    dice::{Check, DiceExpr},
    game::{
        model::{DungeonEvent, Dwellers, EncounterStep, Journey, RollPurpose, Steps, Wedge},
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    worldgen::Habitat,
};

const MOST_NOISE: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum TurnEnds {
    Yes,
    No,
}

/// Nothing can wander into a room that has no exit, and that has every door spiked shut.
pub fn is_sealed(below: &DungeonContext) -> bool {
    !below.room().exit && below.doors().all(|(.., door)| door.wedge == Some(Wedge::Shut))
}

/// Gives the roll that is due at the end of this turn, if one is.
pub fn odds(below: &DungeonContext, noise: u8) -> Option<Check> {
    let odds = below.content.rules.dungeons.wandering.adjusted(noise.min(MOST_NOISE).into());
    (below.visit.turns % 2 == 1 && !is_sealed(below)).then(|| Check::in_six(odds))
}

/// A turn of rest lets any noise die away.
pub fn keep_quiet(mut journey: ResMut<Journey>, events: EventLog) {
    if let Some(visit) = &mut journey.below {
        visit.noise = 0;
        events.push(DungeonEvent::Rested);
    }
}

/// A room's own dwellers come first, or any who were fetched. With none, wanderers are rolled for.
pub fn roll_wandering_monsters(
    In(turn_ends): In<TurnEnds>,
    mut underground: Underground,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some(below) = underground.context().filter(|below| below.party.anyone_able()) else { return };
    let due = odds(&below, below.visit.noise).filter(|_| turn_ends == TurnEnds::Yes);
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    let here = visit.room;
    visit.turns = visit.turns.wrapping_add((turn_ends == TurnEnds::Yes).into());
    if let Some(from) = dungeon.summoned.take()
        && dungeon.state(here).dwellers.is_none()
        && dungeon.is_passable(here, from)
        && dungeon.door(here, from).wedge != Some(Wedge::Shut)
        && let Some(help) = dungeon.state_mut(from).dwellers.take()
    {
        events.push(DungeonEvent::HelpCame);
        dungeon.state_mut(here).dwellers = Some(Dwellers { alerted: true, at_peace: false, ..help });
    }
    if dungeon.state(here).dwellers.as_ref().is_some_and(|dwellers| !dwellers.at_peace) {
        steps.push_all_next(dwellers::meet(&mut underground, None, false));
    } else if let Some(check) = due {
        visit.noise = 0;
        steps.push_all_next(dice.passes(RollPurpose::Encounter, None, check).then_some(EncounterStep::Wander));
    }
}

/// The lair's masters send out parties of their own only while they hold the dungeon.
pub fn draw_wanderers(mut underground: Underground, mut steps: ResMut<Steps>, mut dice: DiceRoller) {
    let group = underground.context().filter(|below| below.party.anyone_able()).and_then(|below| {
        let habitat = dungeon_context::habitat(below.scenario, &below.visit.site)?;
        let is_held =
            below.dungeon.rooms.values().any(|state| state.dwellers.as_ref().is_some_and(|dwellers| dwellers.masters));
        let habitat = Habitat { masters: habitat.masters.filter(|_| is_held), ..habitat };
        habitat.group(below.room().level, &mut |sides| dice.amount(RollPurpose::Secret, DiceExpr::new(1, sides)))
    });
    steps.push_all_next(group.and_then(|group| dwellers::meet(&mut underground, Some(group), false)));
}
