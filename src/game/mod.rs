//! The rules, as small systems over a Bevy world. A `Command` goes in, and `Event`s come out.

mod aside;
mod campaign;
mod character;
mod check;
mod clock;
mod combat;
mod command;
mod dungeon;
mod encounter;
mod event;
mod gear;
mod magic;
mod orders;
mod paper;
mod purpose;
mod refusal;
mod setting;
mod snapshot;
mod steps;
mod story;
mod table;
#[cfg(test)]
pub mod tests;
mod town;
mod view;
mod wilderness;

pub use aside::{Aside, LONGEST_WRITING, Likelihood, Ruling, Twist};
pub use campaign::Campaign;
pub use character::{
    Actor, ActorId, DEATH, Dead, LONGEST_NAME, Merit, Name, Newcomer, Policy, Reaction, Recruit, Side, Status,
    Successor, move_point,
};
pub use clock::{Clock, Minutes, Watch};
pub use combat::{Battle, Deed, Ending, Field, Fitting, MightyDeed, Tile, best_target, choose};
pub use command::{Command, FREE_FORMS};
pub use dungeon::{FATES, Misfortune, Missed, PRECAUTIONS, Seen, Wedge, Work};
pub use encounter::{Approach, Mood};
pub use event::{Event, Goods};
pub use gear::{Handling, Measure, Place, Thing, ThingId, Wares};
pub use magic::{Incantation, Price};
pub use orders::needs_rest;
pub use paper::{Fiat, Paper, PaperParty, Sighting};
pub use purpose::Purpose;
pub use refusal::Refusal;
pub use setting::Setting;
pub use snapshot::Snapshot;
pub use steps::Prompt;
pub use story::{Closing, FactionId, News, Quest, Regard, Sequel, Stage, Subject};
pub use table::Overrule;
pub use town::{Service, Trade};
pub use view::{Depths, Fact, KnownDoor, KnownHex, KnownLead, KnownRoom, LeadKind, Mode, OpenScene, Preview, View};
pub use wilderness::{Action, Sight, Task};
