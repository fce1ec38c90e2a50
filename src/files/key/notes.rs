//! A key in Markdown or plain text, whose entries start with hex numbers.

use super::document::{self, Document, Entry};
use crate::{
    english::abridged_list,
    region::{BadHexNumber, HexNumber, markup, strip_hex_prefix},
};

/// An entry that did not start with a heading ends at the next heading with this many `#` marks or fewer.
const SMALLEST_SECTION: usize = 3;
const LONGEST_NAME: usize = 60;

fn heading_level(line: &str) -> Option<usize> {
    Some(line.bytes().take_while(|&mark| mark == b'#').count()).filter(|&level| level > 0)
}

/// The start of an entry, if its line turns out to be one.
struct Opening<'a> {
    hexes: Vec<HexNumber>,
    /// These come before and after the numbers.
    before: &'a str,
    rest: &'a str,
    /// The number was not in its printed form.
    is_loose: bool,
    is_lettered: bool,
}

impl Opening<'_> {
    /// Nothing sets the number apart, so it may only be where a wrapped sentence goes on.
    fn is_bare(&self) -> bool {
        self.before.is_empty()
            && self.rest.starts_with([' ', ','])
            && !self.rest.trim_start().starts_with(['-', '–', '—', ':', '(', '*'])
    }
}

/// A paragraph may begin "3.5 miles on", so a number that is not in its printed form counts only in a heading, in bold,
/// or after "Hex".
fn opening(line: &str) -> Result<Option<Opening<'_>>, BadHexNumber> {
    let unlisted = line.strip_prefix("- ").or(line.strip_prefix("+ ")).unwrap_or(line);
    let marked = unlisted.trim_start_matches(|mark: char| "#*_[(|•".contains(mark) || mark.is_whitespace());
    let bare = strip_hex_prefix(marked.strip_prefix("Hexes ").unwrap_or(marked));
    let is_labelled =
        document::is_lettered(bare) && bare.trim_start_matches(char::is_alphanumeric).starts_with(['.', ':', ')']);
    let is_set_apart =
        is_labelled || bare.len() < marked.len() || unlisted.starts_with('#') || unlisted.starts_with("**");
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
    let (hexes, rest) = document::hexes_from(at, rest);
    Ok(Some(Opening {
        hexes,
        before: &line[..line.len() - bare.len()],
        rest,
        is_loose,
        is_lettered: document::is_lettered(bare),
    }))
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    level: Option<usize>,
    /// This is the line before it, which is empty at the start.
    previous: &'a str,
    opening: Option<Opening<'a>>,
    /// It is in a comment or a block of code, where nothing is a heading.
    is_quoted: bool,
}

fn lines_of<'a>(text: &'a str, first_number: usize, document: &mut Document) -> Vec<Line<'a>> {
    let masked = document::with_comments_masked(text);
    if text.matches("%%").count() % 2 == 1 {
        let line = first_number + text[..text.rfind("%%").unwrap_or_default()].matches('\n').count();
        document.report.guess(format!("The %% in line {line} is never closed, so all that follows is a comment."));
    }
    let (mut start, mut previous, mut is_in_code) = (0, "", false);
    let each = text.split('\n').zip(first_number..).map(|(text, number)| {
        is_in_code ^= text.starts_with("```");
        let is_quoted = is_in_code || masked[start..].starts_with('%');
        start = (start + text.len() + 1).min(masked.len());
        let opening = if is_quoted { Ok(None) } else { opening(text.trim()) };
        let opening = opening.unwrap_or_else(|doubt| {
            document.report.guess(format!("Line {number} starts no entry: {doubt}."));
            None
        });
        let level = heading_level(text.trim_start()).filter(|_| !is_quoted);
        Line { number, text, level, previous: std::mem::replace(&mut previous, text.trim()), opening, is_quoted }
    });
    each.collect()
}

/// Takes the opening away from each line that only looks like the start of an entry.
fn sift(lines: &mut [Line]) {
    let mut keep = |is_kept: &dyn Fn(&Line, &Opening, &[bool; 4]) -> bool| {
        let openings = || lines.iter().filter_map(|line| Some((line, line.opening.as_ref()?)));
        let facts = [
            lines.iter().filter(|line| line.level == Some(1)).count() == 1 && openings().count() > 1,
            openings().any(|(_, opening)| !opening.is_loose),
            openings().any(|(line, _)| line.level.is_some()),
            openings().next().is_some_and(|(_, first)| !first.is_bare())
                || openings().skip(1).any(|(line, _)| line.previous.is_empty()),
        ];
        for line in lines.iter_mut() {
            if line.opening.as_ref().is_some_and(|opening| !is_kept(line, opening, &facts)) {
                line.opening = None;
            }
        }
    };
    // A document's only top heading is its title, even if that begins with a year.
    keep(&|line, _, &[has_a_title, ..]| !(has_a_title && line.level == Some(1)));
    // Among printed numbers, a heading such as "1.2 Weather" is a section.
    keep(&|line, opening, &[_, has_printed_numbers, ..]| {
        let number = &line.text.trim()[..line.text.trim().len() - opening.rest.len()];
        !(opening.is_loose && has_printed_numbers && !number.contains(char::is_alphabetic) && number.contains('.'))
    });
    // If any entry starts with a heading, only headings do, so that a paragraph can begin with another hex's number.
    keep(&|line, _, &[_, _, by_headings, _]| !by_headings || line.level.is_some());
    // Where entries are set apart, a number in the middle of a sentence starts none.
    keep(&|line, opening, &[.., are_set_apart]| {
        let goes_on = opening.is_bare() && !opening.rest.trim_start_matches([' ', ',']).starts_with(char::is_uppercase)
            || opening.before.is_empty() && opening.rest == ".";
        !(are_set_apart && goes_on && line.previous.ends_with(|last: char| !".!?:…\"”')]*_|".contains(last)))
    });
}

