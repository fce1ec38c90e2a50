//! What a fighter does when nobody says: the foes always, and the party under "fight on".

use std::cell::LazyCell;

use super::{attack, battle::Battle, combat_spells, missiles, movement, stakes, turn_undead, weapons, weapons::Range};
use crate::{
    content::{Condition, Creature, Effect, Power, Tactics},
    game::{
        model::{ActorId, CombatAction, Command, Field, HitPoints, Side, SpellChoice},
        rules::{common::actor_queries::Fighter, magic::aiming},
    },
    region::HexNumber,
};

/// A skirmisher backs away from anyone nearer than this.
const SKIRMISH_DISTANCE: u32 = 5;

const ROUNDS_LURKING: u32 = 3;

/// Gives a character's command, which the fight always allows.
pub fn choose_command(battle: &Battle, member: &Fighter) -> Command {
    let Some(spell) = &member.state.casting else { return Command::Act(choose_action(battle, member)) };
    let target = best_target(battle, member, &battle.content.spells[spell].power);
    target.map_or(Command::Act(CombatAction::Pass), |target| Command::Cast(SpellChoice::plain(spell), target))
}

pub fn choose_action(battle: &Battle, actor: &Fighter) -> CombatAction {
    let moves = LazyCell::new(|| movement::moves(battle, actor));
    let is_engaged = battle.is_engaged(actor, actor.at());
    let tactics = battle.tactics_of(actor);
    let targets = targets(battle, actor);
    let range = actor.stats.missile().and_then(|missile| missile.range).filter(|_| !is_engaged);
    let room = |at| battle.enemies_of(actor).map(|enemy| Field::distance(at, enemy.at())).min().unwrap_or(0);
    let elsewhere = || moves.iter().filter(|&(_, steps)| steps > 0);
    let has_a_shot = |from: HexNumber| {
        let is_in_line = |target: &&Fighter| {
            Some(Field::distance(from, target.at())) <= range.map(u32::from)
                && battle.field().has_sight(from, target.at())
        };
        !battle.is_engaged(actor, from) && targets.iter().any(is_in_line)
    };

    let aid = || {
        let bleeding =
            battle.fighters.party().filter(|friend| friend.health.is_bleeding() && moves.beside(friend.at()).is_some());
        bleeding.min_by_key(|friend| friend.health.hit_points.now).map(|friend| CombatAction::Aid(friend.id()))
    };
    let turn = || turn_undead::check(battle, actor).ok().map(|()| CombatAction::TurnUndead);
    let attack = || {
        let is_in_reach = |target: &Fighter| {
            Field::distance(actor.at(), target.at()) == 1
                || attack::striking_place(battle, &moves, actor, target).is_some()
        };
        let target = targets
            .iter()
            .find(|target| is_in_reach(target) && weapons::can_harm(actor, target, Range::Melee, battle.content));
        target.map(|target| CombatAction::Attack(target.id()))
    };
    let shoot = || {
        let in_line =
            targets.iter().find(|target| range.is_some() && missiles::check_shot(battle, actor, target.id()).is_ok());
        in_line.map(|target| CombatAction::Shoot(target.id()))
    };
    let close = || {
        let target = targets
            .first()
            .filter(|target| !is_engaged && movement::toward(battle.field(), &moves, actor, target.at()).is_some());
        target.map(|target| CombatAction::Close(target.id()))
    };
    // An archer with no shot moves just far enough to get one.
    let find_a_shot = || {
        range.filter(|_| !has_a_shot(actor.at()))?;
        let mut posts: Vec<_> = elsewhere().collect();
        posts.sort_by_key(|&(_, steps)| steps);
        posts.into_iter().find(|&(at, _)| has_a_shot(at)).map(|(at, _)| CombatAction::Step(at))
    };
    let back_away = |keeps_a_shot: bool| {
        let now = room(actor.at());
        let mut havens: Vec<_> =
            elsewhere().map(|(at, steps)| (at, room(at), steps)).filter(|haven| haven.1 > now).collect();
        havens.sort_by_key(|&(_, room, steps)| (u32::MAX - room, steps));
        havens.into_iter().find(|&(at, ..)| !keeps_a_shot || has_a_shot(at)).map(|(at, ..)| CombatAction::Step(at))
    };

    let action = match (actor.side(), tactics) {
        // The turned fight only if they are cornered.
        _ if actor.has_condition(Condition::Fleeing) => back_away(false).or_else(|| is_engaged.then(attack)?),
        (Side::Foes, _) if let Some(goal) = stakes::goal_of(battle, actor).filter(|_| !is_engaged) => {
            movement::toward(battle.field(), &moves, actor, goal).map(CombatAction::Step).or_else(shoot)
        }
        (Side::Foes, Tactics::Lurk) if is_lurking(battle, actor) => attack(),
        (Side::Party, _) => aid().or_else(turn).or_else(shoot).or_else(find_a_shot).or_else(attack).or_else(close),
        (Side::Foes, Tactics::Skirmish) if range.is_some() => {
            let retreat = (room(actor.at()) < SKIRMISH_DISTANCE).then(|| back_away(true)).flatten();
            retreat.or_else(shoot).or_else(find_a_shot).or_else(attack).or_else(close)
        }
        // Any other foe shoots as it closes, and joins the melee when it can.
        (Side::Foes, _) => attack().or_else(close).or_else(shoot),
    };
    action.unwrap_or(CombatAction::Pass)
}

