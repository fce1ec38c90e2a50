//! This module parses one line of a Text Mapper map.

use super::description::Description;
use crate::{
    content::Content,
    region::{BadHexNumber, HexNumber},
};

const DASHES: [char; 5] = ['-', '–', '—', '−', '‑'];
/// A line that begins with one of these words only says how the map is drawn.
const DRAWING_WORDS: [&str; 6] = ["text", "glow", "label", "license", "other", "url"];

pub enum Statement<'a> {
    Hex(Point, Description<'a>),
    Path(Vec<Point>, Description<'a>),
    Pointy,
    SwapEvenOdd,
    Include(&'a str),
    /// The line is a comment, a blank line or a drawing instruction.
    NoMap,
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Number(BadHexNumber),
    #[error("it does not begin with a hex number")]
    NoNumber,
    #[error("it begins with what could be hex {0}, but has no name in quotes and no word for a terrain or a place")]
    OnlyANumber(HexNumber),
    #[error("something that is not a hex number is joined to its numbers")]
    RunOn,
    #[error("no option of that name is known")]
    UnknownOption,
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub at: HexNumber,
    pub level: u8,
    /// The number was not written in the form that Text Mapper requires.
    pub is_loose: bool,
}

/// Reads a point in Text Mapper's own form, which may have two more digits for a level.
fn read_exact_point(text: &str) -> Option<(Point, &str)> {
    let (at, rest) = HexNumber::read_printed(text)?;
    let undotted = rest.strip_prefix('.').unwrap_or(rest);
    let digits = undotted.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
    let (level, rest) = match digits {
        Some(level) => (level.parse().ok()?, &undotted[2..]),
        None => (0, rest),
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((Point { at, level, is_loose: false }, rest))
}

fn read_point(text: &str) -> Result<(Point, &str), LineError> {
    read_exact_point(text).map(Ok).unwrap_or_else(|| match HexNumber::read_typed(text) {
        Ok((at, rest)) => Ok((Point { at, level: 0, is_loose: true }, rest)),
        Err(BadHexNumber::NotOne(_)) => Err(LineError::NoNumber),
        Err(doubt) => Err(LineError::Number(doubt)),
    })
}

/// Returns the points of a path, or the single point of a hex, and the rest of the line.
fn read_points(line: &str) -> Result<(Vec<Point>, &str), LineError> {
    let (first, mut rest) = read_point(line)?;
    let mut points = vec![first];
    while let Some(next) = rest.trim_start().strip_prefix(DASHES) {
        match read_point(next.trim_start_matches('>').trim_start()) {
            Ok((point, after)) => {
                points.push(point);
                rest = after;
            }
            Err(LineError::NoNumber) => break,
            Err(cause) => return Err(cause),
        }
    }
    // A spreadsheet row may begin "1,1,", so a comma or a semicolon cannot follow a number in a loose form.
    let may_follow = if first.is_loose { ":.\"“" } else { ":.\"“,;" };
    let is_apart = |mark: char| mark.is_whitespace() || may_follow.contains(mark);
    let runs_on =
        rest.starts_with(|mark| !is_apart(mark)) || rest.starts_with('.') && rest[1..].starts_with(char::is_numeric);
    if runs_on { Err(LineError::RunOn) } else { Ok((points, rest)) }
}

/// This tells a drawing instruction such as "road path attributes fill=…" from a remark such as "the path to the mill
/// is wrong".
fn is_drawing_instruction(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let has_markup = line.contains(['=', '<']);
    let is_a_shape = |data: &str| data.starts_with(['M', 'm']) && !data[1..].starts_with(char::is_alphabetic);
    match (words.next(), words.next()) {
        _ if first.starts_with('<') || first == "url" || first == "license" => true,
        _ if DRAWING_WORDS.contains(&first) => has_markup,
        (Some("attributes" | "lib" | "xml"), _) => has_markup,
        (Some("path"), Some(data)) => data == "attributes" || is_a_shape(data),
        _ => false,
    }
}

impl<'a> Statement<'a> {
    pub fn read(line: &'a str, content: &Content) -> Result<Self, LineError> {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') || line.starts_with("//") || is_drawing_instruction(line) {
            return Ok(Self::NoMap);
        }
        let mut words = line.split_whitespace();
        match (words.next().map(str::to_lowercase).as_deref(), words.next().map(|word| (word, word.to_lowercase()))) {
            (Some("include"), Some((name, _))) if words.next().is_none() => return Ok(Self::Include(name)),
            (Some("option"), Some((_, option))) => return Self::option(&option),
            _ => {}
        }
        let unlisted = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
        let (points, rest) = read_points(unlisted.trim_start())?;
        let description = Description(rest);
        let says_something = || {
            description.labels().next().is_some()
                || description
                    .words()
                    .flat_map(|word| word.split(['-', '_']))
                    .any(|word| content.meaning(word).is_some())
        };
        match points[..] {
            // A line such as "100 orcs are coming" is not about hex 0100.
            [point] if point.is_loose && !says_something() => Err(LineError::OnlyANumber(point.at)),
            [point] => Ok(Self::Hex(point, description)),
            _ => Ok(Self::Path(points, description)),
        }
    }

    /// Only the Text Mapper plugin for Obsidian has these options.
    fn option(name: &str) -> Result<Self, LineError> {
        match name {
            "horizontal" => Ok(Self::Pointy),
            "swap-even-odd" => Ok(Self::SwapEvenOdd),
            "coordinates-format" | "no-coordinates" | "global" | "zoom" | "center" => Ok(Self::NoMap),
            _ => Err(LineError::UnknownOption),
        }
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines)
}

fn is_a_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}

/// Returns the number of the line on which each `text-mapper` block in a note opens.
pub fn blocks(text: &str) -> impl Iterator<Item = usize> {
    let text = if text.contains("text-mapper") { text } else { "" };
    numbered_lines(text).filter(|(_, line)| is_a_fence(line) && line.contains("text-mapper")).map(|line| line.0)
}

/// Returns the lines of the map with their numbers. They are a note's first `text-mapper` block, or the whole text if
/// it has no such block.
pub fn map_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let block = blocks(text).next();
    numbered_lines(text).skip(block.unwrap_or(0)).take_while(move |(_, line)| block.is_none() || !is_a_fence(line))
}
