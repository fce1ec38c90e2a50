//! This module draws maps and dungeon plans, and exports a region as SVG, PNG, PDF, HTML and Markdown.

mod book;
mod booklet;
mod chapters;
mod dungeons;
pub mod evening;
pub mod fonts;
pub mod foundry;
pub mod html;
mod html_text;
pub mod key;
mod legend;
pub mod map;
pub mod markdown;
pub mod own_procedure;
mod pages;
pub mod pdf;
pub mod plan;
mod players;
mod powers;
pub mod preview;
mod printed_plans;
mod procedure;
pub mod raster;
pub mod scenes;
mod settlements;
pub mod stats;
mod svg;
pub mod tabletop;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tiles;
mod typeset;
pub mod vault;

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering},
};

pub use book::Book;
pub use players::table::PlayersTable;
use strum::VariantArray;

use crate::{
    content::Content,
    journal::Journal,
    region::{HexNumber, Lead, Region},
};

/// This is what an export is made from. In an export for the players, `region` is a copy that has no secrets in it.
#[derive(Clone)]
pub struct Subject {
    pub region: Arc<Region>,
    pub content: Arc<Content>,
    pub for_players: bool,
    pub party: Option<HexNumber>,
    pub leads: Vec<Lead>,
    pub journal: Journal,
    /// A book takes the place of the booklet's chapters.
    pub book: Option<Book>,
    pub progress: Progress,
}

/// Another thread may watch how far a long export has got.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU8>);

impl Progress {
    fn reach(&self, done: usize, all: usize) {
        self.0.store((100 * done / all.max(1)) as u8, Ordering::Relaxed);
    }

    pub fn percent(&self) -> u8 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Subject {
    pub fn whole(region: Arc<Region>, content: &Arc<Content>) -> Self {
        let leads = region.leads.iter().chain(&region.rumours).cloned().collect();
        Self {
            content: region.content(content),
            region,
            for_players: false,
            party: None,
            leads,
            journal: Journal::default(),
            book: None,
            progress: Progress::default(),
        }
    }

    /// Gives a map for the players to fill in, which has only the hex where they start.
    pub fn blank(region: &Region, content: &Arc<Content>) -> Self {
        let known = Self::common_knowledge(region, content);
        let Region { name, layout, start, .. } = &*known.region;
        let blank = Region {
            keys: known.region.keys.get(start).map(|key| (*start, key.clone())).into_iter().collect(),
            numbering: known.region.numbering,
            procedure: known.region.procedure.clone(),
            own_kinds: known.region.own_kinds.clone(),
            ..Region::bare(name.clone(), *layout, known.region.ground.only(|at| at == *start), *start)
        };
        Self { party: Some(*start), region: blank.into(), leads: Vec::new(), ..known }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        let journal = self
            .journal
            .entries()
            .iter()
            .flat_map(|entry| entry.lines.iter().map(|line| line.text()).chain([&*entry.heading]));
        self.region
            .words()
            .chain(journal)
            .chain(self.book.iter().map(|book| &*book.title))
            .chain(self.leads.iter().map(|lead| &*lead.text))
            .chain(self.content.custom.iter().map(|source| &*source.text))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum, strum::Display, strum::VariantArray)]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
    A5,
}

/// The chapters of a booklet, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::VariantArray)]
pub enum BookletChapter {
    #[strum(to_string = "Running it")]
    Procedure,
    Notes,
    Rumours,
    Powers,
    Settlements,
    Key,
    Dungeons,
    Encounters,
    Creatures,
    Journal,
    Index,
}

/// The program that an export is made for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::VariantArray)]
pub enum Program {
    Obsidian,
    Foundry,
    Roll20,
    Owlbear,
}

/// A rectangle of hexes, by its first and last corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area(pub [HexNumber; 2]);

impl Area {
    pub fn around(hexes: impl IntoIterator<Item = HexNumber>) -> Option<Self> {
        hexes.into_iter().map(|at| Self([at; 2])).reduce(|Self([first, last]), Self([at, _])| {
            Self([
                HexNumber::new(first.column.min(at.column), first.row.min(at.row)),
                HexNumber::new(last.column.max(at.column), last.row.max(at.row)),
            ])
        })
    }

    pub fn contains(self, at: HexNumber) -> bool {
        let [first, last] = self.0;
        (first.column..=last.column).contains(&at.column) && (first.row..=last.row).contains(&at.row)
    }
}

impl std::str::FromStr for Area {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let corners = text
            .split_once(['-', '–', ':'])
            .and_then(|(one, other)| Some([one.trim().parse().ok()?, other.trim().parse().ok()?]));
        corners.and_then(Self::around).ok_or("give two corners, such as 0101-1210")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ExportOptions {
    pub black_and_white: bool,
    pub paper: PaperSize,
    /// This is the width of a hex in a PNG, measured between opposite sides.
    pub hex_pixels: u16,
    /// It has a flag for each `BookletChapter`.
    pub chapters: [bool; BookletChapter::VARIANTS.len()],
    /// A booklet has only these hexes.
    pub area: Option<Area>,
    pub program: Option<Program>,
    /// A name on a map is outlined, or else has a pale patch behind it. A PDF would store each outlined letter as curves.
    pub outlines_names: bool,
}

impl ExportOptions {
    fn covers(&self, at: HexNumber) -> bool {
        self.area.is_none_or(|area| area.contains(at))
    }
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            black_and_white: false,
            paper: PaperSize::A4,
            hex_pixels: 100,
            chapters: [true; _],
            area: None,
            program: None,
            outlines_names: true,
        }
    }
}

/// This is an exported file's bytes, with notes to show to the user who exported it.
pub struct ExportOutput {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
}

impl From<String> for ExportOutput {
    fn from(text: String) -> Self {
        Self { bytes: text.into_bytes(), notes: Vec::new() }
    }
}
