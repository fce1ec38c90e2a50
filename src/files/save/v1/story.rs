//! Rumours, quests, factions, scenes and settlements in version 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{
    items::Thing,
    upgrade::{Upgrade, old_enums, old_structs},
};
use crate::{
    content::{Creature, Danger, Feature, Gold, Happening, Id, QuestKind, Rations},
    game::{self as new, ActorId, Clock, DealingKind, FactionId},
    region::{HexNumber, SiteRef},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saga {
    pub rumours: Vec<Rumour>,
    pub quests: Vec<Quest>,
    pub trail_known: u8,
    pub fortunes: Vec<Fortunes>,
    pub news: Vec<News>,
    pub people: Vec<Acquaintance>,
    pub scenes: Scenes,
    pub closed: Option<Closing>,
    pub week: u32,
    pub farthest: Danger,
    pub visit: Option<(HexNumber, u32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub visits: BTreeMap<HexNumber, Custom>,
    pub commissions: Vec<SmithWork>,
    pub successions: u32,
    pub windfalls: BTreeMap<ActorId, u8>,
}

#[derive(Deserialize)]
pub struct Fortunes {
    holdings: Vec<HexNumber>,
    dealings: Vec<Dealing>,
}

#[derive(Deserialize)]
enum Dealing {
    Served(HexNumber),
    Pleased(HexNumber),
    Offended(HexNumber),
    Fought(HexNumber),
    Sacked(HexNumber),
    HarmedRival(HexNumber),
}

impl Upgrade for Fortunes {
    type New = new::FactionState;

    /// In version 1 the party knew of every faction from the start.
    fn upgrade(self) -> new::FactionState {
        let dealings = self.dealings.into_iter().map(|dealing| {
            let (kind, at) = match dealing {
                Dealing::Served(at) => (DealingKind::Served, at),
                Dealing::Pleased(at) => (DealingKind::Pleased, at),
                Dealing::Offended(at) => (DealingKind::Offended, at),
                Dealing::Fought(at) => (DealingKind::Fought, at),
                Dealing::Sacked(at) => (DealingKind::Sacked, at),
                Dealing::HarmedRival(at) => (DealingKind::HarmedRival, at),
            };
            new::Dealing { kind, at }
        });
        new::FactionState {
            dealings: dealings.collect(),
            is_heard_of: true,
            holdings_heard_of: self.holdings.clone(),
            holdings: self.holdings,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rumour {
    text: String,
    label: String,
    to: HexNumber,
    danger: Danger,
    truth: HexNumber,
    remains: bool,
}

impl Rumour {
    /// A rumour that was a hex out becomes a small area round the hex that it gave.
    pub fn area(&self, scenario: &new::Scenario) -> Option<(HexNumber, new::Area)> {
        let area = new::Area {
            centre: self.to,
            radius: 1,
            terrain: scenario.terrain_id(self.truth).clone(),
            beside: None,
            is_plotted: false,
        };
        (self.to != self.truth).then_some((self.truth, area))
    }
}

impl Upgrade for Rumour {
    type New = new::Rumour;

    fn upgrade(self) -> new::Rumour {
        new::Rumour { text: self.text, label: self.label, to: self.truth, danger: self.danger, remains: self.remains }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenes {
    happening: Option<Id<Happening>>,
    #[serde(rename = "posed")]
    _posed: bool,
    seen: BTreeSet<Id<Happening>>,
    sites: BTreeMap<SiteRef, bool>,
    kinds: BTreeMap<Id<Feature>, u32>,
}

impl Upgrade for Scenes {
    type New = new::Scenes;

    /// Version 1 did not store the day on which a scene was seen.
    fn upgrade(self) -> new::Scenes {
        new::Scenes {
            happening: self.happening,
            last_opened: self.seen.into_iter().map(|id| (id, 1)).collect(),
            sites: self.sites,
            last_days: self.kinds,
            ..new::Scenes::default()
        }
    }
}

impl Saga {
    /// The trail was at 1 from the opening, 4 with the way to the lair, and 5 once the threat was ended.
    pub fn threat(&self) -> new::ThreatState {
        new::ThreatState {
            form: new::ThreatForm::Trail,
            is_announced: self.trail_known > 0,
            clues_found: [2, 3, 4].map(|known| self.trail_known >= known),
            is_ended: self.trail_known >= 5,
            ..new::ThreatState::default()
        }
    }
}

old_structs! {
    Quest => new::Quest {
        kind: Id<QuestKind> => kind,
        patron: String => patron,
        from: HexNumber => from,
        to: HexNumber => to,
        reward: Gold => reward,
        progress: Progress => progress,
        + taken_on: None,
    }
    Acquaintance => new::Acquaintance {
        name: String => name,
        met_at: HexNumber => met_at,
        among: Option<Id<Creature>> => among,
        talks: u32 => talks,
    }
    Custom => new::WeekInTown {
        week: u32 => week,
        rounds: u8 => rounds,
        hired: Vec<u8> => hired,
        + food_sold: Rations(0),
    }
    SmithWork => new::SmithWork {
        at: HexNumber => at,
        weapon: Thing => weapon,
        owner: ActorId => owner,
        ready: Clock => ready,
    }
}

old_enums! {
    Progress => new::QuestProgress {
        Offered => Offered,
        Taken => Taken,
        Achieved => Achieved,
        Paid => Paid,
        Lapsed => Lapsed,
    }
    Closing => new::Closing {
        Won => Won,
        Retired => Retired,
        Lost => Lost,
    }
    News => new::News {
        Gain(faction: FactionId, at: HexNumber) => Gain,
        Seizure(faction: FactionId, at: HexNumber) => Seizure,
        Omen(number: usize) => Omen,
    }
}
