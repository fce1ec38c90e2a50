//! The style in which a region's hex numbers are shown. Files and JSON always have the printed form, as in 0304.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::HexNumber;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Numbering {
    #[default]
    Joined,
    Dotted,
    Comma,
    Lettered,
}

/// This is column ZZ.
const LAST_LETTERED_COLUMN: i32 = 702;

/// Gives the letters of a column that is counted from 1, as a spreadsheet has them.
pub fn column_letters(column: u32) -> String {
    let letter = |number: u32| char::from(b'A' + (number % 26) as u8);
    let place = column.saturating_sub(1);
    (place >= 26).then(|| letter(place / 26 - 1)).into_iter().chain([letter(place)]).collect()
}

impl Numbering {
    pub fn is_usual(&self) -> bool {
        *self == Self::Joined
    }

    /// A hex that has no letters, such as one in column 0, has its printed form.
    pub fn show(self, at @ HexNumber { column, row }: HexNumber) -> String {
        match self {
            Self::Dotted if column.min(row) >= 0 => format!("{column:02}.{row:02}"),
            Self::Comma if column.abs().max(row.abs()) < 100 => format!("{column},{row}"),
            Self::Lettered if (1..=LAST_LETTERED_COLUMN).contains(&column) && row >= 0 => {
                format!("{}{row}", column_letters(column.unsigned_abs()))
            }
            _ => at.to_string(),
        }
    }

    /// Gives each number in a text that is in this style, and is not in the printed form.
    pub fn all_in(self, text: &str) -> Vec<(Range<usize>, HexNumber)> {
        let mut from = 0;
        let words = text.split_inclusive(|mark: char| !mark.is_alphanumeric() && mark != ',').filter_map(|piece| {
            let start = from;
            from += piece.len();
            let word = piece.trim_end_matches(|mark: char| !mark.is_alphanumeric());
            let at = word.parse().ok().filter(|&at| !HexNumber::is_printed(word) && self.show(at) == word)?;
            Some((start..start + word.len(), at))
        });
        if matches!(self, Self::Lettered | Self::Comma) { words.collect() } else { Vec::new() }
    }
}
