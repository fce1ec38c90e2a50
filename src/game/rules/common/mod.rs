//! What every rule is written with: dice, the event log, queries for actors, and plans.

pub mod actor_queries;
pub mod class_skills;
pub mod dice_roller;
pub mod edits;
pub mod event_log;
pub mod game_state;
pub mod plan;
pub mod roster;
pub mod runner;
