//! What a fighter does when nobody says: the foes always, and the party under "fight on".

use super::{Battle, Deed, Field};
use crate::{
    content::{Condition, Power, Tactics},
    game::{
        Actor, ActorId, Command, Side,
        magic::{self, Incantation},
    },
    region::HexNumber,
};

/// A skirmisher backs away from anyone nearer than this.
const SKIRMISH_DISTANCE: u32 = 5;

/// Always a command that the battle allows.
pub fn choose(battle: &Battle, actor: &Actor) -> Command {
    if let Some(spell) = actor.casting {
        let target = best_target(battle, actor, &battle.content.spells[spell].power);
        return target.map_or(Command::Deed(Deed::Pass), |target| Command::Cast(Incantation::plain(spell), target));
    }
    let moves = std::cell::LazyCell::new(|| battle.moves(actor));
    let in_reach = |target: &&Actor| Battle::beside(&moves, target).is_some();
    let allowed = |deed: &Deed| battle.check(actor, *deed).is_ok();
    let (side, engaged) = (actor.id.side(), battle.is_engaged(actor, actor.at()));
    let tactics = actor.kind(battle.content).map_or(Tactics::Direct, |kind| kind.tactics);
    let room = |at| battle.company.able(side.other()).map(|enemy| Field::distance(at, enemy.at())).min().unwrap_or(0);
    let targets = targets(battle, actor, tactics == Tactics::Pack && !engaged);

    let bleeding = battle.company.party().filter(|friend| side == Side::Party && friend.is_bleeding());
    let aid =
        || bleeding.filter(in_reach).min_by_key(|friend| friend.hit_points.now).map(|friend| Deed::Aid(friend.id));
    let attack = || {
        targets
            .iter()
            .copied()
            .find(|target| {
                (Field::distance(actor.at(), target.at()) == 1
                    || battle.striking_place(&moves, actor, target).is_some())
                    && battle.can_harm(actor, target, false)
            })
            .map(|target| Deed::Attack(target.id))
    };
    let shoot = || targets.iter().map(|target| Deed::Shoot(target.id)).find(allowed);
    let close = || targets.first().map(|target| Deed::Close(target.id)).filter(|close| !engaged && allowed(close));
    let range = actor.missile().and_then(|missile| missile.range).filter(|_| !engaged);
    let has_shot = |from: HexNumber| {
        let in_line = |target: &&Actor| {
            Some(Field::distance(from, target.at())) <= range.map(u32::from)
                && battle.field().has_sight(from, target.at())
        };
        !battle.is_engaged(actor, from) && targets.iter().any(in_line)
    };
    let elsewhere = || moves.iter().filter(|&(_, steps)| steps > 0);
    // An archer with no shot moves just far enough to get one.
    let find_a_shot = || {
        let post = (range.is_some() && !has_shot(actor.at()))
            .then(|| elsewhere().filter(|&(at, _)| has_shot(at)).min_by_key(|post| post.1))?;
        post.map(|(at, _)| Deed::Step(at))
    };
    let back_away = |keep_a_shot: bool| {
        let mut havens: Vec<_> = elsewhere().filter(|&(at, _)| room(at) > room(actor.at())).collect();
        havens.sort_by_key(|&(at, steps)| (u32::MAX - room(at), steps));
        havens.into_iter().find(|&(at, _)| !keep_a_shot || has_shot(at)).map(|(at, _)| Deed::Step(at))
    };
    let deed = match (side, tactics) {
        // The turned fight only if cornered.
        _ if actor.is(Condition::Fleeing) => back_away(false).or_else(|| engaged.then(attack)?),
        (Side::Party, _) => aid()
            .or_else(|| Some(Deed::Turn).filter(allowed))
            .or_else(shoot)
            .or_else(find_a_shot)
            .or_else(attack)
            .or_else(close),
        (_, Tactics::Skirmish) if range.is_some() => (room(actor.at()) < SKIRMISH_DISTANCE)
            .then(|| back_away(true))
            .flatten()
            .or_else(shoot)
            .or_else(find_a_shot)
            .or_else(attack)
            .or_else(close),
        // A foe shoots as it closes, and joins the melee when it can.
        _ => attack().or_else(close).or_else(shoot),
    };
    Command::Deed(deed.unwrap_or(Deed::Pass))
}

/// Best first: a felled victim, for those that kill; a straggler, for a pack; then the nearest, and the most hurt.
fn targets<'a>(battle: &Battle<'a>, actor: &Actor, as_a_pack: bool) -> Vec<&'a Actor<'a>> {
    let enemy = actor.id.side().other();
    let merciless = actor.kind(battle.content).is_some_and(|kind| kind.kills_the_fallen());
    let nobody_able = battle.company.able(enemy).next().is_none();
    let is_quarry = |target: &Actor| merciless && actor.quarry == Some(target.id);
    let wanted = battle.company.side(enemy).filter(|target| {
        target.is_flesh()
            && target.position.is_some()
            && (target.is_able() || is_quarry(target) || merciless && nobody_able)
    });
    let mut targets: Vec<_> =
        wanted.filter(|target| [false, true].iter().any(|&shot| battle.can_harm(actor, target, shot))).collect();
    targets.sort_by_cached_key(|target| {
        let friends = battle.company.able(enemy).filter(|friend| as_a_pack && friend.id != target.id);
        let isolation = friends.map(|friend| Field::distance(friend.at(), target.at())).min().unwrap_or(0);
        let wounds = if enemy == Side::Foes { target.hit_points.now - target.hit_points.most } else { 0 };
        (
            !is_quarry(target),
            target.is(Condition::Fleeing),
            u32::MAX - isolation,
            Field::distance(actor.at(), target.at()),
            wounds,
        )
    });
    targets
}

/// The friend in most need, or the aim that catches the most enemies and no friend.
pub fn best_target(battle: &Battle, user: &Actor, power: &Power) -> Option<ActorId> {
    let possible = battle.company.iter().filter(|target| battle.check_power(user, power, target).is_ok());
    let worth = |target: &Actor| {
        if !power.aim.is_hostile() {
            return Some((0, target.hit_points.now));
        }
        let caught = magic::caught(power, user, target, battle.company, battle.content);
        let enemies = caught.iter().filter(|caught| caught.is_able()).count() as i32;
        let safe = caught.iter().all(|caught| caught.id.side() != user.id.side());
        (safe && enemies > 0).then_some((-enemies, target.hit_points.now - target.hit_points.most))
    };
    possible.filter_map(|target| Some((worth(target)?, target.id))).min().map(|(_, target)| target)
}
