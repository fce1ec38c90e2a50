//! Ink, parchment and dark panels: what every screen is made of.

pub mod fields;
pub mod fonts;
pub mod forms;
pub mod marks;
pub mod pictures;
pub mod theme;
pub mod widgets;
