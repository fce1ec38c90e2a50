//! Why a character cannot advance, join or leave.

use crate::game::model::common::LONGEST_NAME;
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CharacterRefusal {
    #[error("This level raises one ability that has not been raised before, at every third level only.")]
    CannotRaise,
    #[error("No skill of that class can take the point.")]
    CannotImprove,
    #[error("No skill passes 5-in-6.")]
    NothingToLearn,
    #[error("That ability cannot go higher, or no other can pay for it.")]
    CannotSwap,
    #[error("That caster has no such slot, or knows no such spell of its level.")]
    CannotPrepare,
    #[error("No more than {0} will follow this party's best charisma.")]
    TooManyRetainers(usize),
    #[error("Nobody else is standing.")]
    LastStanding,
    #[error("Only a dead character's place can be taken.")]
    NotVacant,
    #[error("An heir can be sent for only in a settlement.")]
    NoHeirHere,
    #[error("Nobody is about. A stranger may be met from tomorrow's dawn, or in a settlement.")]
    NobodyAboutYet,
    #[error("That retainer has more experience than there is to invest.")]
    TooExperienced,
    #[error("A character needs a name of up to {LONGEST_NAME} letters, scores of 3 to 18, and one of the classes.")]
    UnfitCharacter,
    #[error("That class needs {0}.")]
    ClassBarred(String),
}
