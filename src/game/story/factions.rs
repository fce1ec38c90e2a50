//! What the factions take as the weeks pass, and what they remember of the party.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saga;
use crate::{
    content::{Creature, Id},
    dice::Modifier,
    game::{
        Clock, Event, Setting,
        encounter::Encounter,
        steps::{Step, Steps},
        table::Table,
        wilderness::{Chart, Journey},
    },
    region::{Faction, HexNumber},
};

/// In hexes from a seat or a holding: where its patrols go, and where its people hear of what is done.
const PATROLLED: u32 = 2;
const HEARS_WITHIN: u32 = 8;
const MOST_HOLDINGS: usize = 5;
const FRESH_NEWS: usize = 3;

/// Its place among the region's factions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FactionId(pub usize);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fortunes {
    pub holdings: Vec<HexNumber>,
    pub dealings: Vec<Dealing>,
    /// The party has neither met it nor had news of it. In version 1 every faction was known from the start.
    #[serde(default)]
    pub is_unheard_of: bool,
    /// Its holdings, as the party last heard of them in a settlement.
    #[serde(default)]
    pub holdings_heard_of: Vec<HexNumber>,
}

/// What the party has done, as a faction sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealing {
    Served(HexNumber),
    Pleased(HexNumber),
    Offended(HexNumber),
    Fought(HexNumber),
    Sacked(HexNumber),
    HarmedRival(HexNumber),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Regard {
    #[strum(to_string = "sworn enemies")]
    Sworn,
    #[strum(to_string = "hostile")]
    Enemy,
    Cool,
    Indifferent,
    #[strum(to_string = "well disposed")]
    Warm,
    #[strum(to_string = "friendly")]
    Friend,
    #[strum(to_string = "firm allies")]
    Ally,
}

impl Regard {
    pub fn modifier(self) -> Modifier {
        Modifier(self as i32 - Self::Indifferent as i32)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Gain(FactionId, HexNumber),
    Seizure(FactionId, HexNumber),
    Omen(usize),
}

impl Fortunes {
    pub fn regard(&self) -> Regard {
        let each = self.dealings.iter().map(|dealing| match dealing {
            Dealing::Served(_) | Dealing::Pleased(_) | Dealing::HarmedRival(_) => 1,
            Dealing::Offended(_) => -1,
            Dealing::Fought(_) => -2,
            Dealing::Sacked(_) => -6,
        });
        match each.sum::<i64>() {
            ..=-5 => Regard::Sworn,
            -4..=-2 => Regard::Enemy,
            -1 => Regard::Cool,
            0 => Regard::Indifferent,
            1 => Regard::Warm,
            2..=4 => Regard::Friend,
            _ => Regard::Ally,
        }
    }

    /// Its seat has fallen, and it does no more.
    pub fn is_broken(&self) -> bool {
        self.dealings.iter().any(|dealing| matches!(dealing, Dealing::Sacked(_)))
    }
}

impl Setting {
    pub fn faction(&self, faction: FactionId) -> &Faction {
        &self.region.factions[faction.0]
    }

    fn rival_of(&self, faction: FactionId) -> Option<FactionId> {
        self.region.factions.iter().position(|other| other.name == self.faction(faction).rival).map(FactionId)
    }
}

impl Saga {
    pub fn regard(&self, faction: FactionId) -> Regard {
        self.fortunes[faction.0].regard()
    }

    pub fn hear_of(&mut self, faction: FactionId) {
        self.fortunes[faction.0].is_unheard_of = false;
    }

    /// Those unbroken, each with how far its nearest place is.
    fn reach_to<'a>(&'a self, at: HexNumber, setting: &'a Setting) -> impl Iterator<Item = (u32, FactionId)> + 'a {
        let unbroken = self.fortunes.iter().enumerate().filter(|(_, fortunes)| !fortunes.is_broken());
        unbroken.filter_map(move |(index, fortunes)| {
            let places = fortunes.holdings.iter().chain([&setting.region.factions[index].seat]);
            Some((places.map(|&place| setting.region.layout.distance(place, at)).min()?, FactionId(index)))
        })
    }

    pub fn holder_of(&self, at: HexNumber, setting: &Setting) -> Option<FactionId> {
        self.reach_to(at, setting).find(|reach| reach.0 == 0).map(|reach| reach.1)
    }

    pub(super) fn nearest_faction(&self, at: HexNumber, setting: &Setting) -> Option<FactionId> {
        self.reach_to(at, setting)
            .filter(|reach| reach.0 <= HEARS_WITHIN)
            .min_by_key(|reach| reach.0)
            .map(|reach| reach.1)
    }

    fn patrolling<'s>(
        &'s self,
        at: HexNumber,
        setting: &'s Setting,
    ) -> impl Iterator<Item = (FactionId, &'s Id<Creature>)> {
        let near = self.reach_to(at, setting).filter(|reach| reach.0 <= PATROLLED);
        near.map(|(_, faction)| (faction, &setting.content.factions[&setting.faction(faction).kind].creature))
    }

