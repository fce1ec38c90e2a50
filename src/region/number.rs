//! This module parses and prints hex numbers, both as maps print them and as people type them.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

use crate::english::shortened;

/// A number is printed with the column first and then the row, as in `0304`, `-01-02` or `100.07`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct HexNumber {
    pub column: i32,
    pub row: i32,
}

/// This limit keeps all arithmetic on coordinates far from overflow.
const MOST_DIGITS: usize = 4;
const LARGEST_HALF: u32 = 9999;

impl HexNumber {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Reads a number in its printed form from the start of `text`, and returns it with the rest of the text.
    pub fn read_printed(text: &str) -> Option<(Self, &str)> {
        let dotted = || {
            let (column, rest) = read_half(text, MOST_DIGITS)?;
            let (row, rest) = read_half(rest.strip_prefix('.')?, MOST_DIGITS)?;
            Some((Self { column, row }, rest))
        };
        dotted().or_else(|| {
            let (column, rest) = read_half(text, 2)?;
            let (row, rest) = read_half(rest, 2)?;
            Some((Self { column, row }, rest))
        })
    }

    /// Returns whether the whole text is one number in its printed form.
    pub fn is_printed(text: &str) -> bool {
        matches!(Self::read_printed(text), Some((_, "")))
    }

    /// Reads a number from the start of `text`, and returns it with the rest of the text. It accepts any form that a
    /// person might type, such as `0301`, `301`, `03.01`, `3,1`, `Hex 0301` or `C1`.
    pub fn read_typed(text: &str) -> Result<(Self, &str), BadHexNumber> {
        let bare = strip_hex_prefix(text.trim_start()).trim_start_matches(['#', '(', '[']);
        let read = match lettered(bare) {
            Some(read) => read,
            None => numbered(bare).ok_or_else(|| BadHexNumber::NotOne(shortened(text, 40)))?,
        };
        let (at, rest) = read?;
        if rest.starts_with(char::is_alphanumeric) {
            return Err(BadHexNumber::NotOne(shortened(text, 40)));
        }
        Ok((at, rest.trim_start_matches([')', ']'])))
    }

    /// This is like `read_printed`, but rejects the start of a longer word, and an amount such as "1200 gp".
    pub fn read_in_prose(text: &str) -> Option<(Self, &str)> {
        const UNITS: [&str; 16] = [
            "gp", "sp", "cp", "pp", "ep", "xp", "gold", "silver", "copper", "coins", "ft", "feet", "yards", "miles",
            "years", "lb",
        ];
        let is_a_unit = |rest: &str| {
            rest.strip_prefix(' ')
                .and_then(|rest| rest.split(|letter: char| !letter.is_alphabetic()).next())
                .is_some_and(|word| UNITS.contains(&word) || word == "XP" || word == "GP")
        };
        Self::read_printed(text).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric) && !is_a_unit(rest))
    }

    /// Returns each hex number that a text mentions, with its byte range.
    pub fn all_in(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, Self)> {
        let mut done = 0;
        text.match_indices(|letter: char| letter.is_ascii_digit() || letter == '-').filter_map(move |(from, _)| {
            let is_apart = from >= done
                && !text[..from].ends_with(|before: char| before.is_alphanumeric() || ",.".contains(before));
            let (at, rest) = Self::read_in_prose(&text[from..]).filter(|_| is_apart)?;
            done = text.len() - rest.len();
            Some((from..done, at))
        })
    }

    /// Returns a different value for every hex, which seeds the rolls made for that hex.
    pub fn as_seed(self) -> u64 {
        u64::from(self.column.cast_unsigned()) << 32 | u64::from(self.row.cast_unsigned())
    }
}

fn read_half(text: &str, most_digits: usize) -> Option<(i32, &str)> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text[sign..].bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
    let (half, rest) = text.split_at(sign + digits);
    (digits >= 2).then_some((half.parse().ok()?, rest))
}

type Reading<'a> = Result<(HexNumber, &'a str), BadHexNumber>;

pub fn strip_hex_prefix(text: &str) -> &str {
    match text.split_at_checked(3) {
        Some((word, rest)) if word.eq_ignore_ascii_case("hex") => {
            rest.trim_start_matches(|mark: char| mark.is_whitespace() || "#:".contains(mark))
        }
        _ => text,
    }
}

/// Splits off the leading digits, with any minus sign before them, from the rest of the text.
fn split_digits(text: &str) -> Option<(&str, &str)> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| text.split_at(sign + digits))
}

fn digits_in(half: &str) -> usize {
    half.trim_start_matches('-').len()
}

fn from_halves<'a>(column: &str, row: &str, rest: &'a str) -> Reading<'a> {
    let half = |digits: &str| digits.parse().ok().filter(|half: &i32| half.unsigned_abs() <= LARGEST_HALF);
    let at = half(column).zip(half(row)).map(|(column, row)| HexNumber { column, row });
    at.map(|at| (at, rest)).ok_or_else(|| BadHexNumber::PastTheLimit(shortened(&format!("{column}.{row}"), 40)))
}

