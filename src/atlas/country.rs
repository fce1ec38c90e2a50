//! This trait lets the same drawing code show either a whole region or only what the party knows of it.

use crate::{
    content::{Content, Feature, Terrain, WayKind},
    game::View,
    region::{HexNumber, Region},
};

pub trait Country {
    fn terrain(&self, at: HexNumber) -> Option<&Terrain>;
    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)>;
    /// Returns the first site in a hex, and the hex's name.
    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)>;
}

impl Country for View<'_> {
    fn terrain(&self, at: HexNumber) -> Option<&Terrain> {
        self.known_terrain(at).map(|(_, terrain)| &self.content().terrains[terrain])
    }

    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)> {
        self.ways(at).collect()
    }

    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)> {
        let hex = self.hex(at)?;
        Some((hex.sites.first()?.kind, hex.name))
    }
}

impl Country for (&Region, &Content) {
    fn terrain(&self, at: HexNumber) -> Option<&Terrain> {
        self.0.ground.get(at).map(|terrain| &self.1.terrains[terrain])
    }

    fn ways_from(&self, at: HexNumber) -> Vec<(HexNumber, WayKind)> {
        self.0.ways.drawn_from(at).collect()
    }

    fn site(&self, at: HexNumber) -> Option<(&Feature, Option<&str>)> {
        let key = self.0.keys.get(&at)?;
        let site = key.sites.first()?;
        Some((&self.1.features[&site.kind], key.name.as_deref().or(site.name.as_deref())))
    }
}
