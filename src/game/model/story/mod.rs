//! Rumours, quests, scenes, factions and endings.

mod events;
mod factions;
mod refusals;
mod scenes;
mod state;
mod steps;
mod threat;

pub use events::*;
pub use factions::*;
pub use refusals::*;
pub use scenes::*;
pub use state::*;
pub use steps::*;
pub use threat::*;
