//! Each rule with fixed dice: a tiny scene, a command, and what came of it.

mod characters;
mod dying;
mod encounters;
mod fights;
mod hazards;
mod scene;
mod secrets;
mod spells;
mod tasks;
mod travel;
mod turns;
mod worked_odds;
