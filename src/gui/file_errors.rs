//! This module tells the user that a file could not be read or written.

use bevy::prelude::*;

use super::{
    screen::Screen,
    session::{region_editor::RegionEditor, solo_game::SoloGame},
    widgets::fonts::Fonts,
};
use crate::source::FileError;

#[derive(Event)]
pub struct FileFailed(pub FileError);

/// The menu screens show this until the user goes elsewhere.
#[derive(Resource, Default)]
pub struct LastFileError(pub Option<FileError>);

pub fn plugin(app: &mut App) {
    app.init_resource::<LastFileError>().add_observer(show_file_error);
}

fn show_file_error(
    failure: On<FileFailed>,
    screen: Res<State<Screen>>,
    mut last_error: ResMut<LastFileError>,
    mut fonts: ResMut<Fonts>,
    solo: Option<ResMut<SoloGame>>,
    editor: Option<ResMut<RegionEditor>>,
) {
    let text = failure.0.to_string();
    fonts.cover([text.as_str()].into_iter());
    last_error.0 = Some(failure.0.clone());
    if let Some(mut solo) = solo {
        solo.notice = Some(text);
    } else if let Some(mut editor) = editor.filter(|_| screen.shows_edited_region()) {
        editor.notice = Some(text);
    }
}
