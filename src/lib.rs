//! Sixmile, a hex-crawl wilderness game. Start a [`Campaign`] on a [`Region`], and submit the
//! [`Command`]s that its [`View`] offers.

#![cfg_attr(not(feature = "gui"), allow(unused, reason = "parts of the view are read only by the window"))]

// Each module uses only those above it.
mod english;
mod report;
mod source;

mod dice;

mod content;

mod region;

mod worldgen;

mod game;

mod journal;

mod guide;

mod playtest;

mod art;

mod atlas;

mod files;

mod share;

mod workshop;

mod cli;

#[cfg(feature = "gui")]
mod sound;

#[cfg(feature = "gui")]
mod gui;

#[cfg(any(test, feature = "internals"))]
mod transcript;

#[cfg(test)]
mod version_two;

mod api;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use api::{Campaign, Command, Event, Refusal, Region, View};
pub use source::FileError;

/// The whole program, with the process's own arguments.
pub fn run() -> std::process::ExitCode {
    let arguments = <cli::Cli as clap::Parser>::parse();
    #[cfg(feature = "gui")]
    if arguments.opens_the_window() {
        return gui::start(|| arguments.run(gui::open));
    }
    cli::exit_code(arguments.run(|_, _| Err(cli::Failure::NoWindow("this build has no window.".into()))))
}
