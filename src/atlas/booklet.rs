//! This module puts a booklet's chapters in order and finds the links between them, independently of the output format.

use std::collections::BTreeSet;

use super::{
    ExportOptions, Subject,
    chapters::ChapterWriter,
    key::{Block, KeyWriter},
};
use crate::{english::capitalised, region::HexNumber};

pub struct Booklet {
    pub title: String,
    pub blocks: Vec<Block>,
    anchors: BTreeSet<String>,
}

/// A span is a piece of text and the anchor that it links to, if any.
pub type Span<'a> = (&'a str, Option<&'a str>);

impl Booklet {
    pub fn of(subject: &Subject, edition: &ExportOptions) -> Self {
        if let Some(book) = &subject.book {
            return Self { title: book.title.clone(), blocks: book.blocks.clone(), anchors: BTreeSet::new() };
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
        let anchors = blocks
            .iter()
            .filter_map(|block| if let Block::Heading { anchor, .. } = block { Some(anchor.clone()) } else { None })
            .collect();
        Self { title: capitalised(&region.name), blocks, anchors }
    }

    pub fn has(&self, anchor: &str) -> bool {
        self.anchors.contains(anchor)
    }

    /// Splits a text into spans, making a link of each hex number that has an entry in the booklet.
    pub fn spans<'t>(&self, text: &'t str) -> Vec<Span<'t>> {
        let mut spans = Vec::new();
        let mut done = 0;
        for (range, _) in HexNumber::all_in(text).filter(|(range, _)| self.has(&text[range.clone()])) {
            spans.extend([(&text[done..range.start], None), (&text[range.clone()], Some(&text[range.clone()]))]);
            done = range.end;
        }
        spans.into_iter().chain([(&text[done..], None)]).collect()
    }

    /// Returns the spans that follow a fact's label, which are its text and then its `see` link.
    pub fn spans_and_link<'t>(&self, text: &'t str, see: &'t Option<(String, String)>) -> Vec<Span<'t>> {
        let link = see.iter().flat_map(|(anchor, called)| {
            [(if text.is_empty() { "" } else { " " }, None), (called.as_str(), Some(anchor.as_str()))]
        });
        self.spans(text).into_iter().chain(link).collect()
    }
}
