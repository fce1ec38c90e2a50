//! How the bot plays a fight well: it dodges, takes what is at stake, makes the foes come to it, and picks its targets.

use super::allowed;
use crate::{
    content::Condition,
    game::{
        ActorId, CombatAction, Command, Field, Intent, KnownActor, KnownFight, Side, StakeKind, StakeState, Tile, View,
    },
    region::HexNumber,
};

/// It waits for the foes to come for at most so many rounds.
const ROUNDS_OF_PATIENCE: u32 = 3;

fn nearest_foe(view: &View, at: HexNumber) -> u32 {
    view.actors.able(Side::Foes).map(|foe| Field::distance(foe.at(), at)).min().unwrap_or(0)
}

fn step(view: &View, to: HexNumber) -> Option<Command> {
    allowed(view, Command::Act(CombatAction::Step(to)))
}

/// Those who fight hand to hand go as near as they may, so as to strike while the foes are surprised.
fn lay_an_ambush(view: &View, battle: &KnownFight) -> Option<Command> {
    let places = battle.hiding_places();
    let nearest = places
        .iter()
        .copied()
        .min_by_key(|&at| (nearest_foe(view, at), !battle.field().has(Tile::HighGround, at), at.column))?;
    let is_too_far = |member: &&KnownActor| {
        member.is_ready()
            && member.state.casting.is_none()
            && member.stats.missile().is_none()
            && nearest_foe(view, member.at()) > nearest_foe(view, nearest)
    };
    allowed(view, Command::Place(view.actors.party().find(is_too_far)?.id, nearest))
}

/// It steps out from under a great blow, to where it can still strike if it can.
fn dodge(view: &View, battle: &KnownFight, actor: &KnownActor) -> Option<Command> {
    let marked = Some(battle.hexes_under_a_blow()).filter(|marked| marked.contains(&actor.at()))?;
    let moves = battle.moves(actor.id);
    let safe = moves.iter().filter(|&(at, _)| !marked.contains(&at) && battle.parting_blows(actor.id, at) == 0);
    step(view, safe.min_by_key(|&(at, steps)| (nearest_foe(view, at), steps))?.0)
}

fn take_the_stake(view: &View, battle: &KnownFight, actor: &KnownActor) -> Option<Command> {
    let stake = battle.stake().filter(|stake| stake.state == StakeState::Open)?;
    let is_safe = |&to: &HexNumber| battle.parting_blows(actor.id, to) == 0;
    match stake.kind {
        StakeKind::Crossing { .. } if actor.armour_class() >= 15 => step(view, Some(stake.at).filter(is_safe)?),
        _ => {
            battle.destination(actor.id, CombatAction::Seize).filter(is_safe).map(|_| Command::Act(CombatAction::Seize))
        }
    }
}

/// A foe is worth the harm that it does for each hit point that it seems to have left.
fn worth(view: &View, battle: &KnownFight, foe: &KnownActor, leader: Option<ActorId>) -> u32 {
    let Some(kind) = foe.kind(view.content()) else { return 0 };
    let wounds = foe.health.hit_points.most - foe.health.hit_points.now;
    let left = (kind.hit_dice.greatest() * 9 / 16 - wounds).max(2).unsigned_abs();
    let is_runner =
        matches!(battle.stake(), Some(stake) if matches!(stake.kind, StakeKind::Runner { who, .. } if who == foe.id));
    let is_urgent =
        is_runner || kind.powers.first().is_some_and(|_| matches!(battle.intent_of(foe.id), Some(Intent::Power(..))));
    match () {
        () if !foe.is_able() || foe.has_condition(Condition::Fleeing) => 0,
        () if leader == Some(foe.id) => u32::MAX,
        () => 1 + 100 * kind.threat() * (1 + u32::from(is_urgent)) / left,
    }
}

/// It strikes at the foe most worth it that can be reached without a parting blow, and aims if nothing can reach it.
fn pick_a_target(
    view: &View,
    battle: &KnownFight,
    actor: &KnownActor,
    usual: CombatAction,
    is_the_last_fight: bool,
) -> Option<Command> {
    let leader = view.encounter()?.leader.filter(|_| is_the_last_fight);
    let action: fn(ActorId) -> CombatAction = match usual {
        CombatAction::Attack(_) => CombatAction::Attack,
        CombatAction::Shoot(_)
            if actor.state.readiness.is_some_and(|ready| !ready.moved)
                && battle.who_could_strike(actor.id, actor.at()).is_empty() =>
        {
            CombatAction::Aim
        }
        CombatAction::Shoot(_) => CombatAction::Shoot,
        _ => return None,
    };
    let marked = battle.hexes_under_a_blow();
    let is_open_to_it = |foe: &KnownActor| {
        battle
            .destination(actor.id, action(foe.id))
            .is_some_and(|to| to == actor.at() || battle.parting_blows(actor.id, to) == 0 && !marked.contains(&to))
    };
    let mut foes: Vec<_> = view.actors.able(Side::Foes).collect();
    foes.sort_by_cached_key(|foe| (u32::MAX - worth(view, battle, foe, leader), Field::distance(foe.at(), actor.at())));
    foes.into_iter().find(|foe| is_open_to_it(foe)).map(|foe| Command::Act(action(foe.id)))
}

/// Walking up to foes who are coming anyway gives them the first blow.
fn stand_fast(view: &View, battle: &KnownFight, usual: CombatAction) -> Option<Command> {
    let is_coming = |foe: &KnownActor| matches!(battle.intent_of(foe.id), Some(Intent::Advance(_) | Intent::Strike(_)));
    let is_under_way = view.actors.able_party().any(|member| nearest_foe(view, member.at()) == 1);
    let would_wait =
        matches!(usual, CombatAction::Close(_)) && battle.round() <= ROUNDS_OF_PATIENCE && battle.stake().is_none();
    (would_wait && !is_under_way && view.actors.able(Side::Foes).all(is_coming))
        .then_some(Command::Act(CombatAction::Pass))
}

/// Gives something better than what "fight on" would do, if there is anything.
pub fn best_command(view: &View, battle: &KnownFight, is_the_last_fight: bool) -> Option<Command> {
    let actor = view.acting()?;
    lay_an_ambush(view, battle).or_else(|| dodge(view, battle, actor)).or_else(|| match view.usual_command()? {
        Command::Act(usual @ (CombatAction::Attack(_) | CombatAction::Shoot(_) | CombatAction::Close(_))) => {
            take_the_stake(view, battle, actor)
                .or_else(|| pick_a_target(view, battle, actor, usual, is_the_last_fight))
                .or_else(|| stand_fast(view, battle, usual))
                .or(Some(Command::Act(usual)))
        }
        usual => Some(usual),
    })
}
