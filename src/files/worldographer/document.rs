//! This module parses a Worldographer file, which is UTF-16 XML and is usually compressed with gzip.

use std::{collections::BTreeSet, io::Read};

use quick_xml::{Reader, events::Event};
use serde::{Deserialize, de::IgnoredAny};

use crate::english::shortened;

const LARGEST_UNPACKED: u64 = 128 << 20;
/// These elements are either read below or only affect how the map is drawn. Any other element is reported as unknown.
const KNOWN_PARTS: [&str; 13] = [
    "gridandnumbering",
    "terrainmap",
    "maplayer",
    "tiles",
    "features",
    "extraTerrain",
    "labels",
    "shapes",
    "notes",
    "informations",
    "blurTerrainBG",
    "mapkey",
    "configuration",
];

#[derive(Deserialize)]
pub struct Document {
    #[serde(rename = "@type")]
    pub kind: Option<String>,
    #[serde(rename = "@hexOrientation")]
    pub orientation: String,
    #[serde(rename = "@mapProjection")]
    pub projection: Option<String>,
    #[serde(rename = "@continentFactor", default)]
    continent_factor: f32,
    #[serde(rename = "@kingdomFactor", default)]
    kingdom_factor: f32,
    #[serde(rename = "@provinceFactor", default)]
    province_factor: f32,
    #[serde(rename = "gridandnumbering", default)]
    pub numbering: Numbering,
    pub terrainmap: String,
    #[serde(rename = "maplayer", default)]
    layers: Vec<Layer>,
    pub tiles: Vec<Tiles>,
    #[serde(rename = "extraTerrain", default)]
    pub extra_terrain: ExtraTerrain,
    #[serde(default)]
    pub features: Listed,
    #[serde(default)]
    pub labels: Listed,
    #[serde(default)]
    pub notes: Listed,
    #[serde(default)]
    pub shapes: Listed,
    #[serde(default)]
    pub informations: Listed,
    #[serde(skip)]
    pub unknown_parts: BTreeSet<String>,
}

/// The levels are ordered from the coarsest to the finest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "UPPERCASE")]
pub enum Level {
    World,
    Continent,
    Kingdom,
    Province,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Numbering {
    #[serde(rename = "@numberFirstCol")]
    pub column: i64,
    #[serde(rename = "@numberFirstRow")]
    pub row: i64,
    #[serde(rename = "@numberOrder")]
    pub order: String,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "@isVisible")]
    is_visible: Option<bool>,
}

#[derive(Deserialize)]
pub struct Tiles {
    #[serde(rename = "@viewLevel")]
    pub level: Option<Level>,
    #[serde(rename = "@tilesWide")]
    pub columns: usize,
    #[serde(rename = "@tilesHigh")]
    pub rows: usize,
    /// Despite its name, each `tilerow` holds one column.
    #[serde(default)]
    pub tilerow: Vec<String>,
}

#[derive(Default, Deserialize)]
pub struct ExtraTerrain {
    #[serde(rename = "mapLayer", default)]
    pub layers: Vec<TerrainLayer>,
}

#[derive(Deserialize)]
pub struct TerrainLayer {
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(rename = "terrainAndLocation", default)]
    pub patches: Vec<Patch>,
}

