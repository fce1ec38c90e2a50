//! Dungeons.

mod events;
mod refusals;
mod state;
mod steps;
mod visit;

pub use events::*;
pub use refusals::*;
pub use state::*;
pub use steps::*;
pub use visit::*;
