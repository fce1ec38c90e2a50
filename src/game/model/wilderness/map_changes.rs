//! What the threat has taken and the party has built, and the areas in which its leads lie.

use crate::{
    content::{Id, Terrain, ThreatAct},
    region::HexNumber,
};

/// A hex that the threat's minions hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Outpost {
    pub stage: u8,
    pub act: ThreatAct,
    pub place: String,
    pub garrison: u8,
}

/// All that the party knows of where a place is. The place is within `radius` of `centre`.
#[derive(Debug, Clone, PartialEq)]
pub struct Area {
    pub centre: HexNumber,
    pub radius: u8,
    /// The place is said to lie in this terrain, and beside this.
    pub terrain: Id<Terrain>,
    pub beside: Option<Waymark>,
    /// The party has taken bearings inside it.
    pub is_plotted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Waymark {
    #[strum(to_string = "on a river")]
    River,
    #[strum(to_string = "on a road or trail")]
    Way,
    #[strum(to_string = "by open water")]
    Shore,
}

/// What has told the party more about a lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Informant {
    Talk,
    Guide,
    Prisoner,
    Tracks,
    Sighting,
    Bearings,
    Clue,
}
