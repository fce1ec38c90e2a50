//! Reading the settings, applying them in each frame, and writing them when they change.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::{
    config::UserFolders,
    file_errors::{FileFailed, LastFileError},
    frame::{FrameSystems, RootUi},
    screen::Screen,
    settings::{Settings, fitting_scale},
    widgets::input::{consume_key, set_rebinding_enabled, track_active_device},
};
use crate::files;

#[derive(Resource)]
pub struct SettingsFile {
    /// These are the settings as they were last read or written.
    pub settings: Arc<Settings>,
    /// This is `None` if the file could not be read, so that it is left as it is.
    folder: Option<PathBuf>,
}

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<UserFolders>().settings.clone();
    let read = files::settings::read::<Settings>(&folder);
    app.insert_resource(SettingsFile {
        settings: read.clone().unwrap_or_default().into(),
        folder: read.is_ok().then_some(folder),
    });
    app.insert_resource(LastFileError(read.err()));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            apply_settings.in_set(FrameSystems::Prepare),
            (toggle_by_keys, write_changed_settings).chain().in_set(FrameSystems::Finish),
        ),
    );
}

fn apply_settings(ui: Res<RootUi>, file: Res<SettingsFile>, screen: Res<State<Screen>>, mut is_installed: Local<bool>) {
    let ctx = ui.ctx();
    if !std::mem::replace(&mut *is_installed, true) {
        Settings::change(ctx, |settings| settings.clone_from(&file.settings));
    }
    set_rebinding_enabled(ctx, *screen == Screen::Play);
    track_active_device(ctx);
    ctx.set_zoom_factor(fitting_scale(ctx, &file.settings));
}

fn toggle_by_keys(ui: Res<RootUi>) {
    if consume_key(ui.ctx(), Key::F8) {
        Settings::change(ui.ctx(), |settings| settings.muted ^= true);
    }
    if consume_key(ui.ctx(), Key::F11) {
        Settings::change(ui.ctx(), |settings| settings.full_screen ^= true);
    }
}

fn write_changed_settings(ui: Res<RootUi>, mut file: ResMut<SettingsFile>, mut commands: Commands) {
    let settings = Settings::of(ui.ctx());
    if settings == file.settings {
        return;
    }
    file.settings = settings;
    ui.ctx().request_repaint();
    if let Some(folder) = &file.folder
        && let Err(error) = files::settings::write(folder, &*file.settings)
    {
        commands.trigger(FileFailed(error));
    }
}
