//! The game, as small systems over a Bevy world. A `Command` goes in, and `Event`s come out.

// Each module uses only those above it.
mod model;

mod syntax;

mod rules;

mod view;

pub mod describe;

mod engine;

#[cfg(test)]
pub mod tests;

pub use engine::*;
pub use model::*;
#[cfg(test)]
pub use rules::combat::open_field::from_layout as field_from_layout;
pub use rules::{
    character::recruits::{Recruit, content_with_party, move_point},
    dungeon::retreat::{Precaution, RetreatOdds},
    people::looks,
    town::{buying::KIT_PRICE, temple::A_SPELL_LEVEL},
};
pub use syntax::FREE_FORMS;
pub use view::*;
