//! Why something cannot be done with an item.

use crate::{
    content::EquipmentBan,
    game::model::common::{LONGEST_NAME, Name},
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ItemRefusal {
    #[error("The party has no such thing, and none lies here.")]
    NoSuchItem,
    #[error("It must be picked up first.")]
    NotCarried,
    #[error("That is more than can be carried.")]
    TooHeavy,
    #[error("{0} may not use {1}.")]
    Banned(Name, EquipmentBan),
    #[error("The {0} is cursed, and will not let go.")]
    Cursed(String),
    #[error("Only a magic-user can sense magic, or an acolyte or a mage by skill.")]
    NobodySensesMagic,
    #[error("It has yet to be read. A cipher takes the spell read magic.")]
    Unread,
    #[error("That takes a caster of the right kind.")]
    WrongKindOfCaster,
    #[error("It will not work again until dawn.")]
    SpentForToday,
    #[error("A name has 1 to {LONGEST_NAME} letters.")]
    UnfitName,
}
