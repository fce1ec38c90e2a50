//! This module defines the encounter tables that a GM writes for a region.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{HexNumber, Region, markup};
use crate::{
    content::{Creature, Hours, Id, Terrain},
    dice::{DiceExpr, ParseDiceError},
    english::capitalised,
};

#[derive(Debug, Clone, Copy, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub enum TableDice {
    Plain(DiceExpr),
    /// Two kinds of dice are added, as in d8 + d12.
    Sum(DiceExpr, DiceExpr),
    /// One d6 gives the tens, and another the units.
    D66,
}

impl From<DiceExpr> for TableDice {
    fn from(dice: DiceExpr) -> Self {
        Self::Plain(dice)
    }
}

impl TableDice {
    pub fn roll(self, mut throw: impl FnMut(DiceExpr) -> u32) -> u32 {
        match self {
            Self::Plain(dice) => throw(dice),
            Self::Sum(first, second) => throw(first) + throw(second),
            Self::D66 => 10 * throw(DiceExpr::D6) + throw(DiceExpr::D6),
        }
    }

    pub fn least(self) -> u32 {
        self.roll(|dice| dice.least().max(0).unsigned_abs())
    }

    pub fn greatest(self) -> u32 {
        self.roll(|dice| dice.greatest().max(0).unsigned_abs())
    }

    /// Gives the next total that can be rolled.
    pub fn after(self, total: u32) -> u32 {
        total.saturating_add(if self == Self::D66 && total % 10 == 6 { 5 } else { 1 })
    }

    pub fn short(self) -> String {
        if let Self::Plain(dice) = self { dice.short() } else { self.to_string() }
    }
}

impl std::fmt::Display for TableDice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Plain(dice) => dice.fmt(f),
            Self::Sum(first, second) => write!(f, "{} + {}", first.short(), second.short()),
            Self::D66 => f.write_str("d66"),
        }
    }
}

impl std::str::FromStr for TableDice {
    type Err = ParseDiceError;

    /// A die of 66 sides is written "1d66".
    fn from_str(text: &str) -> Result<Self, ParseDiceError> {
        let sum =
            text.split_once('+').and_then(|(first, second)| Some(Self::Sum(first.parse().ok()?, second.parse().ok()?)));
        sum.or(text.trim().eq_ignore_ascii_case("d66").then_some(Self::D66))
            .map_or_else(|| text.parse().map(Self::Plain), Ok)
    }
}

fn is_any_hour(hours: &Hours) -> bool {
    *hours == Hours::default()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterTable {
    pub name: String,
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hexes: BTreeSet<HexNumber>,
    #[serde(default, skip_serializing_if = "is_any_hour")]
    pub hours: Hours,
    pub dice: TableDice,
    /// The entries are in increasing order of `up_to`.
    pub entries: Vec<TableEntry>,
    /// This keeps the list as it was typed in the workshop, if some of it could not be turned into entries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableEntry {
    pub up_to: u32,
    pub text: String,
    /// If there is no creature, the text is shown and nothing else happens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub creature: Option<Id<Creature>>,
    /// If this is `None`, the danger of the hex decides how many appear.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<DiceExpr>,
}

impl TableEntry {
    /// Returns the entry's text with the rolled number in place of its dice. It returns `None` if the text only names
    /// the creature.
    pub fn told(&self, count: u8, kind: &Creature) -> Option<String> {
        let plain = markup::plain(&self.text);
        let text = plain.as_str();
        // A name in another order, or with its number after it, tells no more than the meeting will.
        let is_of_the_name = |word: &str| {
            word.contains(char::is_numeric)
                || [&kind.name, &kind.plural].iter().any(|name| name.to_lowercase().contains(word))
        };
        if text.to_lowercase().split(|letter: char| !letter.is_alphanumeric()).all(is_of_the_name) {
            return None;
        }
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is_an_amount = first.contains(|letter: char| letter.is_ascii_digit()) && self.number.is_some();
        let is_an_article = ["a", "an", "one", "the"].contains(&&*first.to_lowercase());
        let subject = if is_an_amount || is_an_article { rest.trim_start() } else { text };
        let after =
            |name: &String| subject.get(name.len()..).filter(|_| subject[..name.len()].eq_ignore_ascii_case(name));
        match after(&kind.plural).or(after(&kind.name)) {
            Some("" | ".") => None,
            Some(more) if is_an_amount => Some(capitalised(&format!("{}{more}", kind.counted(count)))),
            _ if is_an_amount => Some(format!("{count} {subject}")),
            _ => Some(text.into()),
        }
    }
}

impl EncounterTable {
    pub fn entry(&self, total: u32) -> Option<&TableEntry> {
        self.entries.iter().find(|entry| total <= entry.up_to).or(self.entries.last())
    }

    /// Returns each entry with the rolls that select it, such as "3" or "4-6".
    pub fn rows(&self) -> impl Iterator<Item = (String, &TableEntry)> {
        let firsts =
            [self.dice.least()].into_iter().chain(self.entries.iter().map(|entry| self.dice.after(entry.up_to)));
        firsts.zip(&self.entries).map(|(first, entry)| {
            (if first < entry.up_to { format!("{first}-{}", entry.up_to) } else { entry.up_to.to_string() }, entry)
        })
    }
}

impl Region {
    /// Gives the table that an entry says to roll on, as in "Roll on Dragons" or "[[Dragons]]".
    pub fn table_named_by(&self, entry: &TableEntry) -> Option<&EncounterTable> {
        let words = markup::plain(&entry.text).to_lowercase();
        let mut name = words.trim_end_matches('.');
        for opening in ["roll ", "again ", "see ", "on ", "the "] {
            name = name.strip_prefix(opening).unwrap_or(name);
        }
        let is_named = |table: &&EncounterTable| {
            [name, name.trim_end_matches(" table")].contains(&table.name.to_lowercase().as_str())
        };
        self.tables
            .iter()
            .filter(|table| !table.entries.is_empty())
            .find(is_named)
            .filter(|_| entry.creature.is_none() || name.len() < words.len())
    }

    /// Returns the table with the smallest area that includes the hex, or else a table for the hex's terrain.
    /// `now` is `Hours::Any` for a table of whatever hours.
    pub fn table_for(&self, at: HexNumber, now: Hours) -> Option<&EncounterTable> {
        let is_in_use = |table: &&EncounterTable| table.hours == now || is_any_hour(&table.hours) || is_any_hour(&now);
        let tables = || self.tables.iter().filter(|table| !table.entries.is_empty()).filter(is_in_use);
        let by_area = tables().filter(|table| table.hexes.contains(&at)).min_by_key(|table| table.hexes.len());
        by_area.or_else(|| {
            tables().find(|table| self.ground.get(at).is_some_and(|terrain| table.terrains.contains(terrain)))
        })
    }
}
