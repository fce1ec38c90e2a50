//! The steps of an encounter.

use super::state::{Approach, Meeting};
use crate::content::{Creature, Id};

#[derive(Debug, Clone, PartialEq)]
pub enum EncounterStep {
    /// Draws what turns up, which may be only its signs.
    Wander,
    /// Neither a table nor a scene has taken the place of the wanderers.
    DrawCreature,
    Meet(Meeting),
    /// It has the words of a table's row that names no creature.
    TellRow(String),
    Approach(Approach),
    /// One of those met gives their name, and is a friend from now on.
    Befriend(Id<Creature>),
    /// Ends the encounter.
    Part,
}
