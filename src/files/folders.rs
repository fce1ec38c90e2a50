//! Where each system keeps a program's files.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

#[derive(Clone)]
pub struct Folders {
    pub saves: PathBuf,
    pub crashes: PathBuf,
    pub settings: PathBuf,
    /// A record of what was exported where, which can be deleted at any time.
    pub exports: PathBuf,
}

impl Folders {
    /// With no home folder, they are under the current one.
    pub fn of_the_user() -> Self {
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

    pub fn within(folder: &Path) -> Self {
        Self {
            saves: folder.join("saves"),
            crashes: folder.join("crashes"),
            settings: folder.into(),
            exports: folder.join("exports"),
        }
    }
}

pub fn documents_folder() -> PathBuf {
    UserDirs::new().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned()).unwrap_or_default()
}
