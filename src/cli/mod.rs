//! The command line.

mod export;
mod generate;
mod json;
mod play;
mod save_keeper;
mod share;
mod simulate;
mod terminal;
mod terminal_map;

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use clap::{Args, Parser, Subcommand};
pub use json::state_json;
use rand::{TryRng, rngs::SysRng};

use crate::{
    content::{Content, DrainOption, Options, PaceOption},
    dice::{Dice, Stream},
    english::counted,
    files,
    files::{Map, Opened},
    game::{Recruit, content_with_party},
    region::Region,
    report::Report,
    source::FileError,
};

/// A hex-crawl wilderness game. With no command, it opens the window.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Job>,
    #[command(flatten)]
    game: GameArgs,
    /// A folder of .ron files that add to or replace the game's data
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct KeyArgs {
    /// Lay your key on the map: Markdown, text, .csv, .tsv, .xlsx, .ods or a folder of notes; it can be repeated
    #[arg(long = "key", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

#[derive(Args)]
pub struct GameArgs {
    /// A region (.ron), a Text Mapper map (.txt, .md), a map from Worldographer, Hexfriend or Perilous Shores, a sheet with terrain, or a save
    #[arg(value_name = "MAP or SAVE")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub keys: KeyArgs,
    /// The same seed and commands give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Miles a day: brisk is 36 unarmoured, classic 24
    #[arg(long)]
    pace: Option<PaceOption>,
    /// First aid by hand needs a Hard check
    #[arg(long)]
    hard_first_aid: bool,
    /// What energy drain takes
    #[arg(long)]
    drain: Option<DrainOption>,
    /// A paladin turns undead as if two levels lower
    #[arg(long)]
    lesser_paladins: bool,
    /// No going back to an earlier dawn
    #[arg(long = "final")]
    is_final: bool,
    /// The threat has no clock
    #[arg(long)]
    sandbox: bool,
    /// Roll a party of this many, in place of the ready-made one
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    roll_party: Option<u8>,
    /// Start the party at this level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=20))]
    level: Option<u8>,
}

#[derive(Subcommand)]
enum Job {
    /// Play in the terminal, a command a line
    Play {
        #[command(flatten)]
        game: GameArgs,
        /// Save after each command; with no map, seed or option, go on with the campaign that is there
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
        /// Print a JSON object at the start and after each line
        #[arg(long)]
        json: bool,
    },
    /// Open the GM's workshop
    Edit {
        #[arg(value_name = "MAP")]
        file: Option<PathBuf>,
        #[command(flatten)]
        keys: KeyArgs,
    },
    /// Make a stocked region from a seed, or stock a map of your own
    Generate(generate::GenerateArgs),
    /// Play-test a region: a bot plays it many times, and reports
    Simulate(simulate::SimulateArgs),
    /// Serve the players' page from a save, and follow it as it is played
    Share(share::ShareArgs),
    /// Play the commands of a crash report or a save again, from the start
    Replay { file: PathBuf },
    /// Validate a map, a save or a data folder
    Check {
        file: PathBuf,
        #[command(flatten)]
        keys: KeyArgs,
    },
    /// Publish a map or a save as a picture, a booklet, or another tool's map
    Export {
        /// From a save, the campaign as a book: .pdf, .html or .md
        #[arg(long)]
        book: bool,
        #[arg(value_name = "MAP or SAVE")]
        file: PathBuf,
        #[command(flatten)]
        keys: KeyArgs,
        #[command(flatten)]
        output: export::OutputArgs,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unknown(#[from] crate::content::UnknownId),
    #[error("the terminal cannot be used: {0}")]
    Terminal(#[from] io::Error),
    #[error("{0}\nThe whole game can be played in a terminal with: sixmile play")]
    NoWindow(String),
    #[error("a map, a seed and options go after the command, as in: sixmile play MAP --seed 1")]
    Misplaced,
    #[error("the page cannot be served: {0}")]
    Share(io::Error),
    #[error("--key needs a map to lay the key on")]
    KeyWithoutMap,
    #[error("{0}: a number in it is past the limit")]
    PastALimit(String),
}

/// This says what the window shows when it opens.
pub enum Opening {
    Game(GameArgs),
    Workshop(Option<PathBuf>, KeyArgs),
}

/// The seed has at most six digits, so that it is easy to read aloud.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % 1_000_000
}

impl GameArgs {
    pub fn options(&self, content: &Content) -> Options {
        let usual = content.rules.options;
        Options {
            pace: self.pace.unwrap_or(usual.pace),
            hard_first_aid: self.hard_first_aid || usual.hard_first_aid,
            drain: self.drain.unwrap_or(usual.drain),
            lesser_paladins: self.lesser_paladins || usual.lesser_paladins,
            level: self.level.or(usual.level),
            is_final: self.is_final || usual.is_final,
            sandbox: self.sandbox || usual.sandbox,
        }
    }

    /// Returns the game data with a newly rolled party, if `--roll-party` was given.
    pub fn with_party(&self, content: Arc<Content>, seed: u64) -> Result<Arc<Content>, FileError> {
        let Some(heads) = self.roll_party else { return Ok(content) };
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        let mut party = Vec::new();
        for _ in 0..heads {
            party.push(Recruit::roll(&party, &content, &mut dice));
        }
        content_with_party(&content, &party)
    }

    fn has_rule_options(&self) -> bool {
        self.seed.is_some()
            || self.pace.is_some()
            || self.hard_first_aid
            || self.drain.is_some()
            || self.level.is_some()
            || self.lesser_paladins
            || self.is_final
            || self.sandbox
            || self.roll_party.is_some()
    }
}

pub fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The program that was reading the output has closed the pipe, as `head` does.
        Err(Failure::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

pub fn complain(message: &str) {
    tell([format!("sixmile: {message}")]);
}

impl Cli {
    pub fn opens_the_window(&self) -> bool {
        matches!(self.command, None | Some(Job::Edit { .. }))
    }

    fn has_a_key_and_no_map(&self) -> bool {
        let (file, keys) = match &self.command {
            Some(Job::Edit { file, keys }) => (file, keys),
            Some(Job::Play { game, .. }) => (&game.file, &game.keys),
            _ => (&self.game.file, &self.game.keys),
        };
        file.is_none() && !keys.paths.is_empty()
    }

    /// `window` opens the game's window, or says why it cannot.
    pub fn run(self, window: fn(Opening, Arc<Content>) -> Result<(), Failure>) -> Result<(), Failure> {
        files::crash::install_panic_hook();
        let content = self.data.as_deref().map_or_else(|| Ok(Content::built_in()), Content::with_folder)?;
        tell(content.report.notes());
        match self.command {
            None | Some(Job::Edit { .. } | Job::Play { .. }) if self.has_a_key_and_no_map() => {
                Err(Failure::KeyWithoutMap)
            }
            None => window(Opening::Game(self.game), content),
            Some(_) if self.game.file.is_some() || !self.game.keys.paths.is_empty() || self.game.has_rule_options() => {
                Err(Failure::Misplaced)
            }
            Some(Job::Play { game, save, json }) => play::play(&game, content, save.as_deref(), json),
            Some(Job::Edit { file, keys }) => window(Opening::Workshop(file, keys), content),
            Some(Job::Generate(args)) => args.run(&content),
            Some(Job::Simulate(args)) => args.run(&content),
            Some(Job::Share(args)) => args.run(&content),
            Some(Job::Replay { file }) => play::replay(&file),
            Some(Job::Check { file, keys }) => check(&file, &keys, &content),
            Some(Job::Export { file, book, keys, output }) => output.export(&file, &keys, book, &content),
        }
    }
}

/// Notes go to standard error, so that they never mix with JSON.
pub fn tell(notes: impl IntoIterator<Item = String>) {
    for note in notes {
        // `eprintln` would panic if standard error were a file on a full disk.
        _ = writeln!(io::stderr(), "{}", terminal::printable(&note));
    }
}

fn summary(region: &Region) -> String {
    let (columns, rows) = region.ground.size();
    let hexes = counted(region.ground.hexes().count() as u32, "hex", "hexes");
    let ways = counted(region.ways.all().len() as u32, "way", "ways");
    format!("{}, {hexes} ({columns} × {rows}), {} keyed, {ways}", region.name, region.keys.len())
}

fn check(path: &Path, keys: &KeyArgs, content: &Content) -> Result<(), Failure> {
    let (kind, about, report) = if path.is_dir() && keys.paths.is_empty() {
        let content = Content::with_folder(path)?;
        let files = counted(content.custom.len() as u32, "file", "files");
        ("data folder", format!(" of {files}"), content.report.clone())
    } else {
        match files::open_with_keys(path, &keys.paths, content)? {
            Opened::Map(Map { region, report, .. }) => ("map", format!(": {}", summary(&region)), report),
            Opened::Save(game) => {
                let day = game.campaign.view().clock().day();
                ("save", format!(", on day {day} in {}", summary(&game.campaign.scenario().region)), Report::default())
            }
        }
    };
    let state = if report.is_complete() { "a sound" } else { "a partly read" };
    let lines = [format!("{}: {state} {kind}{about}", path.display())].into_iter().chain(report.notes());
    writeln!(io::stdout(), "{}", terminal::printable(&lines.collect::<Vec<_>>().join("\n")))?;
    if report.passes_a_limit { Err(Failure::PastALimit(path.display().to_string())) } else { Ok(()) }
}
