//! How far the party has got against the region's threat, and how far the threat has got.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;

use crate::region::HexNumber;

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct ThreatState {
    pub form: ThreatForm,
    pub is_announced: bool,
    pub clues_found: [bool; 3],
    /// The lieutenant who held this clue is dead, though the lair may not have been cleared.
    pub lieutenants_slain: [bool; 3],
    /// Those who hold these hexes have met the party, and will not be surprised again.
    pub on_guard: BTreeSet<HexNumber>,
    pub ally: Ally,
    /// There is none in a sandbox, or once the threat has won or been ended.
    pub next_stage: Option<NextStage>,
    /// It counts the scenes in which it has made itself felt.
    pub times_felt: u8,
    /// Scenes have taken this percentage off its hit points.
    pub weakened: i8,
    pub garrisons_raised: u8,
    pub is_ended: bool,
    /// It was ended without a fight, and this tells how.
    pub peace: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ThreatForm {
    /// Its clues can be followed in any order, and it has lieutenants, a guard and a ward.
    #[default]
    Web,
    /// Each clue leads to the next, and it is no stronger than its kind. Campaigns from version 1 have this.
    Trail,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ally {
    #[default]
    None,
    WaitingAt(HexNumber),
    Won,
}

#[derive(Debug, Clone, PartialEq)]
pub struct NextStage {
    /// Stages are counted from 0.
    pub number: u8,
    pub at: HexNumber,
    /// This is what talk calls the hex.
    pub place: String,
    pub day: u32,
    pub days_between: u32,
    /// The party has been told that it is near.
    pub is_warned_of: bool,
}

/// Something that the party can do to make the last fight easier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strand {
    /// It has the number of the clue that the lieutenant holds, from 0.
    Lieutenant(usize),
    Relic,
    /// It is cut while no outpost stands.
    Outposts,
    Ally,
    /// A party that has scouted its lair has the first round to itself.
    Approaches,
    /// A party that has followed its servants' tracks comes while its retinue is out.
    Habits,
}
