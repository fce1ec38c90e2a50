//! The map as plain data: hex numbers, terrain, ways, sites and routes.

mod ground;
mod key;
mod layout;
mod number;
mod start;

use std::collections::BTreeMap;

pub use ground::{Ground, GroundError};
pub use key::{Key, Lead, Site, SiteRef, Way};
pub use layout::{Direction, Layout, Orientation, Parity};
pub use number::HexNumber;
pub use start::choose_start;

use crate::content::{Season, WayKind};

#[derive(Debug, Clone, PartialEq)]
pub struct Region {
    pub name: String,
    pub about: String,
    pub season: Season,
    pub start: HexNumber,
    pub layout: Layout,
    pub ground: Ground,
    pub keys: BTreeMap<HexNumber, Key>,
    pub ways: Ways,
    pub labels: BTreeMap<HexNumber, String>,
    pub leads: Vec<Lead>,
    /// A hex with no key may hold something by chance.
    pub chance_finds: bool,
}

impl Region {
    /// All of the GM's own writing that play can show.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let keyed = self.keys.values().flat_map(|key| {
            let sites = key.sites.iter().flat_map(|site| [&site.name, &site.text]);
            [&key.name, &key.text].into_iter().chain(sites).flatten()
        });
        let leads = self.leads.iter().map(|lead| &lead.text);
        [&self.name, &self.about].into_iter().chain(keyed).chain(self.labels.values()).chain(leads).map(String::as_str)
    }
}

/// Roads, trails and rivers, and which hexes they join.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ways {
    all: Vec<Way>,
    links: BTreeMap<HexNumber, Vec<(HexNumber, WayKind)>>,
}

impl Ways {
    pub fn new(all: Vec<Way>) -> Self {
        let mut links = BTreeMap::<_, Vec<_>>::new();
        for way in &all {
            for pair in way.hexes.windows(2) {
                for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                    let leaving = links.entry(from).or_default();
                    if !leaving.contains(&(to, way.kind)) {
                        leaving.push((to, way.kind));
                    }
                }
            }
        }
        Self { all, links }
    }

    pub fn all(&self) -> &[Way] {
        &self.all
    }

    pub fn leaving(&self, from: HexNumber) -> &[(HexNumber, WayKind)] {
        self.links.get(&from).map_or(&[], Vec::as_slice)
    }

    /// The best way that joins two neighbours.
    pub fn joining(&self, from: HexNumber, to: HexNumber) -> Option<WayKind> {
        self.leaving(from).iter().filter(|link| link.0 == to).map(|link| link.1).max()
    }
}
