//! This module defines how commands are typed. The manual and saved crash reports rely on these words, so they must not
//! change.

mod dungeon;
mod parsing;
mod printing;
mod story;

pub use parsing::FREE_FORMS;
