//! Fights and wounds.

mod actions;
mod events;
mod field;
mod refusals;
mod state;
mod steps;

pub use actions::*;
pub use events::*;
pub use field::*;
pub use refusals::*;
pub use state::*;
pub use steps::*;
