//! This module builds the app without its window, which is all that the tests need.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::{
    config::{LaunchOptions, UserFolders},
    file_errors, frame, navigation, overlays,
    requests::ScreenRequest,
    screens, session, settings_file,
};
use crate::{files::Folders, source::FileError};

pub fn headless_app(launch: LaunchOptions, folders: Folders) -> App {
    let mut app = App::new();
    app.insert_resource(launch).insert_resource(UserFolders(folders));
    app.add_plugins((
        StatesPlugin,
        frame::plugin,
        file_errors::plugin,
        settings_file::plugin,
        session::plugin,
        navigation::plugin,
        overlays::plugin,
        screens::plugin,
    ));
    app
}

/// Carries out a request at once, so that a bad file on the command line is reported before any window opens.
pub fn start_with(app: &mut App, request: ScreenRequest) -> Result<(), FileError> {
    let error = app.world_mut().run_system_cached_with(navigation::follow_request, request);
    error.expect("`headless_app` inserts every resource that navigation needs").map_or(Ok(()), Err)
}
