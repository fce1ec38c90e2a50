//! This module defines the seasons, and the kinds of weather in `weather.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Icon, Id, Miles, TextVariants};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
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
    /// The name is in lower case, as it reads inside a sentence. An example is "light rain".
    pub name: String,
    pub icon: Icon,
    /// This effect is drawn over the map.
    #[serde(default)]
    pub veil: Option<WeatherOverlay>,
    /// In clear weather, scouting from high ground needs no roll.
    #[serde(default)]
    pub clear: bool,
    /// Blinding weather adds 1 to the terrain's difficulty, and hides landmarks.
    #[serde(default)]
    pub blinding: bool,
    /// This is added to every cost in miles.
    #[serde(default)]
    pub extra_miles: Miles,
    /// The weather does not begin while the party is in one of these terrains.
    #[serde(default)]
    pub never_in: Vec<Id<super::Terrain>>,
    /// These weights say how often the weather occurs in each season. It never occurs in a season that is left out.
    pub seasons: BTreeMap<Season, u8>,
    /// The weather can change into any of these.
    pub drifts_to: Vec<Id<Weather>>,
    /// One of these lines is shown when the weather begins. Each must suit day and night, and any terrain.
    pub prose: TextVariants,
}

impl Weather {
    pub fn hides_the_country(&self) -> bool {
        self.blinding
            || matches!(self.veil, Some(WeatherOverlay::Downpour | WeatherOverlay::Mist | WeatherOverlay::Snow))
    }

    pub fn weight_in(&self, season: Season) -> u32 {
        self.seasons.get(&season).copied().unwrap_or(0).into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub enum WeatherOverlay {
    Cloud,
    Wind,
    Rain,
    Downpour,
    Mist,
    Snow,
}
