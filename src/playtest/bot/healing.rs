//! The bot binds, treats and heals the party's wounds.

use super::first_allowed;
use crate::{
    content::{Condition, Effect, Power},
    game::{Command, ItemAction, KnownActor, SpellChoice, View},
};

pub fn heals(power: &Power) -> bool {
    matches!(power.effects.first(), Some(Effect::Heal(_) | Effect::HealALevel(_)))
}

fn cures(power: &Power) -> bool {
    heals(power) || matches!(power.effects.first(), Some(Effect::Cure(_) | Effect::Raise | Effect::Restore))
}

fn needs_care(member: &KnownActor) -> bool {
    !member.is_able() || 2 * member.health.hit_points.now <= member.health.hit_points.most
}

pub fn after_a_fight(view: &View) -> Option<Command> {
    let bindings =
        view.actors.party().filter(|member| member.health.needs_binding()).map(|member| Command::Bind(member.id));
    first_allowed(view, bindings).or_else(|| between_fights(view)).or(Some(Command::Done))
}

/// Healing spells are cast on anyone who is badly hurt, and potions are given only to the fallen.
pub fn between_fights(view: &View) -> Option<Command> {
    let content = view.content();
    view.actors.party().filter(|member| needs_care(member)).find_map(|patient| {
        let ready = view.actors.able_party().filter_map(|caster| caster.sheet).flat_map(|sheet| sheet.slots.ready());
        let spells = ready
            .filter(|&spell| cures(&content.spells[spell].power))
            .map(|spell| Command::Cast(SpellChoice::plain(spell), patient.id));
        let carried_items = view.actors.party().flat_map(KnownActor::items).filter(|_| patient.health.is_dying());
        let potions = carried_items
            .filter(|carried| view.known_item(carried.id).and_then(|item| item.power.as_ref()).is_some_and(heals));
        let treatment = patient.has_condition(Condition::Poisoned).then_some(Command::Treat(patient.id));
        first_allowed(
            view,
            treatment
                .into_iter()
                .chain(spells)
                .chain(potions.map(|potion| Command::Item(potion.id, ItemAction::Use(Some(patient.id))))),
        )
    })
}
