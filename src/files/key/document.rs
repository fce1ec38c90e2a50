//! What has been read from a key, before it is laid on a map.

use std::path::Path;

use pulldown_cmark::{Event, Tag};

use crate::{
    region::{Chapter, ColumnRole, HexNumber, Passage, markup, markup::Digest},
    report::Report,
};

/// An entry covers at most this many hexes.
const MOST_HEXES: i32 = 400;
/// A callout, a label or a mark after a name that has one of these words is kept from the players.
const FOR_THE_GM: [&str; 17] = [
    "secret",
    "secrets",
    "gm",
    "dm",
    "gmonly",
    "dmonly",
    "referee",
    "hidden",
    "concealed",
    "spoiler",
    "spoilers",
    "warning",
    "caution",
    "attention",
    "danger",
    "error",
    "todo",
];

#[derive(Debug, Default, PartialEq)]
pub struct Entry {
    pub hexes: Vec<HexNumber>,
    pub name: Option<String>,
    pub terrain: Option<String>,
    /// Its name is from a column of settlements.
    pub is_a_settlement: bool,
    /// It is from a note that Sixmile exported, has only what has been changed there, and takes the place of these texts.
    pub replaces: Option<Vec<Digest>>,
    pub passages: Vec<Passage>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SheetColumn {
    /// It is counted from 0.
    pub place: usize,
    /// This is its heading, or else its letter and its first cell.
    pub called: String,
    pub role: ColumnRole,
}

#[derive(Debug, Default, PartialEq)]
pub struct Document {
    /// This is the name of its file or folder.
    pub name: String,
    pub entries: Vec<Entry>,
    pub chapters: Vec<Chapter>,
    pub columns: Vec<SheetColumn>,
    /// Its hexes are called by letter and number, as in C4.
    pub is_lettered: bool,
    pub report: Report,
}

impl Document {
    pub fn named_after(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or(path.into());
        Self { name: path.file_name().unwrap_or_default().to_string_lossy().into(), ..Self::default() }
    }

    pub fn add_chapter(&mut self, title: &str, text: &str) {
        if text.contains(char::is_alphanumeric) || !title.is_empty() {
            let title = if title.is_empty() {
                if self.entries.is_empty() { "Introduction" } else { "Appendix" }
            } else {
                title
            };
            self.chapters.push(Chapter { title: title.into(), text: text.trim().into(), from: None });
        }
    }
}

pub fn is_lettered(text: &str) -> bool {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    (1..=2).contains(&(text.len() - rest.len())) && rest.starts_with(|digit: char| digit.is_ascii_digit())
}

/// Reads any more hexes after a first, as in "0601-0603" or "0604, 0605 and 0704". It gives them all, and the rest.
pub fn hexes_from(first: HexNumber, mut rest: &str) -> (Vec<HexNumber>, &str) {
    let mut hexes = vec![first];
    while let Some(&last) = hexes.last().filter(|_| hexes.len() < MOST_HEXES as usize) {
        let after = |joins: &[&str]| {
            joins.iter().find_map(|join| HexNumber::read_in_prose(rest.trim_start().strip_prefix(join)?.trim_start()))
        };
        let is_a_range = |&(to, _): &(HexNumber, &str)| {
            to > last && to.row >= last.row && (to.column - last.column + 1) * (to.row - last.row + 1) <= MOST_HEXES
        };
        if let Some((to, more)) = after(&["-", "–", "to "]).filter(is_a_range) {
            hexes.extend(
                (last.column..=to.column)
                    .flat_map(|column| (last.row..=to.row).map(move |row| HexNumber::new(column, row)))
                    .skip(1),
            );
            rest = more;
        } else if let Some((next, more)) = after(&[", and ", ",", "and ", "&", "/", "+"]) {
            hexes.push(next);
            rest = more;
        } else {
            break;
        }
    }
    (hexes, rest)
}

/// Gives a text of the same length, with each comment as one word.
pub fn with_comments_masked(markdown: &str) -> String {
    let mut masked = markdown.to_owned();
    markup::comments(markdown).for_each(|comment| masked.replace_range(comment.clone(), &"%".repeat(comment.len())));
    masked
}

fn warns_players_off(label: &str) -> bool {
    label.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(|word| FOR_THE_GM.contains(&word))
}

fn is_for_the_gm(quote: &str) -> bool {
    let first = quote.lines().next().unwrap_or_default();
    let label = markup::callout(first)
        .map_or(first.split_once(':').map_or("", |(label, _)| label).into(), |(kind, title)| format!("{kind} {title}"));
    warns_players_off(&label)
}

/// It ends in a mark such as "(hidden)" or "[GM only]".
pub fn is_a_secret_name(name: &str) -> bool {
    let mark = name.trim_end().strip_suffix([')', ']']).and_then(|name| name.rsplit_once(['(', '[']));
    mark.is_some_and(|(_, mark)| warns_players_off(mark))
}

/// Splits Markdown into its paragraphs, lists and tables, each as it was written. A quotation is read aloud, unless it
/// is marked as the GM's or comes under a heading that is.
pub fn passages(markdown: &str) -> Vec<Passage> {
    let masked = with_comments_masked(markdown);
    let (mut depth, mut secret_heading) = (0, None);
    let mut starts = Vec::new();
    for (event, range) in markup::parser(&masked).into_offset_iter() {
        let text = &markdown[range.clone()];
        match &event {
            &Event::Start(Tag::Heading { level, .. }) if depth == 0 => {
                secret_heading =
                    secret_heading
                        .filter(|&above| above < level)
                        .or(is_for_the_gm(&format!("{}:", text.trim())).then_some(level));
                starts.push((range.start, false));
            }
            Event::Start(Tag::BlockQuote(_)) if depth == 0 => {
                starts.push((range.start, secret_heading.is_none() && !text.lines().any(is_for_the_gm)));
                starts.push((range.end, false));
            }
            Event::Start(_) | Event::Rule if depth == 0 => starts.push((range.start, false)),
            _ => {}
        }
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
    }
    let ends = starts.iter().map(|start| start.0).chain([markdown.len()]);
    let each = [(0, false)]
        .into_iter()
        .chain(starts.iter().copied())
        .zip(ends)
        .filter_map(|((from, aloud), to)| Some((markdown.get(from..to)?.trim(), aloud)));
    let is_a_rule = |text: &str| text.chars().all(|mark| "-*_= ".contains(mark));
    each.filter(|(text, _)| !is_a_rule(text))
        .map(|(text, aloud)| Passage { text: text.into(), aloud, ..Passage::default() })
        .collect()
}

/// Gives the lines of any front matter, and the text after it.
pub fn front_matter(text: &str) -> (&str, &str) {
    let parts = text
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---\n").or(rest.strip_suffix("\n---").map(|all| (all, ""))));
    let is_a_field = |line: &str| {
        line.split_once(':')
            .is_some_and(|(name, _)| name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric))
    };
    parts.filter(|(fields, _)| fields.lines().next().is_some_and(is_a_field)).unwrap_or(("", text))
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Gives the value of the first of these fields that some front matter has.
pub fn field<'t>(fields: &'t str, names: &[&str]) -> Option<&'t str> {
    // An indented field belongs to another.
    let value =
        fields.lines().filter_map(|line| line.split_once(':')).find(|(name, _)| names.contains(&name.trim_end()))?.1;
    Some(value.trim().trim_matches(['"', '\''])).filter(|value| !value.is_empty())
}
