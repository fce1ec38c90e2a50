//! Saving a game in the terminal: to the file that was named, or for a person, to the saves folder.

use std::path::{Path, PathBuf};

use crate::{
    files::{self, Playthrough, Slot},
    source::FileError,
};

pub struct SaveKeeper {
    slot: Slot,
    /// The saves folder, if this is an autosave.
    autosaves: Option<PathBuf>,
    /// What the file lacks, since the last write failed.
    is_behind: bool,
}

impl SaveKeeper {
    /// Refuses a file that no save could be written over.
    pub fn of_file(path: &Path) -> Result<Self, FileError> {
        let slot = Slot::at(path.into());
        slot.check()?;
        Ok(Self { slot, autosaves: None, is_behind: false })
    }

    pub fn of_autosave(folder: &Path, opened_from: Option<&Path>, game: &Playthrough) -> Self {
        let slot = files::autosave_slot(folder, opened_from, &game.campaign.scenario().region.name);
        Self { slot, autosaves: Some(folder.into()), is_behind: false }
    }

    /// An autosave is named for its region, so the closed campaign keeps its file. A named file is taken over.
    pub fn follow_to_a_new_region(&mut self, game: &Playthrough) {
        if let Some(folder) = &self.autosaves {
            *self = Self::of_autosave(folder, None, game);
        }
    }

    /// Gives anything that the player must be told.
    pub fn save(&mut self, game: &Playthrough) -> Option<String> {
        let outcome = self.slot.write(game.to_save());
        self.is_behind = outcome.is_err();
        outcome.unwrap_or_else(|failure| Some(format!("{failure}. Play goes on, and the last good save is kept.")))
    }

    /// Where an autosave is, and how to go on with it.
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
