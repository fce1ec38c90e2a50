//! The controls, text and pictures that every screen is made of.

pub mod ability_scores;
pub mod button;
pub mod dialogs;
pub mod fields;
pub mod fonts;
pub mod forms;
pub mod input;
pub mod layout;
pub mod marks;
pub mod pictures;
pub mod report;
pub mod rule_links;
pub mod text;
pub mod tooltip;
