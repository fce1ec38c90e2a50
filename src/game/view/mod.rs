//! What the party knows, and what it may do. The window, the terminal and the bot all see the game through this.
//!
//! Its types list what a player may see, and none of their public parts can hold a secret. `describe` puts it in words.

mod actors;
mod cast;
mod dungeon;
mod fight;
mod gm_table;
mod intents;
mod items;
mod leads;
mod map;
mod offers;
mod party_view;
mod people;
mod question;
mod story;
mod threat;
mod town;
mod wilderness;
mod works;

pub use actors::*;
pub use dungeon::*;
pub use fight::*;
pub use intents::*;
pub use leads::*;
pub use map::*;
pub use party_view::*;
pub use question::*;
pub use story::*;
pub use threat::*;
