//! What a fighter does when nobody says: the foes always, and the party under "fight on".

use super::{Battle, Deed, Field};
use crate::{
    content::Effect,
    game::{Actor, Command, Side, magic},
};

/// Always a command that the battle allows.
pub fn choose(battle: &Battle, actor: &Actor) -> Command {
    if actor.casting.is_some() {
        return aim_spell(battle, actor).unwrap_or(Command::Deed(Deed::Pass));
    }
    let moves = battle.moves(actor);
    let in_reach = |target: &&Actor| Battle::beside(&moves, target).is_some();
    let allowed = |deed: &Deed| battle.check(actor, *deed).is_ok();
    let side = actor.id.side();

    let bleeding = battle.company.party().filter(|friend| side == Side::Party && friend.is_bleeding());
    let aid =
        || bleeding.filter(in_reach).min_by_key(|friend| friend.hit_points.now).map(|friend| Deed::Aid(friend.id));
    let targets = targets(battle, actor);
    let attack = || targets.iter().copied().find(in_reach).map(|target| Deed::Attack(target.id));
    let shoot = || targets.iter().map(|target| Deed::Shoot(target.id)).find(allowed);
    let close = || targets.first().map(|target| Deed::Close(target.id)).filter(allowed);
    // An archer with no shot moves just far enough to get one.
    let find_a_shot = || {
        let range = actor.missile().filter(|_| !battle.is_engaged(actor, actor.at()))?.range?;
        let has_shot = |from| {
            targets.iter().any(|target| {
                Field::distance(from, target.at()) <= range.into() && battle.field().has_sight(from, target.at())
            })
        };
        let posts = moves.iter().filter(|&(&at, &steps)| steps > 0 && !battle.is_engaged(actor, at) && has_shot(at));
        posts.min_by_key(|&(_, steps)| steps).map(|(&at, _)| Deed::Step(at)).filter(|_| !has_shot(actor.at()))
    };
    let deed = match side {
        Side::Party => aid().or_else(shoot).or_else(find_a_shot).or_else(attack).or_else(close),
        // A foe shoots as it closes, and joins the melee when it can.
        Side::Foes => attack().or_else(close).or_else(shoot),
    };
    Command::Deed(deed.unwrap_or(Deed::Pass))
}

/// Best first: a felled victim, for those that kill; then the nearest, and the most hurt.
fn targets<'a>(battle: &Battle<'a>, actor: &Actor) -> Vec<&'a Actor<'a>> {
    let enemy = actor.id.side().other();
    let merciless = enemy == Side::Party && battle.kind().kills_the_fallen();
    let nobody_able = battle.company.able(enemy).next().is_none();
    let is_quarry = |target: &Actor| merciless && actor.quarry == Some(target.id);
    let wanted = battle
        .company
        .side(enemy)
        .filter(|target| !target.dead && (target.is_able() || is_quarry(target) || merciless && nobody_able));
    let mut targets: Vec<_> = wanted.collect();
    targets.sort_by_key(|target| {
        let wounds = if enemy == Side::Foes { target.hit_points.now - target.hit_points.most } else { 0 };
        (!is_quarry(target), Field::distance(actor.at(), target.at()), wounds)
    });
    targets
}

fn aim_spell(battle: &Battle, caster: &Actor) -> Option<Command> {
    let id = caster.casting?;
    let spell = &battle.content.spells[id];
    let possible = battle.company.iter().filter(|target| battle.check_spell(caster, spell, target).is_ok());
    let target = possible.min_by_key(|target| match spell.effect {
        Effect::Heal(_) => (0, target.hit_points.now),
        Effect::Bolt(_) => (i32::from(!target.is_able()), target.hit_points.now - target.hit_points.most),
        Effect::Sleep { .. } => (-(magic::drowsy(battle.company, battle.kind(), spell.effect, target).len() as i32), 0),
    })?;
    Some(Command::Cast(id.clone(), target.id))
}
