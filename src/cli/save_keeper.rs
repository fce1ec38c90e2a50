//! This module saves a terminal game to the file that was named. If none was named, a person's game is autosaved.

use std::path::{Path, PathBuf};

use crate::{
    files::{self, Playthrough, Slot},
    source::FileError,
};

pub struct SaveKeeper {
    slot: Slot,
    /// This holds the saves folder if the game is being autosaved.
    autosaves: Option<PathBuf>,
    /// The last write failed, so the file lacks the latest commands.
    is_behind: bool,
}

impl SaveKeeper {
    /// Fails if the path holds a file that a save may not replace.
    pub fn of_file(path: &Path) -> Result<Self, FileError> {
        let slot = Slot::at(path.into());
        slot.check()?;
        Ok(Self { slot, autosaves: None, is_behind: false })
    }

    pub fn of_autosave(folder: &Path, opened_from: Option<&Path>, game: &Playthrough) -> Self {
        let slot = files::autosave_slot(folder, opened_from, &game.campaign.scenario().region.name);
        Self { slot, autosaves: Some(folder.into()), is_behind: false }
    }

    /// An autosave is named after its region, so a new one is started and the closed campaign keeps its file. A file
    /// that the player named stays in use.
    pub fn follow_to_a_new_region(&mut self, game: &Playthrough) {
        if let Some(folder) = &self.autosaves {
            *self = Self::of_autosave(folder, None, game);
        }
    }

    /// Returns any message that the player must be shown.
    pub fn save(&mut self, game: &Playthrough) -> Option<String> {
        let outcome = self.slot.write(game.to_save());
        self.is_behind = outcome.is_err();
        outcome.unwrap_or_else(|failure| Some(format!("{failure}. Play goes on, and the last good save is kept.")))
    }

    /// Returns a message that says where the autosave is and how to resume it, or that the last commands were not
    /// saved.
    pub fn exit_message(&self) -> Option<String> {
        let path = self.slot.path().display();
        match () {
            () if self.is_behind => Some(format!("The last commands could not be saved to {path}")),
            () if self.autosaves.is_some() && self.slot.path().exists() => {
                Some(format!("The campaign is saved. To go on: sixmile play \"{path}\""))
            }
            () => None,
        }
    }
}
