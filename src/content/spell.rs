//! Spells, from `spells.ron`.

use serde::Deserialize;

use super::{Icon, Lines};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Lower case, as it reads inside a sentence.
    pub name: String,
    pub level: u8,
    pub icon: Icon,
    /// In battlefield hexes; 1 is touch.
    pub range: u8,
    pub effect: Effect,
    pub about: String,
    /// `{who}` casts it on `{whom}`.
    pub prose: Lines,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// Restores hit points, or else ends paralysis.
    Heal(DiceExpr),
    /// Damage that never misses.
    Bolt(DiceExpr),
    /// Takes the living foes within `radius` of the target, nearest first. Each may save.
    Sleep { hit_dice: DiceExpr, radius: u8, strongest: u8 },
}
