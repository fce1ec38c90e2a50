//! This module implements `sixmile export`, and the output options that `generate` shares with it.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use clap::Args;
use strum::VariantArray;

use super::{Failure, KeyArgs, tell};
use crate::{
    atlas::{Area, BookletChapter, ExportOptions, PaperSize, Program, Progress, Subject},
    content::Content,
    files::{self, Consent, Destination, Folders, Format, Opened, Origin},
    region::Region,
    source::FileError,
};

#[derive(Args)]
pub struct OutputArgs {
    /// The file to write: .ron, .json, .txt, .svg, .png, .pdf, .html, .md or .zip; for Obsidian, a folder
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Only what anyone in the country knows; from a save, only what its party knows
    #[arg(long)]
    player: bool,
    /// Save ink
    #[arg(long)]
    black_and_white: bool,
    /// For a PDF
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// For a PNG: pixels from side to side of a hex
    #[arg(long, value_name = "PIXELS", default_value_t = ExportOptions::default().hex_pixels, value_parser = clap::value_parser!(u16).range(20..=1000))]
    hex_size: u16,
    /// A vault for Obsidian, a .zip module for Foundry, or a .png that suits a tabletop
    #[arg(long = "for", value_enum, ignore_case = true, value_name = "PROGRAM")]
    program: Option<Program>,
    /// For a booklet: only these chapters, with commas between
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',')]
    chapters: Vec<BookletChapter>,
    /// For a booklet: only the hexes between two corners, such as 0101-1210
    #[arg(long, value_name = "CORNERS")]
    area: Option<Area>,
    /// A map for the players to fill in, with only the hex where they start
    #[arg(long)]
    blank: bool,
}

/// It says how far the work has got, once it has gone on for a while.
fn showing_progress<T: Send>(progress: &Progress, work: impl FnOnce() -> T + Send) -> T {
    const BETWEEN_REPORTS: Duration = Duration::from_secs(2);
    let (finished, waiting) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while waiting.recv_timeout(BETWEEN_REPORTS) == Err(RecvTimeoutError::Timeout) {
                tell((progress.percent() > 0).then(|| format!("{}% written", progress.percent())));
            }
        });
        let _finished = finished;
        work()
    })
}

impl OutputArgs {
    /// A vault has the limits of a Markdown file.
    pub fn format(&self) -> Result<Format, FileError> {
        if self.program == Some(Program::Obsidian) { Ok(Format::Md) } else { Format::of(&self.output) }
    }

    fn write(&self, subject: &Subject, origin: Origin) -> Result<(), Failure> {
        let edition = ExportOptions {
            black_and_white: self.black_and_white,
            paper: self.paper,
            hex_pixels: self.hex_size,
            chapters: std::array::from_fn(|place| {
                self.chapters.is_empty() || self.chapters.contains(&BookletChapter::VARIANTS[place])
            }),
            area: self.area,
            program: self.program,
            ..ExportOptions::default()
        };
        let ledger = Folders::of_the_user().exports;
        let destination = Destination { path: self.output.clone(), origin, consent: Consent::Given, ledger };
        tell(showing_progress(&subject.progress, || files::export(subject, &edition, &destination))?.notes);
        Ok(())
    }

    pub fn write_region(&self, region: Arc<Region>, content: &Arc<Content>, origin: Origin) -> Result<(), Failure> {
        let subject = match (self.blank, self.player) {
            (true, _) => Subject::blank(&region, content),
            (_, true) => Subject::common_knowledge(&region, content),
            _ => Subject::whole(region, content),
        };
        self.write(&subject, origin)
    }

    pub fn export(&self, path: &Path, keys: &KeyArgs, as_a_book: bool, content: &Arc<Content>) -> Result<(), Failure> {
        self.format()?;
        files::refuse_to_overwrite(path, &self.output)?;
        keys.paths.iter().try_for_each(|key| files::refuse_to_overwrite(key, &self.output))?;
        let origin = Origin::File(files::canonical_path(path));
        match files::open_with_keys(path, &keys.paths, content)? {
            Opened::Save(game) if as_a_book => {
                let scenario = game.campaign.scenario();
                self.write(&game.book(), Origin::Book(scenario.seed, scenario.region.name.clone()))
            }
            Opened::Map(_) if as_a_book => {
                Err(FileError::at(path, "a book is made from a save, and this is a map").into())
            }
            Opened::Map(map) => self.write_region(map.region, content, origin).map(|()| tell(map.report.notes())),
            Opened::Save(game) if self.player && !self.blank => self.write(&game.players_edition(), origin),
            Opened::Save(game) => {
                self.write_region(game.campaign.scenario().region.clone(), &game.base_content(), origin)
            }
        }
    }
}
