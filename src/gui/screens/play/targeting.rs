//! This module chooses the command that a click on a fighter most likely means.

use crate::game::{CombatAction, CombatRefusal, Command, KnownActor, Side, SpellChoice, View};

/// Returns the first likely command that is allowed. If none is, it returns the likeliest, whose refusal says why.
pub fn command_on(view: &View, target: &KnownActor) -> Option<Command> {
    let actor = view.acting()?;
    let spell = actor.state.casting.as_ref().map(|spell| Command::Cast(SpellChoice::plain(spell), target.id));
    let deeds = |deeds: &[CombatAction]| deeds.iter().copied().map(Command::Act).collect();
    let meant: Vec<_> = match (target.id.side(), spell) {
        (Side::Foes, Some(spell)) => vec![spell],
        (Side::Foes, None) if actor.stats.missile().is_some() => {
            let shot = CombatAction::Shoot(target.id);
            let is_blocked = view.check(&Command::Act(shot)) == Err(CombatRefusal::NoSight.into());
            let all = [shot, CombatAction::Attack(target.id), CombatAction::Close(target.id)];
            // Walking at a foe would not clear the line, so an archer is told of it instead.
            deeds(if is_blocked { &all[..2] } else { &all })
        }
        (Side::Foes, None) => deeds(&[CombatAction::Attack(target.id), CombatAction::Close(target.id)]),
        (Side::Party, spell) => {
            let aid = target.health.is_bleeding().then_some(Command::Act(CombatAction::Aid(target.id)));
            let select = (target.id != actor.id).then_some(Command::Select(target.id));
            spell.filter(|spell| view.check(spell).is_ok()).into_iter().chain(aid).chain(select).collect()
        }
    };
    meant.iter().find(|command| view.check(command).is_ok()).or(meant.first()).cloned()
}

/// Returns what "fight on" would have the acting character do.
pub fn suggestion(view: &View) -> Option<Command> {
    view.usual_command()
}