fn is_a_separator(mark: char) -> bool {
    "])|.:,-–—\\".contains(mark) || mark.is_whitespace()
}

/// Gives the name in an entry's first line, and the rest of that line.
fn name_and_text(opening: &Opening, is_a_heading: bool) -> (Option<String>, String) {
    let open_mark = ["**", "__", "*", "_"].into_iter().find(|mark| {
        opening.before.trim_start_matches(['#', '-', '+', ' ']).starts_with(mark) && !opening.before.starts_with("* ")
    });
    let (emphasised, rest) = open_mark.and_then(|mark| opening.rest.split_once(mark)).unwrap_or(("", opening.rest));
    let (emphasised, rest) =
        (emphasised.trim_matches(is_a_separator), rest.trim_start_matches(is_a_separator).trim_end_matches(['|', ' ']));
    let (name, text) = match [" -- ", " – ", " — ", " - ", ": ", ". "]
        .into_iter()
        .filter_map(|dash| rest.split_once(dash))
        .min_by_key(|(name, _)| name.len())
    {
        _ if !emphasised.is_empty() || !is_a_heading => (emphasised, rest),
        // "St. Anne's Well" is one name.
        Some((name, text)) if name.rsplit(' ').next().is_some_and(|word| word.len() > 2) => (name, text),
        _ => (rest.trim_end_matches(['#', '.', ' ']), ""),
    };
    let words = markup::plain(&format!("\u{200b}{name}")).replace('\u{200b}', "");
    if words.chars().count() > LONGEST_NAME {
        (None, format!("{name} {text}"))
    } else {
        (Some(words).filter(|name| !name.is_empty()), text.into())
    }
}

fn is_a_rule(line: &Line) -> bool {
    !line.is_quoted
        && line.previous.is_empty()
        && line.text.trim().len() >= 3
        && line.text.trim().chars().all(|mark| mark == '-')
}

fn title_in(line: &Line) -> String {
    markup::plain(line.text.trim())
}

enum Part {
    Entry(Entry, usize),
    Chapter(String),
}

pub fn read(text: &str, document: &mut Document) {
    let text = document::with_plain_line_ends(text).replace('\u{a0}', " ");
    let (fields, body) = document::front_matter(&text);
    if !fields.is_empty() {
        document.add_chapter("Front matter", &fields.replace('\n', "  \n"));
    }
    let mut lines = lines_of(body, 1 + text[..text.len() - body.len()].matches('\n').count(), document);
    sift(&mut lines);
    let openings = lines.iter().filter(|line| line.opening.is_some());
    document.is_lettered = lines.iter().flat_map(|line| &line.opening).all(|opening| opening.is_lettered);
    let (count, last) = openings.fold((0, 0), |(count, _), line| (count + 1, line.number));
    // Hex Describe puts a rule between every two parts, and nothing else before its appendix.
    let are_ruled_off =
        count > 1 && lines.iter().filter(|line| is_a_rule(line) && line.number < last).count() >= count - 1;
    let (mut part, mut written, mut loose) = (Part::Chapter(String::new()), String::new(), Vec::new());
    let mut begin = |next: Part, first_words: String, part: &mut Part, written: &mut String| match (
        std::mem::replace(part, next),
        std::mem::replace(written, first_words + "\n"),
    ) {
        (Part::Entry(entry, _), text) => document.entries.push(Entry { passages: document::passages(&text), ..entry }),
        (Part::Chapter(title), text) => document.add_chapter(&title, &text),
    };
    let mut by_headings = false;
    for line in &lines {
        let trimmed = line.text.trim();
        let is_in_bold = !line.is_quoted
            && line.previous.is_empty()
            && trimmed.len() > 4
            && trimmed
                .strip_prefix("**")
                .and_then(|rest| rest.strip_suffix("**"))
                .is_some_and(|words| !words.contains('*'));
        let (deepest, is_an_entry) = if let Part::Entry(_, level) = part { (level, true) } else { (2, false) };
        if let Some(opening) = &line.opening {
            let (name, words) = name_and_text(opening, line.level.is_some());
            by_headings = line.level.is_some();
            loose.extend(opening.is_loose.then(|| format!("{} on line {}", opening.hexes[0], line.number)));
            let entry = Entry { hexes: opening.hexes.clone(), name, ..Entry::default() };
            begin(
                Part::Entry(entry, line.level.unwrap_or(SMALLEST_SECTION)),
                words + if by_headings { "\n" } else { "" },
                &mut part,
                &mut written,
            );
        } else if line.level.is_some_and(|level| level <= deepest)
            || is_in_bold && line.number > last && count > 1 && !by_headings && (!are_ruled_off || !is_an_entry)
        {
            begin(Part::Chapter(title_in(line)), String::new(), &mut part, &mut written);
        } else if is_an_entry && are_ruled_off && is_a_rule(line) {
            begin(Part::Chapter(String::new()), String::new(), &mut part, &mut written);
        } else {
            written.extend([line.text, "\n"]);
        }
    }
    begin(Part::Chapter(String::new()), String::new(), &mut part, &mut written);
    if !loose.is_empty() {
        document.report.guess(format!("Numbers in other forms were read as {}.", abridged_list(&loose)));
    }
}
