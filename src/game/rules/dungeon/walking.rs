//! Walking from room to room, at the party's speed in feet for each turn.

use bevy::ecs::prelude::*;

use super::{
    dungeon_context::{DungeonContext, Underground},
    light, traps,
};
use crate::{
    content::{ClassSkill, Content, DoorKind},
    dice::{Check, DiceExpr, InSix},
    game::{
        model::{
            Blow, CharacterStep, Clock, CombatStep, Discovery, DungeonEvent, DungeonStep, Feat, RollPurpose, Scenario,
            Seen, StandingOrders, Steps, Wedge, XpSource,
        },
        rules::{
            character::skills,
            common::{
                actor_queries::{Adventurer, AdventurerData},
                class_skills,
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster::Roster,
            },
        },
    },
    region::RoomNumber,
};

/// It is so far from the middle of a room to the middle of the next.
pub const FEET_A_ROOM: u32 = 60;
/// With no rope, the party's leader climbs a shaft at these odds.
pub const BARE_CLIMB: InSix = InSix(3);
const ROOMS_TO_A_FEAT: usize = 5;
const ROPE: &str = "rope";

pub struct Walk {
    /// So many turns end during it.
    pub turns: u32,
    pub feet_left_over: u32,
}

pub fn walk_one_room(below: &DungeonContext) -> Walk {
    let feet = below.visit.feet + FEET_A_ROOM;
    let speed = u32::from(below.speed.0.max(1));
    Walk { turns: feet / speed, feet_left_over: feet % speed }
}

/// Part of a turn counts as a whole one.
pub fn turns_to_walk(below: &DungeonContext, rooms: usize) -> u32 {
    (rooms as u32 * FEET_A_ROOM).div_ceil(below.speed.0.max(1).into())
}

pub fn needs_a_rope(below: &DungeonContext, route: &[RoomNumber]) -> bool {
    let is_a_shaft = |leg: &[RoomNumber]| below.dungeon.room(leg[0]).doors.get(&leg[1]) == Some(&DoorKind::Shaft);
    route.windows(2).any(is_a_shaft) && !below.carries(ROPE)
}

fn climb_the_shaft(
    party: &Roster<Adventurer>,
    content: &Content,
    dice: &mut DiceRoller,
    events: &EventLog,
) -> Option<Blow> {
    let climber = party.in_marching_order().into_iter().find(|member| member.is_able())?;
    let climb = Check::in_six(skills::nimble_odds(climber, BARE_CLIMB));
    if dice.passes(RollPurpose::Climbing, Some(climber.name), climb)
        || dice.second_chance(ClassSkill::Climb, &class_skills::group_check(party, ClassSkill::Climb, content))
    {
        return None;
    }
    let damage = dice.amount(RollPurpose::Damage, DiceExpr::D6);
    events.push(DungeonEvent::Slipped { who: climber.name.clone(), damage });
    Some(Blow::plain(climber.id(), damage))
}

/// Going through a door that is spiked shut takes the spike back.
pub fn cross_the_room(
    In(to): In<RoomNumber>,
    mut underground: Underground,
    adventurers: Query<AdventurerData>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some(below) = underground.context() else { return };
    let trap = traps::is_sprung_by_crossing(&below, to, &mut dice).then_some(DungeonStep::SpringTrap);
    let has_to_climb = needs_a_rope(&below, &[below.visit.room, to]);
    let fall = has_to_climb.then(|| climb_the_shaft(&Roster::of(&adventurers), below.content, &mut dice, &events));
    steps.push_all_next(trap).then_all(fall.flatten().map(CombatStep::OfferShield)).then(DungeonStep::ReachRoom(to));

    let feet = walk_one_room(&below).feet_left_over;
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    visit.feet = feet;
    if dungeon.door_mut(visit.room, to).wedge.take_if(|wedge| *wedge == Wedge::Shut).is_some() {
        underground.supplies.spikes = underground.supplies.spikes.saturating_add(1);
    }
}

/// A room is described when it is first seen by any light, which may be long after it is first entered.
pub fn reach_room(
    In(number): In<RoomNumber>,
    mut underground: Underground,
    scenario: Res<Scenario>,
    clock: Res<Clock>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let is_lit = underground.context().is_some_and(|below| light::is_lit(&below));
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    let from = std::mem::replace(&mut visit.room, number);
    if from != number {
        visit.came_from = Some(from);
    }
    let before = dungeon.state(number).seen;
    let seen = before.max(if is_lit { Seen::Yes } else { Seen::InTheDark });
    dungeon.state_mut(number).seen = seen;

    let room = dungeon.room(number);
    let state = dungeon.state(number);
    let way = room.doors.get(&from).map(|&kind| (dungeon.heading(from, number), kind));
    let name = (seen == Seen::Yes).then(|| room.name.clone());
    events.push(DungeonEvent::RoomReached { clock: *clock, way, number, name, is_new: seen > before });
    if is_lit && before < Seen::Yes {
        let signs = room
            .trap
            .as_ref()
            .filter(|_| state.trap == Discovery::Hidden)
            .map(|trap| &scenario.content.traps[trap].signs);
        let sign = signs.map(|signs| signs[usize::from(number.0) % signs.len()].clone());
        let text = Some(room.text.clone()).filter(|text| !text.is_empty()).into_iter().chain(sign).collect();
        let coffer = room.hoard.as_ref().filter(|_| state.hoard == Discovery::Found).map(|hoard| hoard.coffer().into());
        events.push(DungeonEvent::RoomDescribed { text, coffer, exit: room.exit && way.is_some() });
    }
    if before == Seen::No {
        orders.interrupt();
        let explored =
            dungeon.all_rooms().filter(|(_, other, state)| other.level == room.level && state.seen > Seen::No);
        if explored.count().is_multiple_of(ROOMS_TO_A_FEAT) {
            steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Rooms)));
        }
    }
}
