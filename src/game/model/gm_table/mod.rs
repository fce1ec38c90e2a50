//! The GM's table.

mod commands;
mod events;
mod state;

pub use commands::*;
pub use events::*;
pub use state::*;
