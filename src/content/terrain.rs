//! Kinds of country, from `terrain.ron`.

use serde::{Deserialize, Serialize};

use super::{Art, Icon, Lines, Miles};
use crate::dice::InSix;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// Lower case, as it reads inside a sentence: "deep forest".
    pub name: String,
    /// Stands for this terrain in a region file that gives no legend.
    pub letter: char,
    pub miles: Miles,
    pub difficulty: InSix,
    /// An encounter comes on a d20 at or under this.
    pub danger: u8,
    /// Crossed only where a road or trail runs.
    #[serde(default)]
    pub water: bool,
    /// Foraging and hunting are at a disadvantage.
    #[serde(default)]
    pub barren: bool,
    /// Scouting needs no roll in clear weather.
    #[serde(default)]
    pub vantage: bool,
    pub cover: Cover,
    /// Red, green, blue.
    pub colour: (u8, u8, u8),
    pub art: Art,
    /// What blocks movement and sight on a battlefield.
    pub obstacle: Scenery,
    /// What shelters a fighter from missiles on a battlefield.
    pub screen: Scenery,
    /// What else a battlefield has.
    #[serde(default)]
    pub props: Vec<Prop>,
    pub prose: TerrainProse,
}

/// Something on a battlefield for a mighty deed to use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    Sand,
    /// Cannot be entered, but can be seen across.
    Ledge,
    /// Ends a move.
    Stream,
    Branch,
}

/// How much there is to hide behind.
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
    pub icon: Icon,
}

/// Lines that hold at any hour, in any weather and season.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainProse {
    /// The party arrives in a hex of this terrain.
    pub enter: Lines,
    /// A turn spent lost here.
    pub lost: Lines,
    /// Making camp here.
    pub camp: Lines,
    /// What a successful forage turns up.
    pub forage: Lines,
    /// What a successful hunt brings down.
    pub hunt: Lines,
}
