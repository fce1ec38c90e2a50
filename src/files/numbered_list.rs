//! This module parses an encounter table from a list that a GM pastes in.

use std::cmp::Reverse;

use crate::{
    content::{Content, Creature, Id},
    dice::DiceExpr,
    english::occurrences,
    region::TableEntry,
    report::Report,
};

const MOST_FACES: u32 = 1000;
const MOST_LINES: usize = 2 * MOST_FACES as usize;

/// Reads a leading number or range, such as "3", "4-6" or "91–00", and returns its ends and the rest of the line. A
/// line such as "2d4 wolves" has no number.
fn numbered(line: &str) -> Option<(u32, u32, &str)> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((if digits == "00" { 100 } else { digits.parse().ok()? }, rest))
    }
    let (first, rest) = number(line.trim_start_matches(['|', '(', '*', '"', ' ']))?;
    let range = rest
        .trim_start()
        .strip_prefix(['-', '–', '—'])
        .and_then(|rest| number(rest.trim_start()))
        .filter(|(last, rest)| *last > first && !rest.starts_with(char::is_alphabetic));
    let (last, rest) = range.unwrap_or((first, rest));
    // In a spreadsheet row, the number is followed by a comma or a semicolon, and then by a cell that may be in quotes.
    let cell = rest.strip_prefix('"').unwrap_or(rest).strip_prefix([',', ';']).map(|cell| {
        let cell = cell.trim_start().trim_end_matches([',', ';']);
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)
    });
    let text = cell
        .unwrap_or(rest)
        .trim_start_matches(|mark: char| ".):|*-–—".contains(mark) || mark.is_whitespace())
        .trim_end_matches(['|', ' ']);
    (!rest.starts_with(char::is_alphanumeric) && !text.is_empty()).then_some((first, last, text))
}

/// Returns the creatures that a text names, in order, each with the byte range of its name. The longest name wins, so
/// "giant rats" does not also match rats.
pub fn creatures_named<'c>(text: &str, content: &'c Content) -> Vec<(std::ops::Range<usize>, &'c Id<Creature>)> {
    let text = text.to_lowercase().replace('-', " ");
    let names = content
        .creatures
        .iter()
        .flat_map(|(id, kind)| [&kind.name, &kind.plural].map(|name| (name.to_lowercase().replace('-', " "), id)));
    let mut named: Vec<_> = names
        .flat_map(|(name, id)| occurrences(&text, &name).map(|at| (at..at + name.len(), id)).collect::<Vec<_>>())
        .collect();
    named.sort_by_key(|(words, _)| (words.start, Reverse(words.end)));
    named.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    named
}

/// An entry has a creature only if the creature is its subject. "2d4 wolves, hungry" and "an ogre" have one, and "wolf
/// tracks" does not.
fn entry(up_to: u32, text: &str, content: &Content) -> TableEntry {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let number = match (first.to_lowercase().as_str(), DiceExpr::from_range(first)) {
        ("a" | "an" | "one" | "the", _) => Some(DiceExpr::new(1, 1)),
        (_, Some(dice)) => Some(dice),
        (amount, _) => amount.parse().or_else(|_| format!("{amount}d1").parse()).ok(),
    };
    let subject = if number.is_some() { rest.trim_start() } else { text }.to_lowercase();
    let is_the_subject = |(words, id): &(std::ops::Range<usize>, &Id<Creature>)| {
        let is_plural = words.len() == content.creatures[*id].plural.len();
        let after = subject[words.end..].trim_start();
        words.start == 0
            && (is_plural
                || !after.starts_with(char::is_alphanumeric)
                || after.split(' ').next().is_some_and(|word| {
                    word.ends_with("ing") || ["with", "and", "in", "on", "who", "that"].contains(&word)
                }))
    };
    let creature = creatures_named(&subject, content).into_iter().find(is_the_subject).map(|named| named.1.clone());
    TableEntry { up_to, text: text.into(), number: number.filter(|_| creature.is_some()), creature }
}

#[derive(Debug)]
pub struct NumberedList {
    pub dice: DiceExpr,
    pub entries: Vec<TableEntry>,
    pub report: Report,
}

/// The range of the numbers decides the dice, so a list from 2 to 12 is rolled on 2d6. A list with no numbers, or with
/// the same number on each line, is numbered from 1.
pub fn read(text: &str, content: &Content) -> Result<NumberedList, String> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|space: char| space.is_whitespace() || space == '\u{feff}'))
        .zip(1..)
        .filter(|(line, _)| !line.starts_with("```") && !line.chars().all(|mark| "|-:=,; ".contains(mark)))
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES {
        return Err(format!("it has more lines than the limit of {MOST_LINES}"));
    }
    let mut rows: Vec<(u32, u32, String)> = Vec::new();
    let mut report = Report::default();
    for &(line, number) in &lines {
        match (numbered(line), rows.last_mut()) {
            (Some((first, last, text)), _) => rows.push((first, last, text.into())),
            (None, Some(row)) => row.2.extend([" ", line]),
            (None, None) if report.is_empty() => report.guess(format!("Line {number} was taken for a title.")),
            (None, None) => report.leave_out_line(number, line, "it comes before the first number"),
        }
    }
    if rows.is_empty() {
        report = Report::default();
        rows = lines.iter().map(|(line, _)| (1, 1, line.trim_start_matches(['-', '*', '•', ' ']).into())).collect();
    }
    if rows.iter().all(|row| row.0 == rows[0].0) {
        for (row, face) in rows.iter_mut().zip(1..) {
            (row.0, row.1) = (face, face);
        }
    }
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].0 != pair[0].1.saturating_add(1)) {
        return Err(format!("after {} comes {}, and not {}", pair[0].1, pair[1].0, pair[0].1.saturating_add(1)));
    }
    let (Some(&(least, ..)), Some(&(_, most, _))) = (rows.first(), rows.last()) else {
        return Err("the list is empty".into());
    };
    if most > MOST_FACES {
        return Err(format!("it runs past the limit of {MOST_FACES}"));
    }
    if !(1..=10).contains(&least) || !most.is_multiple_of(least) {
        return Err(format!("no dice run from {least} to {most}"));
    }
    let entries = rows.iter().map(|(_, last, text)| entry(*last, text, content)).collect();
    Ok(NumberedList { dice: DiceExpr::new(least, most / least), entries, report })
}
