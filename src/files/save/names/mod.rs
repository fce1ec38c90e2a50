//! The names that the current format stores the game's types under.
//!
//! Each stored name stands beside the Rust name that it belongs to, so renaming a type, a field or a step leaves saves
//! as they were. The compiler asks for an entry for each new field and variant. To change or remove a stored name is to
//! change the format.

mod campaign;
mod character;
mod combat;
mod dungeon;
mod encounter;
mod items;
mod journal;
mod story;
mod tables;
mod wilderness;
