//! Each `Screen` has a plugin here. No screen imports another.

mod lobby;
mod open_file;
mod play;
mod setup;
mod table;
mod title;
mod workshop;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        open_file::plugin,
        setup::plugin,
        play::plugin,
        lobby::plugin,
        workshop::plugin,
        table::plugin,
    ));
}
