//! This module quits cleanly on Ctrl+C, a closed terminal or a logout, so that pending writes are finished.

use std::{io, thread};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::gui::start_up::is_watched;

/// Bevy's own handler would not wake a window that is waiting for input.
pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let quit = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    };
    // If this fails, a signal ends the program as it usually would.
    _ = ctrlc::set_handler(quit.clone());
    if is_watched() {
        // The watching process closes this one's input when it is told to quit.
        thread::spawn(move || {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            quit();
        });
    }
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
