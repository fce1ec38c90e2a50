//! This module lists the names that the current format stores the game's types under.
//!
//! Each stored name is written beside its Rust name, so renaming a type, a field or a step does not affect saves. The
//! compiler requires an entry for each new field and variant. Changing or removing a stored name changes the format.

mod campaign;
mod character;
mod combat;
mod dungeon;
mod encounter;
mod gm_table;
mod items;
mod journal;
mod people;
mod story;
mod tables;
mod wilderness;
