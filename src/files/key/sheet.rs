//! A key as a spreadsheet, with a row or more for each hex.

use std::collections::BTreeMap;

use super::{
    cells::{Row, sheets_of},
    document::{self, Document, Entry, SheetColumn, is_lettered},
};
use crate::{
    content::Content,
    english::listed,
    region::{ColumnRole, HexNumber, LinkedKey, Passage, column_letters},
    source::FileError,
};

const LONGEST_NAME: usize = 40;

fn cell(row: &Row, place: usize) -> &str {
    row.get(place).map_or("", |cell| cell.trim())
}

fn hexes_in(cell: &str) -> Option<Vec<HexNumber>> {
    let (first, rest) = HexNumber::read_typed(cell.trim_start_matches('\'')).ok()?;
    let (hexes, rest) = document::hexes_from(first, rest);
    rest.trim().is_empty().then_some(hexes)
}

fn role_headed(heading: &str) -> Option<ColumnRole> {
    Some(match heading.to_lowercase().trim_matches(|mark: char| !mark.is_alphabetic()) {
        "hex" | "hex number" | "hex no" | "hex id" | "hexes" | "coordinates" | "coords" | "xxyy" => ColumnRole::Hex,
        "x" | "col" | "column" | "q" => ColumnRole::Column,
        "y" | "row" | "r" => ColumnRole::Row,
        "terrain" | "biome" | "terrain type" | "hex key" => ColumnRole::Terrain,
        "name" | "title" | "settlement" | "town" | "village" | "place" | "location" | "site" => ColumnRole::Name,
        "description" | "text" | "entry" | "notes" | "gm notes" | "contents" | "key" => ColumnRole::Text,
        "read aloud" | "read-aloud" | "boxed text" | "player description" => ColumnRole::Aloud,
        _ => return None,
    })
}

/// Gives the place of the header, if there is one, and what each column is taken for.
fn roles(
    rows: &[Row],
    chosen: &BTreeMap<usize, ColumnRole>,
    content: &Content,
) -> Option<(Option<usize>, Vec<ColumnRole>)> {
    let width = rows.iter().map(Vec::len).max()?;
    let filled = |place| rows.iter().take(500).map(move |row| cell(row, place)).filter(|cell| !cell.is_empty());
    let mostly = |place, holds: &dyn Fn(&str) -> bool| {
        2 * filled(place).filter(|cell| holds(cell)).count() > filled(place).count().saturating_sub(2)
            && filled(place).any(holds)
    };
    let is_numbered = |place| mostly(place, &|cell| hexes_in(cell).is_some());
    let is_small = |place| mostly(place, &|cell| cell.parse::<i8>().is_ok());
    let is_data =
        |row: &Row| row.iter().any(|cell| hexes_in(cell.trim()).is_some() || cell.trim().parse::<i16>().is_ok());
    let above = &rows[..rows.iter().position(is_data)?];
    let header = above.iter().rposition(|row| row.iter().filter(|cell| !cell.trim().is_empty()).count() > 1);
    let mut roles: Vec<_> = (0..width)
        .map(|place| chosen.get(&place).copied().or(header.and_then(|header| role_headed(cell(&rows[header], place)))))
        .collect();
    let guess = |roles: &mut [Option<ColumnRole>], role, fits: &dyn Fn(usize) -> bool| {
        let place =
            (0..width).find(|&place| roles[place].is_none() && fits(place)).filter(|_| !roles.contains(&Some(role)));
        place.inspect(|&place| roles[place] = Some(role))
    };
    if !roles.contains(&Some(ColumnRole::Row)) {
        let numbers = (0..width).find(|&place| roles[place] == Some(ColumnRole::Name) && is_numbered(place));
        numbers.inspect(|&place| roles[place] = None);
        guess(&mut roles, ColumnRole::Hex, &is_numbered);
        let column =
            guess(&mut roles, ColumnRole::Column, &|place| is_small(place) && is_small(place + 1) && header.is_none());
        guess(&mut roles, ColumnRole::Row, &|place| column.is_some_and(|column| place == column + 1));
    }
    // A column that only repeats one half of the hex number says nothing more.
    if let Some(numbers) = roles.iter().position(|role| *role == Some(ColumnRole::Hex)) {
        for place in (0..width).filter(|place| is_small(*place)) {
            let repeats = |half: fn(HexNumber) -> i32| {
                let mut hexes = rows.iter().filter_map(|row| Some((*hexes_in(cell(row, numbers))?.first()?, row)));
                hexes.all(|(at, row)| cell(row, place).parse() == Ok(half(at)))
            };
            if roles[place].is_none() && (repeats(|at| at.column) || repeats(|at| at.row)) {
                roles[place] = Some(ColumnRole::Unused);
            }
        }
    }
    let is_terrain = |cell: &str| {
        cell.len() < 30
            && content.meaning_of_parts(cell.split([' ', '-', ',', '/'])).land.is_some()
            && cell.split(' ').count() <= 2
    };
    guess(&mut roles, ColumnRole::Terrain, &|place| mostly(place, &is_terrain));
    let length = |place| filled(place).map(str::len).sum::<usize>();
    let longest =
        (0..width).filter(|&place| roles[place].is_none() && length(place) > 0).max_by_key(|&place| length(place));
    let text = guess(&mut roles, ColumnRole::Text, &|place| Some(place) == longest);
    let is_a_name = |cell: &str| cell.chars().count() <= LONGEST_NAME && cell.starts_with(char::is_uppercase);
    let terrain = roles.iter().position(|role| *role == Some(ColumnRole::Terrain));
    guess(&mut roles, ColumnRole::Name, &|place| {
        header.is_none()
            && Some(place) < text
            && terrain.is_none_or(|terrain| place <= terrain + 1)
            && mostly(place, &is_a_name)
    });
    let roles: Vec<_> = roles.into_iter().map(|role| role.unwrap_or(ColumnRole::Detail)).collect();
    (roles.contains(&ColumnRole::Hex) || roles.contains(&ColumnRole::Column) && roles.contains(&ColumnRole::Row))
        .then_some((header, roles))
}

