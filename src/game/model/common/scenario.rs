//! The region, the data and the seed. They hold every secret, so only the rules may read them.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::clock::Clock;
use crate::{
    content::{Band, Content, Danger, Id, Options, PaceOption, Reliance, Season, Strengths, Terrain, ThreatStage},
    dice::{Dice, Stream},
    english::indefinite,
    region::{Faction, HexNumber, Key, Layout, Procedure, Region, Site, SiteRef, Threat},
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
            let region = Arc::make_mut(&mut self.region);
            crate::worldgen::name_bare_settlements(region, self.seed, Self::STOCKED_WITHIN, &self.content);
            crate::worldgen::stock(region, self.seed, Self::STOCKED_WITHIN, &self.content);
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

    /// The settlement may have fallen since. `PartyMap::is_settled` allows for that.
    pub fn is_settled(&self, at: HexNumber) -> bool {
        self.key(at).is_some_and(|key| key.has_settlement(&self.content))
    }

    /// Gives the name that talk uses for a hex.
    pub fn called(&self, at: HexNumber) -> String {
        self.region.called(at, &self.content)
    }

    /// This is like `called`, but never gives the hex's number away.
    pub fn called_vaguely(&self, at: HexNumber) -> String {
        let name = self.called(at);
        let number = self.region.numbering.show(at);
        match name.strip_suffix(&format!(" in {number}")).and_then(|rest| rest.strip_prefix("the ")) {
            Some(kind) => indefinite(kind),
            None if name == format!("hex {number}") => format!("a place in the {}", self.terrain(at).name),
            None => name,
        }
    }

    pub fn threat_with_its_lair_at(&self, at: HexNumber) -> Option<&Threat> {
        self.region.threat.as_ref().filter(|threat| threat.lair == at)
    }

    pub fn stages(&self) -> &[ThreatStage] {
        self.region.threat.as_ref().map_or(&[], |threat| threat.stages(&self.content))
    }

    pub fn threats_reliance(&self) -> Reliance {
        let content = &self.content;
        let of = |threat: &Threat| {
            threat.retelling(content).map_or(content.threats[&threat.kind].relies_on, |retold| retold.relies_on)
        };
        self.region.threat.as_ref().map(of).unwrap_or_default()
    }

    pub fn threats_strengths(&self) -> Strengths {
        self.content.campaign.reliances.of(self.threats_reliance())
    }

    pub fn days_to_the_first_stage(&self, options: Options) -> u32 {
        (self.days_between_stages(options) * u32::from(self.threats_strengths().first_stage_percent) / 100).max(1)
    }

    /// The threat's clock is slower in a wider region.
    pub fn days_between_stages(&self, options: Options) -> u32 {
        let rules = &self.content.campaign.clock;
        let places = self.region.threat.iter().flat_map(|threat| threat.trail());
        let farthest = places.map(|at| self.layout().distance(self.region.start, at)).max().unwrap_or(0);
        let usual = u32::from(rules.least_days) + farthest * u32::from(rules.days_percent_of_hexes) / 100;
        let days = self.region.threat.as_ref().and_then(|threat| threat.days_a_stage).map_or(usual, u32::from);
        let percent = if options.pace == PaceOption::Classic { rules.classic_percent.into() } else { 100 };
        (days.saturating_mul(percent) / 100).max(1)
    }

    /// The hex has one of the threat's clues, or its lair.
    pub fn is_on_the_threats_trail(&self, at: HexNumber) -> bool {
        self.region.threat.as_ref().is_some_and(|threat| threat.trail().contains(&at))
    }

    /// The region has words of its own for the hex, which no story may contradict.
    pub fn is_described(&self, at: HexNumber) -> bool {
        self.key(at).is_some_and(|key| {
            key.text.is_some() || !key.entry.is_empty() || key.sites.iter().any(|site| site.text.is_some())
        })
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

    /// Only the GM's table follows the region's own procedure.
    pub fn procedure(&self, is_at_the_table: bool) -> &Procedure {
        if is_at_the_table { &self.region.procedure } else { Procedure::house_rules() }
    }

    pub fn season(&self, clock: Clock) -> Season {
        self.region.calendar.season(clock.day()).unwrap_or_else(|| {
            let passed = self.thirds_of_a_season(clock) / 3;
            Season::VARIANTS[(self.region.season as usize + passed) % Season::VARIANTS.len()]
        })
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
