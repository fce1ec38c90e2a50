//! `sixmile export`, and what `generate` shares with it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;

use super::{Failure, terminal::printable};
use crate::{
    atlas::{Edition, PaperSize, Subject},
    content::Content,
    files::{self, Format, Opened},
    region::Region,
};

#[derive(Args)]
pub struct OutputArgs {
    /// The file to write: .ron, .json, .txt, .svg, .png, .pdf, .html or .md
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Leave out every secret; from a save, all that the party does not know
    #[arg(long)]
    player: bool,
    /// Save ink
    #[arg(long)]
    black_and_white: bool,
    /// For a PDF
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// For a PNG: pixels from side to side of a hex
    #[arg(long, value_name = "PIXELS", default_value_t = Edition::default().hex_pixels, value_parser = clap::value_parser!(u16).range(20..=1000))]
    hex_size: u16,
}

impl OutputArgs {
    fn write(&self, subject: &Subject) -> Result<(), Failure> {
        let edition = Edition { black_and_white: self.black_and_white, paper: self.paper, hex_pixels: self.hex_size };
        for note in &files::export(subject, &edition, &self.output)? {
            eprintln!("{}", printable(note));
        }
        Ok(())
    }

    pub fn write_region(&self, region: Arc<Region>, content: &Arc<Content>) -> Result<(), Failure> {
        self.write(&if self.player {
            Subject::in_plain_sight(&region, content)
        } else {
            Subject::whole(region, content)
        })
    }

    pub fn export(&self, path: &Path, content: &Arc<Content>) -> Result<(), Failure> {
        Format::of(&self.output)?;
        files::refuse_to_overwrite(path, &self.output)?;
        match files::open(path, content)? {
            Opened::Map(map) => self
                .write_region(map.region, content)
                .map(|()| map.report.iter().for_each(|note| eprintln!("{}", printable(note)))),
            Opened::Save(game) if self.player => self.write(&Subject::known_to(&game.campaign, game.journal)),
            Opened::Save(game) => self.write_region(game.campaign.setting().region.clone(), &game.base_content()),
        }
    }
}
