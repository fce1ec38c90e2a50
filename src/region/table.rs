//! This module defines the encounter tables that a GM writes for a region.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{HexNumber, Region};
use crate::{
    content::{Creature, Id, Terrain},
    dice::DiceExpr,
    english::capitalised,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterTable {
    pub name: String,
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hexes: BTreeSet<HexNumber>,
    pub dice: DiceExpr,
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
        let text = self.text.trim();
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
            [self.dice.count()].into_iter().chain(self.entries.iter().map(|entry| entry.up_to.saturating_add(1)));
        firsts.zip(&self.entries).map(|(first, entry)| {
            (if first < entry.up_to { format!("{first}-{}", entry.up_to) } else { entry.up_to.to_string() }, entry)
        })
    }
}

impl Region {
    /// Returns the table with the smallest area that includes the hex, or else a table for the hex's terrain.
    pub fn table_for(&self, at: HexNumber) -> Option<&EncounterTable> {
        let tables = || self.tables.iter().filter(|table| !table.entries.is_empty());
        let by_area = tables().filter(|table| table.hexes.contains(&at)).min_by_key(|table| table.hexes.len());
        by_area.or_else(|| {
            tables().find(|table| self.ground.get(at).is_some_and(|terrain| table.terrains.contains(terrain)))
        })
    }
}
