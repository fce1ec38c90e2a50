//! The parts of the app that need a real window.

mod platform;
mod players_window;
mod redraw;
mod signals;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((platform::plugin, players_window::plugin, redraw::plugin, signals::plugin));
}
