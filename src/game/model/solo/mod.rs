//! The solo player's tools.

mod events;
mod refusals;
mod tools;

pub use events::*;
pub use refusals::*;
pub use tools::*;
