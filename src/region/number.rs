//! Hex numbers as maps print them.

use std::{fmt, str::FromStr};

use crate::source::serde_as_text;

/// Column then row: `0304`, `-01-02`, `100.07`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HexNumber {
    pub column: i32,
    pub row: i32,
}
serde_as_text!(HexNumber);

/// Keeps all arithmetic on coordinates far from overflow.
const MOST_DIGITS: usize = 4;

impl HexNumber {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Reads a number from the start of `text`, and gives back the rest.
    pub fn read(text: &str) -> Option<(Self, &str)> {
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

    /// As `read`, but not for the start of a longer word, or for an amount such as "1200 gp".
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
        Self::read(text).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric) && !is_a_unit(rest))
    }

    /// Each that a text mentions, with where.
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

    /// Different for every hex, to seed what is rolled for it.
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

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a hex number such as 0304, -01-02 or 100.07")]
pub struct BadHexNumber(String);

impl FromStr for HexNumber {
    type Err = BadHexNumber;

    fn from_str(text: &str) -> Result<Self, BadHexNumber> {
        match Self::read(text.trim()) {
            Some((number, "")) => Ok(number),
            _ => Err(BadHexNumber(text.chars().take(40).collect())),
        }
    }
}

impl fmt::Display for HexNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = |half: i32| if half < 0 { "-" } else { "" };
        let (column, row) = (self.column.abs(), self.row.abs());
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
        for text in ["", "304", "03045", "3.4", "０３０４", "12345.01"] {
            assert!(text.parse::<HexNumber>().is_err(), "{text}");
        }
    }
}
