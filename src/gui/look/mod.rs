//! Ink, parchment and dark panels: what every screen is made of.

pub mod asking;
pub mod fields;
pub mod fonts;
pub mod forms;
pub mod input;
pub mod marks;
pub mod notes;
pub mod panels;
pub mod pictures;
pub mod question;
pub mod settings;
pub mod theme;
pub mod widgets;
