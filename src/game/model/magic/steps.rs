//! What is done with spells and powers.

use super::powers::{PendingPower, PowerSource, SpellPrice};
use crate::{
    content::{Id, Spell},
    game::model::{common::ActorId, items::ItemId},
};

#[derive(Debug, Clone, PartialEq)]
pub enum MagicStep {
    PayPrice(ActorId, SpellPrice),
    Cast {
        caster: ActorId,
        spell: Id<Spell>,
        target: ActorId,
    },
    UseItem {
        user: ActorId,
        item: ItemId,
        target: ActorId,
    },
    /// Finds whom a power catches, and rolls their saves.
    Release {
        user: ActorId,
        source: PowerSource,
        target: ActorId,
    },
    TakeEffect(PendingPower),
    CopySpell(ItemId, ActorId),
}
