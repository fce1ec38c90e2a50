//! The reasons to go anywhere: rumours and quests.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Danger, Feature, Gold, Id, QuestKind},
    region::HexNumber,
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct StoryState {
    /// These have not yet been followed to their end.
    pub rumours: Vec<Rumour>,
    pub quests: Vec<Quest>,
    pub closed: Option<Closing>,
    /// This is the worst country that the party has been warned of.
    pub farthest: Danger,
    /// It has the settlement that the party is in, and the week in which it last had its news.
    pub visit: Option<(HexNumber, u32)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rumour {
    pub text: String,
    /// The map shows this.
    pub label: String,
    /// The party may know only the area that this is in.
    pub to: HexNumber,
    pub danger: Danger,
    /// It is about what is left of an earlier party, which earns nothing to find.
    pub remains: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum RumourSubject {
    Lair(String),
    Place(Id<Feature>),
    Settlement(Id<Feature>),
    Named,
    /// The region's own words say it all.
    Written,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Quest {
    pub kind: Id<QuestKind>,
    pub patron: String,
    pub from: HexNumber,
    pub to: HexNumber,
    pub reward: Gold,
    pub progress: QuestProgress,
    pub taken_on: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuestProgress {
    Offered,
    Taken,
    /// The reward is waiting.
    Achieved,
    Paid,
    /// It was done before it was taken on.
    Lapsed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Closing {
    #[strum(to_string = "won")]
    Won,
    #[strum(to_string = "retired")]
    Retired,
    #[strum(to_string = "lost")]
    Lost,
    /// The threat has taken home.
    #[strum(to_string = "fallen")]
    Fallen,
}

/// How the player closes a campaign, or goes on with one that has closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
pub enum ClosingChoice {
    #[strum(serialize = "retire")]
    Retire,
    #[strum(serialize = "carry-on")]
    CarryOn,
    #[strum(serialize = "new-party")]
    NewParty,
}
