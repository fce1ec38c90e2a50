//! The rules. Each has a file named as the manual names it, with its check, its odds and its systems together.
//!
//! A domain uses only those listed above it. To start something in a later one, it pushes a step.

pub mod common;

pub mod items;

pub mod character;

pub mod country;

pub mod wilderness;

pub mod dungeon;

pub mod magic;

pub mod encounter;

pub mod combat;

pub mod people;

pub mod story;

pub mod town;

pub mod gm_table;

pub mod solo;

pub mod commands;