/// A lurker waits until it or one of its kind is hurt, or for a few rounds.
pub fn is_lurking(battle: &Battle, foe: &Fighter) -> bool {
    battle.tactics_of(foe) == Tactics::Lurk
        && battle.fight.round <= ROUNDS_LURKING
        && battle.fighters.side(Side::Foes).all(|foe| !foe.health.is_hurt())
}

/// Gives the best first: a felled victim, for those that kill; a straggler, for a pack; the worst armoured, for a hunter; then the nearest, and the most hurt.
pub fn targets<'b, 'a>(battle: &'b Battle<'a>, actor: &Fighter) -> Vec<&'b Fighter<'a>> {
    let tactics = battle.tactics_of(actor);
    let is_free = tactics != Tactics::Direct && !battle.is_engaged(actor, actor.at());
    let as_a_pack = tactics == Tactics::Pack && is_free;
    let enemy = actor.side().other();
    let is_merciless = actor.kind(battle.content).is_some_and(Creature::kills_the_fallen);
    let nobody_able = battle.enemies_of(actor).next().is_none();
    let is_its_victim = |target: &Fighter| is_merciless && actor.state.last_felled == Some(target.id());
    let is_wanted = |target: &&Fighter| {
        target.can_be_hurt()
            && target.state.position.is_some()
            && (target.is_able() || is_its_victim(target) || is_merciless && nobody_able)
            && weapons::can_harm_at_all(actor, target, battle.content)
    };
    let mut targets: Vec<_> = battle.fighters.side(enemy).filter(is_wanted).collect();
    targets.sort_by_cached_key(|target| {
        let friends = battle.enemies_of(actor).filter(|friend| as_a_pack && friend.id() != target.id());
        let isolation = friends.map(|friend| Field::distance(friend.at(), target.at())).min().unwrap_or(0);
        let armour = if tactics == Tactics::Hunt && is_free { target.stats.armour_class } else { 0 };
        let HitPoints { now, most } = target.health.hit_points;
        let wounds = if enemy == Side::Foes { now - most } else { 0 };
        let distance = Field::distance(actor.at(), target.at());
        (
            !is_its_victim(target),
            target.has_condition(Condition::Fleeing),
            u32::MAX - isolation,
            armour,
            distance,
            wounds,
        )
    });
    targets
}

/// Gives the friend in most need, or the aim that catches the most enemies and no friend.
pub fn best_target(battle: &Battle, user: &Fighter, power: &Power) -> Option<ActorId> {
    let possible =
        battle.fighters.iter().filter(|target| combat_spells::check_power(battle, user, power, target).is_ok());
    let worth = |target: &Fighter| {
        let HitPoints { now, most } = target.health.hit_points;
        if !power.aim.is_hostile() {
            return Some((0, now));
        }
        let caught = aiming::caught(power, user, target, &battle.fighters, battle.content);
        let would_tell = |victim: &Fighter| {
            power.effects.iter().any(|effect| match *effect {
                Effect::Give(condition, _) => {
                    !victim.has_condition(condition) && !victim.conditions.shrug_off(condition)
                }
                _ => true,
            })
        };
        let enemies = caught.iter().filter(|caught| caught.is_able() && would_tell(caught)).count() as i32;
        let is_safe = caught.iter().all(|caught| caught.side() != user.side());
        (is_safe && enemies > 0).then_some((-enemies, now - most))
    };
    possible.filter_map(|target| Some((worth(target)?, target.id()))).min().map(|(_, target)| target)
}
