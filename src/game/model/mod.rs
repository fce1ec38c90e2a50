//! The game's data: components, resources, ids, and each domain's steps, events and refusals. It imports no rule.

mod character;
mod combat;
mod command;
mod common;
mod dungeon;
mod encounter;
mod event;
mod gm_table;
mod items;
mod magic;
mod orders;
mod people;
mod refusal;
mod solo;
mod step;
mod story;
mod town;
mod wilderness;

pub use character::*;
pub use combat::*;
pub use command::*;
pub use common::*;
pub use dungeon::*;
pub use encounter::*;
pub use event::*;
pub use gm_table::*;
pub use items::*;
pub use magic::*;
pub use orders::*;
pub use people::*;
pub use refusal::*;
pub use solo::*;
pub use step::*;
pub use story::*;
pub use town::*;
pub use wilderness::*;
