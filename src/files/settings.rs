//! The file of the player's settings.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

use super::{region::to_ron, write};
use crate::source::{FileError, Source};

const NAME: &str = "settings.ron";

pub fn read<T: Default + DeserializeOwned>(folder: &Path) -> Result<T, FileError> {
    let path = folder.join(NAME);
    if path.exists() { Source::read(&path)?.parse_ron() } else { Ok(T::default()) }
}

pub fn write(folder: &Path, settings: &impl Serialize) -> Result<(), FileError> {
    let path = folder.join(NAME);
    write::make_folder_for(&path)?;
    write::replace(&path, to_ron(settings, Default::default()))
}
