//! The GM's own documents that a region's key was read from, and their parts that belong to no hex.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{HexNumber, Region, markup};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    /// It is Markdown, and only the GM sees it.
    pub text: String,
    /// This is the name of the document that it was read from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

/// What a column of a sheet is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum ColumnRole {
    #[strum(to_string = "hex number")]
    Hex,
    #[strum(to_string = "hex's column")]
    Column,
    #[strum(to_string = "hex's row")]
    Row,
    #[strum(to_string = "terrain")]
    Terrain,
    #[strum(to_string = "name")]
    Name,
    #[strum(to_string = "secret text")]
    Text,
    #[strum(to_string = "text to read aloud")]
    Aloud,
    /// It is secret too, and is printed after the column's heading.
    #[strum(to_string = "secret detail")]
    Detail,
    #[strum(to_string = "nothing")]
    Unused,
}

/// A file or a folder that the workshop reads again whenever it changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct LinkedKey {
    pub path: PathBuf,
    /// The GM chose these for columns of a sheet, which are counted from 0.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub columns: BTreeMap<usize, ColumnRole>,
    /// Each entry that the document has under the first number is put in the second hex.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub moved: BTreeMap<HexNumber, HexNumber>,
    /// It gave these names, and so may change them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<HexNumber, String>,
    /// A sheet that the map was made from last gave these, and a hex is painted again when its own changes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub terrains: BTreeMap<HexNumber, String>,
}

impl Region {
    /// Gives the link that the region has to a file, or else a new one.
    pub fn link_to(&self, path: &std::path::Path) -> LinkedKey {
        let path = std::path::absolute(path).unwrap_or(path.into());
        let known = self.linked_keys.iter().find(|link| link.path == path);
        known.cloned().unwrap_or(LinkedKey { path, ..LinkedKey::default() })
    }

    /// Gives the hex that a link means, by its number or its name.
    pub fn hex_linked_as(&self, target: &str) -> Option<HexNumber> {
        let target = markup::title_of_note(target);
        let numbered =
            HexNumber::read_typed(&target).ok().map(|(at, _)| at).filter(|&at| self.ground.get(at).is_some());
        let is_named = |key: &super::Key| key.any_name().is_some_and(|name| name.eq_ignore_ascii_case(&target));
        numbered.or_else(|| self.keys.iter().find(|(_, key)| is_named(key)).map(|(&at, _)| at))
    }
}
