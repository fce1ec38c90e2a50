//! This module tells the watching process how far the window has got.

use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::RequestRedraw,
};
use strum::{EnumString, IntoStaticStr};

use super::console;
use crate::cli::complain;

/// This environment variable is set in the copy that has the window.
pub const WATCHED: &str = "SIXMILE_WATCHED";
const ANNOUNCEMENT: &str = "sixmile stage: ";
/// By then every pipeline has been compiled, and an error of the renderer has come back.
const FRAMES_OF_PROOF: u32 = 5;

static IS_DRAWN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr)]
pub enum Stage {
    Files,
    Display,
    Graphics,
    Drawn,
}

pub fn is_watched() -> bool {
    std::env::var_os(WATCHED).is_some()
}

impl Stage {
    pub fn announce(self) {
        match self {
            Stage::Display => end_at_a_panic(),
            Stage::Drawn => IS_DRAWN.store(true, Ordering::Relaxed),
            Stage::Files | Stage::Graphics => {}
        }
        if is_watched() {
            _ = writeln!(io::stderr(), "{ANNOUNCEMENT}{}", <&str>::from(self));
        }
    }

    pub(super) fn announced_by(line: &str) -> Option<Self> {
        line.strip_prefix(ANNOUNCEMENT)?.parse().ok()
    }
}

/// Bevy and its drivers fail by panicking, on any thread. No move has been made yet, so there is no crash to report.
fn end_at_a_panic() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_DRAWN.load(Ordering::Relaxed) {
            return usual(panic);
        }
        give_up(panic.payload_as_str().unwrap_or("it panicked"))
    }));
}

pub(super) fn give_up(cause: &str) -> ! {
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    complain(&cause);
    if !is_watched() && !console::keep_terminal() {
        console::show_message_box(&format!("the window cannot open: {cause}"));
    }
    std::process::exit(1)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, count_first_frames.run_if(|| !IS_DRAWN.load(Ordering::Relaxed)));
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let cause = format!("the graphics driver failed ({:?}). {}", error.ty, error.description);
        if !IS_DRAWN.load(Ordering::Relaxed) {
            give_up(&cause);
        }
        complain(&format!("{cause}\nYour game and your work are saved. Start Sixmile again to go on."));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

fn count_first_frames(mut frames: Local<u32>, mut redraw: MessageWriter<RequestRedraw>) {
    *frames += 1;
    redraw.write(RequestRedraw);
    if *frames == FRAMES_OF_PROOF {
        Stage::Drawn.announce();
    }
}
