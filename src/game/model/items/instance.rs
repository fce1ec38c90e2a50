//! One item that exists in the game, as against the kind of item that the data describes.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Coins, Content, Form, Gold, Id, Item, Uses},
    dice::{Advantage, Dice, Modifier},
    game::model::common::Name,
};

/// Items are numbered as they turn up, so that the number gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display)]
#[serde(transparent)]
pub struct ItemId(pub u32);

#[derive(Debug, Clone, PartialEq)]
pub struct ItemInstance {
    pub id: ItemId,
    pub kind: Id<Item>,
    pub state: ItemState,
    /// An item with no slot is in the pack.
    pub slot: Option<EquipSlot>,
    /// It earns this much experience on reaching a settlement.
    pub found: Gold,
    /// It is part of a newcomer's kit, which no market pays for.
    pub issued: bool,
    /// A name from the player makes an heirloom of it.
    pub name: Option<Name>,
}

/// What can differ between two items of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemState {
    Whole,
    Charges(u32),
    Coins(Coins),
    /// A shield has this plus left.
    Plus(i8),
    Silvered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EquipSlot {
    Hand,
    /// A second weapon is used while no shield is.
    OffHand,
    Missile,
    Shield,
    Body,
    Head,
    Adornment,
}

/// Items that have been rolled, and are not yet numbered or picked up.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Loot(pub Vec<(Id<Item>, ItemState)>);

impl EquipSlot {
    pub fn of(item: &Item) -> Option<Self> {
        Some(match item.form {
            Form::Weapon { range: None, .. } => Self::Hand,
            Form::Weapon { .. } => Self::Missile,
            Form::Shield => Self::Shield,
            Form::Armour(..) => Self::Body,
            Form::Helmet => Self::Head,
            Form::Ring | Form::Garment => Self::Adornment,
            _ => return None,
        })
    }
}

impl ItemState {
    pub fn of_new(item: &Item, dice: &mut Dice) -> Self {
        match (&item.form, item.uses) {
            (Form::Shield, _) => Self::Plus(item.plus),
            (Form::Coin, _) => Self::Coins(Coins(1)),
            (_, Uses::Charges(charges)) => {
                Self::Charges(dice.roll(charges, Modifier(0), Advantage::NONE).total().max(1).cast_unsigned())
            }
            (_, Uses::Daily) => Self::Charges(1),
            (_, Uses::Once) => Self::Whole,
        }
    }

    pub fn coins(self) -> Option<Coins> {
        if let Self::Coins(coins) = self { Some(coins) } else { None }
    }
}

impl ItemInstance {
    pub fn data<'c>(&self, content: &'c Content) -> &'c Item {
        &content.items[&self.kind]
    }

    /// Whatever might be magical counts too, or the number of heirlooms would tell.
    pub fn is_an_heirloom(&self, content: &Content) -> bool {
        let data = self.data(content);
        self.name.is_some() || data.magical || data.looks.is_some() || data.is_valuable()
    }

    pub fn plus(&self) -> i8 {
        if let ItemState::Plus(plus) = self.state { plus } else { 0 }
    }

    pub fn weight(&self, content: &Content) -> Coins {
        self.state.coins().unwrap_or_else(|| self.data(content).weight)
    }

    /// A shield that has lost pluses is worth that much less.
    pub fn worth(&self, content: &Content) -> Gold {
        let data = self.data(content);
        let share = |part: u32, whole: u32| {
            Gold((u64::from(data.price.0) * u64::from(part) / u64::from(whole)).try_into().unwrap_or(u32::MAX))
        };
        match self.state {
            ItemState::Coins(coins) => share(coins.0, 100),
            ItemState::Plus(left) if data.plus > 0 => {
                share(left.max(0).unsigned_abs().into(), data.plus.unsigned_abs().into())
            }
            _ => data.price,
        }
    }

    /// Adds it to a pack or a pile, where coins of one metal run together.
    pub fn add_to(self, items: &mut Vec<Self>) {
        match (items.iter_mut().find(|other| other.kind == self.kind), self.state) {
            (Some(Self { state: ItemState::Coins(coins), found, .. }), ItemState::Coins(more)) => {
                *coins += more;
                *found += self.found;
            }
            _ => items.push(self),
        }
    }
}
