//! This module implements `sixmile export`, and the output options that `generate` shares with it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;

use super::{Failure, KeyArgs, tell};
use crate::{
    atlas::{ExportOptions, PaperSize, Subject},
    content::Content,
    files::{self, Consent, Destination, Folders, Format, Opened, Origin},
    region::Region,
    source::FileError,
};

#[derive(Args)]
pub struct OutputArgs {
    /// The file to write: .ron, .json, .txt, .svg, .png, .pdf, .html or .md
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
}

impl OutputArgs {
    fn write(&self, subject: &Subject, origin: Origin) -> Result<(), Failure> {
        let edition =
            ExportOptions { black_and_white: self.black_and_white, paper: self.paper, hex_pixels: self.hex_size };
        let ledger = Folders::of_the_user().exports;
        let destination = Destination { path: self.output.clone(), origin, consent: Consent::Given, ledger };
        tell(files::export(subject, &edition, &destination)?.notes);
        Ok(())
    }

    pub fn write_region(&self, region: Arc<Region>, content: &Arc<Content>, origin: Origin) -> Result<(), Failure> {
        let subject =
            if self.player { Subject::common_knowledge(&region, content) } else { Subject::whole(region, content) };
        self.write(&subject, origin)
    }

    pub fn export(&self, path: &Path, keys: &KeyArgs, as_a_book: bool, content: &Arc<Content>) -> Result<(), Failure> {
        Format::of(&self.output)?;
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
            Opened::Save(game) if self.player => self.write(&game.players_edition(), origin),
            Opened::Save(game) => {
                self.write_region(game.campaign.scenario().region.clone(), &game.base_content(), origin)
            }
        }
    }
}
