//! The rules, as small systems over a Bevy world. A `Command` goes in, and `Event`s come out.

mod campaign;
mod character;
mod check;
mod clock;
mod combat;
mod command;
mod encounter;
mod event;
mod gear;
mod magic;
mod orders;
mod refusal;
mod snapshot;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod wilderness;

use std::sync::Arc;

use bevy::ecs::resource::Resource;

pub use campaign::Campaign;
pub use character::{Actor, ActorId, DEATH, Name, Reaction, Recruit, ShieldOrder, Side, Status, move_point};
pub use clock::{Clock, Minutes, Watch};
pub use combat::{Battle, Deed, Ending, Field, MightyDeed, Tile, choose};
pub use command::{Command, FREE_FORMS};
pub use encounter::{Approach, Mood};
pub use event::{Event, Goods, Purpose};
pub use gear::{Handling, Measure, Place, Thing, ThingId, Wares};
pub use magic::{Incantation, Price};
pub use refusal::Refusal;
pub use snapshot::Snapshot;
pub use steps::Prompt;
pub use view::{Fact, Mode, Preview, View};
pub use wilderness::{Action, Sight, Task};

use crate::{content::Content, region::Region};

/// What a campaign is played on. It never changes.
#[derive(Resource, Debug, Clone)]
pub struct Setting {
    pub region: Arc<Region>,
    pub content: Arc<Content>,
    pub seed: u64,
}
