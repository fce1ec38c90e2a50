//! What the party knows of the region, and what play has changed in it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Creature, Id, Item},
    game::{Setting, ThingId, gear::Insight},
    region::{HexNumber, Site, SiteRef},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Sight {
    /// Its terrain, and no more.
    Scouted,
    /// Near home: its ways and settlements too.
    Familiar,
    Visited,
}

/// How much is known of a site.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lore {
    /// Seen from afar: its kind, but not its name or who lives there.
    Sighted,
    Found,
    Cleared,
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub hexes: BTreeMap<HexNumber, Sight>,
    pub sites: BTreeMap<SiteRef, Lore>,
    pub hazards_passed: BTreeSet<HexNumber>,
    pub searched: BTreeSet<HexNumber>,
    /// Where a cleared lair's dwellers used to roam.
    pub pacified: BTreeSet<HexNumber>,
    /// The player's own.
    pub notes: BTreeMap<HexNumber, String>,
    /// Creatures too strong for the party, whose signs it has seen.
    pub warnings: BTreeSet<Id<Creature>>,
    /// Undead whose place in the turning table has been felt out.
    pub turning_tried: BTreeSet<Id<Creature>>,
    pub insights: BTreeMap<Id<Item>, Insight>,
    /// Of single things, whose kind looks like another.
    #[serde(default)]
    pub appraised: BTreeMap<ThingId, Insight>,
}

impl Chart {
    pub fn sight(&self, at: HexNumber) -> Option<Sight> {
        self.hexes.get(&at).copied()
    }

    /// Whether this is news. Holes in the map stay off the chart.
    pub fn reveal(&mut self, at: HexNumber, sight: Sight, setting: &Setting) -> bool {
        let news = self.sight(at) < Some(sight) && setting.region.ground.get(at).is_some();
        if news {
            self.hexes.insert(at, sight);
        }
        news
    }

    /// With each hex under another number, or forgotten.
    pub fn renumbered(self, number: impl Fn(HexNumber) -> Option<HexNumber>) -> Self {
        let [hazards_passed, searched, pacified] = [self.hazards_passed, self.searched, self.pacified]
            .map(|hexes| hexes.into_iter().filter_map(&number).collect());
        Self {
            hexes: self.hexes.into_iter().filter_map(|(at, sight)| Some((number(at)?, sight))).collect(),
            sites: self
                .sites
                .into_iter()
                .filter_map(|(SiteRef(at, id), lore)| Some((SiteRef(number(at)?, id), lore)))
                .collect(),
            notes: self.notes.into_iter().filter_map(|(at, note)| Some((number(at)?, note))).collect(),
            hazards_passed,
            searched,
            pacified,
            ..self
        }
    }

    pub fn clear(&mut self, lair: &SiteRef, setting: &Setting) {
        self.sites.insert(lair.clone(), Lore::Cleared);
        self.pacified.extend(setting.region.layout.within(lair.0, setting.content.rules.encounters.lairs_roam.into()));
    }

    pub fn lore(&self, at: HexNumber, site: &Site) -> Option<Lore> {
        self.sites.get(&site.reference(at)).copied()
    }

    /// A site that the party has found in this hex, and that has a dungeon.
    pub fn way_down<'s>(&self, at: HexNumber, setting: &'s Setting) -> Option<&'s Site> {
        setting.region.sites(at).iter().find(|site| site.dungeon.is_some() && self.lore(at, site) >= Some(Lore::Found))
    }

    /// A lair in this hex that has not been cleared, whether or not the party knows of it.
    pub fn lair_in<'s>(&self, at: HexNumber, setting: &'s Setting) -> Option<&'s Id<Creature>> {
        setting
            .region
            .sites(at)
            .iter()
            .filter(|site| self.lore(at, site) != Some(Lore::Cleared))
            .find_map(|site| site.lair.as_ref())
    }

    /// A way is known if either end of it is.
    pub fn knows_way(&self, from: HexNumber, to: HexNumber) -> bool {
        self.sight(from).max(self.sight(to)) >= Some(Sight::Familiar)
    }
}

/// Secret changes to the region.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    /// How many are left in a lair that has been fought.
    pub survivors: BTreeMap<SiteRef, u8>,
}
