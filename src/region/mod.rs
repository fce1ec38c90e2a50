//! This module defines the map as plain data: hex numbers, terrain, ways, sites and routes.

mod calendar;
mod details;
mod documents;
mod dungeon;
mod ground;
mod key;
mod layout;
mod lore;
pub mod markup;
mod number;
mod numbering;
mod picture;
mod presets;
mod procedure;
mod prose;
#[cfg(test)]
pub mod secrets;
mod start;
mod table;

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use bevy::platform::collections::HashSet;
pub use calendar::{Calendar, DatedEvent, Month, Moon};
pub use details::{Detail, DetailPart};
pub use documents::{Chapter, ColumnRole, LinkedKey};
pub use dungeon::{Dungeon, Heading, Hoard, MAX_ROOM_FEET, MIN_ROOM_FEET, Outline, Room, RoomNumber};
pub use ground::{TerrainGrid, TerrainGridError};
pub use key::{Key, Lead, Passage, Site, SiteRef, Standing, Way};
pub use layout::{Direction, Layout, Orientation, Parity};
pub use lore::{Faction, MOST_FACTIONS, Person, Threat, WrittenQuest};
pub use number::{BadHexNumber, HexNumber, strip_hex_prefix};
pub use numbering::{Numbering, column_letters};
pub use picture::{LARGEST_PICTURE, Picture};
pub use presets::ProcedurePreset;
pub use procedure::{
    ByGround, Checks, EventFace, EventKind, Gathering, Odds, Often, OwnStore, Procedure, TaskCost, TravelRules,
    TravelUnit, TurnLength, WeatherEffect,
};
pub use start::choose_start;
pub use table::{EncounterTable, TableDice, TableEntry};

