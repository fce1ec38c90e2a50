//! A spell as it is chosen, and a power on its way to taking effect.

use crate::{
    content::{Id, Item, Spell},
    game::model::common::ActorId,
};

/// A spell, and for a minor spell what is given for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpellChoice {
    pub spell: Id<Spell>,
    pub price: Option<SpellPrice>,
    /// It names the caster where several could cast it.
    pub by: Option<ActorId>,
}

impl SpellChoice {
    pub fn plain(spell: &Id<Spell>) -> Self {
        Self { spell: spell.clone(), price: None, by: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SpellPrice {
    /// The caster takes a hit die of damage.
    Blood,
    Spell(Id<Spell>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum PowerSource {
    Spell(Id<Spell>),
    /// It has the power's place among those of its user.
    Creature(usize),
    Item(Id<Item>),
}

/// A power whose saves have been rolled, and which has yet to take effect.
#[derive(Debug, Clone, PartialEq)]
pub struct PendingPower {
    pub user: ActorId,
    pub source: PowerSource,
    pub caught: Vec<ActorId>,
    pub saved: Vec<ActorId>,
}
