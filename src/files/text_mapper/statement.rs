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
#[derive(Clone, Copy)]
pub struct Description<'a>(&'a str);

/// A word, a quoted text, or both as in `name="Oak"`.
struct Token<'a> {
    word: &'a str,
    quoted: Option<&'a str>,
}

/// The text up to its closing quote, and the rest. Quotes within it of another kind are its own.
fn unquote(opening: char, text: &str) -> (&str, &str) {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(opening == '“' && letter == '“') - i32::from(letter == '”');
        if opening == '"' { letter == '"' } else { depth == 0 }
    };
    text.split_once(closes).or(text.split_once(QUOTES)).unwrap_or((text, ""))
}

impl<'a> Description<'a> {
    fn tokens(self) -> impl Iterator<Item = Token<'a>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let text = Some(rest.trim_start()).filter(|text| !text.is_empty() && !text.starts_with('#'))?;
            let word;
            (word, rest) = text.split_at(
                text.find(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter)).unwrap_or(text.len()),
            );
            let Some(opening) = rest.chars().next().filter(|letter| QUOTES.contains(letter)) else {
                return Some(Token { word, quoted: None });
            };
            let quoted;
            (quoted, rest) = unquote(opening, &rest[opening.len_utf8()..]);
            Some(Token { word, quoted: Some(quoted) })
        })
    }

    /// The last is the one that the map shows.
    pub fn labels(self) -> impl Iterator<Item = &'a str> {
        let labels = self.tokens().filter(|token| token.word == "name=" || !token.word.ends_with('='));
        // Obsidian writes "link|label".
        labels
            .filter_map(|token| if token.word == "name=" { token.quoted } else { token.quoted?.rsplit('|').next() })
            .map(str::trim)
            .filter(|label| !label.is_empty())
    }

    /// Without font sizes, percentages and other settings for the drawing.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.tokens()
            .map(|token| token.word)
            .filter(|word| word.chars().any(char::is_alphabetic) && !word.contains(['=', '(', ')']))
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
            return Some(Self::Hex(first, Description(rest)));
        }
        points.insert(0, first);
        Some(Self::Path(points, Description(rest)))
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
