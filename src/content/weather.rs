//! Weather and seasons, from `weather.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Icon, Id, Lines, Miles};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Season {
    Spring,
    #[default]
    Summer,
    Autumn,
    Winter,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    /// Lower case, as it reads inside a sentence: "light rain".
    pub name: String,
    pub icon: Icon,
    /// How it shows on the map.
    #[serde(default)]
    pub veil: Option<Veil>,
    /// High ground is scouted without a roll.
    #[serde(default)]
    pub clear: bool,
    /// Adds 1 to difficulty and hides landmarks.
    #[serde(default)]
    pub blinding: bool,
    /// Added to every cost in miles.
    #[serde(default)]
    pub extra_miles: Miles,
    /// It does not set in while the party is there.
    #[serde(default)]
    pub never_in: Vec<Id<super::Terrain>>,
    /// How often it comes in each season; never in a season left out.
    pub seasons: BTreeMap<Season, u8>,
    /// What it can turn into.
    pub drifts_to: Vec<Id<Weather>>,
    /// It sets in. The lines hold by day and by night, in any terrain.
    pub prose: Lines,
}

impl Weather {
    pub fn weight_in(&self, season: Season) -> u32 {
        self.seasons.get(&season).copied().unwrap_or(0).into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Veil {
    Cloud,
    Wind,
    Rain,
    Downpour,
    Mist,
    Snow,
}
