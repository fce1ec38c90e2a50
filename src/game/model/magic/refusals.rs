//! Why a spell cannot be cast or learnt.

use crate::game::model::common::{Mode, Name};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MagicRefusal {
    #[error("Nobody who can cast now has that spell ready.")]
    NoSuchSpell,
    #[error("That spell is of no use {}.", .0.when())]
    WrongTime(Mode),
    #[error("Copying takes a writing kit.")]
    NoWritingKit,
    #[error("No such spell is kept in books.")]
    NotInBooks,
    #[error("{0} has that spell already.")]
    AlreadyInBook(Name),
    #[error("{0} cannot yet cast spells of that level.")]
    LevelTooHigh(Name),
    #[error("{0} has failed at that spell, and cannot try again until the next level.")]
    FailedToLearn(Name),
}
