//! A GM's Markdown, as paragraphs of styled runs that the window and every export can show. Raw HTML stays text, and
//! Obsidian's `%%` comments are never shown.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::HexNumber;

#[derive(Debug, Clone, PartialEq)]
pub enum Link {
    /// It is as the GM wrote it: a hex number, the name of a hex, the title of a chapter, or some other note.
    Note(String),
    /// It is a hex number in its printed form, or the id of some other heading of a booklet.
    Anchor(String),
    Web(String),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Run {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    pub link: Option<Link>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Paragraph {
    Text(Vec<Run>),
    Heading(Vec<Run>),
    /// An item of a numbered list has its number. The outermost list has a depth of 0.
    Item {
        depth: usize,
        number: Option<u64>,
        runs: Vec<Run>,
    },
    /// The first row is the header.
    Table(Vec<Vec<Vec<Run>>>),
}

/// A comment that is never closed runs to the end.
pub fn comments(markdown: &str) -> impl Iterator<Item = Range<usize>> {
    let mut marks = markdown.match_indices("%%").map(|(at, _)| at);
    std::iter::from_fn(move || Some(marks.next()?..marks.next().map_or(markdown.len(), |at| at + 2)))
}

pub fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS)
}

/// Gives the kind of a callout, such as "note" for `> [!note] Title`, and the rest of its first line.
pub fn callout(line: &str) -> Option<(&str, &str)> {
    let (kind, title) =
        line.trim_start().strip_prefix('>')?.trim_start_matches(['>', ' ']).strip_prefix("[!")?.split_once(']')?;
    Some((kind, title.trim_start_matches(['+', '-']).trim()))
}

pub fn without_comments(markdown: &str) -> String {
    markdown.split("%%").step_by(2).collect()
}

