//! The region, the data and the seed. They hold every secret, so only the rules may read them.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::clock::Clock;
use crate::{
    content::{Band, Content, Danger, Id, Season, Terrain},
    dice::{Dice, Stream},
    region::{Faction, HexNumber, Key, Layout, Region, Site, SiteRef},
};

/// What a campaign is played on. It never changes.
#[derive(Resource, Debug, Clone)]
pub struct Scenario {
    pub region: Arc<Region>,
    pub content: Arc<Content>,
    pub seed: u64,
}

impl Scenario {
    /// A save holds the whole region, so a vast one is stocked only this far from home.
    const STOCKED_WITHIN: u32 = 100;

    /// The region's own creatures and quests are added to `content`.
    pub fn new(region: Arc<Region>, content: &Arc<Content>, seed: u64) -> Self {
        Self { content: region.content(content), region, seed }
    }

    pub fn stocked(mut self) -> Self {
        if self.region.stock {
            crate::worldgen::stock(Arc::make_mut(&mut self.region), self.seed, Self::STOCKED_WITHIN, &self.content);
        }
        self
    }

    pub fn layout(&self) -> Layout {
        self.region.layout
    }

    pub fn is_on_map(&self, at: HexNumber) -> bool {
        self.region.ground.get(at).is_some()
    }

    /// A hex off the map counts as plain land.
    pub fn terrain_id(&self, at: HexNumber) -> &Id<Terrain> {
        self.region.ground.get(at).unwrap_or(&self.content.rules.finds.plain_land)
    }

    pub fn terrain(&self, at: HexNumber) -> &Terrain {
        &self.content.terrains[self.terrain_id(at)]
    }

    pub fn is_settled(&self, at: HexNumber) -> bool {
        self.key(at).is_some_and(|key| key.has_settlement(&self.content))
    }

    /// Gives the name that talk uses for a hex.
    pub fn called(&self, at: HexNumber) -> String {
        self.region.called(at, &self.content)
    }

    pub fn danger(&self, at: HexNumber) -> Danger {
        self.region.danger(at, &self.content)
    }

    pub fn band(&self, at: HexNumber) -> Band {
        self.content.rules.band(self.danger(at))
    }

    pub fn key(&self, at: HexNumber) -> Option<&Key> {
        self.region.keys.get(&at)
    }

    pub fn sites(&self, at: HexNumber) -> &[Site] {
        self.region.sites(at)
    }

    pub fn site(&self, SiteRef(at, id): &SiteRef) -> Option<&Site> {
        self.sites(*at).iter().find(|site| site.id() == id.as_str())
    }

    /// Gives the hex's own name, or that of a site in plain sight.
    pub fn name(&self, at: HexNumber) -> Option<&str> {
        let key = self.key(at)?;
        let mut open = key.sites.iter().filter(|site| !site.is_hidden(&self.content));
        key.name_seen_on_entry(&self.content).or_else(|| open.find_map(|site| site.name.as_deref()))
    }

    pub fn faction(&self, faction: FactionId) -> &Faction {
        &self.region.factions[faction.0]
    }

    pub fn season(&self, clock: Clock) -> Season {
        let passed = self.thirds_of_a_season(clock) / 3;
        Season::VARIANTS[(self.region.season as usize + passed) % Season::VARIANTS.len()]
    }

    /// Counts the thirds of a season that have passed since the campaign began.
    pub fn thirds_of_a_season(&self, clock: Clock) -> usize {
        ((clock.day() - 1) * 3 / u32::from(self.content.rules.wilderness.days_a_season.get())) as usize
    }

    /// What the country does of its own accord is fixed by the seed, and throws none of the dice of play.
    pub fn fixed_dice(&self, at: HexNumber, occasion: u32) -> Dice {
        let stream = at.as_seed().rotate_left(29) ^ u64::from(occasion).rotate_left(7) ^ 1 << 63;
        Dice::new(self.seed, Stream::Generation(stream))
    }
}

/// A faction is known by its place among the region's factions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FactionId(pub usize);
