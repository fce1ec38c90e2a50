//! This module defines the treasure types in `treasure.ron`.

use serde::Deserialize;

use super::{Form, Gold, Id, Item};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    /// If this is true, the treasure is rolled once for each creature instead of once for the group.
    #[serde(default)]
    pub each: bool,
    /// Each pair is a percent chance, and the lots that are present if that roll succeeds.
    pub lots: Vec<(u8, Vec<TreasureLot>)>,
}

#[derive(Debug, Clone, Deserialize)]
pub enum TreasureLot {
    Coins(DiceExpr, Id<Item>),
    Drawn(DiceExpr, ItemCategory),
}

/// This is the category of items that a lot is drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ItemCategory {
    Gems,
    /// These are gems worth 100 gp or less.
    SmallGems,
    Jewellery,
    Magic,
    /// These are weapons, armour, shields and helmets.
    Arms,
    NotWeapons,
    Potions,
    Scrolls,
}

impl ItemCategory {
    pub fn includes(self, item: &Item) -> bool {
        let weapon = matches!(item.form, Form::Weapon { .. });
        item.frequency > 0
            && match self {
                Self::Gems => item.form == Form::Gem,
                Self::SmallGems => item.form == Form::Gem && item.price <= Gold(100),
                Self::Jewellery => item.form == Form::Jewellery,
                Self::Magic => !item.is_valuable(),
                Self::Arms => weapon || matches!(item.form, Form::Armour(..) | Form::Shield | Form::Helmet),
                Self::NotWeapons => !item.is_valuable() && !weapon,
                Self::Potions => item.form == Form::Potion,
                Self::Scrolls => item.written_spell().is_some(),
            }
    }
}
