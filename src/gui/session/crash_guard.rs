//! This module writes a crash report for the game that was being played.

use std::{path::PathBuf, thread};

use bevy::prelude::{Deref, DerefMut};

use crate::files::{Folders, Playthrough, crash};

/// The game writes a crash report if a panic drops it.
#[derive(Deref, DerefMut)]
pub struct GuardedGame {
    #[deref]
    game: Playthrough,
    crash_folder: PathBuf,
    /// A game that waits behind another screen did not cause the crash, and leaves no report.
    pub is_in_use: bool,
}

impl GuardedGame {
    pub fn new(game: Playthrough, folders: &Folders) -> Self {
        Self { game, crash_folder: folders.crashes.clone(), is_in_use: true }
    }
}

impl Drop for GuardedGame {
    fn drop(&mut self) {
        if self.is_in_use && thread::panicking() {
            crash::write_report(&self.game, &self.crash_folder);
        }
    }
}
