//! Why a piece of writing or a ruling is refused.

use super::tools::{LARGEST_RULING, LONGEST_WRITING};
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SoloRefusal {
    #[error("That must be 1 to {LONGEST_WRITING} characters long.")]
    WrongLength,
    #[error("That must be one line of 1 to {0} letters.")]
    UnfitWords(usize),
    #[error("Another of the party has that name.")]
    NameTaken,
    #[error("A ruling adds or takes 1 to {LARGEST_RULING}, or gives an item by its id, and only to the living.")]
    BadRuling,
    #[error("That may be at most {0} characters long.")]
    TooLong(usize),
    #[error("There can be no more than {0} of those.")]
    TooMany(usize),
    #[error(
        "Give the id of a scene that comes by the way, in camp or in town, while the party is above ground with no scene open."
    )]
    BadScene,
    #[error("Only a solo player opens the key.")]
    NotSolo,
}
