//! What happens in a settlement.

use crate::{
    content::{Id, Skill, Spell, Work},
    game::model::common::{Clock, Name},
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq)]
pub enum TownEvent {
    Stayed { at: HexNumber, from: Clock, days: u16 },
    Built { work: Work, at: HexNumber },
    BoughtMule,
    BoughtMounts,
    BoughtBoat,
    GuideHired { who: Name },
    GuideLeft { who: Name },
    LeftWithSmith { weapon: String, ready: Clock },
    Silvered { who: Name, weapon: String },
    Prayed { who: Name, spell: Id<Spell> },
    Trained { who: Name, skill: Skill, went_well: bool, done: u8, toward: u8 },
}
