//! Moving in a fight. A fighter may pass through friends, but a hex beside an enemy or in a stream ends the move.

use super::battle::Battle;
use crate::{
    content::{Condition, Prop, Speed},
    game::{
        model::{CombatAction, CombatRefusal, CombatStep, Conditions, Field, Refusal, Strike, Tile},
        rules::common::{actor_queries::Fighter, plan::require},
    },
    region::HexNumber,
};

/// It has the steps to each hex of the field that a fighter can stop in.
#[derive(Default)]
pub struct Moves([[Option<u8>; Field::ROWS as usize]; Field::COLUMNS as usize]);

impl Moves {
    fn set(&mut self, at: HexNumber, steps: u32) {
        if Field::contains(at) {
            self.0[at.column as usize - 1][at.row as usize - 1] = u8::try_from(steps).ok();
        }
    }

    pub fn steps_to(&self, at: HexNumber) -> Option<u32> {
        Field::contains(at).then(|| self.0[at.column as usize - 1][at.row as usize - 1])?.map(u32::from)
    }

    pub fn iter(&self) -> impl Iterator<Item = (HexNumber, u32)> {
        Field::hexes().filter_map(|at| Some((at, self.steps_to(at)?)))
    }

    /// Gives the one of these hexes that takes the fewest steps.
    pub fn nearest(&self, hexes: impl IntoIterator<Item = HexNumber>) -> Option<HexNumber> {
        hexes.into_iter().filter_map(|at| Some((self.steps_to(at)?, at))).min().map(|(_, at)| at)
    }

    /// Gives the nearest hex from which a target can be touched.
    pub fn beside(&self, target: &Fighter) -> Option<HexNumber> {
        self.nearest(Field::LAYOUT.neighbours(target.at()).into_iter().chain([target.at()]))
    }
}

/// It has one bit for each hex of the field.
#[derive(Default)]
struct HexSet([u16; Field::COLUMNS as usize]);

impl HexSet {
    fn insert(&mut self, at: HexNumber) {
        if Field::contains(at) {
            self.0[at.column as usize - 1] |= 1 << at.row;
        }
    }

    fn contains(&self, at: HexNumber) -> bool {
        Field::contains(at) && self.0[at.column as usize - 1] & 1 << at.row != 0
    }
}

pub fn hexes_a_round(speed: Speed, conditions: &Conditions) -> u32 {
    let hexes = speed.hexes_a_round() << u32::from(conditions.has(Condition::Hasted));
    if conditions.has(Condition::Entangled) {
        0
    } else if conditions.has(Condition::Slowed) {
        hexes.div_ceil(2)
    } else {
        hexes
    }
}

/// Gives where a fighter could stop within so many steps.
pub fn reach(battle: &Battle, mover: &Fighter, steps: u32) -> Moves {
    let [mut barred, mut halting, mut held] = <[HexSet; 3]>::default();
    for other in battle.occupants() {
        held.insert(other.at());
        if other.side() != mover.side() && other.is_able() {
            barred.insert(other.at());
            Field::LAYOUT.neighbours(other.at()).into_iter().for_each(|beside| halting.insert(beside));
        }
    }
    for (&at, &tile) in &battle.field().tiles {
        if tile.is_solid() {
            barred.insert(at);
        } else if tile == Tile::Prop(Prop::Stream) {
            halting.insert(at);
        }
    }
    barred.insert(mover.at());
    let mut reached = vec![(mover.at(), 0)];
    let mut next = 0;
    while let Some(&(from, taken)) = reached.get(next) {
        next += 1;
        if taken == steps || taken > 0 && halting.contains(from) {
            continue;
        }
        for to in Field::LAYOUT.neighbours(from) {
            if Field::contains(to) && !barred.contains(to) {
                barred.insert(to);
                reached.push((to, taken + 1));
            }
        }
    }
    let mut moves = Moves::default();
    for (at, taken) in reached.into_iter().filter(|&(at, taken)| taken == 0 || !held.contains(at)) {
        moves.set(at, taken);
    }
    moves
}

fn steps_left(mover: &Fighter) -> u32 {
    mover.state.readiness.map_or(0, |readiness| readiness.steps.min(hexes_a_round(mover.movement.0, mover.conditions)))
}

/// Gives where a fighter can still get to this round. One who is casting stands still.
pub fn moves(battle: &Battle, mover: &Fighter) -> Moves {
    reach(battle, mover, if mover.state.casting.is_some() { 0 } else { steps_left(mover) })
}

pub fn check_step(battle: &Battle, mover: &Fighter, to: HexNumber) -> Result<HexNumber, Refusal> {
    require(to != mover.at() && moves(battle, mover).steps_to(to).is_some(), CombatRefusal::OutOfReach).map(|()| to)
}

/// Gives the hex that is as near to the foe as this round allows.
pub fn check_close(moves: &Moves, mover: &Fighter, foe: &Fighter) -> Result<HexNumber, Refusal> {
    let goal = foe.at();
    let nearest = moves.iter().min_by_key(|&(at, steps)| (Field::distance(at, goal), steps, at.row.abs_diff(goal.row)));
    let nearer = nearest.map(|(at, _)| at).filter(|&at| at != mover.at());
    nearer.ok_or_else(|| CombatRefusal::NoCloser(mover.name.clone()).into())
}

/// Gives the move that brings one fighter within touch of another, if one is needed. Even a caster may make it.
pub fn step_beside(battle: &Battle, mover: &Fighter, target: &Fighter) -> Result<Option<CombatStep>, Refusal> {
    let to = reach(battle, mover, steps_left(mover)).beside(target).ok_or(CombatRefusal::OutOfReach)?;
    Ok((to != mover.at()).then_some(CombatStep::Act(mover.id(), CombatAction::Step(to))))
}

/// Gives the blows that a move invites. Only a withdrawal of one hex from melee is safe.
pub fn parting_blows(battle: &Battle, mover: &Fighter, to: HexNumber) -> Vec<Strike> {
    let from = mover.at();
    let turns_its_back = Field::distance(from, to) > 1 || mover.state.readiness.is_some_and(|ready| ready.disengaged);
    let is_left = |enemy: &Fighter| Field::distance(enemy.at(), from) == 1 && Field::distance(enemy.at(), to) > 1;
    let strikers = battle.enemies_of(mover).filter(|enemy| {
        turns_its_back && is_left(enemy) && !enemy.has_condition(Condition::Fleeing) && !enemy.state.surprised
    });
    let blow = |enemy: &Fighter| {
        let attack = enemy.stats.attacks.iter().position(|attack| attack.range.is_none())?;
        Some(Strike { attacker: enemy.id(), attack, target: mover.id(), aimed: false, tumbling: false })
    };
    strikers.filter_map(blow).collect()
}
