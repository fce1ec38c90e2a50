//! Spells, and the powers of items and creatures.

pub mod aiming;
pub mod casting;
pub mod effects;
pub mod item_powers;
pub mod spell_books;

use crate::game::{model::MagicStep, rules::common::runner::Runner};

pub fn run(step: MagicStep, runner: &mut Runner) {
    match step {
        MagicStep::PayPrice(caster, price) => runner.run_with(casting::pay_price, (caster, price)),
        MagicStep::Cast { caster, spell, target } => runner.run_with(casting::cast, (caster, spell, target)),
        MagicStep::UseItem { user, item, target } => runner.run_with(item_powers::use_item, (user, item, target)),
        MagicStep::Release { user, source, target } => runner.run_with(aiming::release, (user, source, target)),
        MagicStep::TakeEffect(power) => runner.run_with(effects::take_effect, power),
        MagicStep::CopySpell(item, by) => runner.run_with(spell_books::copy_spell, (item, by)),
    }
}
