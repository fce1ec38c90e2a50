//! What happens with spells and powers.

use crate::{
    content::{Id, Spell},
    game::model::common::Name,
};

#[derive(Debug, Clone, PartialEq)]
pub enum MagicEvent {
    Declared { who: Name, spell: Id<Spell> },
    GaveUp { who: Name, spell: Id<Spell> },
    PaidInBlood { who: Name, damage: u32 },
    Cast { who: Name, whom: Name, spell: Id<Spell> },
    SpellLost { who: Name, spell: Id<Spell> },
    CreaturePowerUsed { who: Name, whom: Name, verb: String },
    NoEffect,
    Raised(Vec<Name>),
    Restored(Vec<Name>),
    BeganCopying,
    CopyingInterrupted { who: Name },
    Learnt { who: Name, spell: Id<Spell> },
    NotLearnt { who: Name, spell: Id<Spell> },
}