fn as_shown(markdown: &str) -> String {
    let text = without_comments(markdown);
    let lines = text.lines().map(|line| match callout(line) {
        Some((_, title)) if title.is_empty() || title.eq_ignore_ascii_case("read aloud") => ">".into(),
        Some((_, title)) => format!("> #### {title}"),
        None => line.to_owned(),
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn link_to(address: &str) -> Link {
    let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
    if is_on_the_web { Link::Web(address.into()) } else { Link::Note(address.replace("%20", " ")) }
}

/// Gives "Tansy" for "Places/Tansy.md#Inn".
pub fn title_of_note(address: &str) -> String {
    let note = address.trim_start_matches('#').split('#').next().unwrap_or_default();
    note.rsplit('/').next().unwrap_or_default().trim_end_matches(".md").into()
}

impl Run {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self { is_bold: true, ..Self::plain(text) }
    }

    /// Parts it round some hex numbers, and makes a link of each.
    pub fn split_at_numbers(&self, numbers: impl IntoIterator<Item = (Range<usize>, HexNumber)>) -> Vec<Self> {
        let piece = |range: Range<usize>, link| Self { text: self.text[range].into(), link, ..*self };
        let (mut runs, mut done) = (Vec::new(), 0);
        for (range, at) in numbers.into_iter().filter(|_| self.link.is_none()) {
            runs.extend([piece(done..range.start, None), piece(range.clone(), Some(Link::Anchor(at.to_string())))]);
            done = range.end;
        }
        runs.push(piece(done..self.text.len(), self.link.clone()));
        runs.retain(|run| !run.text.is_empty());
        runs
    }
}

impl Paragraph {
    /// Gives its runs, or those of each of its cells.
    pub fn lines_mut(&mut self) -> Vec<&mut Vec<Run>> {
        match self {
            Self::Text(runs) | Self::Heading(runs) | Self::Item { runs, .. } => vec![runs],
            Self::Table(rows) => rows.iter_mut().flatten().collect(),
        }
    }
}

#[derive(Default)]
struct Builder {
    paragraphs: Vec<Paragraph>,
    runs: Vec<Run>,
    /// Each emphasis that is open has its mark, and whether that is to be shown as it was typed.
    emphases: Vec<(&'static str, bool)>,
    link: Option<Link>,
    /// Each list that is open has the number of its next item.
    lists: Vec<Option<u64>>,
    is_a_new_item: bool,
    rows: Vec<Vec<Vec<Run>>>,
}

impl Builder {
    fn write(&mut self, text: &str) {
        let has = |mark| self.emphases.contains(&(mark, false));
        let run = Run { text: text.into(), is_bold: has("**"), is_italic: has("*"), link: self.link.clone() };
        match self
            .runs
            .last_mut()
            .filter(|last| (last.is_bold, last.is_italic, &last.link) == (run.is_bold, run.is_italic, &run.link))
        {
            Some(last) => last.text += text,
            None => self.runs.push(run),
        }
    }

    /// Each hex number becomes a link.
    fn take_runs(&mut self) -> Vec<Run> {
        self.runs.drain(..).flat_map(|run| run.split_at_numbers(HexNumber::all_in(&run.text))).collect()
    }

    fn end_paragraph(&mut self) {
        let runs = self.take_runs();
        if runs.iter().all(|run| run.text.trim().is_empty()) {
            return;
        }
        let depth = self.lists.len().saturating_sub(1);
        self.paragraphs.push(match self.lists.last_mut().filter(|_| std::mem::take(&mut self.is_a_new_item)) {
            Some(next) => {
                Paragraph::Item { depth, number: std::mem::replace(next, next.map(|number| number + 1)), runs }
            }
            None => Paragraph::Text(runs),
        });
    }

    /// A mark in the middle of a word, as in "2d6*10", is no emphasis.
    fn emphasise(&mut self, mark: &'static str, before: &str) {
        let is_literal = before.ends_with(char::is_alphanumeric);
        self.write(if is_literal { mark } else { "" });
        self.emphases.push((mark, is_literal));
    }

    fn follow(&mut self, event: Event, before: &str) {
        match event {
            Event::Start(Tag::Emphasis) => self.emphasise("*", before),
            Event::Start(Tag::Strong) => self.emphasise("**", before),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => {
                let literal = self.emphases.pop().filter(|&(_, is_literal)| is_literal);
                self.write(literal.map_or("", |(mark, _)| mark));
            }
            Event::Start(Tag::Link { link_type, dest_url, .. }) if link_type != LinkType::Email => {
                self.link = Some(link_to(&dest_url))
            }
            Event::End(TagEnd::Link) => self.link = None,
            Event::Start(Tag::Image { .. }) => self.write("(picture: "),
            Event::End(TagEnd::Image) => self.write(")"),
            Event::InlineHtml(tag) if matches!(&*tag.to_lowercase(), "<br>" | "<br/>" | "<br />") => self.write("\n"),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => self.write(&text),
            Event::SoftBreak => self.write(" "),
            Event::HardBreak => self.write("\n"),
            Event::Start(Tag::List(first)) => {
                self.end_paragraph();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::Start(Tag::Item) => self.is_a_new_item = true,
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = self.take_runs();
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            Event::End(TagEnd::Table) => self.paragraphs.push(Paragraph::Table(std::mem::take(&mut self.rows))),
            Event::End(TagEnd::Heading(_)) => {
                let runs = self.take_runs();
                self.paragraphs.push(Paragraph::Heading(runs));
            }
            Event::Start(Tag::Table(_) | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::BlockQuote(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock) => {
                self.end_paragraph()
            }
            _ => {}
        }
    }
}

pub fn parse(markdown: &str) -> Vec<Paragraph> {
    let text = as_shown(markdown);
    let mut builder = Builder::default();
    parser(&text).into_offset_iter().for_each(|(event, range)| builder.follow(event, &text[..range.start]));
    builder.paragraphs
}

pub fn words_of(runs: &[Run]) -> String {
    runs.iter().map(|run| run.text.as_str()).collect::<String>().trim().into()
}

pub fn marker(number: Option<u64>) -> String {
    number.map_or("•".into(), |number| format!("{number}."))
}

/// Gives the words alone, with a line for each paragraph, item or row.
pub fn plain(markdown: &str) -> String {
    let lines = parse(markdown).into_iter().flat_map(|paragraph| match paragraph {
        Paragraph::Text(runs) | Paragraph::Heading(runs) => vec![words_of(&runs)],
        Paragraph::Item { number, runs, .. } => vec![format!("{} {}", marker(number), words_of(&runs))],
        Paragraph::Table(rows) => {
            rows.iter().map(|row| row.iter().map(|cell| words_of(cell)).collect::<Vec<_>>().join(" · ")).collect()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// A short mark of a text, which is the same on every system and in every release.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    derive_more::Display,
    derive_more::LowerHex,
    derive_more::FromStr,
)]
pub struct Digest(u32);

impl Digest {
    pub fn of(text: &str) -> Self {
        let mut sum = flate2::Crc::new();
        sum.update(text.trim().as_bytes());
        Self(sum.sum())
    }
}
