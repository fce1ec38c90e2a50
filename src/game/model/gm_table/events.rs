//! What happens only at the GM's table.

use super::commands::GmCommand;
use crate::game::model::common::Name;

#[derive(Debug, Clone, PartialEq)]
pub enum GmEvent {
    CommandGiven(GmCommand),
    /// The rows of the table for a failed retreat are counted from 0.
    FateRolled {
        who: Name,
        row: usize,
    },
}
