//! What the party knows of the region.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;

use super::map_changes::{Area, Outpost};
use crate::{
    content::{Fortune, Hazard, Id, Work},
    game::model::common::Scenario,
    region::{HexNumber, Site, SiteRef},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum HexKnowledge {
    /// The party knows its terrain, and no more.
    Scouted,
    /// It is near home, so the party knows its ways and settlements too.
    Familiar,
    Visited,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKnowledge {
    /// From afar the party has seen its kind, but not its name or who lives there.
    Sighted,
    Found,
    Cleared,
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct PartyMap {
    pub hexes: BTreeMap<HexNumber, HexKnowledge>,
    pub sites: BTreeMap<SiteRef, SiteKnowledge>,
    pub hazards_passed: BTreeSet<HexNumber>,
    pub searched: BTreeSet<HexNumber>,
    /// A cleared lair's dwellers used to roam these hexes.
    pub pacified: BTreeSet<HexNumber>,
    /// The player wrote these.
    pub notes: BTreeMap<HexNumber, String>,
    /// The player has opened the secret part of the key for these.
    pub opened: BTreeSet<HexNumber>,
    /// It has each place that the party has heard of and cannot yet point to, by its true hex.
    pub areas: BTreeMap<HexNumber, Area>,
    /// The party has looked these over from a distance, for smoke and tracks.
    pub surveyed: BTreeSet<HexNumber>,
    /// The party has followed tracks toward the lairs in these, and knows when their dwellers are out.
    pub tracked: BTreeSet<HexNumber>,
    pub hazards_seen: BTreeMap<HexNumber, Id<Hazard>>,
    /// It has the day on which each has game again.
    pub hunted_out: BTreeMap<HexNumber, u32>,
    pub outposts: BTreeMap<HexNumber, Outpost>,
    /// It has each settlement whose trouble was solved or left, and what is said of it.
    pub fortunes: BTreeMap<HexNumber, (Fortune, String)>,
    pub taken_by_rivals: BTreeSet<HexNumber>,
    pub works: BTreeMap<HexNumber, BTreeSet<Work>>,
    /// The party has cut these. The lesser hex of each comes first.
    pub trails: BTreeSet<[HexNumber; 2]>,
}

impl PartyMap {
    pub fn hex(&self, at: HexNumber) -> Option<HexKnowledge> {
        self.hexes.get(&at).copied()
    }

    pub fn has_visited(&self, at: HexNumber) -> bool {
        self.hex(at) == Some(HexKnowledge::Visited)
    }

    pub fn site(&self, at: HexNumber, site: &Site) -> Option<SiteKnowledge> {
        self.sites.get(&site.reference(at)).copied()
    }

    pub fn has_found(&self, at: HexNumber, site: &Site) -> bool {
        self.site(at, site) >= Some(SiteKnowledge::Found)
    }

    /// The hex has a settlement that has not fallen.
    pub fn is_settled(&self, at: HexNumber, scenario: &Scenario) -> bool {
        scenario.is_settled(at) && !self.outposts.contains_key(&at)
    }

    /// Gives the centre and the radius of where the party believes a place to be.
    pub fn whereabouts(&self, place: HexNumber) -> (HexNumber, u8) {
        self.areas.get(&place).map_or((place, 0), |area| (area.centre, area.radius))
    }

    pub fn has_work(&self, at: HexNumber, work: Work) -> bool {
        self.works.get(&at).is_some_and(|works| works.contains(&work))
    }

    /// Gives whether there was such a work.
    pub fn demolish(&mut self, at: HexNumber, work: Work) -> bool {
        let was_there = self.works.get_mut(&at).is_some_and(|works| works.remove(&work));
        self.works.retain(|_, works| !works.is_empty());
        match work {
            Work::Trail if was_there => self.trails.retain(|ends| !ends.contains(&at)),
            Work::Bridge if was_there => drop(self.hazards_passed.remove(&at)),
            _ => {}
        }
        was_there
    }

    /// A way is known if either end of it is.
    pub fn knows_way(&self, from: HexNumber, to: HexNumber) -> bool {
        [from, to].into_iter().any(|end| self.hex(end) >= Some(HexKnowledge::Familiar))
    }

    /// Gives whether this is news. Holes in the region stay off the party's map.
    pub fn reveal(&mut self, at: HexNumber, knowledge: HexKnowledge, scenario: &Scenario) -> bool {
        let is_news = self.hex(at) < Some(knowledge) && scenario.is_on_map(at);
        if is_news {
            self.hexes.insert(at, knowledge);
        }
        is_news
    }

    /// Gives each hex another number, or forgets it.
    pub fn renumbered(self, number: impl Fn(HexNumber) -> Option<HexNumber>) -> Self {
        let all_of = |hexes: BTreeSet<_>| hexes.into_iter().filter_map(&number).collect();
        let sites =
            self.sites.into_iter().filter_map(|(SiteRef(at, id), known)| Some((SiteRef(number(at)?, id), known)));
        Self {
            hexes: self.hexes.into_iter().filter_map(|(at, known)| Some((number(at)?, known))).collect(),
            sites: sites.collect(),
            notes: self.notes.into_iter().filter_map(|(at, note)| Some((number(at)?, note))).collect(),
            hazards_passed: all_of(self.hazards_passed),
            searched: all_of(self.searched),
            pacified: all_of(self.pacified),
            // Only a party on paper is renumbered, and it has none of the rest.
            ..Self::default()
        }
    }
}
