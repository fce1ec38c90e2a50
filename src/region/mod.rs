//! The map as plain data: hex numbers, terrain, ways, sites and routes.

mod dungeon;
mod ground;
mod key;
mod layout;
mod lore;
mod number;
mod picture;
mod prose;
#[cfg(test)]
pub mod secrets;
mod start;
mod table;

use crate::english::in_a_sentence;
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use bevy::platform::collections::HashSet;
pub use dungeon::{Dungeon, Heading, Hoard, LEAST_FEET, MOST_FEET, Outline, Room, RoomNumber};
pub use ground::{Ground, GroundError};
pub use key::{Key, Lead, Passage, Site, SiteRef, Standing, Way};
pub use layout::{Direction, Layout, Orientation, Parity};
pub use lore::{Commission, Faction, MOST_FACTIONS, Person, Threat};
pub use number::{BadHexNumber, HexNumber, without_the_word_hex};
pub use picture::{LARGEST_PICTURE, Picture};
pub use start::choose_start;
pub use table::{EncounterTable, TableEntry};

use crate::content::{Content, Creature, Danger, Homebrew, Id, Season, Terrain, WayKind};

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
    /// Known from the start.
    pub leads: Vec<Lead>,
    /// Heard in play, before any that are made up.
    pub rumours: Vec<Lead>,
    pub quests: Vec<Commission>,
    pub tables: Vec<EncounterTable>,
    pub creatures: BTreeMap<Id<Creature>, Homebrew>,
    pub picture: Option<Picture>,
    pub people: BTreeMap<HexNumber, Vec<Person>>,
    pub factions: Vec<Faction>,
    pub threat: Option<Threat>,
    /// A campaign begins by stocking what is blank.
    pub stock: bool,
}

impl Region {
    /// Only land.
    pub fn bare(name: String, layout: Layout, ground: Ground, start: HexNumber) -> Self {
        let (keys, ways, labels, leads, rumours, quests, tables, creatures, people, factions) = Default::default();
        Self {
            name,
            about: String::new(),
            season: Season::default(),
            start,
            layout,
            ground,
            keys,
            ways,
            labels,
            leads,
            rumours,
            quests,
            tables,
            creatures,
            picture: None,
            people,
            factions,
            threat: None,
            stock: true,
        }
    }

    /// The data, with the region's own creatures and quests.
    pub fn extended<'c>(&self, content: &'c Content) -> Cow<'c, Content> {
        if self.creatures.is_empty() && self.quests.is_empty() {
            return Cow::Borrowed(content);
        }
        let mut extended = content.clone();
        extended.creatures.overlay(self.creatures.iter().map(|(id, own)| (id.clone(), own.in_full(content))).collect());
        extended.quests.overlay(
            self.quests.iter().enumerate().map(|(place, own)| (Commission::id(place), own.as_a_kind())).collect(),
        );
        Cow::Owned(extended)
    }

    pub fn content(&self, base: &Arc<Content>) -> Arc<Content> {
        match self.extended(base) {
            Cow::Borrowed(_) => base.clone(),
            Cow::Owned(extended) => extended.into(),
        }
    }

    pub fn danger(&self, at: HexNumber, content: &Content) -> Danger {
        content.rules.danger(self.layout.distance(self.start, at))
    }

    /// The hexes that can be reached in so many steps, nearest first, each with its steps. Roads and trails bridge water.
    pub fn walk(&self, from: HexNumber, most: u32, afloat: bool, content: &Content) -> Vec<(HexNumber, u32)> {
        self.walk_where(from, most, |at, to, terrain| {
            afloat || !content.terrains[terrain].water || self.ways.joining(at, to) >= Some(WayKind::Trail)
        })
    }

    /// As `walk`, by the steps that pass a test.
    pub fn walk_where(
        &self,
        from: HexNumber,
        most: u32,
        is_firm: impl Fn(HexNumber, HexNumber, &Id<Terrain>) -> bool,
    ) -> Vec<(HexNumber, u32)> {
        let (mut reached, mut seen, mut next) = (vec![(from, 0)], HashSet::from([from]), 0);
        while let Some(&(at, steps)) = reached.get(next).filter(|reached| reached.1 < most) {
            next += 1;
            for to in self.layout.neighbours(at) {
                if !seen.contains(&to) && self.ground.get(to).is_some_and(|terrain| is_firm(at, to, terrain)) {
                    seen.insert(to);
                    reached.push((to, steps + 1));
                }
            }
        }
        reached
    }

    pub fn is_land(&self, at: HexNumber, content: &Content) -> bool {
        self.ground.get(at).is_some_and(|terrain| !content.terrains[terrain].water)
    }

    pub fn sites(&self, at: HexNumber) -> &[Site] {
        self.keys.get(&at).map_or(&[], |key| &key.sites)
    }

    /// What talk calls a hex: its name, or a site's, or "the cave in 0304". A hidden site is named only if nothing in the open is worth naming.
    pub fn called(&self, at: HexNumber, content: &Content) -> String {
        let all = self.sites(at);
        let in_the_open = |site: &&Site| !site.is_hidden(content);
        let has_an_open_place =
            all.iter().filter(in_the_open).any(|site| site.is_notable(content) || site.is_settlement(content));
        let mut sites = all.iter().filter(|site| !has_an_open_place || in_the_open(site));
        let own = self.keys.get(&at).and_then(|key| key.name.as_ref());
        match (own.or(sites.clone().find_map(|site| site.name.as_ref())), sites.next()) {
            (Some(name), _) => in_a_sentence(name),
            (None, Some(site)) => format!("the {} in {at}", content.features[&site.kind].name),
            (None, None) => format!("hex {at}"),
        }
    }

    /// The GM keeps it off the players' map, until they scout it or go there.
    pub fn is_withheld(&self, at: HexNumber) -> bool {
        at != self.start && self.keys.get(&at).is_some_and(|key| key.known == Some(false))
    }

    /// One site, which in a hex of several is never called after another.
    pub fn site_called(&self, at: HexNumber, site: &Site, content: &Content) -> String {
        site.name.clone().unwrap_or_else(|| match self.sites(at) {
            [_] => self.called(at, content),
            _ => format!("the {} in {at}", content.features[&site.kind].name),
        })
    }
}

