//! This module defines the story data in `factions.ron`, `threats.ron`, `quests.ron` and `gazetteer.ron`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Creature, Feature, Icon, Id, Item, Terrain, TextVariants, ThreatStage, leader::Leader};
use crate::content::campaign::Reliance;

/// A faction kind's lines may use `{faction}`, `{leader}`, `{rival}` and `{place}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FactionKind {
    /// Each name is plural and written as it reads inside a sentence. It may use `{stem}`, as in "the {stem} Wardens".
    pub names: TextVariants,
    pub icon: Icon,
    /// The title goes before the leader's name.
    pub title: String,
    /// This creature makes up the faction's patrols, and the garrison of a seat in the wilderness.
    pub creature: Id<Creature>,
    /// If this is `None`, the faction's seat is a settlement.
    #[serde(default)]
    pub seat: Option<Id<Feature>>,
    /// The aim is written to follow "They mean to".
    pub aim: String,
    /// These lines report that the faction has taken `{place}`.
    pub gains: TextVariants,
    /// These lines report that the faction has taken `{place}` from `{rival}`.
    pub seizes: TextVariants,
    /// The faction's members say `welcomes` to friends and `grudges` to enemies.
    pub welcomes: TextVariants,
    pub grudges: TextVariants,
}

/// A threat kind's lines may use `{threat}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThreatKind {
    /// Each name is singular and written as it reads inside a sentence. It may use `{stem}`.
    pub names: TextVariants,
    pub creature: Id<Creature>,
    pub lair: Id<Feature>,
    /// This item is found with the last clue, and helps against the threat.
    pub relic: Id<Item>,
    /// This is what everyone at home knows of the threat. It points to `{place}`, where the first clue is.
    pub opening: String,
    /// In each clue, `{place}` is where the next clue is. In the last clue, it is the lair.
    pub clues: [String; 3],
    /// These lines are news of the threat as the weeks pass, in order of increasing severity.
    pub omens: TextVariants,
    pub ending: String,
    /// The last stage must be `TakeHome`. Without stages, minions or lieutenants, it has those of `campaign.ron`.
    #[serde(default)]
    pub stages: Vec<ThreatStage>,
    /// It is this in the last fight. Without one it is its `creature`, made stronger as `campaign.ron` says.
    #[serde(default)]
    pub villain: Option<Id<Leader>>,
    /// These creatures hold its outposts, and guard its lair.
    #[serde(default)]
    pub minions: Option<Id<Creature>>,
    #[serde(default)]
    pub lieutenants: Vec<Id<Leader>>,
    #[serde(default)]
    pub relies_on: Reliance,
    /// A region may have this telling of its story in place of the first.
    #[serde(default)]
    pub retold: Option<Retelling>,
    /// A reserved threat was written for one region, and is never chosen at random for another.
    #[serde(default)]
    pub reserved: bool,
}

/// A quest kind's lines may use `{patron}`, `{place}` and `{what}`. `{what}` is the inhabitants of a lair, or the kind
/// of place.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestKind {
    pub goal: Goal,
    /// The title is shown in the list of leads.
    pub title: String,
    pub asked: String,
    /// This is shown when the party reaches or clears the place, if the quest then requires a return to the patron.
    #[serde(default)]
    pub found: Option<String>,
    pub thanked: String,
    /// A reserved quest was written for one region, and is never chosen at random.
    #[serde(skip)]
    pub reserved: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum Goal {
    /// The party must clear a lair and come back.
    Clear,
    /// The party must find a notable place and come back.
    Find,
    /// The party must reach another settlement, where the reward is paid.
    Reach,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NameTables {
    /// These are the first parts of names, keyed by the terrain that they suit.
    pub stems: BTreeMap<Id<Terrain>, TextVariants>,
    /// These name patterns use `{stem}`, and are keyed by the surroundings of the settlement.
    pub settlements: BTreeMap<SettlementLocation, TextVariants>,
    /// These are name patterns for a connected area of one terrain.
    pub tracts: BTreeMap<Id<Terrain>, TextVariants>,
    pub rivers: TextVariants,
    pub bridges: TextVariants,
    pub fords: TextVariants,
    pub passes: TextVariants,
    pub regions: TextVariants,
    pub bynames: TextVariants,
    pub trades: TextVariants,
    /// These are memorable traits of people, each written to follow "who".
    pub manners: TextVariants,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
pub enum SettlementLocation {
    Shore,
    River,
    Upland,
    Woodland,
    Dry,
    Open,
}

/// Another truth behind the same threat. Its texts have the slots of the first telling's.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Retelling {
    #[serde(default)]
    pub relies_on: Reliance,
    pub opening: String,
    pub clues: [String; 3],
    pub ending: String,
    pub last_words: String,
}
