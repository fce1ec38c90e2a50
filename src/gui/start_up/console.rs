//! This module finds out whether anyone can read what is printed, and shows a message box if not.

use std::process::Command;

use rfd::{MessageDialog, MessageLevel};

use crate::english::capitalised;

/// Returns whether the program was started by another program, such as a shell. It is a console program, so that its subcommands can read
/// and print. A double click therefore gives it a console of its own, which is closed here.
#[cfg(windows)]
pub fn keep_terminal() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut list = [0; 2];
    // SAFETY: the list is as long as is claimed, and nothing has kept a handle to the console.
    unsafe {
        let sharers = GetConsoleProcessList(list.as_mut_ptr(), 2);
        if sharers == 1 {
            FreeConsole();
        }
        sharers != 1
    }
}

/// Returns whether the program was started from a terminal, or by a program that reads its errors.
#[cfg(not(windows))]
pub fn keep_terminal() -> bool {
    use std::{fs, os::unix::fs::FileTypeExt};
    fs::File::open("/dev/tty").is_ok() || fs::metadata("/dev/fd/2").is_ok_and(|errors| errors.file_type().is_fifo())
}

#[cfg(windows)]
pub fn give_no_console(command: &mut Command) {
    use std::os::windows::process::CommandExt;
    command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
}

#[cfg(not(windows))]
pub fn give_no_console(_: &mut Command) {}

/// With no parent window, macOS shows the box from outside this process, so it is safe within winit's loop.
pub fn show_message_box(message: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Sixmile");
    dialog.set_description(capitalised(message)).show();
}
