//! The retreat is one roll: 1-in-6, and one more for each precaution that holds along the way out, up to 5-in-6.
//! Either way the party gets out. On a failure each character rolls a fate, as `fates.rs` has it.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{
    doors,
    dungeon_context::{DungeonContext, Underground},
    light, traps, walking,
};
use crate::{
    dice::{Check, InSix},
    game::{
        model::{
            CombatStep, DarkCause, Discovery, DungeonAction, DungeonEvent, DungeonStep, Health, Hunger, Minutes,
            MissedDanger, Name, RollPurpose, Steps, Wedge, WildernessStep,
        },
        rules::{
            common::{actor_queries::Carrier, dice_roller::DiceRoller, event_log::EventLog, game_state::GameState},
            items::encumbrance,
        },
    },
    region::RoomNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Precaution {
    WayIsClear,
    DoorsSpikedOpen,
    SideDoorsSpikedShut,
    Mapped,
    Unburdened,
    LightAndFood,
}

/// Why a precaution does not hold.
#[derive(Debug, Clone, PartialEq)]
pub enum Shortfall {
    /// These rooms have a known trap or known dwellers.
    Dangers(Vec<RoomNumber>),
    ShaftWithNoRope,
    Unspiked(Vec<RoomNumber>),
    Unmapped(Vec<RoomNumber>),
    Slowed(Vec<Name>),
    Dark(DarkCause),
    /// The walk takes so many turns, and there is not light for them all.
    TooLittleLight(u32),
    Hungry,
}

/// The odds as far as the party knows. The card and the roll both use this.
pub struct RetreatOdds {
    /// The party's own room comes first.
    pub route: Vec<RoomNumber>,
    pub turns: u32,
    pub precautions: [(Precaution, Option<Shortfall>); 6],
}

pub fn odds_with(precautions_held: usize) -> InSix {
    InSix(1).adjusted(precautions_held as i32)
}

impl RetreatOdds {
    pub fn odds(&self) -> InSix {
        odds_with(self.precautions.iter().filter(|(_, shortfall)| shortfall.is_none()).count())
    }

    fn fail(&mut self, failed: Precaution, cause: Shortfall) {
        if let Some((_, shortfall)) = self.precautions.iter_mut().find(|(precaution, _)| *precaution == failed) {
            *shortfall = Some(cause);
        }
    }

    pub fn new(below: &DungeonContext, anyone_hungry: bool) -> Self {
        let route = below.way_out();
        let turns = walking::turns_to_walk(below, route.len());
        let is_on_the_way = |from, to| route.windows(2).any(|leg| leg == [from, to]);
        let is_a_side_door = |from, to| !is_on_the_way(from, to) && !is_on_the_way(to, from);
        let unmapped = rooms_where(&route, |room| !below.dungeon.state(room).mapped).map(Shortfall::Unmapped);
        let precautions = [
            (Precaution::WayIsClear, known_dangers(below, &route)),
            (Precaution::DoorsSpikedOpen, unspiked(below, &route, Wedge::Open, is_on_the_way)),
            (Precaution::SideDoorsSpikedShut, unspiked(below, &route, Wedge::Shut, is_a_side_door)),
            (Precaution::Mapped, unmapped),
            (Precaution::Unburdened, slowed(below)),
            (Precaution::LightAndFood, want_of_light(below, turns).or(anyone_hungry.then_some(Shortfall::Hungry))),
        ];
        Self { route, turns, precautions }
    }

    pub fn of(state: &GameState, below: &DungeonContext) -> Self {
        let is_hungry = |member: &Carrier| state.component::<Hunger>(member).is_some_and(|hunger| hunger.0 > 0);
        Self::new(below, below.party.living_party().any(is_hungry))
    }
}

fn rooms_where(route: &[RoomNumber], holds: impl Fn(RoomNumber) -> bool) -> Option<Vec<RoomNumber>> {
    let mut rooms: Vec<_> = route.iter().copied().filter(|&room| holds(room)).collect();
    rooms.sort_unstable();
    (!rooms.is_empty()).then_some(rooms)
}

fn known_dangers(below: &DungeonContext, route: &[RoomNumber]) -> Option<Shortfall> {
    let dangers = rooms_where(route, |number| {
        let state = below.dungeon.state(number);
        state.trap == Discovery::Found && traps::underfoot(below.dungeon.room(number), below.content).is_some()
            || state.dwellers.as_ref().is_some_and(|dwellers| dwellers.met)
    });
    dangers
        .map(Shortfall::Dangers)
        .or_else(|| walking::needs_a_rope(below, route).then_some(Shortfall::ShaftWithNoRope))
}

fn unspiked(
    below: &DungeonContext,
    route: &[RoomNumber],
    wanted: Wedge,
    counts: impl Fn(RoomNumber, RoomNumber) -> bool,
) -> Option<Shortfall> {
    let rooms = rooms_where(route, |from| {
        let mut known = below.dungeon.known_doors(from);
        known.any(|(to, kind, door)| doors::takes_a_spike(kind) && counts(from, to) && door.wedge != Some(wanted))
    });
    rooms.map(Shortfall::Unspiked)
}

fn slowed(below: &DungeonContext) -> Option<Shortfall> {
    let loads = encumbrance::loads(&below.party, below.supplies, below.content);
    let heavy = loads.into_iter().filter(|load| load.is_significant(below.content));
    let names: Vec<_> = heavy.filter_map(|load| Some(below.party.get(load.bearer)?.name.clone())).collect();
    (!names.is_empty()).then_some(Shortfall::Slowed(names))
}

fn want_of_light(below: &DungeonContext, turns: u32) -> Option<Shortfall> {
    let runs_out = || !light::is_by_a_spell(below) && light::fuel(below) < turns;
    light::darkness(below).map(Shortfall::Dark).or_else(|| runs_out().then_some(Shortfall::TooLittleLight(turns)))
}

/// Gives what lies on the way out that the party has not found. It counts against the roll, and is told only after it.
fn missed_dangers(below: &DungeonContext, route: &[RoomNumber]) -> Vec<(RoomNumber, MissedDanger)> {
    let mut missed = Vec::new();
    for &number in route {
        let state = below.dungeon.state(number);
        let trap =
            traps::underfoot(below.dungeon.room(number), below.content).filter(|_| state.trap == Discovery::Hidden);
        let dwellers = state.dwellers.as_ref().filter(|dwellers| !dwellers.met);
        missed.extend(trap.map(|trap| (number, MissedDanger::Trap(trap.clone()))));
        missed.extend(
            dwellers.map(|dwellers| (number, MissedDanger::Creatures(dwellers.creature.clone(), dwellers.count))),
        );
    }
    missed
}

/// It takes as long as the walk would. Retainers have no fate to roll.
pub fn roll_to_retreat(
    mut underground: Underground,
    hunger: Query<(&Health, &Hunger)>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some(below) = underground.context() else { return };
    let mut odds = RetreatOdds::new(&below, hunger.iter().any(|(health, hunger)| !health.is_gone() && hunger.0 > 0));
    let missed = missed_dangers(&below, &odds.route);
    if !missed.is_empty() {
        odds.fail(Precaution::WayIsClear, Shortfall::Dangers(missed.iter().map(|&(room, _)| room).collect()));
    }
    let clean = dice.passes(RollPurpose::Retreat, None, Check::in_six(odds.odds()));
    events.push(DungeonEvent::Retreated { clean });
    let caught = below.party.seats().filter(|seat| !clean && !seat.health.is_gone());
    steps
        .push_all_next(caught.map(|seat| DungeonStep::RollFate(seat.id())))
        .then(DungeonStep::Act(DungeonAction::Exit))
        .then(CombatStep::TendTheDying)
        .then(WildernessStep::PassTime(Minutes::dungeon_turns(odds.turns)));

    // The party knows of what it missed from now on.
    let Some((_, dungeon)) = underground.current.get_mut() else { return };
    for (room, what) in missed {
        let state = dungeon.state_mut(room);
        match what {
            MissedDanger::Trap(_) => state.trap = Discovery::Found,
            MissedDanger::Creatures(..) => state.dwellers.iter_mut().for_each(|dwellers| dwellers.met = true),
        }
        events.push(DungeonEvent::Overlooked { room, what });
    }
}
