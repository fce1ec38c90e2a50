//! This module quits cleanly on Ctrl+C, a closed terminal or a logout, so that pending writes are finished.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

/// Bevy's own handler would not wake a window that is waiting for input.
pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // If this fails, a signal ends the program as it usually would.
    _ = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
