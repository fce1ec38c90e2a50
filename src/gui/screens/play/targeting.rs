//! What pointing at a fighter most likely means.

use crate::game::{Actor, Command, Deed, Incantation, Side, View, choose};

/// Returns the first likely command that is allowed. If none is, it returns the likeliest, whose refusal says why.
pub fn command_on(view: &View, target: &Actor) -> Option<Command> {
    let actor = view.acting()?;
    let spell = actor.casting.map(|spell| Command::Cast(Incantation::plain(spell), target.id));
    let deeds = |deeds: &[Deed]| deeds.iter().copied().map(Command::Deed).collect();
    let meant: Vec<_> = match (target.id.side(), spell) {
        (Side::Foes, Some(spell)) => vec![spell],
        (Side::Foes, None) if actor.missile().is_some() => {
            deeds(&[Deed::Shoot(target.id), Deed::Attack(target.id), Deed::Close(target.id)])
        }
        (Side::Foes, None) => deeds(&[Deed::Attack(target.id), Deed::Close(target.id)]),
        (Side::Party, spell) => {
            let aid = target.is_bleeding().then_some(Command::Deed(Deed::Aid(target.id)));
            let select = (target.id != actor.id).then_some(Command::Select(target.id));
            spell.filter(|spell| view.check(spell).is_ok()).into_iter().chain(aid).chain(select).collect()
        }
    };
    meant.iter().find(|command| view.check(command).is_ok()).or(meant.first()).cloned()
}

/// Returns what "fight on" would have the acting character do.
pub fn suggestion(view: &View) -> Option<Command> {
    Some(choose(&view.battle()?, view.acting()?))
}
