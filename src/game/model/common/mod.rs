//! Ids, time and the scenario, which every domain uses.

mod actor_id;
mod clock;
mod mode;
mod roll_purpose;
mod scenario;

pub use actor_id::*;
pub use clock::*;
pub use mode::*;
pub use roll_purpose::*;
pub use scenario::*;
