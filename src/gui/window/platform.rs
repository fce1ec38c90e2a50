//! This module sets the window's icon and full-screen mode.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use resvg::tiny_skia::Pixmap;

use crate::gui::{settings_file::SettingsFile, widgets::pictures::render};

const ICON_PIXELS: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_window_icon, apply_full_screen));
}

fn icon() -> Option<winit::window::Icon> {
    let mut pixels = Pixmap::new(ICON_PIXELS, ICON_PIXELS)?;
    render(crate::gui::widgets::pictures::part_named("emblem")?, ICON_PIXELS, (0, 0), &mut pixels);
    winit::window::Icon::from_rgba(pixels.take_demultiplied(), ICON_PIXELS, ICON_PIXELS).ok()
}

fn set_window_icon(mut created: MessageReader<WindowCreated>, _on_the_main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(icon())));
    }
}

/// The window changes only when the setting does, so that the system's own full-screen button is not undone.
fn apply_full_screen(
    file: Res<SettingsFile>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_wanted: Local<bool>,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    if std::mem::replace(&mut *was_wanted, file.settings.full_screen) != *was_wanted {
        window.mode = if *was_wanted {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
        redraw.write(bevy::window::RequestRedraw);
    }
}
