//! The file of the player's settings.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    region::to_ron,
    write::{self, OldFile},
};
use crate::source::{FileError, Source};

const NAME: &str = "settings.ron";

pub fn read<T: Default + DeserializeOwned>(folder: &Path) -> Result<T, FileError> {
    let path = folder.join(NAME);
    if path.exists() { Source::read(&path)?.parse_ron() } else { Ok(T::default()) }
}

/// A file that has been edited by hand may have comments, so it is kept beside the new one.
pub fn write<T: Serialize + DeserializeOwned>(folder: &Path, settings: &T) -> Result<(), FileError> {
    let path = folder.join(NAME);
    let text = |settings: &T| to_ron(settings, Default::default());
    let is_in_canonical_form = |old: &[u8]| {
        let read = Source::decode(String::new(), old).and_then(|source| source.parse_ron());
        read.is_ok_and(|settings| text(&settings).as_bytes() == old)
    };
    write::make_folder_for(&path)?;
    let judge = |old: &[u8]| Ok(if is_in_canonical_form(old) { OldFile::Replace } else { OldFile::KeepBeside });
    write::write(&path, text(settings).as_bytes(), judge).map(drop)
}
