//! This module draws maps and dungeon plans, and exports a region as SVG, PNG, PDF, HTML and Markdown.

mod book;
mod booklet;
mod chapters;
pub mod fonts;
pub mod html;
mod html_text;
pub mod key;
mod legend;
pub mod map;
pub mod markdown;
pub mod pdf;
pub mod plan;
mod players;
mod printed_plans;
pub mod raster;
mod scenes;
mod svg;
#[cfg(test)]
mod tests;
pub mod text;
mod typeset;

use std::sync::Arc;

pub use book::Book;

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
        }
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ExportOptions {
    pub black_and_white: bool,
    pub paper: PaperSize,
    /// This is the width of a hex in a PNG, measured between opposite sides.
    pub hex_pixels: u16,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self { black_and_white: false, paper: PaperSize::A4, hex_pixels: 100 }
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
