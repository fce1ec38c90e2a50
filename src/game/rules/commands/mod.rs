//! From a command to the rule that checks it, and the commands that run on by themselves.

pub mod fighting_on;
pub mod item_actions;
pub mod routing;
pub mod standing_orders;
pub mod undo;
