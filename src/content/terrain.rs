//! This module defines the kinds of terrain in `terrain.ron`.

use serde::{Deserialize, Serialize};

use super::{Miles, TextVariants};
use crate::{content::truth::Climate, dice::InSix};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// The name is in lower case, as it reads inside a sentence. An example is "deep forest".
    pub name: String,
    /// This letter stands for the terrain in a region file, unless the file's legend says otherwise.
    pub letter: char,
    pub miles: Miles,
    pub difficulty: InSix,
    /// An encounter happens when a d20 rolls this number or less.
    pub danger: u8,
    /// A party on foot can cross water only where a road or trail runs.
    #[serde(default)]
    pub water: bool,
    /// Foraging and hunting are at a disadvantage.
    #[serde(default)]
    pub barren: bool,
    /// Scouting needs no roll in clear weather.
    #[serde(default)]
    pub vantage: bool,
    /// Lines that are tagged for another climate are not said here.
    #[serde(default)]
    pub climate: Climate,
    /// These words follow a verb of going, as in "down to the coast". Without them it is "into the" and the name.
    #[serde(default)]
    pub going: Option<String>,
    pub cover: Cover,
    /// The components are red, green and blue.
    pub colour: (u8, u8, u8),
    pub art: Landscape,
    /// Only a region's own kind has this.
    #[serde(skip)]
    pub picture: Option<super::ArtPart>,
    /// This scenery blocks movement and sight on a battlefield.
    pub obstacle: Scenery,
    /// This scenery gives cover against missiles on a battlefield.
    pub screen: Scenery,
    /// These props are also placed on a battlefield.
    #[serde(default)]
    pub props: Vec<Prop>,
    pub prose: TerrainProse,
}

/// How a terrain is drawn: on the map, on a battlefield and behind a scene.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde_with::DeserializeFromStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", parse_err_ty = String, parse_err_fn = unknown_art)]
pub enum Landscape {
    Plains,
    Farmland,
    Coast,
    Forest,
    DeepForest,
    Jungle,
    Hills,
    Mountains,
    Barrens,
    Desert,
    Tundra,
    Swamp,
    Lake,
    Sea,
}

fn unknown_art(name: &str) -> String {
    format!("unknown art \"{name}\"")
}

/// A prop is something on a battlefield that a mighty deed can use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    Sand,
    /// A ledge cannot be entered, but it does not block sight.
    Ledge,
    /// Entering a stream ends a move.
    Stream,
    Branch,
}

/// Cover is how much a terrain offers to hide behind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cover {
    Open,
    Broken,
    Dense,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub name: String,
    /// Data of version 1 has an icon. What is drawn goes by the terrain's `art`.
    #[serde(default, rename = "icon")]
    _icon: serde::de::IgnoredAny,
}

/// A line with no tags must suit any hour, weather and season.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainProse {
    /// One of these is shown when the party arrives in a hex of this terrain.
    pub enter: TextVariants,
    /// One of these is shown when the party spends a turn lost here.
    pub lost: TextVariants,
    /// One of these is shown when the party makes camp here.
    pub camp: TextVariants,
    /// These describe what a successful forage finds.
    pub forage: TextVariants,
    /// These describe what a successful hunt catches.
    pub hunt: TextVariants,
}
