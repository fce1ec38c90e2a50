//! Sound. All of it is synthesised when it is first wanted, and is played on a thread of its own.

// Each module uses only those in the groups above it.
mod synth;

mod ambience;
mod music;

mod effects;

pub mod cues;
#[cfg(target_os = "linux")]
mod pulse;

mod player;

#[cfg(test)]
mod tests;

pub use effects::Effect;
pub use player::{Mix, Player, Volumes};
