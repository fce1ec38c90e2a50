//! This module records what a file reader guessed and what it left out. Every command and the window show the same
//! notes.

use std::{fmt, ops::RangeInclusive};

use crate::english::{counted, shortened};

/// A file of the wrong kind may have a million unreadable lines. After this many, only their line numbers are reported.
const MOST_QUOTED: usize = 40;
const MOST_RANGES: usize = 100;
const LONGEST_QUOTATION: usize = 50;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    guesses: Vec<String>,
    omissions: Vec<String>,
    unquoted: LineNumbers,
    /// Something exceeded a stated limit. That is an error even if the rest of the file can be used.
    pub passes_a_limit: bool,
}

/// This prints as "line 3" or as "lines 3, 7–19".
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LineNumbers(Vec<RangeInclusive<usize>>);

impl LineNumbers {
    /// Lines must be added in increasing order.
    pub fn add(&mut self, line: usize) {
        match self.0.last_mut() {
            Some(last) if line <= last.end() + 1 => *last = *last.start()..=line,
            _ => self.0.push(line..=line),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn count(ranges: &[RangeInclusive<usize>]) -> u32 {
        ranges.iter().map(|range| range.end() - range.start() + 1).sum::<usize>() as u32
    }
}

impl fmt::Display for LineNumbers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (shown, rest) = self.0.split_at(self.0.len().min(MOST_RANGES));
        let spelt = |range: &RangeInclusive<usize>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        let noun = if Self::count(&self.0) == 1 { "line" } else { "lines" };
        write!(f, "{noun} {}", shown.iter().map(spelt).collect::<Vec<_>>().join(", "))?;
        if rest.is_empty() { Ok(()) } else { write!(f, " and {} more", Self::count(rest)) }
    }
}

impl Report {
    /// Records something that was used, but perhaps not in the way that its author meant.
    pub fn guess(&mut self, sentence: impl Into<String>) {
        self.guesses.push(sentence.into());
    }

    pub fn leave_out(&mut self, sentence: impl Into<String>) {
        self.omissions.push(sentence.into());
    }

    pub fn leave_out_line(&mut self, number: usize, text: &str, cause: impl fmt::Display) {
        if self.omissions.len() < MOST_QUOTED {
            self.leave_out(format!("Line {number}, “{}”: {cause}.", shortened(text, LONGEST_QUOTATION)));
        } else {
            self.unquoted.add(number);
        }
    }

    pub fn append(&mut self, other: Self) {
        self.omissions.extend(other.omissions());
        self.guesses.extend(other.guesses);
        self.passes_a_limit |= other.passes_a_limit;
    }

    /// Returns whether everything in the file was either used or known to hold no information.
    pub fn is_complete(&self) -> bool {
        self.omissions.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.is_complete() && self.guesses.is_empty()
    }

    pub fn guesses(&self) -> &[String] {
        &self.guesses
    }

    pub fn omissions(&self) -> impl Iterator<Item = String> {
        let more = counted(LineNumbers::count(&self.unquoted.0), "more line was", "more lines were");
        let rest = (!self.unquoted.is_empty()).then(|| format!("{more} not read: {}.", self.unquoted));
        self.omissions.iter().cloned().chain(rest)
    }

    /// The omissions come first, under their own heading, and the guesses follow.
    pub fn notes(&self) -> Vec<String> {
        let heading = (!self.is_complete()).then(|| "Not read:".into());
        let omissions = self.omissions().map(|omission| format!("- {omission}"));
        heading.into_iter().chain(omissions).chain(self.guesses.iter().cloned()).collect()
    }
}
