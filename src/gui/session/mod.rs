//! This module holds the games and the region that are open. Each is a resource that exists only while it is open.
//!
//! Each finishes its pending writes when it is dropped. That covers every way of ending the program: Bevy clears its
//! world when the event loop exits, even after Cmd+Q on macOS, and a panic drops the world as it unwinds. None of them
//! may be a non-send resource, because Bevy leaks those during a panic.

pub mod crash_guard;
pub mod key_readings;
pub mod linked_keys;
pub mod new_campaign;
pub mod opening;
pub mod region_editor;
pub mod region_files;
pub mod solo_game;
pub mod table_game;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((region_editor::plugin, table_game::plugin));
}
