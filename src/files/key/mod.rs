//! A GM's own key, from Markdown, plain text, a spreadsheet, or a folder with a note for each hex.

// Each module uses only those in the groups above it.
mod cells;
mod document;

mod notes;
pub(super) mod own_notes;
mod rooms;
mod sheet;

mod folder;
mod laying;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

pub use self::{
    document::Document,
    folder::files_in,
    laying::{Reading, lay_on},
    rooms::lay_on_dungeon,
};
use super::{Map, extension, import::Import, name_from_file};
use crate::{
    content::{Content, Feature, Id},
    region::{HexNumber, Layout, LinkedKey, Passage, TerrainGrid},
    source::{FileError, Source, read_bytes},
};

pub const LARGEST_KEY: u64 = 32 << 20;

pub fn is_a_sheet(path: &Path) -> bool {
    matches!(&*extension(path), "csv" | "tsv" | "xlsx" | "xls" | "ods")
}

fn is_text(path: &Path) -> bool {
    matches!(&*extension(path), "md" | "markdown" | "txt")
}

/// Tells a key from a map. A line of a Text Mapper map goes on from its number with a word in lower case, and is no sentence.
pub fn is_one(path: &Path) -> bool {
    let is_a_map = |source: Source| {
        let numbered = source.text.lines().filter_map(|line| Some(HexNumber::read_printed(line.trim())?.1));
        let is_of_a_map = |rest: &&str| {
            rest.trim_start().starts_with(|first: char| first.is_lowercase() || first == '-') && !rest.ends_with('.')
        };
        2 * numbered.clone().filter(is_of_a_map).count() > numbered.count()
    };
    path.is_dir() || is_a_sheet(path) || is_text(path) && !Source::read(path).is_ok_and(is_a_map)
}

/// It changes whenever the file does, or any file in the folder.
pub fn stamp(path: &Path) -> Vec<(u64, Option<SystemTime>)> {
    let files = if path.is_dir() { folder::files_in(path).unwrap_or_default() } else { vec![path.into()] };
    files.iter().filter_map(|file| file.metadata().ok()).map(|facts| (facts.len(), facts.modified().ok())).collect()
}

pub fn read(link: &LinkedKey, content: &Content) -> Result<Document, FileError> {
    if link.path.is_dir() {
        folder::read(&link.path)
    } else {
        from_bytes(link, &read_bytes(&link.path, LARGEST_KEY)?, content)
    }
}

/// In "Hex 0101 - Coast", the word is no name if it is a terrain's and several entries have it.
fn take_terrains_from_names(document: &mut Document, content: &Content) {
    let mut uses = BTreeMap::<String, usize>::new();
    document.entries.iter().flat_map(|entry| entry.name.clone()).for_each(|name| *uses.entry(name).or_default() += 1);
    let is_a_terrain = |name: &mut String| {
        uses[&*name] > 1 && content.meaning(&name.to_lowercase()).is_some_and(|meaning| meaning.land.is_some())
    };
    for entry in &mut document.entries {
        entry.terrain = entry.name.take_if(is_a_terrain).map(|name| name.to_lowercase());
    }
}

pub fn from_bytes(link: &LinkedKey, bytes: &[u8], content: &Content) -> Result<Document, FileError> {
    let name = link.path.display().to_string();
    let mut document = Document::named_after(&link.path);
    if is_a_sheet(&link.path) {
        sheet::read(link, bytes, &mut document, content)?;
    } else {
        let other_tool = super::other_tools::recognise(&name, bytes).map(|what| FileError::at(&link.path, what));
        let source = Source::decode(name, bytes).map_err(|error| other_tool.unwrap_or(error))?;
        notes::read(&source.text, &mut document);
        take_terrains_from_names(&mut document, content);
    }
    let cause = "no line, heading or row of it starts with a hex number, such as 0304";
    if document.entries.is_empty() {
        // It may be an introduction, a bestiary or some tables.
        if document.chapters.is_empty() || !is_text(&link.path) {
            return Err(FileError::at(
                &link.path,
                format!("{cause}. Other notes are read from Markdown or plain text"),
            ));
        }
        document.report.guess(format!("All of {} is kept as chapters, since {cause}.", document.name));
    }
    Ok(document)
}

/// Reads each key onto a map, and adds to the map's report.
pub fn lay_all_on(map: &mut Map, paths: &[PathBuf], content: &Content) -> Result<(), FileError> {
    for (place, path) in paths.iter().enumerate() {
        let is_its_twin = |other: &&PathBuf| {
            Document::named_after(other).name == Document::named_after(path).name
                && !same_file::is_same_file(other, path).unwrap_or(false)
        };
        if let Some(twin) = paths[..place].iter().find(is_its_twin) {
            let cause = format!("a key is known by its name, and {} has the same one. Rename either", twin.display());
            return Err(FileError::at(path, cause));
        }
        let link = map.region.link_to(path);
        let document = read(&LinkedKey { path: path.clone(), ..link.clone() }, content)?;
        let reading = lay_on(Arc::make_mut(&mut map.region), link, document, content);
        map.report.guess(format!("{}: {}", path.display(), reading.summary()));
        map.report.append(reading.report);
    }
    Ok(())
}

/// The first few words may say what it is, as in "Largish port city".
fn kind_of_settlement(passages: &[Passage], content: &Content) -> Id<Feature> {
    const WORDS: usize = 5;
    let words = passages.iter().take(1).flat_map(|first| first.text.split_whitespace()).take(WORDS);
    let kinds = words.filter_map(|word| content.meaning(word.trim_matches(|mark: char| !mark.is_alphabetic()))?.place);
    let settlements = kinds.filter(|kind| content.features[kind].settlement);
    settlements.max_by_key(|kind| content.features[kind].size).unwrap_or(content.generation.home.clone())
}

/// Makes a map of a sheet that gives the terrain of its hexes.
pub(super) fn as_a_map(name: &str, bytes: &[u8], content: &Content) -> Result<Map, FileError> {
    let source = Source::new(name, "");
    let mut link = LinkedKey { path: std::path::absolute(name).unwrap_or(name.into()), ..LinkedKey::default() };
    let mut document = from_bytes(&LinkedKey { path: name.into(), ..LinkedKey::default() }, bytes, content)?;
    if document.entries.iter().all(|entry| entry.terrain.is_none()) {
        return Err(source.error("this is a spreadsheet with no column of terrain. To use it as a key, open its map with --key, or drop it on the workshop"));
    }
    let hexes: Vec<HexNumber> = document.entries.iter().flat_map(|entry| entry.hexes.clone()).collect();
    let mut import =
        Import::new(TerrainGrid::around(&hexes).map_err(|error| source.error(error))?, Layout::default(), content);
    for entry in &mut document.entries {
        let words = entry.terrain.take().unwrap_or_default().to_lowercase();
        for &at in &entry.hexes {
            import.add_meaning(at, Default::default());
            link.terrains.entry(at).or_insert_with(|| words.clone());
            if let Some(name) = entry.name.as_ref().filter(|_| entry.is_a_settlement) {
                import.add_site(at, kind_of_settlement(&entry.passages, content));
                import.name(at, name);
                link.names.insert(at, name.clone());
            }
            for phrase in words.split([',', '/', ';']).map(str::trim).filter(|phrase| !phrase.is_empty()) {
                import.add_word(at, &phrase.replace(' ', "-"));
            }
        }
    }
    let mut map = import.finish(name_from_file(&source)).map_err(|error| source.error(error))?;
    let reading = lay_on(Arc::make_mut(&mut map.region), link, document, content);
    map.report.append(reading.report);
    Ok(map)
}
