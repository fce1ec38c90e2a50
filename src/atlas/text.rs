//! A block's words as styled paragraphs, with their links found.

use super::key::Block;
use crate::region::{
    HexNumber, Region,
    markup::{self, Link, Paragraph, Run},
};

/// In a PDF this becomes the page that its link leads to. Other formats leave it out.
pub const PAGE_NUMBER: &str = "\u{a0}p.\u{a0}000";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Plain,
    Aloud,
}

pub fn chapter_anchor(place: usize) -> String {
    format!("notes-{}", place + 1)
}

/// Gives text that is not Markdown. Each hex number in it is a link, and is in the region's style.
pub fn with_hex_links(text: &str, region: &Region) -> Vec<Run> {
    let numbers = HexNumber::all_in(text).filter(|&(_, at)| region.ground.index(at).is_some());
    let mut runs = Run::plain(text).split_at_numbers(numbers);
    for run in runs.iter_mut().filter(|run| run.link.is_some() && !region.numbering.is_usual()) {
        run.text = run.text.parse().map_or(run.text.clone(), |at| region.numbering.show(at));
    }
    runs
}

/// Gives the GM's Markdown, in which a link to a hex or a chapter of the region has become an anchor.
pub fn written(markdown: &str, region: &Region) -> Vec<Paragraph> {
    let anchor = |note: &str| {
        let title = markup::title_of_note(note);
        let chapter = || region.chapters.iter().position(|chapter| chapter.title.eq_ignore_ascii_case(&title));
        region.hex_linked_as(note).map(|at| at.to_string()).or_else(|| chapter().map(chapter_anchor))
    };
    let mut paragraphs = markup::parse(markdown);
    for line in paragraphs.iter_mut().flat_map(Paragraph::lines_mut) {
        *line = line.iter().flat_map(|run| run.split_at_numbers(region.numbering.all_in(&run.text))).collect();
        for run in line {
            run.link = match run.link.take() {
                Some(Link::Note(note)) => Some(anchor(&note).map_or(Link::Note(note), Link::Anchor)),
                Some(Link::Anchor(number)) if region.hex_linked_as(&number).is_none() => None,
                link => link,
            };
        }
    }
    paragraphs
}

impl Block {
    /// A heading or a plan has none.
    pub fn text(&self, region: &Region) -> Option<(Voice, Vec<Paragraph>)> {
        let lines = |text: &str| {
            text.lines()
                .filter(|line| !line.trim().is_empty())
                .map(|line| Paragraph::Text(with_hex_links(line, region)))
                .collect()
        };
        Some(match self {
            Self::Aloud(text) => (Voice::Aloud, lines(text)),
            Self::Plain(text) => (Voice::Plain, lines(text)),
            Self::Written(voice, markdown) => (*voice, written(markdown, region)),
            Self::Fact { label, text, see } => {
                let link = see.iter().flat_map(|(anchor, called)| {
                    let linked = |text: &str| Run { link: Some(Link::Anchor(anchor.clone())), ..Run::plain(text) };
                    [Run::plain(if text.is_empty() { "" } else { " " }), linked(called), linked(PAGE_NUMBER)]
                });
                let runs = [Run::bold(format!("{}.", label.trim())), Run::plain(" ")]
                    .into_iter()
                    .chain(with_hex_links(text, region));
                (Voice::Plain, vec![Paragraph::Text(runs.chain(link).collect())])
            }
            Self::Bullet(fact) => {
                let (voice, paragraphs) = fact.text(region)?;
                let each = paragraphs.into_iter().map(|paragraph| match paragraph {
                    Paragraph::Text(runs) => Paragraph::Item { depth: 0, number: None, runs },
                    other => other,
                });
                (voice, each.collect())
            }
            Self::Chapter(_) | Self::Subheading(_) | Self::Heading { .. } | Self::Plan(_) => return None,
        })
    }
}
