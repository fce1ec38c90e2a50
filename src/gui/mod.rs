//! The window: screens in egui, over sprites that Bevy draws.

// Each module uses only those in the groups above it.
mod config;
mod requests;
mod screen;
mod settings;
mod theme;

mod widgets;

mod frame;
mod map;
mod party_builder;

mod panels;

mod session;

mod file_errors;

mod menu_panel;
mod navigation;
mod settings_file;

mod overlays;
mod screens;
mod sound;
mod sprites;
mod start_up;
mod window;

mod app;

mod launch;

#[cfg(test)]
mod tests;

pub use launch::open;
pub use start_up::start;
