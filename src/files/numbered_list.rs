//! This module reads encounter tables from a list or a table that a GM pastes in.

use super::creatures::subject_of;
use crate::{
    content::{Content, Hours},
    dice::DiceExpr,
    region::{Chapter, EncounterTable, TableDice, TableEntry, markup},
    report::Report,
};

const MOST_FACES: u32 = 1000;
const MOST_LINES: usize = 2 * MOST_FACES as usize;
const MOST_COLUMNS: usize = 20;

#[derive(Debug)]
pub struct Column {
    /// Only a table of several columns has headings.
    pub heading: Option<String>,
    pub entries: Vec<TableEntry>,
}

impl Column {
    pub fn hours(&self) -> Hours {
        match self.heading.as_deref().map(str::to_lowercase).as_deref() {
            Some("day" | "by day" | "daytime") => Hours::Day,
            Some("night" | "by night" | "at night") => Hours::Night,
            _ => Hours::Any,
        }
    }
}

#[derive(Debug)]
pub struct NumberedList {
    pub title: Option<String>,
    pub dice: TableDice,
    /// There is at least one.
    pub columns: Vec<Column>,
    pub report: Report,
}

struct Row {
    first: u32,
    last: u32,
    text: String,
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((if digits == "00" { 100 } else { digits.parse().ok()? }, rest))
}

/// Reads a leading number or range, such as "3", "4-6" or "91–00", and also "11,12" if `has_commas`. A line such as
/// "2d4 wolves" has no number.
fn numbered(line: &str, has_commas: bool) -> Option<Row> {
    let (first, rest) = number(line.trim_start_matches(['|', '(', '*', '"', ' ']))?;
    let is_whole = |(_, rest): &(u32, &str)| !rest.starts_with(char::is_alphabetic);
    let range = rest.trim_start().strip_prefix(['-', '–', '—']).and_then(|rest| number(rest.trim_start()));
    let (mut last, mut rest) = range.filter(is_whole).filter(|&(last, _)| last > first).unwrap_or((first, rest));
    while let Some(more) = rest
        .strip_prefix(',')
        .and_then(|rest| number(rest.trim_start()))
        .filter(is_whole)
        .filter(|more| has_commas && Some(more.0) == last.checked_add(1))
    {
        (last, rest) = more;
    }
    // In a spreadsheet row, the number is followed by a comma or a semicolon, and then by a cell that may be in quotes.
    let cell = rest.strip_prefix('"').unwrap_or(rest).strip_prefix([',', ';']).map(|cell| {
        let cell = cell.trim_start().trim_end_matches([',', ';']);
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)
    });
    let text = cell.unwrap_or(rest).trim_start_matches(|mark: char| ".):*".contains(mark));
    let text = text
        .trim_start_matches(|mark: char| ".):|-–—".contains(mark) || mark.is_whitespace())
        .trim_end_matches(['|', ' ']);
    (!rest.starts_with(char::is_alphanumeric) && !text.is_empty()).then(|| Row { first, last, text: text.into() })
}

/// A bar within a link's brackets parts nothing.
fn cells(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_a_separator = |letter| {
        depth += i32::from(letter == '[') - i32::from(letter == ']');
        depth <= 0 && matches!(letter, '|' | '\t')
    };
    text.trim_matches('|').split(is_a_separator).map(str::trim).collect()
}