    pub fn patrols_near<'s>(&'s self, at: HexNumber, setting: &'s Setting) -> impl Iterator<Item = &'s Id<Creature>> {
        self.patrolling(at, setting).map(|patrol| patrol.1)
    }

    pub fn faction_of(&self, creature: &Id<Creature>, at: HexNumber, setting: &Setting) -> Option<FactionId> {
        self.patrolling(at, setting).find(|patrol| patrol.1 == creature).map(|patrol| patrol.0)
    }

    pub(super) fn sway(&mut self, faction: FactionId, dealing: Dealing, table: &mut Table, setting: &Setting) {
        let before = self.regard(faction);
        self.fortunes[faction.0].dealings.push(dealing);
        if self.regard(faction) != before {
            self.hear_of(faction);
            table.tell(Event::Swayed { faction, regard: self.regard(faction) });
        }
        if let (Dealing::Fought(at) | Dealing::Sacked(at), Some(rival)) = (dealing, setting.rival_of(faction)) {
            self.sway(rival, Dealing::HarmedRival(at), table, setting);
        }
    }

    fn make_a_move(&mut self, faction: FactionId, chart: &Chart, setting: &Setting) -> Option<News> {
        let (region, content, seat) = (&setting.region, &*setting.content, setting.faction(faction).seat);
        let is_full = self.fortunes[faction.0].holdings.len() >= MOST_HOLDINGS;
        let contested = setting
            .rival_of(faction)
            .filter(|&rival| rival != faction && (is_full || setting.dice_of(seat, self.week).die(3) == 1));
        if let Some(at) = contested.and_then(|rival| self.fortunes[rival.0].holdings.pop()) {
            self.fortunes[faction.0].holdings.push(at);
            return Some(News::Seizure(faction, at));
        }
        let is_a_prize = |at| {
            let worth_having = region
                .sites(at)
                .iter()
                .any(|site| site.is_settlement(content) || site.is_notable(content) && !site.is_hidden(content));
            worth_having && chart.lair_in(at, setting).is_none() && self.holder_of(at, setting).is_none()
        };
        let (at, _) =
            region.walk(seat, HEARS_WITHIN, false, content).into_iter().find(|&(at, _)| !is_full && is_a_prize(at))?;
        self.fortunes[faction.0].holdings.push(at);
        Some(News::Gain(faction, at))
    }
}

/// Each faction moves every other week, and the threat shows itself as often.
pub fn pass_the_weeks(
    mut steps: ResMut<Steps>,
    (setting, clock, chart): (Res<Setting>, Res<Clock>, Res<Chart>),
    mut saga: ResMut<Saga>,
) {
    if saga.week >= clock.week() {
        return;
    }
    saga.week = clock.week();
    let week = saga.week as usize;
    for index in (week % 2..saga.fortunes.len()).step_by(2) {
        let news = (!saga.fortunes[index].is_broken()).then(|| saga.make_a_move(FactionId(index), &chart, &setting));
        saga.news.extend(news.flatten());
    }
    let omens = setting
        .region
        .threat
        .as_ref()
        .filter(|_| week % 2 == 1 && !saga.threat_is_ended())
        .map(|threat| setting.content.threats[&threat.kind].omens.len());
    saga.news.extend(omens.filter(|&omens| week / 2 < omens).map(|_| News::Omen(week / 2)));
    let stale = saga.news.len().saturating_sub(FRESH_NEWS);
    saga.news.drain(..stale);
    steps.last(Step::Payday);
}

pub fn catch_up_on_news(mut table: Table, setting: Res<Setting>, mut saga: ResMut<Saga>, journey: Single<&Journey>) {
    let just_arrived = saga.visit.is_none_or(|(at, _)| at != journey.at);
    if let Some(faction) = saga.holder_of(journey.at, &setting).filter(|_| just_arrived) {
        saga.hear_of(faction);
        table.tell(Event::Hailed { faction, regard: saga.regard(faction), in_town: true });
    }
    for news in std::mem::take(&mut saga.news) {
        if let News::Gain(faction, _) | News::Seizure(faction, _) = news {
            saga.hear_of(faction);
        }
        table.tell(Event::News(news));
    }
    for fortunes in saga.fortunes.iter_mut().filter(|fortunes| !fortunes.is_unheard_of) {
        fortunes.holdings_heard_of.clone_from(&fortunes.holdings);
    }
}

/// Leaves the step for the systems after it.
pub fn remember_the_fight(
    steps: Res<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    encounter: Option<Res<Encounter>>,
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    let (Some(&Step::EndFight(ending)), Some(encounter), at) = (steps.top(), encounter, journey.at) else { return };
    let former_friend = saga.friend_among(&encounter.creature, at, &setting).cloned();
    saga.people.retain(|known| Some(known) != former_friend.as_ref());
    let Some(faction) = encounter.faction.filter(|_| ending.is_won()) else { return };
    let sacked = encounter.lair.is_some() && setting.faction(faction).seat == at;
    if sacked {
        saga.fortunes[faction.0].holdings.clear();
        saga.fortunes[faction.0].holdings_heard_of.clear();
    }
    saga.sway(faction, if sacked { Dealing::Sacked(at) } else { Dealing::Fought(at) }, &mut table, &setting);
}
