//! The GM's table.

mod commands;
mod events;
mod parties;
mod state;

pub use commands::*;
pub use events::*;
pub use parties::*;
pub use state::*;
