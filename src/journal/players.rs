//! The parts of the GM's log: one evening's, and what one party's players may read.

use std::sync::Arc;

use super::{Entry, Journal, Line};
use crate::game::PartyNumber;

/// A turn's heading begins with "Day 3," or "Night 3,".
fn day_of(heading: &str) -> Option<u32> {
    let rest = heading.strip_prefix("Day ").or(heading.strip_prefix("Night "))?;
    rest.split([',', ' ']).next()?.parse().ok()
}

/// Gives a turn's heading with the calendar's name for its day.
pub fn dated(heading: &str, name_of_day: impl Fn(u32) -> String) -> String {
    match day_of(heading).zip(heading.split_once(", ")) {
        Some((day, (_, rest))) => format!("{}, {rest}", name_of_day(day)),
        None => heading.into(),
    }
}

impl Journal {
    /// Gives the entries since the last evening ended.
    pub fn this_evening(&self) -> impl Iterator<Item = (&str, &[Line])> {
        let mut ends = self.entries.iter().enumerate().rev();
        let last = ends.find_map(|(place, entry)| {
            Some((place, entry.lines.iter().rposition(|line| *line == Line::EveningEnds)? + 1))
        });
        let (first, skipped) = last.unwrap_or_default();
        let entries = self.entries[first..].iter().zip([skipped].into_iter().chain(std::iter::repeat(0)));
        entries
            .map(|(entry, skipped)| (&*entry.heading, &entry.lines[skipped..]))
            .filter(|(_, lines)| !lines.is_empty())
    }

    /// Gives an entry for each day, with only the kinds of line that are listed here. A turn's own heading is left out,
    /// since it has the hex where the party really is.
    pub fn for_the_players(
        &self,
        party: PartyNumber,
        name_of_day: impl Fn(u32) -> String,
        only_this_evening: bool,
    ) -> Self {
        let (mut days, mut day, mut in_play) = (Vec::<(u32, Vec<Line>)>::new(), 1, PartyNumber::default());
        for entry in &self.entries {
            day = day_of(&entry.heading).unwrap_or(day);
            for line in &entry.lines {
                match line {
                    Line::PartyTurn(number) => in_play = PartyNumber(*number),
                    Line::EveningEnds if only_this_evening && in_play == party => days.clear(),
                    Line::Story(_) | Line::Title(_) | Line::Alarm(_) | Line::Own(_) | Line::Note(_)
                        if in_play == party =>
                    {
                        match days.last_mut().filter(|(last, _)| *last == day) {
                            Some((_, lines)) => lines.push(line.clone()),
                            None => days.push((day, vec![line.clone()])),
                        }
                    }
                    _ => {}
                }
            }
        }
        let entries = days.into_iter().map(|(day, lines)| Arc::new(Entry { heading: name_of_day(day), lines }));
        Self { entries: entries.collect(), ..Self::default() }
    }
}
