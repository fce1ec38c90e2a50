//! Spells and powers.

mod events;
mod powers;
mod refusals;
mod steps;

pub use events::*;
pub use powers::*;
pub use refusals::*;
pub use steps::*;
