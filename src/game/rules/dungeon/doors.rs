//! Doors: going through, forcing, picking and spiking them. A failed try makes noise.

use bevy::ecs::prelude::*;

use super::{
    attempts::TwoChances,
    dungeon_context::{DungeonContext, Underground},
};
use crate::{
    content::{ClassSkill, DoorKind, Skill},
    dice::Advantage,
    game::{
        model::{DoorState, DungeonAction, DungeonEvent, DungeonRefusal, DungeonStep, Refusal, Steps, Wedge},
        rules::common::{
            actor_queries::{Adventurer, AdventurerData},
            dice_roller::DiceRoller,
            event_log::EventLog,
            plan::require,
            roster::Roster,
        },
    },
    region::RoomNumber,
};

const CROWBAR: &str = "crowbar";

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Force,
    Pick,
}

pub fn takes_a_spike(kind: DoorKind) -> bool {
    matches!(kind, DoorKind::Door | DoorKind::Stuck | DoorKind::Locked | DoorKind::Secret)
}

fn known_door(below: &DungeonContext, to: RoomNumber) -> Result<(DoorKind, DoorState), Refusal> {
    let (_, kind, state) = below.doors().find(|door| door.0 == to).ok_or(DungeonRefusal::NoSuchDoor)?;
    Ok((kind, state))
}

fn is_open(below: &DungeonContext, to: RoomNumber) -> bool {
    below.dungeon.is_passable(below.visit.room, to)
}

pub fn check_go(below: &DungeonContext, to: RoomNumber) -> Result<(), Refusal> {
    let (kind, _) = known_door(below, to)?;
    require(is_open(below, to), DungeonRefusal::Shut(kind))
}

pub fn check_force(below: &DungeonContext, to: RoomNumber) -> Result<(), Refusal> {
    known_door(below, to)?;
    require(!is_open(below, to), Refusal::Pointless)
}

pub fn check_pick(below: &DungeonContext, party: &Roster<Adventurer>, to: RoomNumber) -> Result<(), Refusal> {
    let (kind, _) = known_door(below, to)?;
    require(kind == DoorKind::Locked && !is_open(below, to), Refusal::Pointless)?;
    require(odds(below, party, to, Opening::Pick).class_skill.is_some(), DungeonRefusal::NoLockPicker)
}

/// A crowbar helps in forcing a door, and a lock hinders.
pub fn odds(below: &DungeonContext, party: &Roster<Adventurer>, to: RoomNumber, opening: Opening) -> TwoChances {
    match opening {
        Opening::Pick => TwoChances::new(below, party, None, Advantage::NONE, Some(ClassSkill::Locks)),
        Opening::Force => {
            let is_locked = below.room().doors.get(&to) == Some(&DoorKind::Locked);
            let edge = Advantage::ADVANTAGE.when(below.carries(CROWBAR)) + Advantage::DISADVANTAGE.when(is_locked);
            TwoChances::new(below, party, Some(Skill::StuckDoors), edge, Some(ClassSkill::OpenOrClose))
        }
    }
}

pub fn open(
    In((to, opening)): In<(RoomNumber, Opening)>,
    mut underground: Underground,
    adventurers: Query<AdventurerData>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let opener =
        underground.context().and_then(|below| odds(&below, &Roster::of(&adventurers), to, opening).roll(&mut dice));
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    let is_forced = opening == Opening::Force;
    let action = if is_forced { DungeonAction::Force(to) } else { DungeonAction::Pick(to) };
    let Some(who) = opener else {
        visit.noise = visit.noise.saturating_add(1);
        if let Some(dwellers) = &mut dungeon.state_mut(to).dwellers {
            dwellers.alerted |= is_forced;
        }
        return events.push(DungeonEvent::ActionFailed(action));
    };
    dungeon.door_mut(visit.room, to).freed = true;
    events.push(DungeonEvent::ActionDone { action, who });
    // A door that gives way takes the party through with it.
    steps.push_all_next(is_forced.then_some(DungeonStep::Act(DungeonAction::Go(to))));
}

/// A door that is spiked already has its spike moved.
fn has_a_spike(below: &DungeonContext, to: RoomNumber) -> bool {
    below.supplies.spikes > 0 || below.dungeon.door(below.visit.room, to).wedge.is_some()
}

pub fn check_wedge(below: &DungeonContext, to: RoomNumber, wedge: Wedge) -> Result<(), Refusal> {
    let (kind, state) = known_door(below, to)?;
    require(takes_a_spike(kind) && state.wedge != Some(wedge), Refusal::Pointless)?;
    require(wedge == Wedge::Shut || is_open(below, to), DungeonRefusal::Shut(kind))?;
    require(has_a_spike(below, to), DungeonRefusal::NoSpikes)
}

/// Gives each door here that is not as a retreat would want it, the way back first.
pub fn to_wedge(below: &DungeonContext) -> Vec<(RoomNumber, Wedge)> {
    let back = below.way_out().get(1).copied();
    let wanted = |to| if Some(to) == back { Wedge::Open } else { Wedge::Shut };
    let wrong = below.doors().filter(|&(to, kind, state)| takes_a_spike(kind) && state.wedge != Some(wanted(to)));
    let mut doors: Vec<_> = wrong.map(|(to, ..)| (to, wanted(to))).collect();
    doors.sort_by_key(|&(_, wedge)| wedge == Wedge::Shut);
    doors
}

pub fn check_wedge_all(below: &DungeonContext) -> Result<(), Refusal> {
    let doors = to_wedge(below);
    require(!doors.is_empty(), DungeonRefusal::NothingToWedge)?;
    require(doors.iter().any(|&(to, _)| has_a_spike(below, to)), DungeonRefusal::NoSpikes)
}

/// With no door given, it spikes all that a retreat would want, as far as the spikes go.
pub fn wedge(In(one): In<Option<(RoomNumber, Wedge)>>, mut underground: Underground, events: EventLog) {
    let wanted = one.map(|door| vec![door]).or_else(|| underground.context().map(|below| to_wedge(&below)));
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    let spikes = &mut underground.supplies.spikes;
    let mut done = Vec::new();
    for (to, wedge) in wanted.into_iter().flatten() {
        let door = dungeon.door_mut(visit.room, to);
        if let Some(left) = spikes.checked_sub(door.wedge.is_none().into()) {
            *spikes = left;
            door.wedge = Some(wedge);
            done.push((dungeon.heading(visit.room, to), wedge));
        }
    }
    events.push(DungeonEvent::Wedged { doors: done, left: *spikes });
}
