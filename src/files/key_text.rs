//! This module reads a GM's hex key from a Markdown or plain text document whose entries start with hex numbers.

use crate::{
    english::abridged_list,
    region::{BadHexNumber, HexNumber, strip_hex_prefix},
    report::{LineNumbers, Report},
    source::{FileError, Source},
};

/// An entry that did not start with a heading ends at the next heading with this many `#` marks or fewer.
const SMALLEST_SECTION: usize = 3;

pub struct KeyEntry {
    pub at: HexNumber,
    pub paragraphs: Vec<String>,
}

fn heading_level(line: &str) -> Option<usize> {
    Some(line.bytes().take_while(|&mark| mark == b'#').count()).filter(|&level| level > 0)
}

/// This describes the line that starts an entry.
struct Opening<'a> {
    at: HexNumber,
    rest: &'a str,
    /// The number was not in its printed form.
    is_loose: bool,
}

/// A paragraph may begin "3.5 miles on", so a number that is not in its printed form counts only in a heading, in bold,
/// or after "Hex".
fn opening(line: &str) -> Result<Option<Opening<'_>>, BadHexNumber> {
    let unlisted = line.strip_prefix("- ").or(line.strip_prefix("+ ")).unwrap_or(line);
    let marked = unlisted.trim_start_matches(|mark: char| "#*_[(|•".contains(mark) || mark.is_whitespace());
    let bare = strip_hex_prefix(marked);
    let is_set_apart = bare.len() < marked.len() || unlisted.starts_with('#') || unlisted.starts_with("**");
    let (at, rest, is_loose) = match HexNumber::read_in_prose(bare) {
        Some((at, rest)) => (at, rest, false),
        None if !is_set_apart || HexNumber::read_printed(bare).is_some_and(|(_, rest)| rest.starts_with(' ')) => {
            return Ok(None);
        }
        None => match HexNumber::read_typed(bare) {
            // A heading such as "## d6 rumours" names a die, and not hex D6.
            Ok(_) if bare.starts_with('d') => return Ok(None),
            Ok((at, rest)) => (at, rest, true),
            Err(BadHexNumber::NotOne(_)) => return Ok(None),
            Err(doubt) => return Err(doubt),
        },
    };
    let rest = rest.trim_start_matches(|mark: char| "*_])|.:,-–—\\".contains(mark) || mark.is_whitespace());
    Ok(Some(Opening { at, rest, is_loose }))
}

fn plain(line: &str) -> String {
    let line = line.trim_start_matches(['#', '>', ' ']).trim_end_matches(['|', ' ']);
    line.replace("**", "").replace("__", "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// This describes how a document marks the start of its entries.
#[derive(Clone, Copy, Default)]
struct Style {
    /// The document has one top-level heading and other entries, so that heading is a title even if it begins with a
    /// year.
    has_a_title: bool,
    /// If some entries use printed hex numbers, a heading such as "1.2 Weather" is taken as a section number.
    has_printed_numbers: bool,
    /// If any entry starts with a heading, only headings start entries, so that a paragraph can begin with another
    /// hex's number.
    by_headings: bool,
}

impl Style {
    fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let openings: Vec<_> = lines.clone().filter_map(|line| Some((line, opening(line).ok()??))).collect();
        let mut style = Self {
            has_a_title: lines.filter(|line| heading_level(line) == Some(1)).count() == 1 && openings.len() > 1,
            ..Self::default()
        };
        let entries = |style: Self| openings.iter().filter(move |(line, opening)| style.begins_an_entry(line, opening));
        style.has_printed_numbers = entries(style).any(|(_, opening)| !opening.is_loose);
        style.by_headings = entries(style).any(|(line, _)| heading_level(line).is_some());
        style
    }

    fn begins_an_entry(self, line: &str, opening: &Opening) -> bool {
        let number = &line[..line.len() - opening.rest.len()];
        let is_a_section = opening.is_loose
            && self.has_printed_numbers
            && !number.contains(char::is_alphabetic)
            && number.contains('.');
        match heading_level(line) {
            Some(1) if self.has_a_title => false,
            Some(_) => !is_a_section,
            None => !self.by_headings,
        }
    }
}

pub fn read(source: &Source) -> Result<(Vec<KeyEntry>, Report), FileError> {
    let text = source.text.replace("\r\n", "\n");
    let lines = || text.split(['\n', '\r']).map(str::trim);
    let style = Style::of(lines());
    let mut entries = Vec::<KeyEntry>::new();
    let mut open = None;
    let mut runs_on = false;
    let mut report = Report::default();
    let mut outside = LineNumbers::default();
    let mut loose = Vec::new();
    for (number, line) in (1..).zip(lines()) {
        let level = heading_level(line);
        let begun = opening(line).unwrap_or_else(|doubt| {
            report.leave_out_line(number, line, doubt);
            open = None;
            None
        });
        let words = match begun.filter(|opening| style.begins_an_entry(line, opening)) {
            Some(Opening { at, rest, is_loose }) => {
                entries.push(KeyEntry { at, paragraphs: Vec::new() });
                loose.extend(is_loose.then(|| format!("{at} on line {number}")));
                if let Some((other, _)) = HexNumber::read_in_prose(rest) {
                    report.leave_out_line(number, line, format!("it was read for {at} alone, and not for {other}"));
                }
                open = Some(level.unwrap_or(SMALLEST_SECTION));
                runs_on = false;
                plain(rest)
            }
            None => {
                open.take_if(|open| level.is_some_and(|level| level <= *open));
                if line.chars().all(|mark| "-=*_".contains(mark)) { String::new() } else { plain(line) }
            }
        };
        let stands_alone = level.is_some() || line.starts_with("- ") || line.starts_with("* ") && !words.is_empty();
        match entries.last_mut().filter(|_| open.is_some()).map(|entry| &mut entry.paragraphs) {
            _ if words.is_empty() => {}
            Some(paragraphs) => match paragraphs.last_mut().filter(|_| runs_on && !stands_alone) {
                Some(last) => last.extend([" ", &words]),
                None => paragraphs.push(words.clone()),
            },
            None => outside.add(number),
        }
        runs_on = !words.is_empty() && level.is_none();
    }
    if entries.is_empty() {
        let other_tool = super::other_tools::recognise(&source.name, source.text.as_bytes()).is_some();
        let kind = if other_tool { "; a key is read from Markdown or plain text" } else { "" };
        return Err(source.error(format!("no line of it starts with a hex number, such as 0304{kind}")));
    }
    if !outside.is_empty() {
        report.leave_out(format!("What is on {outside}, since it is under no hex's number."));
    }
    if !loose.is_empty() {
        report.guess(format!("Numbers in other forms were read as {}.", abridged_list(&loose)));
    }
    Ok((entries, report))
}