/// Gives the rows, and the number and text of each line before the first.
fn rows_of<'t>(lines: &[(&'t str, usize)], has_commas: bool) -> (Vec<Row>, Vec<(&'t str, usize)>) {
    let (mut rows, mut head) = (Vec::<Row>::new(), Vec::new());
    for &(line, number) in lines {
        match (numbered(line, has_commas), rows.last_mut()) {
            (Some(row), _) => rows.push(row),
            (None, Some(row)) => row.text.extend([" ", line]),
            (None, None) => head.push((line, number)),
        }
    }
    if rows.is_empty() {
        rows = head
            .drain(..)
            .map(|(line, _)| Row {
                first: 1,
                last: 1,
                text: line.trim_start_matches(['-', '•', ' ']).trim_start_matches("* ").into(),
            })
            .collect();
    }
    if rows.iter().all(|row| row.first == rows[0].first) {
        rows.iter_mut().zip(1..).for_each(|(row, face)| (row.first, row.last) = (face, face));
    }
    (rows, head)
}

/// The dice are those that the header names if they fit, and otherwise go by the range of the numbers.
fn dice_for(rows: &[Row], header: &str) -> Result<TableDice, String> {
    let (least, most) =
        rows.first().zip(rows.last()).map(|(first, last)| (first.first, last.last)).ok_or("the list is empty")?;
    if most > MOST_FACES {
        return Err(format!("it runs past the limit of {MOST_FACES}"));
    }
    let named = cells(header)[0].trim_matches(['`', '*']).trim_start_matches("dice:").parse().ok();
    let alike =
        ((1..=10).contains(&least) && most.is_multiple_of(least)).then(|| DiceExpr::new(least, most / least).into());
    let dice = [named, Some(TableDice::D66), alike]
        .into_iter()
        .flatten()
        .find(|dice| (dice.least(), dice.greatest()) == (least, most));
    let next = |total: u32| dice.map_or(total.saturating_add(1), |dice| dice.after(total));
    match rows.windows(2).find(|pair| pair[1].first != next(pair[0].last)) {
        Some(pair) => Err(format!("after {} comes {}, and not {}", pair[0].last, pair[1].first, next(pair[0].last))),
        None => dice.ok_or(format!("no dice run from {least} to {most}")),
    }
}

fn entry(up_to: u32, text: &str, content: &Content) -> TableEntry {
    let subject = subject_of(text, content);
    TableEntry {
        up_to,
        text: text.into(),
        number: subject.as_ref().and_then(|subject| subject.number),
        creature: subject.map(|subject| subject.creature),
    }
}

/// Each column under a header is a table of its own, unless it holds numbers or notes for the column before it.
fn columns_of(rows: &[Row], header: &str, content: &Content) -> Vec<Column> {
    const DETAILS: [&str; 12] = [
        "no",
        "no.",
        "#",
        "number",
        "na",
        "number appearing",
        "notes",
        "note",
        "doing",
        "activity",
        "description",
        "details",
    ];
    let headings: Vec<_> = cells(header).into_iter().skip(1).take(MOST_COLUMNS).map(markup::plain).collect();
    let starts: Vec<_> = (0..headings.len().max(1))
        .filter(|&place| place == 0 || !DETAILS.contains(&headings[place].to_lowercase().as_str()))
        .collect();
    let column = |(&from, to): (&usize, usize)| {
        let text = |row: &Row| {
            let own = cells(&row.text).into_iter().take(to).skip(from).filter(|cell| !cell.is_empty()).enumerate();
            own.map(|(place, cell)| if place == 0 { cell.into() } else { format!(" ({cell})") }).collect::<String>()
        };
        let heading = headings.get(from).filter(|_| starts.len() > 1).cloned();
        Column { heading, entries: rows.iter().map(|row| entry(row.last, &text(row), content)).collect() }
    };
    starts.iter().zip(starts.iter().skip(1).copied().chain([usize::MAX])).map(column).collect()
}

/// Gives the chapters that are mostly numbered rows, and that no table is named after.
pub fn unused_tables<'c>(chapters: &'c [Chapter], tables: &[EncounterTable]) -> impl Iterator<Item = &'c Chapter> {
    const FEWEST_ROWS: usize = 3;
    chapters.iter().filter(|chapter| {
        let lines = || chapter.text.lines().filter(|line| line.contains(char::is_alphanumeric));
        let rows = lines().filter_map(|line| numbered(line.trim(), false)).count();
        rows >= FEWEST_ROWS && 2 * rows > lines().count() && tables.iter().all(|table| table.name != chapter.title)
    })
}

/// A list from 2 to 12 is rolled on 2d6. A list with no numbers, or with the same number on each line, is numbered from 1.
pub fn read(text: &str, content: &Content) -> Result<NumberedList, String> {
    let text = text.replace("\r\n", "\n");
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|space: char| space.is_whitespace() || space == '\u{feff}'));
    // A line such as "^moor" is only Obsidian's name for the table.
    let is_markup = |line: &str| {
        line.starts_with("```") || line.starts_with('^') || line.chars().all(|mark| "|-:=,; ".contains(mark))
    };
    let lines: Vec<_> = lines.zip(1..).filter(|(line, _)| !is_markup(line)).take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        return Err(format!("it has more lines than the limit of {MOST_LINES}"));
    }
    // "1,2 wolves" may be a row for two faces, or a spreadsheet's row for one.
    let attempt = |has_commas| {
        let (rows, head) = rows_of(&lines, has_commas);
        dice_for(&rows, head.last().map_or("", |line| line.0)).map(|dice| (dice, rows, head))
    };
    let (dice, rows, head) = attempt(false).or_else(|cause| attempt(true).map_err(|_| cause))?;
    let (mut report, mut title) = (Report::default(), None);
    for (place, &(line, number)) in head.iter().enumerate() {
        match place {
            _ if place + 1 == head.len() && cells(line).len() > 1 => {}
            0 => {
                title = Some(markup::plain(line));
                report.guess(format!("Line {number} was taken for a title."));
            }
            _ => report.leave_out_line(number, line, "it comes before the first number"),
        }
    }
    Ok(NumberedList { title, dice, columns: columns_of(&rows, head.last().map_or("", |line| line.0), content), report })
}
