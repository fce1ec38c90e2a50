//! Characters: making them, their numbers, experience and levels, retainers, and who fills a dead character's seat.

pub mod advancement;
pub mod combat_stats;
pub mod conditions;
pub mod creation;
pub mod experience;
pub mod inheritance;
pub mod marching_order;
pub mod newcomers;
pub mod pace;
pub mod recruits;
pub mod retainers;
pub mod skills;
pub mod spell_slots;
pub mod succession;

use crate::game::{model::CharacterStep, rules::common::runner::Runner};

pub fn run(step: CharacterStep, runner: &mut Runner) {
    match step {
        CharacterStep::Earn(source) => runner.run_with(experience::earn, source),
        CharacterStep::OfferLevels => runner.run(advancement::offer_levels),
        CharacterStep::GainLevel(who, raise) => runner.run_with(advancement::gain_level, (who, raise)),
        CharacterStep::ImproveClassSkill(who, skill) => runner.run_with(advancement::improve_class_skill, (who, skill)),
        CharacterStep::OfferSkills(who) => runner.run_with(newcomers::offer_skills, who),
        CharacterStep::LearnSkill(who, skill) => runner.run_with(newcomers::learn_skill, (who, skill)),
        CharacterStep::SwapAbility(who, raised) => runner.run_with(newcomers::swap_ability, (who, raised)),
        CharacterStep::PrepareSpell { caster, slot, spell } => {
            runner.run_with(spell_slots::prepare, (caster, slot, spell))
        }
        CharacterStep::TakePlace(who, place) => runner.run_with(marching_order::take_place, (who, place)),
        CharacterStep::PayWages => runner.run(retainers::pay_wages),
        CharacterStep::Dismiss { who, willingly } => runner.run_with(retainers::dismiss, (who, willingly)),
        CharacterStep::FillSeat(succession) => runner.run_with(succession::fill_seat, succession),
    }
}
