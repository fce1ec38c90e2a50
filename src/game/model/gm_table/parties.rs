//! What is kept for each party at the GM's table. Several can share a region.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{EncodedImage, Id, Miles, Skill, Weather},
    dice::InSix,
    game::model::{
        character::SkillOdds,
        common::{Clock, Name},
        items::Supplies,
        wilderness::{CurrentWeather, Fatigue, Journey, PartyMap},
    },
    region::{Direction, HexNumber, Procedure, SiteRef},
};

/// The names here are part of how a GM's command is written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableParty {
    /// It is in the unit of the region's procedure.
    #[serde(rename = "miles")]
    pub miles_a_day: Miles,
    /// Each member eats, and rolls every skill.
    #[serde(rename = "members")]
    pub members: Vec<(Name, SkillOdds)>,
}

impl TableParty {
    pub const MOST: usize = 12;

    pub fn under(procedure: &Procedure) -> Self {
        Self { miles_a_day: Miles(procedure.travel.a_day.into()), members: (0..4).map(Self::unskilled).collect() }
    }

    pub fn unskilled(place: usize) -> (Name, SkillOdds) {
        (format!("Player {}", place + 1).as_str().into(), [InSix(1); Skill::VARIANTS.len()])
    }

    pub fn is_possible(&self) -> bool {
        (1..=200).contains(&self.miles_a_day.0)
            && (1..=Self::MOST).contains(&self.members.len())
            && self.members.iter().flat_map(|member| member.1).all(|odds| (1..=5).contains(&odds.0))
    }
}

impl Default for TableParty {
    fn default() -> Self {
        Self::under(Procedure::house_rules())
    }
}

/// Parties are counted from 0, in the order in which they set out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PartyNumber(pub u8);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PartyRecord {
    pub number: PartyNumber,
    pub name: String,
    pub astray: Option<Astray>,
    pub corrections: Vec<Correction>,
    /// Under a GM's own procedure, a party that is partway into a hex meets what lives there.
    pub partway_into: Option<HexNumber>,
    pub rolled: LastRolled,
    /// It has the words that were read out when each site was found.
    pub read_out: BTreeMap<SiteRef, Arc<str>>,
    /// The GM's own table gave these words for this weather.
    pub weather_words: Option<(Id<Weather>, String)>,
    /// It has so much of each of the procedure's own stores, by name.
    pub stores: BTreeMap<String, u32>,
    /// It has been short of each of these, or of food, for so many days running.
    pub days_short: BTreeMap<String, u32>,
    pub handouts: Vec<Handout>,
    /// This is the recap of its last evening, as Markdown.
    pub recap: String,
}

impl PartyRecord {
    pub const MOST_HANDOUTS: usize = 30;

    pub fn called(&self) -> &str {
        if self.name.is_empty() { "The party" } else { &self.name }
    }
}

/// When each check was last made, for a procedure that does not make it in every turn.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LastRolled {
    pub weather: Option<Clock>,
    pub lost: Option<Clock>,
    pub encounter: Option<Clock>,
}

/// What a party believes, while it is not where it thinks.
#[derive(Debug, Clone, PartialEq)]
pub struct Astray {
    pub since: Clock,
    pub thinks_at: HexNumber,
    /// It last meant to go this way.
    pub heading: Direction,
    /// With none, it goes the way that it means to, from the wrong place.
    pub veer: Option<Veer>,
    /// This is what it knew when it strayed.
    pub map: PartyMap,
    /// It has each hex that has been seen since, by the place where the party has drawn it.
    pub drawn: BTreeMap<HexNumber, HexNumber>,
}

/// What a party learnt when it found that it had been astray.
#[derive(Debug, Clone, PartialEq)]
pub struct Correction {
    pub since: Clock,
    pub until: Clock,
    /// It has each true hex, by the place where the party had drawn it.
    pub moved: BTreeMap<HexNumber, HexNumber>,
}

impl Correction {
    /// Gives the hex that the party meant, if at that time it pointed to a place on its map.
    pub fn hex_meant(all: &[Self], place: HexNumber, time: Clock) -> HexNumber {
        let mut of_that_time = all.iter().filter(|each| each.since < time && time <= each.until);
        of_that_time.find_map(|each| each.moved.get(&place).copied()).unwrap_or(place)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Veer {
    Left,
    Right,
}

/// The names here are part of how a GM's command is written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handout {
    #[serde(rename = "title")]
    pub title: String,
    /// It is Markdown.
    #[serde(rename = "text")]
    pub text: String,
    #[serde(rename = "picture")]
    pub picture: Option<EncodedImage>,
}

/// A party that is not in play keeps its own place, day and weather.
#[derive(Debug, Clone, PartialEq)]
pub struct WaitingParty {
    pub party: TableParty,
    pub record: PartyRecord,
    pub journey: Journey,
    pub map: PartyMap,
    pub supplies: Supplies,
    pub fatigue: Fatigue,
    pub clock: Clock,
    pub weather: CurrentWeather,
}
