//! This module finds the folders where the operating system expects a program to keep its files.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::game::Scenario;

#[derive(Clone)]
pub struct Folders {
    pub saves: PathBuf,
    pub crashes: PathBuf,
    /// This folder has the roll of past companies.
    pub companies: PathBuf,
    pub settings: PathBuf,
    /// This folder records what was exported to each path. It can be deleted at any time.
    pub exports: PathBuf,
}

impl Folders {
    /// They are all under `SIXMILE_HOME` if that is set, and under the current directory if the user has no home.
    pub fn of_the_user() -> Self {
        if let Some(folder) = std::env::var_os("SIXMILE_HOME").filter(|folder| !folder.is_empty()) {
            return Self::within(Path::new(&folder));
        }
        let dirs = ProjectDirs::from("", "", "Sixmile");
        dirs.map_or_else(
            || Self::within(Path::new("")),
            |dirs| Self {
                settings: dirs.config_dir().into(),
                exports: dirs.cache_dir().join("exports"),
                ..Self::within(dirs.data_dir())
            },
        )
    }

    /// The notes that players pin on their page are kept here, for the game that has this seed.
    pub fn players_notes(&self, scenario: &Scenario) -> PathBuf {
        self.saves.join("notes").join(format!("{}.ron", scenario.seed))
    }

    pub fn within(folder: &Path) -> Self {
        Self {
            saves: folder.join("saves"),
            companies: folder.join("companies"),
            crashes: folder.join("crashes"),
            settings: folder.into(),
            exports: folder.join("exports"),
        }
    }
}

pub fn documents_folder() -> PathBuf {
    UserDirs::new().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned()).unwrap_or_default()
}
