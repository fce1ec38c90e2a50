//! Regions, saves, and the maps of other tools.

mod autosave;
mod drafts;
mod export;
mod import;
mod json;
pub mod key_text;
pub mod numbered_list;
mod region;
mod save;
mod text_mapper;
mod worldographer;
mod write;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

pub use autosave::{Autosaver, SavedCampaign, keep_a_save, saved_campaigns, saves_folder};
pub use drafts::{DraftKeeper, UnsavedWork, documents_folder, save_region, unsaved_work};
pub use export::{Format, export, refuse_to_overwrite};
#[cfg(test)]
pub use region::{read as read_region, write as region_text};

pub use save::{AT_THE_TABLE, Moment, Playthrough};

use crate::{
    content::Content,
    region::{HexNumber, Region},
    source::{FileError, LARGEST_FILE, Source},
};

/// The first is the default.
const SHIPPED: [(&str, &str); 3] = [
    ("harrow-marches.ron", include_str!("../../maps/harrow-marches.ron")),
    ("skerry-light.ron", include_str!("../../maps/skerry-light.ron")),
    ("salt-road.ron", include_str!("../../maps/salt-road.ron")),
];

pub enum Opened {
    Map(Map),
    Save(Box<Playthrough>),
}

#[derive(Debug, Clone)]
pub struct Map {
    pub region: Arc<Region>,
    /// What was guessed or left out.
    pub report: Vec<String>,
    /// None for a region file.
    pub imported: Option<Unknown>,
}

/// What an import could not make out.
#[derive(Debug, Clone, Default)]
pub struct Unknown {
    /// Each is a tag on its hexes.
    pub words: BTreeSet<String>,
    /// By the word for them: each one's name and hexes.
    pub paths: BTreeMap<String, Vec<(Option<String>, Vec<HexNumber>)>>,
}

pub fn shipped_map(content: &Content) -> Result<Map, FileError> {
    region::read(&Source::new(SHIPPED[0].0, SHIPPED[0].1), content)
}

#[cfg(any(test, feature = "gui"))]
pub fn shipped_maps(content: &Content) -> Result<Vec<Map>, FileError> {
    SHIPPED.into_iter().map(|(name, text)| region::read(&Source::new(name, text), content)).collect()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A save is known by how it begins, whatever it is called.
pub fn open(path: &Path, content: &Content) -> Result<Opened, FileError> {
    read(&path.display().to_string(), &crate::source::read_bytes(path, LARGEST_FILE)?, content)
}

pub fn read(name: &str, bytes: &[u8], content: &Content) -> Result<Opened, FileError> {
    let extension = extension(Path::new(name));
    if extension == "wxx" || worldographer::is_packed(bytes) {
        return worldographer::read(name, bytes, content).map(Opened::Map);
    }
    let source = Source::decode(name.into(), bytes)?;
    if save::is_save(&source.text) || extension == save::EXTENSION {
        Ok(Opened::Save(Box::new(Playthrough::read(&source)?)))
    } else if extension == "ron" || source.text.trim_start().starts_with('(') {
        region::read(&source, content).map(Opened::Map)
    } else {
        text_mapper::read(&source, content).map(Opened::Map)
    }
}

pub fn open_map(path: &Path, content: &Content) -> Result<Map, FileError> {
    match open(path, content)? {
        Opened::Map(map) => Ok(map),
        Opened::Save(_) => Err(FileError::at(path, "this is a save, not a map")),
    }
}

/// A map with no name of its own goes by its file's.
fn name_from_file(source: &Source) -> String {
    let stem = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    crate::english::capitalised(&stem.replace(['-', '_'], " "))
}

/// The only format version so far.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1 => Ok(Self),
            0 => Err("the version must be 1".into()),
            _ => Err(format!("version {version} needs a newer Sixmile; this one reads version 1")),
        }
    }
}
