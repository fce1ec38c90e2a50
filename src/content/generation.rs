//! This module defines the settings for generating regions. `generation.ron` explains each field.

use serde::Deserialize;

use super::{
    Catalog, Content, Feature, Hazard, Id, Terrain,
    cross_check::{FieldError, require},
};
use crate::dice::InSix;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generation {
    pub sea: Id<Terrain>,
    pub lake: Id<Terrain>,
    pub peaks: Id<Terrain>,
    pub uplands: Id<Terrain>,
    pub marsh: Id<Terrain>,
    pub shore: Id<Terrain>,
    pub fields: Id<Terrain>,
    pub climates: Catalog<Climate>,
    pub presets: Catalog<Recipe>,
    pub usual_preset: Id<Recipe>,
    pub home: Id<Feature>,
    pub settlements: Vec<(Id<Feature>, Percent, u8)>,
    pub bridge: Id<Feature>,
    pub ford: Id<Feature>,
    pub pass: Id<Feature>,
    pub flood: Id<Hazard>,
    pub notable_percent: Percent,
    pub feature_percent: Percent,
    /// From so many hexes from home, these take the place of the two percentages above.
    #[serde(default)]
    pub thinning: Vec<(u32, Percent, Percent)>,
    pub hazard_percent: Percent,
    pub barrier_percent: Percent,
    pub dwelt_in: InSix,
    pub has_depths: InSix,
    pub depths: [(u8, u8, u8); 5],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "u8")]
pub struct Percent(pub u8);

impl TryFrom<u8> for Percent {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        if percent <= 100 { Ok(Self(percent)) } else { Err("this must be 0 to 100") }
    }
}

impl Percent {
    pub fn of(self, whole: usize) -> usize {
        whole * usize::from(self.0) / 100
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    pub cover: Vec<(Percent, Id<Terrain>)>,
    /// Barren land becomes this terrain where a river runs through it.
    pub banks: Id<Terrain>,
    pub marsh: Percent,
    #[serde(default)]
    pub cold: Option<(Percent, Id<Terrain>)>,
    /// This is how plentiful rivers are, as a percentage of the default.
    #[serde(default)]
    pub rivers: Option<std::num::NonZeroU8>,
}

/// These are the settings that a user can choose when generating a region.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub climate: Id<Climate>,
    pub water: Percent,
    pub ruggedness: Percent,
    pub settled: Percent,
    pub patches: Percent,
}

impl Generation {
    /// Gives the chances of a notable site and of a small one.
    pub fn site_percents(&self, distance: u32) -> [Percent; 2] {
        let thinner = self.thinning.iter().rfind(|band| band.0 <= distance);
        thinner.map_or([self.notable_percent, self.feature_percent], |&(_, notable, small)| [notable, small])
    }

    pub fn usual(&self) -> &Recipe {
        &self.presets[&self.usual_preset]
    }

    pub(super) fn check(&self, content: &Content) -> Result<(), FieldError> {
        let covers = self
            .climates
            .values()
            .flat_map(|climate| climate.cover.iter().chain(&climate.cold).map(|band| &band.1).chain([&climate.banks]));
        let land: Vec<_> = covers.chain([&self.peaks, &self.uplands, &self.marsh, &self.shore, &self.fields]).collect();
        content.terrains.check(land.iter().copied().chain([&self.sea, &self.lake]))?;
        require(content.terrains.len() < 255, "terrain.ron", "has too many kinds for a map")?;
        require(
            land.iter().all(|&id| !content.terrains[id].water),
            "cover",
            "and the other kinds of land cannot be water",
        )?;
        require(self.climates.values().all(|climate| !climate.cover.is_empty()), "cover", "must list at least one")?;
        require(!self.settlements.is_empty(), "settlements", "must list at least one")?;
        self.climates.check(self.presets.values().map(|preset| &preset.climate))?;
        self.presets.check([&self.usual_preset])?;
        content.features.check(self.settlements.iter().map(|kind| &kind.0).chain([
            &self.home,
            &self.bridge,
            &self.ford,
            &self.pass,
        ]))?;
        Ok(content.hazards.check([&self.flood])?)
    }
}