#[derive(Deserialize)]
pub struct Patch {
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(rename = "@icy", default)]
    pub icy: bool,
    #[serde(rename = "@gmOnly", default)]
    pub gm_only: bool,
    /// This is the top left of the hex's bounding box, written as "x,y".
    #[serde(rename = "@location")]
    pub corner: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Listed {
    pub feature: Vec<Feature>,
    pub label: Vec<Label>,
    pub note: Vec<Note>,
    pub shape: Vec<Shape>,
    pub information: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Feature {
    #[serde(rename = "@type")]
    pub kind: String,
    #[serde(rename = "@uuid")]
    pub uuid: Option<String>,
    #[serde(rename = "@isGMOnly", default)]
    pub gm_only: bool,
    #[serde(rename = "@mapLayer", default)]
    pub layer: String,
    #[serde(rename = "@tags", default)]
    pub tags: String,
    pub location: Location,
    pub label: Option<Label>,
}

#[derive(Deserialize)]
pub struct Label {
    #[serde(rename = "@isGMOnly", default)]
    pub gm_only: bool,
    #[serde(rename = "@mapLayer", default)]
    pub layer: String,
    pub location: Option<Location>,
    #[serde(rename = "$text", default)]
    text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Shape {
    #[serde(rename = "@type")]
    pub kind: String,
    #[serde(rename = "@tags")]
    pub tags: String,
    /// It is "red,green,blue,alpha", each from 0 to 1.
    #[serde(rename = "@strokeColor")]
    pub colour: String,
    #[serde(rename = "@isGMOnly")]
    pub gm_only: bool,
    #[serde(rename = "@mapLayer")]
    pub layer: String,
    #[serde(rename = "@currentShapeViewLevel")]
    pub level: Option<Level>,
    #[serde(rename = "p")]
    pub points: Vec<Point>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Point {
    /// "m" starts a stroke, and "c" is a curve with two control points.
    #[serde(rename = "@type")]
    pub kind: String,
    #[serde(rename = "@x")]
    pub x: f32,
    #[serde(rename = "@y")]
    pub y: f32,
    #[serde(rename = "@cx1")]
    pub cx1: f32,
    #[serde(rename = "@cy1")]
    pub cy1: f32,
    #[serde(rename = "@cx2")]
    pub cx2: f32,
    #[serde(rename = "@cy2")]
    pub cy2: f32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Note {
    /// It is "LEVEL,x,y".
    #[serde(rename = "@key")]
    pub key: String,
    #[serde(rename = "@title")]
    pub title: String,
    /// This is the `uuid` of a feature.
    #[serde(rename = "@parent")]
    pub parent: String,
    /// It is a page of HTML.
    pub notetext: String,
    pub table: Vec<IgnoredAny>,
}

/// A location is in pixels. A hex's bounding box is 300 pixels each way.
#[derive(Clone, Copy, Deserialize)]
pub struct Location {
    #[serde(rename = "@viewLevel")]
    pub level: Option<Level>,
    #[serde(rename = "@x")]
    pub x: f32,
    #[serde(rename = "@y")]
    pub y: f32,
}

impl Label {
    pub fn words(&self) -> Option<String> {
        Some(self.text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }
}

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(LARGEST_UNPACKED + 1)
        .read_to_end(&mut unpacked)
        .map_err(|error| format!("this is not a whole Worldographer map: {error}"))?;
    if unpacked.len() as u64 > LARGEST_UNPACKED {
        return Err(format!("it unpacks to more than the limit of {} MB", LARGEST_UNPACKED >> 20));
    }
    Ok(unpacked)
}

fn unknown_parts(xml: &str) -> BTreeSet<String> {
    let mut reader = Reader::from_str(xml);
    let mut parts = BTreeSet::new();
    let mut is_within_the_map = false;
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if !is_within_the_map => is_within_the_map = true,
            Ok(Event::Start(part)) => {
                parts.insert(String::from_utf8_lossy(part.name().as_ref()).into_owned());
                _ = reader.read_to_end(part.name());
            }
            Ok(Event::Empty(part)) => _ = parts.insert(String::from_utf8_lossy(part.name().as_ref()).into_owned()),
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    parts.retain(|part| !KNOWN_PARTS.contains(&&**part));
    parts
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let unpacked = is_packed(bytes).then(|| unpack(bytes)).transpose()?;
        let bytes = unpacked.as_deref().unwrap_or(bytes);
        let (xml, ..) = encoding_rs::UTF_16BE.decode(bytes);
        if !xml.trim_start().starts_with('<') {
            let other_tool = crate::files::other_tools::recognise("", bytes);
            return Err(other_tool.unwrap_or("inside, this is not XML in UTF-16, as Worldographer writes it").into());
        }
        let document = quick_xml::de::from_str(&xml)
            .map_err(|error| format!("the Worldographer map is damaged: {}", shortened(&error.to_string(), 120)))?;
        Ok(Self { unknown_parts: unknown_parts(&xml), ..document })
    }

    pub fn is_switched_off(&self, layer: &str) -> bool {
        self.layers.iter().any(|known| known.name == layer && known.is_visible == Some(false))
    }

    /// Returns how many hexes of level `to` span one hex of level `from`, if the file says.
    pub fn scale(&self, from: Level, to: Level) -> Option<f32> {
        let factors = [self.continent_factor, self.kingdom_factor, self.province_factor];
        let between = &factors[from.min(to) as usize..from.max(to) as usize];
        let factor: f32 = between.iter().all(|&factor| factor > 0.0).then(|| between.iter().product())?;
        Some(if from < to { factor } else { factor.recip() })
    }
}
