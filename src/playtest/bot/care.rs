//! Binding, treating and healing.

use super::first_allowed;
use crate::{
    content::{Condition, Effect, Power},
    game::{Actor, Command, Handling, Incantation, View},
};

pub fn heals(power: &Power) -> bool {
    matches!(power.effects.first(), Some(Effect::Heal(_) | Effect::HealALevel(_)))
}

fn mends(power: &Power) -> bool {
    heals(power) || matches!(power.effects.first(), Some(Effect::Cure(_) | Effect::Raise | Effect::Restore))
}

fn is_in_need(hero: &Actor) -> bool {
    !hero.is_able() || 2 * hero.hit_points.now <= hero.hit_points.most
}

pub fn after_a_fight(view: &View) -> Option<Command> {
    let bindings = view.company.party().filter(|hero| hero.needs_binding()).map(|hero| Command::Bind(hero.id));
    first_allowed(view, bindings).or_else(|| between_fights(view)).or(Some(Command::Done))
}

/// Spells go to anyone badly hurt, and potions only to the fallen.
pub fn between_fights(view: &View) -> Option<Command> {
    let content = view.content();
    view.company.party().filter(|hero| is_in_need(hero)).find_map(|patient| {
        let ready = view.company.able_party().filter_map(|caster| caster.sheet).flat_map(|sheet| sheet.slots.ready());
        let spells = ready
            .filter(|&spell| mends(&content.spells[spell].power))
            .map(|spell| Command::Cast(Incantation::plain(spell), patient.id));
        let things = view.company.party().flat_map(Actor::things).filter(|_| patient.dying.is_some());
        let potions =
            things.filter(|thing| view.known_item(thing.id).and_then(|item| item.power.as_ref()).is_some_and(heals));
        let treatment = patient.is(Condition::Poisoned).then_some(Command::Treat(patient.id));
        first_allowed(
            view,
            treatment
                .into_iter()
                .chain(spells)
                .chain(potions.map(|potion| Command::Handle(potion.id, Handling::Use(Some(patient.id))))),
        )
    })
}