/// Roads, trails and rivers, and which hexes they join.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ways {
    all: Vec<Way>,
    links: BTreeMap<HexNumber, Vec<(HexNumber, WayKind)>>,
    borders: BTreeMap<HexNumber, Vec<(HexNumber, WayKind)>>,
    /// Each hex of each way, with its way's place in `all`. In order, to be searched.
    stops: Vec<(HexNumber, usize)>,
}

impl Ways {
    pub fn new(all: Vec<Way>) -> Self {
        let [mut links, mut borders] = [(); 2].map(|()| BTreeMap::<_, Vec<_>>::new());
        for way in &all {
            for pair in way.hexes.windows(2) {
                for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                    let leaving =
                        if way.kind == WayKind::Border { &mut borders } else { &mut links }.entry(from).or_default();
                    if !leaving.contains(&(to, way.kind)) {
                        leaving.push((to, way.kind));
                    }
                }
            }
        }
        let mut stops: Vec<_> =
            all.iter().enumerate().flat_map(|(place, way)| way.hexes.iter().map(move |&at| (at, place))).collect();
        stops.sort_unstable();
        Self { all, links, borders, stops }
    }

    pub fn all(&self) -> &[Way] {
        &self.all
    }

    pub fn through(&self, at: HexNumber) -> impl Iterator<Item = &Way> {
        self.stops[self.stops.partition_point(|stop| stop.0 < at)..]
            .iter()
            .take_while(move |stop| stop.0 == at)
            .map(|stop| &self.all[stop.1])
    }

    pub fn leaving(&self, from: HexNumber) -> &[(HexNumber, WayKind)] {
        self.links.get(&from).map_or(&[], Vec::as_slice)
    }

    /// With the borders.
    pub fn drawn_from(&self, from: HexNumber) -> impl Iterator<Item = (HexNumber, WayKind)> {
        self.leaving(from).iter().chain(self.borders.get(&from).into_iter().flatten()).copied()
    }

    /// The stretches of each whose links pass a test.
    pub fn only(&self, keep: impl Fn(WayKind, HexNumber, HexNumber) -> bool) -> Vec<Way> {
        let stretches = self.all.iter().flat_map(|way| {
            way.hexes.chunk_by(|&from, &to| keep(way.kind, from, to)).map(|hexes| Way {
                kind: way.kind,
                name: way.name.clone(),
                hexes: hexes.into(),
            })
        });
        stretches.filter(|way| way.hexes.len() > 1).collect()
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
