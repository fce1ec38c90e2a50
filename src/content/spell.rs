//! Spells, from `spells.ron`.

use serde::Deserialize;

use super::{Icon, Lines, Power};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Lower case, as it reads inside a sentence.
    pub name: String,
    /// One of level 0 takes no slot, and is paid for with another spell or with blood.
    pub level: u8,
    pub traditions: Vec<Tradition>,
    pub icon: Icon,
    pub power: Power,
    pub about: String,
    /// `{who}` casts it on `{whom}`.
    pub prose: Lines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Tradition {
    /// Prepared from the caster's book.
    Arcane,
    /// Prepared from all that there are.
    Divine,
}
