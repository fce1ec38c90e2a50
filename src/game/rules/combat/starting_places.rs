//! Where each side stands as a fight in the open begins. It goes by how the meeting went.

use bevy::ecs::prelude::*;

use super::battle::Battle;
use crate::{
    content::Speed,
    game::{
        model::{ActorId, CombatEvent, CombatRefusal, CombatState, CombatStep, Field, FightStart, Refusal, Side, Tile},
        rules::common::{
            event_log::EventLog,
            plan::{Plan, require},
            roster::{ActorLookup, Actors},
        },
    },
    region::HexNumber,
};

const WIDEST_START: u32 = 12;
const NARROWEST_START: u32 = 2;
/// A layout's middle is what makes it a place, so the sides start no farther apart than this on one.
const WIDEST_ON_A_LAYOUT: u32 = 8;
const AMBUSH_DISTANCE: u32 = 3;
const MIDDLE: i32 = Field::COLUMNS / 2 + 1;

/// Gives places along a front and then in the ranks behind it, from the middle outward.
fn ranks(front: i32, backward: i32, abreast: usize) -> impl Iterator<Item = HexNumber> {
    (0..).flat_map(move |depth| {
        let rows = [0, -1, 1, -2, 2, -3, 3, -4, 4].into_iter().take(abreast);
        rows.map(move |offset| HexNumber::new(front + backward * depth, Field::ROWS / 2 + 1 + offset))
    })
}

fn wanted(field: &Field, start: FightStart, yards: u32, party: usize, foes: usize) -> Vec<HexNumber> {
    let widest = if field.layout.is_some() { WIDEST_ON_A_LAYOUT } else { WIDEST_START };
    let gap = match start {
        FightStart::AfterTalk => NARROWEST_START,
        FightStart::Overtaken => NARROWEST_START + 1,
        FightStart::Ambush => (yards / Speed::YARDS_A_HEX).clamp(AMBUSH_DISTANCE + 2, widest),
        _ => (yards / Speed::YARDS_A_HEX).clamp(NARROWEST_START, widest),
    }
    .cast_signed();
    if matches!(start, FightStart::Surrounded | FightStart::InCamp) {
        let ring = Field::LAYOUT.within(HexNumber::new(MIDDLE, Field::ROWS / 2 + 1), 3);
        // Those at the back of the marching order are in the middle, unless a fire is there.
        let mut ring: Vec<_> = ring.skip((start == FightStart::InCamp).into()).take(party).collect();
        ring.reverse();
        let reach = gap.clamp(4, 6);
        let both_sides = ranks(MIDDLE + reach, 1, 7).zip(ranks(MIDDLE - reach, -1, 7)).flat_map(<[_; 2]>::from);
        return ring.into_iter().chain(both_sides.take(foes)).collect();
    }
    let front = (Field::COLUMNS - gap) / 2 + 1;
    let mut places: Vec<_> = ranks(front, -1, party.div_ceil(3).max(2)).take(party).collect();
    if start == FightStart::Overtaken {
        places.reverse();
    }
    places.extend(ranks(front + gap, 1, if foes > 15 { 9 } else { 5 }).take(foes));
    places
}

/// Gives the party's places, and then those of the foes. Each has the dry hex nearest to where it would stand.
pub fn in_the_open(field: &Field, start: FightStart, yards: u32, party: usize, foes: usize) -> Vec<HexNumber> {
    let mut free: Vec<_> = Field::hexes().filter(|&at| field.is_open(at)).collect();
    let is_wet = |at| field.has(Tile::Prop(crate::content::Prop::Stream), at);
    let mut take_nearest = |wanted: HexNumber| {
        let cost = |at: HexNumber| {
            (Field::distance(at, wanted) + 3 * u32::from(is_wet(at)), u32::MAX - at.column.abs_diff(MIDDLE))
        };
        let exact = free.iter().position(|&at| at == wanted && !is_wet(at));
        let nearest = exact.or_else(|| (0..free.len()).min_by_key(|&place| cost(free[place])))?;
        Some(free.remove(nearest))
    };
    wanted(field, start, yards, party, foes).into_iter().filter_map(&mut take_nearest).collect()
}

/// A party that has surprised them all may place itself, until any of it has moved or acted.
pub fn is_placing(battle: &Battle) -> bool {
    let fight = battle.fight;
    let is_unmoved = |id: &ActorId| {
        battle.fighters.get(*id).and_then(|member| member.state.readiness).is_some_and(|ready| !ready.moved)
    };
    fight.start == FightStart::Ambush
        && fight.round == 1
        && fight.began_ready.iter().filter(|id| id.side() == Side::Party).all(is_unmoved)
}

pub fn is_a_hiding_place(battle: &Battle, at: HexNumber) -> bool {
    battle.field().is_open(at)
        && battle.occupant(at).is_none()
        && battle.fighters.able(Side::Foes).all(|foe| Field::distance(foe.at(), at) >= AMBUSH_DISTANCE)
}

pub fn check_place(battle: &Battle, who: ActorId, at: HexNumber) -> Result<Plan, Refusal> {
    require(is_placing(battle), CombatRefusal::NotPlacing)?;
    let member = battle.target_on(Side::Party, who)?;
    require(member.is_ready(), Refusal::CannotAct(member.name.clone()))?;
    require(is_a_hiding_place(battle, at), CombatRefusal::NoPlaceThere)?;
    Ok(Plan::step(CombatStep::Place(who, at)))
}

pub fn place(In((who, to)): In<(ActorId, HexNumber)>, mut states: Actors<&mut CombatState>, events: EventLog) {
    if let Some(mut state) = states.by_id_mut(who) {
        state.position = Some(to);
        events.push(CombatEvent::Shifted { who, to });
    }
}
