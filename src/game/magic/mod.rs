//! Spells and the powers of creatures: slots, casting, effects, and turning undead.

mod aim;
mod casting;
mod effects;
mod slots;
mod study;
mod turning;

pub use aim::{caught, check_target};
pub use casting::{Casting, Incantation, Price, cast_spell, castable, knack_skill, pay_price};
pub use effects::{Impact, Source, take_effect, unleash};
pub use slots::{SpellBook, SpellSlots, known_spells, prepare_spell};
pub use study::{copy_spell, scholar, study_fee, study_spell};
pub use turning::{Turning, turn_undead, turning_check, turning_for, turning_level};