/// Reads column letters and a row number, as in a spreadsheet. `C1` is 0301, and `AA1` is 2701.
fn lettered(text: &str) -> Option<Reading<'_>> {
    let (letters, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let (row, rest) = split_digits(rest).filter(|_| (1..=2).contains(&letters.len()) && !rest.starts_with('-'))?;
    if row.len() >= 3 && matches!(letters, "O" | "o" | "I" | "l") {
        return Some(Err(BadHexNumber::LetterForADigit(format!("{letters}{row}"))));
    }
    let column = letters.bytes().fold(0, |column, letter| 26 * column + u32::from(letter.to_ascii_uppercase() - b'@'));
    Some(from_halves(&column.to_string(), row, rest))
}

fn numbered(text: &str) -> Option<Reading<'_>> {
    let (first, rest) = split_digits(text)?;
    let doubt = |typed: &str, one: String, other: String| {
        Some(Err(BadHexNumber::Doubtful { typed: typed.into(), readings: [one, other] }))
    };
    if let Some((row, rest)) = rest.strip_prefix(['.', '_']).and_then(split_digits) {
        return Some(from_halves(first, row, rest));
    }
    // After four digits, a comma ends the number, as in "0604, 0605".
    let second = rest.strip_prefix(',').and_then(|rest| split_digits(rest.trim_start()));
    match (digits_in(first), second) {
        (3, Some((row, rest))) if digits_in(row) == 3 => {
            return doubt(&text[..text.len() - rest.len()], format!("{first}.{row}"), "two hexes".into());
        }
        (1..=3, Some((row, rest))) => return Some(from_halves(first, row, rest)),
        _ => {}
    }
    let digits = first.trim_start_matches('-');
    let parted_at = |place| format!("{}.{}", &first[..first.len() - digits.len() + place], &digits[place..]);
    match digits.len() {
        2 | 4 => HexNumber::read_printed(text).map(Ok),
        // A spreadsheet drops the leading zero from 0301.
        3 => Some(from_halves(&first[..first.len() - 2], &digits[1..], rest)),
        length @ 5..=8 => doubt(first, parted_at(length.min(6) - 2), parted_at(length.max(6) - 4)),
        9.. => Some(Err(BadHexNumber::PastTheLimit(shortened(first, 40)))),
        _ => None,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadHexNumber {
    #[error("\"{0}\" is not a hex number such as 0304, 3.4 or C4")]
    NotOne(String),
    #[error("\"{typed}\" could be {} or {}; put a dot between the column and the row", readings[0], readings[1])]
    Doubtful { typed: String, readings: [String; 2] },
    #[error("\"{0}\" is past the limit of {LARGEST_HALF} for a column or a row")]
    PastTheLimit(String),
    #[error("\"{0}\" begins with a letter where a 0 or a 1 seems to be meant")]
    LetterForADigit(String),
}

impl FromStr for HexNumber {
    type Err = BadHexNumber;

    fn from_str(text: &str) -> Result<Self, BadHexNumber> {
        match Self::read_typed(text)? {
            (number, rest) if matches!(rest.trim(), "" | ":" | ".") => Ok(number),
            _ => Err(BadHexNumber::NotOne(shortened(text, 40))),
        }
    }
}

impl fmt::Display for HexNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = |half: i32| if half < 0 { "-" } else { "" };
        let column = self.column.abs();
        let row = self.row.abs();
        let dot = if column.max(row) > 99 { "." } else { "" };
        write!(f, "{}{column:02}{dot}{}{row:02}", sign(self.column), sign(self.row))
    }
}

impl fmt::Debug for HexNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_as_they_are_read() {
        for (text, column, row) in
            [("0304", 3, 4), ("-01-02", -1, -2), ("00-10", 0, -10), ("100.07", 100, 7), ("05.-120", 5, -120)]
        {
            assert_eq!(text.parse(), Ok(HexNumber::new(column, row)));
            assert_eq!(HexNumber::new(column, row).to_string(), text);
        }
    }

    #[test]
    fn each_way_of_typing_a_number_is_read() {
        let forms = [
            "0301",
            "301",
            "03.01",
            "3.1",
            "3,1",
            "3, 1",
            "3_1",
            "(3, 1)",
            "#0301",
            " Hex 0301: ",
            "hex 3,1",
            "C1",
            "c01",
        ];
        for text in forms {
            assert_eq!(text.parse(), Ok(HexNumber::new(3, 1)), "{text}");
        }
        assert_eq!("AB12".parse(), Ok(HexNumber::new(28, 12)));
        assert_eq!(HexNumber::read_typed("0604, 0605"), Ok((HexNumber::new(6, 4), ", 0605")));
    }

    #[test]
    fn a_doubt_or_a_limit_is_named() {
        let cases = [
            ("03045", "could be 030.45 or 03.045"),
            ("301, 302", "could be 301.302 or two hexes"),
            ("12345.01", "past the limit of 9999"),
            ("999999999999.1", "past the limit of 9999"),
            ("A10000", "past the limit of 9999"),
            ("31", "not a hex number"),
            ("", "not a hex number"),
            ("0301a", "not a hex number"),
            ("０３０４", "not a hex number"),
        ];
        for (text, cause) in cases {
            let error = text.parse::<HexNumber>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
