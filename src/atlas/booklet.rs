//! This module puts a booklet's chapters in order and finds the links between them, independently of the output format.

use std::{collections::BTreeSet, sync::Arc};

use strum::VariantArray;

use super::{
    BookletChapter, ExportOptions, Subject,
    chapters::{ChapterWriter, Told},
    dungeons,
    key::{Block, KeyWriter, PrintedPlan},
    powers, printed_plans, procedure,
    text::{PAGE_NUMBER, Voice},
};
use crate::{
    english::capitalised,
    region::{
        HexNumber, Region,
        markup::{Link, Paragraph},
    },
};

pub struct Booklet {
    pub title: String,
    pub pieces: Vec<Piece>,
    anchors: BTreeSet<String>,
    /// These lead to the map and to each chapter.
    contents: Vec<Link>,
}

/// A block as it is printed.
pub enum Piece {
    Chapter(String),
    Subheading(String),
    /// The heading of a hex has its number, in the region's style.
    Heading {
        anchor: String,
        number: Option<String>,
        title: String,
    },
    Text(Voice, Vec<Paragraph>),
    Plan(Arc<PrintedPlan>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// It has an index, and may have small maps in its key.
    Paper,
    Screen,
}

pub fn blocks(subject: &Subject, edition: &ExportOptions, medium: Medium) -> Vec<Block> {
    let (writer, mut told) = (ChapterWriter::new(subject), Told::default());
    let about = &subject.region.about;
    let mut blocks: Vec<_> = (!about.is_empty()).then(|| Block::Aloud(about.clone())).into_iter().collect();
    let has_maps = medium == Medium::Paper && printed_plans::has_small_maps(subject, edition);
    for &chapter in BookletChapter::VARIANTS.iter().filter(|&&chapter| edition.chapters[chapter as usize]) {
        let own = match chapter {
            BookletChapter::Notes => writer.notes(),
            BookletChapter::Rumours => writer.rumours(),
            BookletChapter::Powers => writer.written_out(powers::blocks(subject), &mut told),
            BookletChapter::Settlements => writer.written_out(writer.settlements(edition), &mut told),
            BookletChapter::Key => writer.written_out(writer.key(edition, has_maps), &mut told),
            BookletChapter::Journal => writer.journal(),
            _ if subject.for_players => continue,
            BookletChapter::Procedure => procedure::blocks(subject),
            BookletChapter::Dungeons => writer.written_out(dungeons::blocks(subject, edition), &mut told),
            BookletChapter::Encounters => writer.encounters(),
            BookletChapter::Creatures => writer.creatures(&blocks),
            BookletChapter::Index if medium == Medium::Paper => writer.index(edition),
            BookletChapter::Index => continue,
        };
        blocks.extend((!own.is_empty()).then(|| Block::Chapter(chapter.to_string())).into_iter().chain(own));
    }
    blocks
}

/// What stands under one heading of a booklet, or at the start of a chapter.
pub struct Section {
    pub chapter: String,
    pub anchor: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Section {
    /// A hex that has only one line in the booklet is given a section too.
    pub fn all_of(subject: &Subject, edition: &ExportOptions) -> Vec<Self> {
        let Subject { region, content, for_players, .. } = subject;
        let opening = |title: String| Self { chapter: String::new(), anchor: title.clone(), title, blocks: Vec::new() };
        let (mut all, mut chapter) = (vec![opening(capitalised(&region.name))], String::new());
        for block in blocks(subject, edition, Medium::Screen) {
            match (block, all.last_mut()) {
                (Block::Chapter(title), _) => {
                    chapter = title.clone();
                    all.push(opening(title));
                }
                (Block::Heading { anchor, title }, _) => {
                    all.push(Self { chapter: chapter.clone(), anchor, title, blocks: Vec::new() })
                }
                (Block::Fact { label, see, .. }, _)
                    if chapter == BookletChapter::Key.to_string()
                        && region.hex_linked_as(&label).is_some_and(|at| region.numbering.show(at) == label) =>
                {
                    let writer = KeyWriter { region, content, for_players: *for_players };
                    all.extend(region.hex_linked_as(&label).filter(|_| see.is_none()).map(|at| Self {
                        chapter: chapter.clone(),
                        anchor: at.to_string(),
                        title: writer.title(at),
                        blocks: writer.hex(at),
                    }));
                }
                (block, Some(section)) => section.blocks.push(block),
                (_, None) => {}
            }
        }
        all.retain(|section| !section.blocks.is_empty() || !section.chapter.is_empty());
        all
    }

    pub fn hex(&self) -> Option<HexNumber> {
        self.anchor.parse().ok().filter(|_| !self.chapter.is_empty() && HexNumber::is_printed(&self.anchor))
    }
}

impl Booklet {
    pub const MAP: &str = "Map";

    pub fn of(subject: &Subject, edition: &ExportOptions, medium: Medium) -> Self {
        match &subject.book {
            Some(book) => Self::of_blocks(book.title.clone(), book.blocks.clone(), &subject.region),
            None => {
                Self::of_blocks(capitalised(&subject.region.name), blocks(subject, edition, medium), &subject.region)
            }
        }
    }

    /// A link to what is not in the booklet is only text.
    fn of_blocks(title: String, blocks: Vec<Block>, region: &Region) -> Self {
        let anchors = blocks
            .iter()
            .filter_map(|block| if let Block::Heading { anchor, .. } = block { Some(anchor.clone()) } else { None });
        let anchors: BTreeSet<_> = anchors.collect();
        let chapters =
            blocks.iter().filter_map(|block| if let Block::Chapter(title) = block { Some(&**title) } else { None });
        let contents = [Self::MAP].into_iter().chain(chapters).map(|title| Link::Anchor(title.into())).collect();
        let pieces = blocks.into_iter().filter_map(|block| {
            Some(match block {
                Block::Chapter(title) => Piece::Chapter(title),
                Block::Subheading(title) => Piece::Subheading(title),
                Block::Plan(plan) => Piece::Plan(plan),
                Block::Heading { anchor, title } => {
                    let hex = anchor.parse().ok().filter(|_| HexNumber::is_printed(&anchor));
                    Piece::Heading { number: hex.map(|at| region.numbering.show(at)), anchor, title }
                }
                _ => {
                    let (voice, mut paragraphs) = block.text(region)?;
                    for line in paragraphs.iter_mut().flat_map(Paragraph::lines_mut) {
                        line.retain_mut(|run| {
                            run.link.take_if(|link| matches!(link, Link::Anchor(anchor) if !anchors.contains(anchor)));
                            run.link.is_some() || run.text != PAGE_NUMBER
                        });
                    }
                    Piece::Text(voice, paragraphs)
                }
            })
        });
        Self { title, pieces: pieces.collect(), anchors, contents }
    }

    pub fn chapters(&self) -> impl Iterator<Item = (&Link, &str)> {
        self.contents
            .iter()
            .filter_map(|link| if let Link::Anchor(title) = link { Some((link, &**title)) } else { None })
    }

    pub fn has(&self, anchor: &str) -> bool {
        self.anchors.contains(anchor)
    }
}
