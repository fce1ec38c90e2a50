//! When a spell may be prepared, or cast outside a fight.

use super::Plan;
use crate::{
    content::{Id, Spell},
    game::{Actor, ActorId, Incantation, Refusal, View, magic, steps::Step},
};

impl View<'_> {
    pub(super) fn plan_trail_spell(&self, wanted: &Incantation, target: ActorId) -> Result<Plan, Refusal> {
        let caster = self.caster_of(wanted, Some(target))?;
        let power = &self.content().spells[&wanted.spell].power;
        if !power.works_on_the_trail() || self.prompt().is_some() && !power.works_in_a_fight() {
            return Err(Refusal::WrongTime(self.mode()));
        }
        magic::check_target(power, caster, self.company.get(target).ok_or(Refusal::NoSuchTarget)?, &self.company)?;
        // With nothing to interrupt it, the spell goes off even if its price fells the caster.
        let cast = Step::Cast { caster: caster.id, spell: wanted.spell.clone(), target };
        let price = wanted.price.clone().map(|price| Step::Pay(caster.id, price));
        Ok(Plan { steps: [cast].into_iter().chain(price).chain([Step::Tend]).collect(), ..Plan::default() })
    }

    /// Of several who could cast it, the one asked for, or else the first.
    pub(in crate::game) fn caster_of(
        &self,
        wanted: &Incantation,
        preferred: Option<ActorId>,
    ) -> Result<&Actor<'_>, Refusal> {
        let casters = magic::castable(&self.company, self.content()).into_iter().filter(|(caster, ready)| {
            (&ready.spell, &ready.price) == (&wanted.spell, &wanted.price) && wanted.by.is_none_or(|by| by == caster.id)
        });
        casters.map(|(caster, _)| caster).min_by_key(|caster| Some(caster.id) != preferred).ok_or(Refusal::NoSuchSpell)
    }

    pub(super) fn plan_preparing(&self, caster: ActorId, slot: usize, spell: &Id<Spell>) -> Result<Plan, Refusal> {
        let slot = slot.wrapping_sub(1);
        let known = self.company.get(caster).is_some_and(|caster| self.choices_for_slot(caster, slot).contains(&spell));
        known.then(|| Plan::free(Step::Prepare { caster, slot, spell: spell.clone() })).ok_or(Refusal::CannotPrepare)
    }
}