/// A name that is all in capitals is given the usual ones.
fn as_a_name(cell: &str) -> String {
    let words = cell.replace("[[", "").replace("]]", "");
    let word_by_word = || {
        words
            .split_whitespace()
            .map(|word| crate::english::capitalised(&word.to_lowercase()))
            .collect::<Vec<_>>()
            .join(" ")
    };
    if words.contains(char::is_lowercase) {
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        word_by_word()
    }
}

fn entry_of(row: &Row, roles: &[ColumnRole], header: Option<&Row>) -> Option<Entry> {
    let of = |wanted| Some(cell(row, roles.iter().position(|&role| role == wanted)?)).filter(|cell| !cell.is_empty());
    let pair = || hexes_in(&format!("{}.{}", of(ColumnRole::Column)?, of(ColumnRole::Row)?));
    let mut entry = Entry { hexes: of(ColumnRole::Hex).and_then(hexes_in).or_else(pair)?, ..Entry::default() };
    let mut details = Vec::new();
    for (place, &role) in roles.iter().enumerate().filter(|&(place, _)| !cell(row, place).is_empty()) {
        let text = document::with_plain_line_ends(cell(row, place)).replace('\n', "  \n");
        let heading = header.map_or("", |header| cell(header, place).trim_end_matches(':'));
        match role {
            ColumnRole::Hex | ColumnRole::Column | ColumnRole::Row | ColumnRole::Unused => {}
            ColumnRole::Terrain if entry.terrain.is_none() => entry.terrain = Some(text.trim_end_matches('.').into()),
            ColumnRole::Name if entry.name.is_none() && text.chars().count() <= 2 * LONGEST_NAME => {
                entry.name = Some(as_a_name(&text));
                entry.is_a_settlement = ["settlement", "town", "village"].contains(&&*heading.to_lowercase());
            }
            ColumnRole::Aloud => entry.passages.push(Passage { text, aloud: true, ..Passage::default() }),
            _ if role == ColumnRole::Text || heading.is_empty() => entry.passages.extend(document::passages(&text)),
            _ => details.push(Passage { text: format!("**{heading}:** {text}"), ..Passage::default() }),
        }
    }
    entry.passages.append(&mut details);
    Some(entry)
}

fn as_paragraphs<'r>(rows: impl IntoIterator<Item = &'r Row>) -> String {
    let line =
        |row: &Row| row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" · ");
    rows.into_iter().map(line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// The GM's choice of columns is for the first sheet that has hexes. Any rows that are for no hex become a chapter.
pub fn read(link: &LinkedKey, bytes: &[u8], document: &mut Document, content: &Content) -> Result<(), FileError> {
    let mut hex_heading = None;
    for (name, rows) in sheets_of(link, bytes)? {
        let chosen = if document.columns.is_empty() { link.columns.clone() } else { BTreeMap::new() };
        // After a sheet of hexes, a column of prices under a heading of its own is not taken for more hexes.
        let is_for_hexes = |(header, roles): &(Option<usize>, Vec<ColumnRole>)| {
            let heading = header.zip(roles.iter().position(|&role| role == ColumnRole::Hex));
            let heading = heading.map(|(header, place)| cell(&rows[header], place).to_owned());
            let is_known = |heading: &String| heading.is_empty() || role_headed(heading).is_some();
            let first = hex_heading.get_or_insert_with(|| heading.clone());
            heading == *first || heading.as_ref().is_none_or(is_known)
        };
        let Some((header, roles)) = roles(&rows, &chosen, content).filter(is_for_hexes) else {
            document.add_chapter(if rows.is_empty() { "" } else { &name }, &as_paragraphs(&rows));
            continue;
        };
        let (above, below) = rows.split_at(header.map_or(0, |header| header + 1));
        document.add_chapter("", &as_paragraphs(&above[..above.len().saturating_sub(1)]));
        let numbers = roles.iter().position(|&role| role == ColumnRole::Hex);
        document.is_lettered |= numbers.zip(below.first()).is_some_and(|(place, row)| is_lettered(cell(row, place)));
        let mut astray = Vec::new();
        for row in below {
            match entry_of(row, &roles, above.last()) {
                Some(entry) => document.entries.push(entry),
                None => astray.push(row),
            }
        }
        let astray = as_paragraphs(astray);
        document.add_chapter(if astray.is_empty() { "" } else { "Rows for no hex" }, &astray);
        let columns = roles.into_iter().enumerate().filter_map(|(place, role)| {
            let first = below.iter().map(|row| cell(row, place)).find(|cell| !cell.is_empty())?;
            let heading = above.last().map(|header| cell(header, place)).filter(|heading| !heading.is_empty());
            Some(SheetColumn {
                place,
                role,
                called: format!(
                    "{} “{}”",
                    column_letters(place as u32 + 1),
                    crate::english::shortened(heading.unwrap_or(first), 18)
                ),
            })
        });
        let columns: Vec<_> = columns.collect();
        let taken: Vec<_> = columns.iter().map(|column| format!("{} for {}", column.called, column.role)).collect();
        document.report.guess(format!("Columns were taken: {}.", listed(&taken)));
        if document.columns.is_empty() {
            document.columns = columns;
        }
    }
    Ok(())
}
