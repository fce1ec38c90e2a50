//! The cells of a spreadsheet, as text.

use std::io::Cursor;

use calamine::{Data, DataRef, Range, Reader, Sheets};

use crate::{
    files::extension,
    region::LinkedKey,
    source::{FileError, Source},
};

const MOST_CELLS: usize = 2_000_000;
const MOST_COLUMNS: usize = 100;

pub type Row = Vec<String>;

/// Tabs are often written with no quoting at all. A quotation mark that opens a cell then does not close it.
fn is_quoted(text: &str) -> bool {
    let mut rest = text;
    while !rest.is_empty() {
        if let Some(quoted) = rest.strip_prefix('"') {
            let mut marks = quoted.match_indices('"').map(|(at, _)| at).peekable();
            let end = loop {
                match marks.next() {
                    Some(at) if marks.next_if_eq(&(at + 1)).is_none() => break at,
                    Some(_) => {}
                    None => return false,
                }
            };
            rest = &quoted[end + 1..];
            if !rest.is_empty() && !rest.starts_with(['\t', '\r', '\n']) {
                return false;
            }
        }
        rest = rest.split_once(['\t', '\r', '\n']).map_or("", |(_, next)| next);
    }
    true
}

/// Its separator is whichever parts its first lines into the most cells.
fn rows_of_text(text: &str) -> Result<Vec<Row>, String> {
    // Excel takes a first line such as "sep=;" as a hint.
    let text = text.split_once('\n').filter(|(hint, _)| hint.starts_with("sep=")).map_or(text, |(_, rows)| rows);
    let reader = |separator| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).quoting(separator != b'\t' || is_quoted(text));
        builder.has_headers(false).flexible(true).from_reader(text.as_bytes())
    };
    let evenness = |separator: &u8| {
        let mut widths: Vec<_> = reader(*separator).records().take(40).flatten().map(|row| row.len()).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
        (widths.iter().filter(|&&width| width == usual && usual > 1).count(), *separator != b',')
    };
    let separator = [b'|', b';', b',', b'\t'].into_iter().max_by_key(evenness).unwrap_or(b',');
    reader(separator)
        .records()
        .map(|row| Ok(row.map_err(|error| error.to_string())?.iter().map(String::from).collect()))
        .collect()
}

/// A hex that is typed as 03.10 is stored as the number 3.1, so a column keeps two decimals if any of its cells has them.
fn rows_of_range(cells: &Range<Data>) -> Vec<Row> {
    let has_hundredths = |cell: &Data| {
        matches!(cell, Data::Float(_)) && cell.to_string().rsplit_once('.').is_some_and(|(_, digits)| digits.len() == 2)
    };
    let are_padded: Vec<_> =
        (0..cells.width()).map(|place| cells.rows().any(|row| has_hundredths(&row[place]))).collect();
    let as_text = |(cell, &is_padded): (&Data, &bool)| match cell {
        Data::Float(number) if is_padded && (number * 10.0).fract() == 0.0 && number.fract() != 0.0 => {
            format!("{number:.2}")
        }
        Data::DateTime(date) if date.is_datetime() && date.as_f64() >= 1.0 => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => cell.to_string(),
    };
    cells.rows().map(|row| row.iter().zip(&are_padded).map(as_text).collect()).collect()
}

/// Gives each sheet's name and rows.
pub fn sheets_of(link: &LinkedKey, bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, FileError> {
    let fail = |cause: &dyn ToString| {
        FileError::at(&link.path, format!("this is not a spreadsheet that can be read: {}", cause.to_string()))
    };
    let check_size = |columns: usize, cells: usize| match columns > MOST_COLUMNS || cells > MOST_CELLS {
        true => Err(FileError::at(
            &link.path,
            format!("a sheet is over the limit of {MOST_COLUMNS} columns or {MOST_CELLS} cells"),
        )),
        false => Ok(()),
    };
    if matches!(&*extension(&link.path), "csv" | "tsv") {
        let source = Source::decode(link.path.display().to_string(), bytes)?;
        let rows = rows_of_text(&source.text).map_err(|cause| fail(&cause))?;
        check_size(rows.iter().map(Vec::len).max().unwrap_or(0), rows.iter().map(Vec::len).sum())?;
        return Ok(vec![(String::new(), rows)]);
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|error| fail(&error))?;
    let each = book.sheet_names().into_iter().map(|name| {
        // calamine would set aside the whole rectangle that holds a sheet's cells, however far apart they are.
        if let Sheets::Xlsx(book) = &mut book
            && let Ok(mut reader) = book.worksheet_cells_reader(&name)
        {
            let (mut widest, mut longest) = (0, 0);
            while let Some(cell) = reader.next_cell().map_err(|error| fail(&error))? {
                let (rows, columns) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize + 1);
                if *cell.get_value() != DataRef::Empty {
                    (widest, longest) = (widest.max(columns), longest.max(rows));
                    check_size(widest, widest.saturating_mul(longest))?;
                }
            }
        }
        let cells = book.worksheet_range(&name).map_err(|error| fail(&error))?;
        check_size(cells.width(), cells.width() * cells.height())?;
        Ok((name, rows_of_range(&cells)))
    });
    each.collect()
}
