//! This module reads and writes regions, saves, and the maps of other tools.

mod autosave;
pub mod companies;
pub mod crash;
pub mod creatures;
mod drafts;
mod export;
mod folders;
pub mod followed_keys;
mod hexfriend;
mod history;
mod import;
mod json;
pub mod key;
mod lock;
pub mod numbered_list;
pub mod one_page_dungeon;
mod other_tools;
mod packed;
mod perilous_shores;
mod playthrough;
mod region;
mod save;
pub mod settings;
mod slot;
mod text_mapper;
pub mod vault;
mod worldographer;
mod write;
mod writer;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

pub use autosave::{Autosaver, SavedCampaign, autosave_slot, keep_copy_of_save, saved_campaigns};
pub use drafts::{DraftKeeper, RegionFile, UnsavedWork, unsaved_work};
pub use export::{Destination, Exported, Format, Origin, canonical_path, export, refuse_to_overwrite};
pub use folders::{Folders, documents_folder};
pub use history::UndoPoint;
pub use playthrough::Playthrough;
#[cfg(any(test, feature = "internals"))]
pub use region::{read as read_region, write as region_text};
pub use save::{AT_THE_TABLE, Head};
pub use slot::Slot;
pub use write::{Outcome, make_folder_for, unused_name, write_our_own};
pub use writer::Writer;

use crate::{
    content::Content,
    game::Scenario,
    guide,
    region::{HexNumber, Region},
    report::Report,
    source::{FileError, LARGEST_FILE, Source},
};

const NO_HEX: &str = "there is no hex in it; a Text Mapper map has lines such as: 0101 forest. If this is a key, \
    open its map with --key, or drop it on the workshop";

/// The first region is the default.
const SHIPPED: [(&str, &str); 3] = [
    ("harrow-marches.ron", include_str!("../../maps/harrow-marches.ron")),
    ("skerry-light.ron", include_str!("../../maps/skerry-light.ron")),
    ("salt-road.ron", include_str!("../../maps/salt-road.ron")),
];

/// This says whether one of the user's files may be moved aside for a new one. The command line cannot ask, so it
/// always gives consent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

impl Consent {
    fn to_a_users_file(self) -> write::OldFile {
        match self {
            Self::NotAsked => write::OldFile::Leave,
            Self::Given => write::OldFile::KeepBeside,
        }
    }
}

pub enum Opened {
    Map(Map),
    Save(Box<Playthrough>),
}

#[derive(Debug, Clone)]
pub struct Map {
    pub region: Arc<Region>,
    pub report: Report,
    /// This is `None` if the map was read from a region file.
    pub imported: Option<Unknown>,
}

/// This lists what an import did not recognise.
#[derive(Debug, Clone, Default)]
pub struct Unknown {
    /// Each of these words is kept as a tag on its hexes.
    pub words: BTreeSet<String>,
    /// Each path's name and hexes are listed under the word for its kind.
    pub paths: BTreeMap<String, Vec<(Option<String>, Vec<HexNumber>)>>,
}

pub fn shipped_map(content: &Content) -> Result<Map, FileError> {
    region::read(&Source::new(SHIPPED[0].0, SHIPPED[0].1), content)
}

#[cfg(any(test, feature = "gui", feature = "internals"))]
pub fn shipped_maps(content: &Content) -> Result<Vec<Map>, FileError> {
    SHIPPED.into_iter().map(|(name, text)| region::read(&Source::new(name, text), content)).collect()
}

/// Starts the guided expedition.
pub fn first_expedition() -> Result<Playthrough, FileError> {
    let content = Content::built_in();
    let region =
        region::read(&Source::new("first-steps.ron", include_str!("../../maps/guided/first-steps.ron")), &content)?
            .region;
    Ok(Playthrough::guided(Scenario::new(region, &content, guide::SEED), content.rules.options))
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A save is recognised by its first bytes, whatever its name is.
pub fn open(path: &Path, content: &Content) -> Result<Opened, FileError> {
    let read_from =
        |path: &Path| read(&path.display().to_string(), crate::source::read_bytes(path, LARGEST_FILE)?, content);
    read_from(path).map_err(|error| {
        let is_newer = Head::of_file(path).is_newer();
        let earlier = Some(slot::previous(path)).filter(|earlier| !is_newer && read_from(earlier).is_ok());
        error.with_earlier_save(earlier)
    })
}

pub fn read(name: &str, bytes: Vec<u8>, content: &Content) -> Result<Opened, FileError> {
    let extension = extension(Path::new(name));
    if extension == "wxx" || worldographer::is_packed(&bytes) {
        return worldographer::read(name, &bytes, content).map(Opened::Map);
    }
    if Head::of(&bytes).is_a_save() || extension == save::EXTENSION {
        let source = Source::decode(name.into(), &bytes)?;
        drop(bytes);
        return Ok(Opened::Save(Box::new(Playthrough::read(&source)?)));
    }
    if key::is_a_sheet(Path::new(name)) {
        return key::as_a_map(name, &bytes, content).map(Opened::Map);
    }
    let other_tool = other_tools::recognise(name, &bytes).map(|what| Source::new(name, "").error(what));
    let source = Source::decode(name.into(), &bytes).map_err(|error| other_tool.clone().unwrap_or(error))?;
    drop(bytes);
    if other_tools::has_keys(&source.text, &["TerrainField"]) {
        return hexfriend::read(&source, content).map(Opened::Map);
    }
    if other_tools::has_keys(&source.text, &["layout", "hexes", "bp"]) {
        return perilous_shores::read(&source, content).map(Opened::Map);
    }
    if extension == "ron" || is_ron(&source.text) {
        return region::read(&source, content).map(Opened::Map).map_err(|error| other_tool.unwrap_or(error));
    }
    match text_mapper::read(&source, content) {
        Ok(Some(map)) => Ok(Opened::Map(map)),
        Ok(None) => Err(other_tool.unwrap_or_else(|| source.error(NO_HEX))),
        Err(error) => Err(other_tool.unwrap_or(error)),
    }
}

/// After any comments, a region file opens a bracket and names a field. A typed map may open with "(3, 1) forest".
fn is_ron(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    let fields = first.and_then(|line| line.trim_start_matches("Region").strip_prefix('('));
    fields.is_some_and(|fields| !fields.trim_start().starts_with(|letter: char| letter.is_ascii_digit()))
}

/// Opens a file, and lays keys on it if it is a map.
pub fn open_with_keys(path: &Path, keys: &[std::path::PathBuf], content: &Content) -> Result<Opened, FileError> {
    match open(path, content)? {
        Opened::Map(mut map) => key::lay_all_on(&mut map, keys, content).map(|()| Opened::Map(map)),
        Opened::Save(_) if !keys.is_empty() => Err(FileError::at(path, "a key goes with a map, and this is a save")),
        save => Ok(save),
    }
}

pub fn open_map(path: &Path, content: &Content) -> Result<Map, FileError> {
    match open(path, content)? {
        Opened::Map(map) => Ok(map),
        Opened::Save(_) => Err(FileError::at(path, "this is a save, not a map")),
    }
}

/// A map that has no name of its own is named after its file.
fn name_from_file(source: &Source) -> String {
    let stem = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    crate::english::capitalised(&stem.replace(['-', '_'], " "))
}

/// This is the format version of saves, regions and crash reports. Version 2 is written. A version 1 region is read
/// unchanged, and a version 1 save or report is converted by `save::v1`.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        2
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1 | 2 => Ok(Self),
            0 => Err("the version must be 1 or 2".into()),
            _ => Err(format!("version {version} needs a newer Sixmile; this one reads versions 1 and 2")),
        }
    }
}
