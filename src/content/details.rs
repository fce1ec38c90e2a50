//! What is dealt out to stocked hexes for a GM to run, from `threads.ron`, `situations.ron`, `habits.ron` and
//! `particulars.ron`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Content, Creature, Id};

/// Who is at a site.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum SiteClass {
    Settlement,
    Speakers,
    Beasts,
    Undead,
    /// Nobody lairs there.
    Place,
}

/// It ties two hexes together. Its lines may use `{here}`, `{there}`, `{person}`, `{gold}`, `{them}` and `{others}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thread {
    pub from: Vec<SiteClass>,
    pub to: Vec<SiteClass>,
    pub here: String,
    pub there: String,
    /// It heads the thread at both ends.
    pub lead: String,
}

/// Its lines may use `{them}`, `{person}` and `{gold}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub of: SiteClass,
    pub going_on: String,
    pub hidden: String,
    pub if_meddled: String,
}

/// What a kind of creature is found doing, and what is said of its lair.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Habits {
    /// Each is a sentence with no subject, for a dungeon's room.
    pub indoors: Vec<String>,
    /// Each follows "1d6 goblins," in an encounter table.
    pub abroad: Vec<String>,
    /// Each uses `{place}`.
    pub rumours: Vec<String>,
}

impl Content {
    /// A GM's own creature has none, even if it has the id of one of ours.
    pub fn habits_of(&self, creature: &Id<Creature>) -> Option<&Habits> {
        self.habits.get(creature.as_str()).filter(|_| !self.creatures[creature].is_homebrew)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Particulars {
    /// These add to the `found` lines of a kind of site, by its id.
    pub seen: BTreeMap<String, Vec<String>>,
    /// Each uses `{person}`.
    pub rulers: Vec<String>,
    pub inns: Vec<String>,
    /// Each follows "Wants".
    pub wants: Vec<String>,
    /// Each follows "Secretly".
    pub secrets: Vec<String>,
    /// What is said of `{place}`, and the truth.
    pub false_rumours: Vec<(String, String)>,
    pub small_secrets: Vec<String>,
    /// Each is what goes on in a dungeon between `{them}`, who are several and can talk, and `{others}`. It may also use
    /// `{person}` and `{gold}`.
    pub dealings: Vec<String>,
    /// Each is the same for any two groups.
    pub feuds: Vec<String>,
    /// They are by the id of a kind of faction.
    pub factions: BTreeMap<String, FactionPlans>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FactionPlans {
    pub sign: String,
    /// It makes these in order if it is left alone. Each may use `{place}`.
    pub moves: Vec<String>,
}
