//! This module runs a copy of the program on one back end, and reads how far it gets.

use std::{
    io::{self, BufRead, BufReader},
    process::{ChildStdin, Command, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{
    console,
    graphics::BackEnd,
    progress::{self, Stage},
};

/// A cause has at most this many of the last lines that the copy printed.
const MOST_LINES: usize = 12;

/// The copy quits when this is closed, as it also is if this process is killed.
static INPUT_OF_THE_COPY: Mutex<Option<ChildStdin>> = Mutex::new(None);
static IS_ASKED_TO_QUIT: AtomicBool = AtomicBool::new(false);

pub enum Ending {
    Closed,
    Failed(Stage, String),
}

/// This process waits for the copy to finish its writes. With no copy running, it ends at once.
pub fn pass_on_signals() {
    // If this fails, a signal ends this process as it usually would.
    _ = ctrlc::set_handler(|| {
        IS_ASKED_TO_QUIT.store(true, Ordering::Relaxed);
        if replace_input(None).is_none() {
            std::process::exit(1);
        }
    });
}

fn replace_input(input: Option<ChildStdin>) -> Option<ChildStdin> {
    std::mem::replace(&mut INPUT_OF_THE_COPY.lock().expect("nothing panics while it holds the lock"), input)
}

pub fn run(back_end: BackEnd) -> Ending {
    watch(back_end).unwrap_or_else(|error| Ending::Failed(Stage::Files, format!("the program cannot start: {error}")))
}

fn watch(back_end: BackEnd) -> io::Result<Ending> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    command.env(progress::WATCHED, "1").env(BackEnd::VARIABLE, back_end.value());
    console::give_no_console(&mut command);
    let mut copy = command.spawn()?;
    replace_input(copy.stdin.take());

    let (mut stage, mut printed) = (Stage::Files, Vec::new());
    for line in BufReader::new(copy.stderr.take().expect("it is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim_end().to_owned();
        match Stage::announced_by(&line) {
            Some(next) => {
                // What was printed in a stage that has passed is a note, and no cause of a failure.
                crate::cli::tell(printed.drain(..));
                stage = next;
            }
            None if line.is_empty() => {}
            None => printed.push(line),
        }
        if printed.len() > MOST_LINES {
            crate::cli::tell([printed.remove(0)]);
        }
    }
    let status = copy.wait()?;
    replace_input(None);
    if status.success() || IS_ASKED_TO_QUIT.load(Ordering::Relaxed) {
        crate::cli::tell(printed);
        return Ok(Ending::Closed);
    }
    let lines: Vec<_> = printed.iter().map(|line| line.strip_prefix("sixmile: ").unwrap_or(line)).collect();
    Ok(Ending::Failed(
        stage,
        match (stage, lines.last()) {
            (_, None) => format!("it stopped without a message ({status})"),
            (Stage::Display | Stage::Graphics, Some(&last)) => last.into(),
            (Stage::Files | Stage::Drawn, Some(_)) => lines.join("\n"),
        },
    ))
}
