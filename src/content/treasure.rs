//! Treasure types, from `treasure.ron`.

use serde::Deserialize;

use super::{Form, Gold, Id, Item};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    /// Rolled once for each creature, not once for them all.
    #[serde(default)]
    pub each: bool,
    /// Each is a percent chance, and what is there if it comes up.
    pub lots: Vec<(u8, Vec<Lot>)>,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Lot {
    Coins(DiceExpr, Id<Item>),
    Drawn(DiceExpr, Finds),
}

/// The items that a lot is drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Finds {
    Gems,
    /// Gems of 100 gp or less.
    SmallGems,
    Jewellery,
    Magic,
    /// Weapons, armour, shields and helmets.
    Arms,
    NotWeapons,
    Potions,
    Scrolls,
}

impl Finds {
    /// "1 potion", "1d6 gems".
    pub fn counted(self, number: DiceExpr) -> String {
        match self {
            Self::Gems => number.counted("gem", "gems"),
            Self::SmallGems => number.counted("small gem", "small gems"),
            Self::Jewellery => number.counted("piece of jewellery", "pieces of jewellery"),
            Self::Magic => number.counted("magic item", "magic items"),
            Self::Arms => number.counted("magic weapon or piece of armour", "magic weapons or pieces of armour"),
            Self::NotWeapons => number.counted("magic item that is no weapon", "magic items that are no weapons"),
            Self::Potions => number.counted("potion", "potions"),
            Self::Scrolls => number.counted("scroll", "scrolls"),
        }
    }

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
