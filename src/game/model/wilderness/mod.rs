//! Travel in the wilderness.

mod events;
mod journey;
mod map_changes;
mod party_map;
mod refusals;
mod steps;
mod turn;

pub use events::*;
pub use journey::*;
pub use map_changes::*;
pub use party_map::*;
pub use refusals::*;
pub use steps::*;
pub use turn::*;
