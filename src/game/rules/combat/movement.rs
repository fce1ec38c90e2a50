//! Moving in a fight. A fighter may pass through friends, but a hex beside an enemy, water or a climb ends the move.
//! A character may change places with a fallen friend who lies beside them.

use super::battle::Battle;
use crate::{
    content::{Condition, Prop, Speed},
    game::{
        model::{CombatAction, CombatRefusal, CombatStep, Conditions, Field, Moves, Refusal, Side, Strike, Tile},
        rules::common::{actor_queries::Fighter, plan::require},
    },
    region::HexNumber,
};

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

/// One hex of a move.
struct Stride {
    to: HexNumber,
    taken: u32,
    /// This is the place of the stride before it, in the same list.
    after: usize,
}

/// Otherwise one who fell on a bridge or in a doorway would keep the rest out of the fight.
pub fn can_drag(mover: &Fighter, other: &Fighter) -> bool {
    mover.side() == Side::Party && !other.is_up() && Field::distance(mover.at(), other.at()) == 1
}

/// Gives every hex that a fighter could enter within so many steps, its own first, with those that are held.
fn strides(battle: &Battle, mover: &Fighter, steps: u32) -> (Vec<Stride>, HexSet) {
    let [mut barred, mut halting, mut held, mut high, mut climbed] = <[HexSet; 5]>::default();
    for other in battle.occupants() {
        if !can_drag(mover, other) {
            held.insert(other.at());
        }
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
        } else if tile == Tile::HighGround {
            high.insert(at);
        }
    }
    barred.insert(mover.at());
    let mut reached = vec![Stride { to: mover.at(), taken: 0, after: 0 }];
    let mut next = 0;
    while let Some(&Stride { to: from, taken, .. }) = reached.get(next) {
        next += 1;
        if taken == steps || taken > 0 && (halting.contains(from) || climbed.contains(from)) {
            continue;
        }
        for to in Field::LAYOUT.neighbours(from) {
            if Field::contains(to) && !barred.contains(to) {
                barred.insert(to);
                if high.contains(to) && !high.contains(from) {
                    climbed.insert(to);
                }
                reached.push(Stride { to, taken: taken + 1, after: next - 1 });
            }
        }
    }
    (reached, held)
}

/// Gives where a fighter could stop within so many steps.
pub fn reach(battle: &Battle, mover: &Fighter, steps: u32) -> Moves {
    let (reached, held) = strides(battle, mover, steps);
    let mut moves = Moves::default();
    for stride in reached.into_iter().filter(|stride| stride.taken == 0 || !held.contains(stride.to)) {
        moves.set(stride.to, stride.taken);
    }
    moves
}

/// Gives the hexes of the shortest way to a hex, the fighter's own first.
pub fn path(battle: &Battle, mover: &Fighter, to: HexNumber) -> Vec<HexNumber> {
    let (reached, _) = strides(battle, mover, u32::MAX);
    let last = reached.iter().find(|stride| stride.to == to);
    let back = std::iter::successors(last, |stride| (stride.taken > 0).then(|| &reached[stride.after]));
    let mut path: Vec<_> = back.map(|stride| stride.to).collect();
    path.reverse();
    path
}

/// Gives where a fighter could get to with a whole round's move.
pub fn whole_move(battle: &Battle, mover: &Fighter) -> Moves {
    reach(battle, mover, hexes_a_round(mover.movement.0, mover.conditions))
}

/// Gives the hex that is as short a walk from a goal as these moves allow, unless the fighter is in it already.
pub fn toward(field: &Field, moves: &Moves, mover: &Fighter, goal: HexNumber) -> Option<HexNumber> {
    let walks = field.walks_from(goal);
    let left = |at| walks.steps_to(at).unwrap_or(u32::MAX);
    let nearest = moves.iter().min_by_key(|&(at, steps)| (left(at), steps, at.row.abs_diff(goal.row)));
    nearest.map(|(at, _)| at).filter(|&at| at != mover.at())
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
pub fn check_close(battle: &Battle, mover: &Fighter, foe: &Fighter) -> Result<HexNumber, Refusal> {
    toward(battle.field(), &moves(battle, mover), mover, foe.at())
        .ok_or_else(|| CombatRefusal::NoCloser(mover.name.clone()).into())
}

/// Gives the move that brings one fighter within touch of another, if one is needed. Even a caster may make it.
pub fn step_beside(battle: &Battle, mover: &Fighter, target: &Fighter) -> Result<Option<CombatStep>, Refusal> {
    let to = reach(battle, mover, steps_left(mover)).beside(target.at()).ok_or(CombatRefusal::OutOfReach)?;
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
