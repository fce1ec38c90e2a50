//! One line of a Text Mapper map.

use crate::region::HexNumber;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub enum Statement<'a> {
    Hex(Point, Description<'a>),
    Path(Vec<Point>, Description<'a>),
    Pointy,
    SwapEvenOdd,
    Include(&'a str),
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub at: HexNumber,
    pub level: u8,
}

/// What follows the coordinates.
pub struct Description<'a> {
    before: &'a str,
    pub label: Option<&'a str>,
    after: &'a str,
}

impl<'a> Description<'a> {
    fn read(text: &'a str) -> Self {
        let Some((before, quoted)) = text.split_once(QUOTES) else {
            return Self { before: text, label: None, after: "" };
        };
        // Curly quotes within straight ones are the label's own.
        let closing = if text[before.len()..].starts_with('"') { quoted.split_once('"') } else { None };
        let (label, after) = closing.or(quoted.split_once(QUOTES)).unwrap_or((quoted, ""));
        // Obsidian writes "link|label".
        let label = label.rsplit('|').next().map(str::trim).filter(|label| !label.is_empty());
        Self { before: before.strip_suffix("name=").unwrap_or(before), label, after }
    }

    /// Without font sizes, percentages and other settings for the drawing.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let words = self.before.split_whitespace().chain(self.after.split_whitespace());
        let words = words.take_while(|word| !word.starts_with('#'));
        words.filter(|word| word.chars().any(char::is_alphabetic) && !word.contains(['=', '(', ')']))
    }
}

fn read_point(text: &str) -> Option<(Point, &str)> {
    let (at, rest) = HexNumber::read(text)?;
    let undotted = rest.strip_prefix('.').unwrap_or(rest);
    let digits = undotted.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
    Some(match digits {
        Some(level) => (Point { at, level: level.parse().ok()? }, &undotted[2..]),
        None => (Point { at, level: 0 }, rest),
    })
}

impl<'a> Statement<'a> {
    /// None for a line that carries no map.
    pub fn read(line: &'a str) -> Option<Self> {
        let line = line.trim();
        let Some((first, mut rest)) = read_point(line) else {
            let mut words = line.split_whitespace();
            return match (words.next()?, words.next()?) {
                ("option", "horizontal") => Some(Self::Pointy),
                ("option", "swap-even-odd") => Some(Self::SwapEvenOdd),
                ("include", name) => Some(Self::Include(name)),
                _ => None,
            };
        };
        let mut points = Vec::new();
        while let Some((point, after)) = rest.strip_prefix('-').and_then(read_point) {
            points.push(point);
            rest = after;
        }
        if !rest.is_empty() && !rest.starts_with(char::is_whitespace) {
            return None;
        }
        if points.is_empty() {
            return Some(Self::Hex(first, Description::read(rest)));
        }
        points.insert(0, first);
        Some(Self::Path(points, Description::read(rest)))
    }
}

/// The numbered lines of a map: all of a text, or a note's first `text-mapper` block.
pub fn map_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_fence = |line: &str| line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~");
    let opens = move |line: &str| is_fence(line) && line.contains("text-mapper");
    let lines =
        text.split_inclusive('\n').zip(1..).flat_map(|(line, number)| line.split('\r').map(move |line| (number, line)));
    let block = text.contains("text-mapper").then(|| lines.clone().position(|(_, line)| opens(line))).flatten();
    lines.skip(block.map_or(0, |fence| fence + 1)).take_while(move |(_, line)| block.is_none() || !is_fence(line))
}
