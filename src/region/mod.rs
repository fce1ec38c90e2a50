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
