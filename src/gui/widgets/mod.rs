//! The controls, text and pictures that every screen is made of.

pub mod ability_scores;
pub mod artwork;
pub mod button;
pub mod cues;
pub mod dialogs;
pub mod fields;
pub mod file_paths;
pub mod fonts;
pub mod forms;
pub mod input;
pub mod layout;
pub mod marks;
pub mod markup;
pub mod pictures;
pub mod portraits;
pub mod renders;
pub mod report;
pub mod rule_links;
pub mod stage;
pub mod text;
pub mod tooltip;
