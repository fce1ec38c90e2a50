//! The map as plain data: hex numbers, terrain, ways, sites and routes.

mod dungeon;
mod ground;
mod key;
mod layout;
mod lore;
mod number;
mod start;

use std::collections::{BTreeMap, BTreeSet};

pub use dungeon::{Dungeon, Heading, Hoard, LEAST_FEET, MOST_FEET, Outline, Room, RoomNumber};
pub use ground::{Ground, GroundError};
pub use key::{Key, Lead, Site, SiteRef, Way};
pub use layout::{Direction, Layout, Orientation, Parity};
pub use lore::{Faction, Person, Threat};
pub use number::HexNumber;
pub use start::choose_start;

use crate::content::{Content, Danger, Season, WayKind};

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
    pub people: BTreeMap<HexNumber, Vec<Person>>,
    pub factions: Vec<Faction>,
    pub threat: Option<Threat>,
    /// A campaign begins by stocking what is blank.
    pub stock: bool,
}

impl Region {
    pub fn danger(&self, at: HexNumber, content: &Content) -> Danger {
        content.rules.danger(self.layout.distance(self.start, at))
    }

    /// The hexes that can be reached in so many steps, nearest first, each with its steps. Roads and trails bridge water.
    pub fn walk(&self, from: HexNumber, most: u32, afloat: bool, content: &Content) -> Vec<(HexNumber, u32)> {
        let (mut reached, mut seen, mut next) = (vec![(from, 0)], BTreeSet::from([from]), 0);
        while let Some(&(at, steps)) = reached.get(next).filter(|reached| reached.1 < most) {
            next += 1;
            for to in self.layout.neighbours(at) {
                let firm = |terrain| {
                    afloat || !content.terrains[terrain].water || self.ways.joining(at, to) >= Some(WayKind::Trail)
                };
                if !seen.contains(&to) && self.ground.get(to).is_some_and(firm) {
                    seen.insert(to);
                    reached.push((to, steps + 1));
                }
            }
        }
        reached
    }

    pub fn sites(&self, at: HexNumber) -> &[Site] {
        self.keys.get(&at).map_or(&[], |key| &key.sites)
    }

    /// What talk calls a hex: its name, or a site's, or "the cave in 0304".
    pub fn called(&self, at: HexNumber, content: &Content) -> String {
        let sites = self.sites(at);
        let name =
            self.keys.get(&at).and_then(|key| key.name.as_ref()).or(sites.iter().find_map(|site| site.name.as_ref()));
        match (name, sites.first()) {
            (Some(name), _) => name.strip_prefix("The ").map_or(name.clone(), |rest| format!("the {rest}")),
            (None, Some(site)) => format!("the {} in {at}", content.features[&site.kind].name),
            (None, None) => format!("hex {at}"),
        }
    }
    /// All of the GM's own writing that play can show.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let keyed = self.keys.values().flat_map(|key| {
            let sites = key.sites.iter().flat_map(|site| [&site.name, &site.text]);
            [&key.name, &key.text].into_iter().chain(sites).flatten()
        });
        let people = self.people.values().flatten().flat_map(|person| [&person.name, &person.trade]);
        let powers = self
            .factions
            .iter()
            .flat_map(|faction| [&faction.name, &faction.leader])
            .chain(self.threat.iter().map(|threat| &threat.name));
        let leads = self.leads.iter().map(|lead| &lead.text).chain(people).chain(powers);
        let dungeons = self.keys.values().flat_map(|key| &key.sites).flat_map(|site| &site.dungeon);
        let below = dungeons
            .flat_map(|dungeon| dungeon.rooms.values().flat_map(|room| [&room.name, &room.text]).chain(&dungeon.about));
        [&self.name, &self.about]
            .into_iter()
            .chain(keyed)
            .chain(below)
            .chain(self.labels.values())
            .chain(leads)
            .map(String::as_str)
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

    pub fn has(&self, at: HexNumber, kind: WayKind) -> bool {
        self.leaving(at).iter().any(|link| link.1 == kind)
    }

    /// A road or a trail.
    pub fn is_trodden(&self, at: HexNumber) -> bool {
        self.leaving(at).iter().any(|link| link.1 >= WayKind::Trail)
    }

    /// The best way that joins two neighbours.
    pub fn joining(&self, from: HexNumber, to: HexNumber) -> Option<WayKind> {
        self.leaving(from).iter().filter(|link| link.0 == to).map(|link| link.1).max()
    }
}
