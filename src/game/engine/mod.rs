//! The campaign: its world, the loop that takes its steps, and snapshots of it.

mod after_command;
mod campaign;
mod dispatch;
mod openings;
mod snapshot;
mod soundness;

pub use campaign::*;
pub use snapshot::*;
