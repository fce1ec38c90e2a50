//! This module starts the window on the first graphics back end that works, or says why none does.
//!
//! A faulty driver can end a process without a panic, and winit opens one event loop in a process. So the program
//! starts a copy of itself for each attempt, and watches it.

mod attempt;
mod console;
mod graphics;
mod progress;

use std::process::ExitCode;

use attempt::Ending;
use graphics::BackEnd;
pub use graphics::GraphicsPlugin;
pub use progress::{Stage, is_watched, plugin};

use crate::cli::{Failure, complain};

/// `open` is the rest of the program. It runs in the copy.
pub fn start(open: impl FnOnce() -> Result<(), Failure>) -> ExitCode {
    if is_watched() {
        return crate::cli::exit_code(open());
    }
    let has_terminal = console::keep_terminal();
    // macOS has one back end, and its Dock expects the process that it started to own the window.
    let outcome = if cfg!(target_os = "macos") { open().map_err(|failure| failure.to_string()) } else { watch() };
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    complain(&message);
    if !has_terminal {
        console::show_message_box(&message);
    }
    ExitCode::FAILURE
}

fn watch() -> Result<(), String> {
    attempt::pass_on_signals();
    try_in_turn(&BackEnd::to_try(), attempt::run)
}

fn try_in_turn(back_ends: &[BackEnd], mut run: impl FnMut(BackEnd) -> Ending) -> Result<(), String> {
    let mut causes = Vec::new();
    for &back_end in back_ends {
        match run(back_end) {
            Ending::Closed => return Ok(()),
            Ending::Failed(Stage::Graphics, cause) => causes.push(format!("{back_end}: {cause}")),
            Ending::Failed(Stage::Display, cause) => {
                // winit puts the place in its own source before the cause.
                let cause =
                    cause.rsplit_once("error: ").map_or(&*cause, |(_, cause)| cause.trim_end().trim_end_matches(" })"));
                return Err(no_window(&format!("there is no display that it can use: {cause}")));
            }
            Ending::Failed(Stage::Files | Stage::Drawn, cause) => return Err(cause),
        }
    }
    Err(no_window(&format!(
        "no graphics driver works.\n{}\nUpdate the driver of your graphics card. In a virtual machine, turn on 3D \
         acceleration or install Mesa.",
        causes.join("\n")
    )))
}

fn no_window(cause: &str) -> String {
    Failure::NoWindow(format!("the window cannot open, since {cause}")).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(endings: [Ending; 3]) -> (Result<(), String>, usize) {
        let mut endings = endings.into_iter();
        let all = [BackEnd::DirectX12, BackEnd::Vulkan, BackEnd::OpenGl];
        (try_in_turn(&all, |_| endings.next().unwrap()), 3 - endings.len())
    }

    fn failed(stage: Stage, cause: &str) -> Ending {
        Ending::Failed(stage, cause.into())
    }

    #[test]
    fn the_next_back_end_is_tried_until_one_works() {
        assert_eq!(outcome([failed(Stage::Graphics, "a"), Ending::Closed, Ending::Closed]), (Ok(()), 2));
    }

    #[test]
    fn if_none_works_the_message_has_each_cause_and_what_to_try() {
        let message = outcome(["a", "b", "c"].map(|cause| failed(Stage::Graphics, cause))).0.unwrap_err();
        assert!(message.contains("DirectX 12: a\nVulkan: b\nOpenGL: c\nUpdate the driver"), "{message}");
    }

    #[test]
    fn a_bad_file_or_a_crash_in_play_is_not_tried_again() {
        for stage in [Stage::Files, Stage::Drawn] {
            assert_eq!(outcome([failed(stage, "a"), Ending::Closed, Ending::Closed]), (Err("a".into()), 1));
        }
    }
}
