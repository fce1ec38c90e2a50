//! However the program is ended, what is waiting to be written is written first.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::shell::SharedShell;

struct CloseOnDrop(SharedShell);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        if let Ok(mut shell) = self.0.try_borrow_mut() {
            shell.close();
        }
    }
}

/// After Cmd+Q on macOS the event loop never returns, so nothing outside it is dropped. Bevy does clear its world first.
pub fn finish_writes_on_exit(world: &mut World, shell: SharedShell) {
    world.insert_non_send(CloseOnDrop(shell));
}

/// For Ctrl+C, a closed terminal, or a logout. Bevy's own handler would not wake a window that is waiting for input.
pub fn quit_on_a_signal(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // If this fails, a signal ends the program as it usually would.
    _ = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