use crate::{
    content::{Content, Creature, Danger, Homebrew, Id, OwnKinds, Season, Terrain, WayKind},
    english::in_a_sentence,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Region {
    pub name: String,
    pub about: String,
    pub season: Season,
    pub start: HexNumber,
    pub layout: Layout,
    pub numbering: Numbering,
    pub ground: TerrainGrid,
    pub keys: BTreeMap<HexNumber, Key>,
    pub ways: Ways,
    pub labels: BTreeMap<HexNumber, String>,
    /// The party knows these leads from the start.
    pub leads: Vec<Lead>,
    /// The party hears these rumours in play, before any generated ones.
    pub rumours: Vec<Lead>,
    pub quests: Vec<WrittenQuest>,
    pub tables: Vec<EncounterTable>,
    pub creatures: BTreeMap<Id<Creature>, Homebrew>,
    pub own_kinds: OwnKinds,
    pub chapters: Vec<Chapter>,
    pub linked_keys: Vec<LinkedKey>,
    pub picture: Option<Picture>,
    pub people: BTreeMap<HexNumber, Vec<Person>>,
    pub factions: Vec<Faction>,
    pub threat: Option<Threat>,
    pub procedure: Procedure,
    pub calendar: Calendar,
    /// If this is true, the blank hexes are stocked at random when a campaign starts.
    pub stock: bool,
}

impl Region {
    /// Makes a region that has terrain and nothing else.
    pub fn bare(name: String, layout: Layout, ground: TerrainGrid, start: HexNumber) -> Self {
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
            numbering: Numbering::default(),
            own_kinds: OwnKinds::default(),
            chapters: Vec::new(),
            linked_keys: Vec::new(),
            picture: None,
            people,
            factions,
            threat: None,
            procedure: Procedure::default(),
            calendar: Calendar::default(),
            stock: true,
        }
    }

    /// Returns the game data with the region's own terrains, kinds of site, creatures and quests added.
    pub fn extended<'c>(&self, content: &'c Content) -> Cow<'c, Content> {
        if self.creatures.is_empty() && self.quests.is_empty() && self.own_kinds.is_empty() {
            return Cow::Borrowed(content);
        }
        let mut extended = content.clone();
        self.own_kinds.add_to(&mut extended);
        // A creature from the GM's stat line wanders in place of ours of the same name.
        for own in self.creatures.values().filter(|own| !own.as_written.is_empty()) {
            for ours in extended.creatures.values_mut().filter(|ours| ours.name == own.name) {
                ours.terrains.retain(|terrain| !own.terrains.contains(terrain));
            }
        }
        extended.creatures.overlay(self.creatures.iter().map(|(id, own)| (id.clone(), own.in_full(content))).collect());
        extended.quests.overlay(
            self.quests.iter().enumerate().map(|(place, own)| (WrittenQuest::id(place), own.to_quest_kind())).collect(),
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

    /// Returns the hexes within `most` steps, nearest first, each with its number of steps. Water is entered only by a
    /// road or a trail, unless `afloat` is true.
    pub fn walk(&self, from: HexNumber, most: u32, afloat: bool, content: &Content) -> Vec<(HexNumber, u32)> {
        self.walk_where(from, most, |at, to, terrain| {
            afloat || !content.terrains[terrain].water || self.ways.joining(at, to) >= Some(WayKind::Trail)
        })
    }

    /// This is like `walk`, but takes only the steps that `is_firm` allows.
    pub fn walk_where(
        &self,
        from: HexNumber,
        most: u32,
        is_firm: impl Fn(HexNumber, HexNumber, &Id<Terrain>) -> bool,
    ) -> Vec<(HexNumber, u32)> {
        let mut reached = vec![(from, 0)];
        let mut seen = HashSet::from([from]);
        let mut next = 0;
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

    /// Gives each hex that a lead, a quest, a faction or the threat needs.
    pub fn hexes_led_to(&self) -> impl Iterator<Item = HexNumber> {
        let talk = self.leads.iter().chain(&self.rumours).map(|lead| lead.to);
        talk.chain(self.quests.iter().flat_map(|quest| [quest.from, quest.to]))
            .chain(self.factions.iter().map(|faction| faction.seat))
            .chain(self.threat.iter().flat_map(|threat| threat.trail()))
    }

    /// The GM's own documents or words are in it, beside anything that was rolled.
    pub fn has_a_written_key(&self) -> bool {
        self.keys.values().any(|key| !key.entry.is_empty())
    }

    pub fn is_land(&self, at: HexNumber, content: &Content) -> bool {
        self.ground.get(at).is_some_and(|terrain| !content.terrains[terrain].water)
    }

    pub fn sites(&self, at: HexNumber) -> &[Site] {
        self.keys.get(&at).map_or(&[], |key| &key.sites)
    }

    /// Gives a hex's own name or a site's, and its first site. A hidden site is used only if the hex has no visible
    /// settlement or notable site.
    fn name_and_site(&self, at: HexNumber, content: &Content) -> (Option<&String>, Option<&Site>) {
        let all = self.sites(at);
        let in_the_open = |site: &&Site| !site.is_hidden(content);
        let has_an_open_place =
            all.iter().filter(in_the_open).any(|site| site.is_notable(content) || site.is_settlement(content));
        let mut sites = all.iter().filter(|site| !has_an_open_place || in_the_open(site));
        let own = self.keys.get(&at).and_then(|key| key.name.as_ref());
        (own.or(sites.clone().find_map(|site| site.name.as_ref())), sites.next())
    }

    /// Returns what people call a hex: a name, or a phrase such as "the cave in 0304".
    pub fn called(&self, at: HexNumber, content: &Content) -> String {
        match self.name_and_site(at, content) {
            (Some(name), _) => in_a_sentence(name),
            (None, Some(site)) => format!("the {} in {}", content.features[&site.kind].name, self.numbering.show(at)),
            (None, None) => format!("hex {}", self.numbering.show(at)),
        }
    }

    pub fn called_with_its_number(&self, at: HexNumber, content: &Content) -> String {
        match self.name_and_site(at, content) {
            (Some(name), _) => format!("{} ({})", in_a_sentence(name), self.numbering.show(at)),
            (None, _) => self.called(at, content),
        }
    }

    /// Returns whether the GM keeps the hex off the players' map until they scout it or go there.
    pub fn is_withheld(&self, at: HexNumber) -> bool {
        at != self.start && self.keys.get(&at).is_some_and(|key| key.known == Some(false))
    }

    /// Returns what people call one site. In a hex with several sites, it is never given the name of another.
    pub fn site_display_name(&self, at: HexNumber, site: &Site, content: &Content) -> String {
        site.name.clone().unwrap_or_else(|| match self.sites(at) {
            [_] => self.called(at, content),
            _ => format!("the {} in {}", content.features[&site.kind].name, self.numbering.show(at)),
        })
    }
}

/// This holds the region's roads, trails, rivers and borders, indexed by the hexes that they join.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ways {
    all: Vec<Way>,
    links: BTreeMap<HexNumber, Vec<(HexNumber, WayKind)>>,
    borders: BTreeMap<HexNumber, Vec<(HexNumber, WayKind)>>,
    /// This pairs each hex of each way with the way's index in `all`. It is sorted for binary search.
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

    /// This is like `leaving`, but includes borders.
    pub fn drawn_from(&self, from: HexNumber) -> impl Iterator<Item = (HexNumber, WayKind)> {
        self.leaving(from).iter().chain(self.borders.get(&from).into_iter().flatten()).copied()
    }

    /// Cuts each way at the links that `keep` rejects, and returns the stretches that remain.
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

    /// Returns whether the hex has a road or a trail.
    pub fn has_road_or_trail(&self, at: HexNumber) -> bool {
        self.leaving(at).iter().any(|link| link.1 >= WayKind::Trail)
    }

    /// Returns the best kind of way that joins two neighbouring hexes.
    pub fn joining(&self, from: HexNumber, to: HexNumber) -> Option<WayKind> {
        self.leaving(from).iter().filter(|link| link.0 == to).map(|link| link.1).max()
    }
}
