//! This module puts a booklet's chapters in order and finds the links between them, independently of the output format.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    ExportOptions, Subject,
    chapters::ChapterWriter,
    key::{Block, KeyWriter, PrintedPlan},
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

impl Booklet {
    pub fn of(subject: &Subject, edition: &ExportOptions) -> Self {
        if let Some(book) = &subject.book {
            return Self::of_blocks(book.title.clone(), book.blocks.clone(), &subject.region);
        }
        let Subject { region, content, for_players, .. } = subject;
        let gazette = KeyWriter { region, content, for_players: *for_players };
        let sites = region.keys.iter().flat_map(|(&at, key)| key.sites.iter().map(move |site| (at, site)));
        let compiler = ChapterWriter {
            subject,
            gazette,
            dungeons: sites.filter_map(|(at, site)| Some((at, site, gazette.plan_of(at, site)?))).collect(),
        };
        let chapter = |title: &str, blocks: Vec<Block>| {
            (!blocks.is_empty()).then_some(Block::Chapter(title.into())).into_iter().chain(blocks)
        };
        let mut blocks: Vec<_> =
            (!region.about.is_empty()).then(|| Block::Aloud(region.about.clone())).into_iter().collect();
        blocks.extend(
            [
                ("Notes", compiler.notes()),
                ("Settlements", compiler.settlements()),
                ("Rumours", compiler.rumours()),
                ("Powers", compiler.powers()),
                ("Key", compiler.key(edition)),
            ]
            .into_iter()
            .flat_map(|(title, blocks)| chapter(title, blocks)),
        );
        if !for_players {
            blocks.extend(
                [
                    ("Encounters", compiler.encounters()),
                    ("Dungeons", compiler.dungeons(edition)),
                    ("Scenes", compiler.scenes()),
                ]
                .into_iter()
                .flat_map(|(title, blocks)| chapter(title, blocks)),
            );
            blocks.extend(
                chapter("Creatures", compiler.creatures(&blocks))
                    .chain(chapter("Treasure", compiler.treasures(&blocks))),
            );
        }
        blocks.extend(chapter("Journal", compiler.journal()));
        Self::of_blocks(capitalised(&region.name), blocks, region)
    }

    /// A link to what is not in the booklet is only text.
    fn of_blocks(title: String, blocks: Vec<Block>, region: &Region) -> Self {
        let anchors = blocks
            .iter()
            .filter_map(|block| if let Block::Heading { anchor, .. } = block { Some(anchor.clone()) } else { None });
        let anchors: BTreeSet<_> = anchors.collect();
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
        Self { title, pieces: pieces.collect(), anchors }
    }

    pub fn has(&self, anchor: &str) -> bool {
        self.anchors.contains(anchor)
    }
}
