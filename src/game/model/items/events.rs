//! What happens to items and supplies. An item goes by the name that the party had for it at the time.

use super::{steps::ItemAction, supplies::Goods};
use crate::{
    content::{Gold, Id, Item},
    game::model::common::Name,
};

#[derive(Debug, Clone, PartialEq)]
pub enum ItemEvent {
    Gained(Goods),
    Lost(Goods),
    Paid(Gold),
    Sold {
        item: String,
        price: Gold,
    },
    Looted(Vec<String>),
    LeftLying(LeftLying),
    /// For a gift, `who` is the one who gets it.
    Handled {
        who: Name,
        item: String,
        action: ItemAction,
    },
    Used {
        who: Name,
        whom: Option<Name>,
        item: String,
        kind: Id<Item>,
        only_tried: bool,
    },
    Named {
        who: Name,
        item: String,
        name: Name,
    },
    UsedUp(Id<Item>),
    Identified {
        looks: String,
        kind: Id<Item>,
    },
    Sensed {
        who: Name,
        item: String,
        magical: bool,
    },
    ExaminationFailed {
        who: Name,
        item: String,
    },
    Cursed {
        who: Name,
    },
    Uncursed(Vec<Name>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum LeftLying {
    /// The player chose to leave it.
    Gold(Gold),
    /// Nobody has room for it.
    ExcessGold(Gold),
    /// It would slow the party, or nobody has room for it.
    HeavyLoot(Vec<String>),
}
