//! Travel in the wilderness.

mod events;
mod journey;
mod party_map;
mod refusals;
mod steps;
mod turn;

pub use events::*;
pub use journey::*;
pub use party_map::*;
pub use refusals::*;
pub use steps::*;
pub use turn::*;
