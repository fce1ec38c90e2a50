//! Regions, saves, and the maps of other tools.

#[cfg(feature = "gui")]
mod autosave;
mod json;
mod region;
mod save;
mod text_mapper;
mod write;

use std::{path::Path, sync::Arc};

#[cfg(feature = "gui")]
pub use autosave::{Autosaver, SavedCampaign, keep_a_save, saved_campaigns, saves_folder};
#[cfg(test)]
pub use region::read as read_region;
pub use save::Playthrough;

use crate::{
    content::Content,
    region::Region,
    source::{FileError, Source},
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
    let extension = extension(path);
    if extension == "wxx" {
        return Err(FileError::at(path, "this version cannot read Worldographer maps"));
    }
    let source = Source::read(path)?;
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

/// In the format that the extension names.
pub fn export(region: &Region, content: &Content, path: &Path) -> Result<(), FileError> {
    write::replace(path, &writer_for(path)?(region, content))
}

/// Refuses a name that no region can be written to.
pub fn writer_for(path: &Path) -> Result<fn(&Region, &Content) -> String, FileError> {
    match extension(path).as_str() {
        _ if save::holds_a_save(path) == Some(true) => {
            Err(FileError::at(path, "this file is a save, so it was not overwritten"))
        }
        "ron" => Ok(region::write),
        "json" => Ok(|region, _| json::write(region)),
        _ => Err(FileError::at(path, "the name must end in .ron or .json, to choose the format")),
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
