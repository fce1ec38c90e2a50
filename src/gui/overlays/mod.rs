//! The overlays and dialogs that open over a screen.

mod open_overlay;
mod rulebook;
mod save_dialogs;
mod settings_page;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((open_overlay::plugin, save_dialogs::plugin));
}
