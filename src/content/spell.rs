//! This module defines the spells in `spells.ron`.

use serde::Deserialize;

use super::{Icon, Power, TextVariants};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// The name is in lower case, as it reads inside a sentence.
    pub name: String,
    /// A level 0 spell takes no slot. The caster pays for it with another spell or with hit points.
    pub level: u8,
    pub traditions: Vec<Tradition>,
    pub icon: Icon,
    pub power: Power,
    pub about: String,
    /// These lines describe `{who}` casting the spell on `{whom}`.
    pub prose: TextVariants,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Tradition {
    /// An arcane caster prepares spells from their own book.
    Arcane,
    /// A divine caster can prepare any divine spell.
    Divine,
}
