//! What ties a region together: `factions.ron`, `threats.ron`, `quests.ron` and `gazetteer.ron`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Creature, Feature, Icon, Id, Item, Lines, Terrain};

/// Its lines may use `{faction}`, `{leader}`, `{rival}` and `{place}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FactionKind {
    /// Each is plural, as it reads inside a sentence, and may use `{stem}`: "the {stem} Wardens".
    pub names: Lines,
    pub icon: Icon,
    /// Goes before the leader's name.
    pub title: String,
    /// Its patrols, and the garrison of a seat in the wilds.
    pub creature: Id<Creature>,
    /// With none, its seat is a settlement.
    #[serde(default)]
    pub seat: Option<Id<Feature>>,
    /// Follows "They mean to".
    pub aim: String,
    /// News that it has taken `{place}`.
    pub gains: Lines,
    /// News that it has taken `{place}` from `{rival}`.
    pub seizes: Lines,
    /// What its people say to friends, and to enemies.
    pub welcomes: Lines,
    pub grudges: Lines,
}

/// Its lines may use `{threat}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreatKind {
    /// Each is singular, as it reads inside a sentence, and may use `{stem}`.
    pub names: Lines,
    pub creature: Id<Creature>,
    pub lair: Id<Feature>,
    /// What lies with the last clue, and helps against it.
    pub relic: Id<Item>,
    /// What everyone at home knows. It points to `{place}`, where the first clue is.
    pub opening: String,
    /// Each points on to `{place}`: the next clue, and at last the lair.
    pub clues: [String; 3],
    /// News of it as the weeks pass, worse and worse.
    pub omens: Lines,
    pub ending: String,
    /// Written for one region, and never drawn for another.
    #[serde(default)]
    pub reserved: bool,
}

/// Its lines may use `{patron}`, `{place}` and `{what}`: the dwellers of a lair, or the kind of place.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestKind {
    pub goal: Goal,
    /// For the list of leads.
    pub title: String,
    pub asked: String,
    /// On reaching or clearing the place, for a quest that then has a way back.
    #[serde(default)]
    pub found: Option<String>,
    pub thanked: String,
    /// Written for one region, and never drawn.
    #[serde(skip)]
    pub reserved: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum Goal {
    /// A lair, and come back.
    Clear,
    /// A notable place, and come back.
    Find,
    /// Another settlement, where the reward is paid.
    Reach,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gazetteer {
    /// The first parts of names, by the country they suit.
    pub stems: BTreeMap<Id<Terrain>, Lines>,
    /// Patterns with `{stem}`, by where a settlement stands.
    pub settlements: BTreeMap<Situation, Lines>,
    /// Patterns for a stretch of one terrain.
    pub tracts: BTreeMap<Id<Terrain>, Lines>,
    pub rivers: Lines,
    pub bridges: Lines,
    pub fords: Lines,
    pub passes: Lines,
    pub regions: Lines,
    pub bynames: Lines,
    pub trades: Lines,
    /// What one remembers of a person. Each follows "who".
    pub manners: Lines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
pub enum Situation {
    Shore,
    River,
    Upland,
    Woodland,
    Dry,
    Open,
}
