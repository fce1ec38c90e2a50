//! Characters: their sheets, health and derived numbers.

mod conditions;
mod events;
mod experience;
mod health;
mod refusals;
mod sheet;
mod stats;
mod steps;
mod succession;

pub use conditions::*;
pub use events::*;
pub use experience::*;
pub use health::*;
pub use refusals::*;
pub use sheet::*;
pub use stats::*;
pub use steps::*;
pub use succession::*;
