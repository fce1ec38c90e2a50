//! Rumours, quests, factions, scenes and settlements in version 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{
    items::Thing,
    upgrade::{Upgrade, old_enums, old_structs},
};
use crate::{
    content::{Creature, Danger, Feature, Gold, Happening, Id, QuestKind},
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

old_structs! {
    Rumour => new::Rumour {
        text: String => text,
        label: String => label,
        to: HexNumber => to,
        danger: Danger => danger,
        truth: HexNumber => true_hex,
        remains: bool => remains,
    }
    Quest => new::Quest {
        kind: Id<QuestKind> => kind,
        patron: String => patron,
        from: HexNumber => from,
        to: HexNumber => to,
        reward: Gold => reward,
        progress: Progress => progress,
    }
    Acquaintance => new::Acquaintance {
        name: String => name,
        met_at: HexNumber => met_at,
        among: Option<Id<Creature>> => among,
        talks: u32 => talks,
    }
    Scenes => new::Scenes {
        happening: Option<Id<Happening>> => happening,
        posed: bool => happening_is_told,
        seen: BTreeSet<Id<Happening>> => happenings_seen,
        sites: BTreeMap<SiteRef, bool> => sites,
        kinds: BTreeMap<Id<Feature>, u32> => last_days,
    }
    Custom => new::WeekInTown {
        week: u32 => week,
        rounds: u8 => rounds,
        hired: Vec<u8> => hired,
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
