//! Items and supplies.

mod equipment;
mod events;
mod ground;
mod instance;
mod knowledge;
mod refusals;
mod steps;
mod supplies;

pub use equipment::*;
pub use events::*;
pub use ground::*;
pub use instance::*;
pub use knowledge::*;
pub use refusals::*;
pub use steps::*;
pub use supplies::*;
