//! Encounters and monsters.

mod events;
mod refusals;
mod state;
mod steps;

pub use events::*;
pub use refusals::*;
pub use state::*;
pub use steps::*;
