//! What makes a character someone, from `people.ron`: backgrounds, traits, marks and wants.

use serde::{Deserialize, Serialize};

use super::Content;
use crate::content::{
    catalog::Id,
    character::{Ability, Skill},
};

/// Something true of a person, which scenes can ask for. In its texts the person is `{a}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quality {
    pub kind: QualityKind,
    /// It is in lower case. A mark's texts may use `{about}`, for whoever or whatever left it.
    pub name: String,
    /// It follows a name, as in "was a poacher".
    pub says: String,
    pub about: String,
    /// It adds 1 to this in a scene, and to nothing in the house rules.
    #[serde(default)]
    pub knack: Option<Knack>,
    /// Nobody is given this trait together with one of these.
    #[serde(default)]
    pub opposes: Vec<Id<Quality>>,
    #[serde(default)]
    pub last_words: Vec<String>,
    /// One of these may say what becomes of the person.
    #[serde(default)]
    pub epilogues: Vec<String>,
    /// A mark is gained by this, or else only in a scene.
    #[serde(default)]
    pub gained_by: Option<Ordeal>,
    /// This is told when a mark is gained.
    #[serde(default)]
    pub told: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum QualityKind {
    Background,
    Trait,
    Mark,
    Want,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, derive_more::Display)]
pub enum Knack {
    Skill(Skill),
    Ability(Ability),
}

/// Something in play that may leave a mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Ordeal {
    StruckDown,
    SawAFriendKilled,
    LostAFriend,
    SlewALeader,
    Starved,
    Drained,
    RanAway,
    FoundTheWay,
    SavedByArmour,
    Poisoned,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pronouns {
    She,
    He,
    They,
}

impl Pronouns {
    /// A slot such as `{a:their}` has one of these after its role.
    pub const FORMS: [&str; 4] = ["they", "them", "their", "self"];

    /// These are in the order of `FORMS`.
    pub fn forms(self) -> [&'static str; 4] {
        match self {
            Self::She => ["she", "her", "her", "herself"],
            Self::He => ["he", "him", "his", "himself"],
            Self::They => ["they", "them", "their", "themself"],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TieKind {
    Friend,
    Rival,
    /// The first owes the second.
    Debt,
}

/// Something that has happened, which a scene can ask about for some days.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Recent {
    Fight,
    Defeat,
    /// People who fought the party ran or surrendered.
    Spared,
    Lost,
    Dungeon,
    Treasure,
    Level,
    Stage,
    Leader,
    Hazard,
    Death,
    RivalsWon,
    RivalsBeaten,
}

impl Recent {
    pub fn days_remembered(self) -> u32 {
        if matches!(self, Self::Death | Self::RivalsWon | Self::RivalsBeaten) { 10 } else { 2 }
    }
}

/// How a settlement has come out of its trouble.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fortune {
    Better,
    Worse,
}

impl Content {
    pub fn qualities_of(&self, kind: QualityKind) -> impl Iterator<Item = (&Id<Quality>, &Quality)> {
        self.qualities.iter().filter(move |(_, quality)| quality.kind == kind)
    }

    /// It goes by the first word of the name. A name that is in neither list has "they".
    pub fn pronouns_for(&self, name: &str) -> Pronouns {
        let has_it = |names: &[String]| names.iter().any(|listed| name.split(' ').next() == Some(listed));
        match () {
            () if has_it(&self.campaign.people.feminine_names) => Pronouns::She,
            () if has_it(&self.campaign.people.masculine_names) => Pronouns::He,
            () => Pronouns::They,
        }
    }
}
