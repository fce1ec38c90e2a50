//! The region, the data and the seed. It holds every secret, so only the rules may read it.

use crate::{
    content::{Band, Content, Danger, Id, Terrain},
    region::{HexNumber, Key, Region, Site, SiteRef},
};
use bevy::ecs::resource::Resource;
use std::sync::Arc;

/// What a campaign is played on. It never changes.
#[derive(Resource, Debug, Clone)]
pub struct Setting {
    pub region: Arc<Region>,
    pub content: Arc<Content>,
    pub seed: u64,
}

impl Setting {
    /// `content` is given the region's own creatures and quests.
    pub fn new(region: Arc<Region>, content: &Arc<Content>, seed: u64) -> Self {
        Self { content: region.content(content), region, seed }
    }

    /// A save holds the whole region, so a vast one is stocked only this far from home.
    const STOCKED_WITHIN: u32 = 100;

    pub fn stocked(mut self) -> Self {
        if self.region.stock {
            crate::worldgen::stock(Arc::make_mut(&mut self.region), self.seed, Self::STOCKED_WITHIN, &self.content);
        }
        self
    }

    /// Off the map, plain land.
    pub fn terrain_id(&self, at: HexNumber) -> &Id<Terrain> {
        self.region.ground.get(at).unwrap_or(&self.content.rules.finds.plain_land)
    }

    pub fn is_settled(&self, at: HexNumber) -> bool {
        self.region.keys.get(&at).is_some_and(|key| key.has_settlement(&self.content))
    }

    pub fn called(&self, at: HexNumber) -> String {
        self.region.called(at, &self.content)
    }

    pub fn danger(&self, at: HexNumber) -> Danger {
        self.region.danger(at, &self.content)
    }

    pub fn band(&self, at: HexNumber) -> Band {
        self.content.rules.band(self.danger(at))
    }

    pub fn terrain(&self, at: HexNumber) -> &Terrain {
        &self.content.terrains[self.terrain_id(at)]
    }

    pub fn key(&self, at: HexNumber) -> Option<&Key> {
        self.region.keys.get(&at)
    }

    pub fn site(&self, SiteRef(at, id): &SiteRef) -> Option<&Site> {
        self.region.sites(*at).iter().find(|site| site.id() == id.as_str())
    }

    /// The hex's own name, or that of a site in plain sight.
    pub fn name(&self, at: HexNumber) -> Option<&str> {
        let key = self.key(at)?;
        let mut open = key.sites.iter().filter(|site| !site.is_hidden(&self.content));
        key.name_in_plain_sight(&self.content).or_else(|| open.find_map(|site| site.name.as_deref()))
    }
}
