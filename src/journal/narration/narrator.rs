//! This module chooses a sentence from the content, and fills its slots.

use std::{fmt::Display, sync::Arc};

use crate::{
    content::{Content, TextVariants, Topic},
    dice::{Dice, Stream},
    english::{capitalised, fill, following, listed, split_sentences},
    game::{Name, Scenario},
    journal::{
        entry::{Entry, Line},
        memory::NarratorMemory,
    },
};

pub struct Narrator<'a> {
    pub scenario: &'a Scenario,
    pub memory: &'a mut NarratorMemory,
    pub earlier: &'a [Arc<Entry>],
}

/// A sentence of so many words is not said twice within so many entries.
const MEMORABLE_WORDS: usize = 8;
const ENTRIES_REMEMBERED: usize = 90;

impl<'a> Narrator<'a> {
    pub fn content(&self) -> &'a Content {
        &self.scenario.content
    }

    /// Returns the next of `lines` that `is_fit`, cycling through them from a starting point that the seed chooses.
    pub fn next_fit(&mut self, list: impl Display, lines: &'a [String], is_fit: impl Fn(usize) -> bool) -> &'a str {
        let list = list.to_string();
        let stream = Stream::Decoration(list.bytes().map(u64::from).sum());
        let first = Dice::new(self.scenario.seed, stream).die(lines.len() as u32);
        let uses = self.memory.uses.entry(list).or_default();
        let mut places = (0..lines.len()).map(|_| {
            *uses = uses.wrapping_add(1);
            first.wrapping_add(*uses) as usize % lines.len()
        });
        places.find(|&place| is_fit(place)).map(|place| &lines[place]).or(lines.first()).map_or("", String::as_str)
    }

    /// Returns the next of `lines` that is true of the hour, the season, the climate and the weather.
    pub fn next_of(&mut self, list: impl Display, lines: &'a TextVariants) -> &'a str {
        let now = self.memory.surroundings(self.scenario);
        self.next_fit(list, lines, |place| lines.is_true(place, now))
    }

    /// The account already has one of this line's longer sentences.
    pub fn has_said(&self, line: &Line) -> bool {
        let said = || {
            self.earlier
                .iter()
                .rev()
                .take(ENTRIES_REMEMBERED)
                .flat_map(|entry| &entry.lines)
                .filter(|line| line.is_prose())
        };
        let mut memorable =
            split_sentences(line.text()).filter(|sentence| sentence.split_whitespace().count() >= MEMORABLE_WORDS);
        line.is_prose()
            && !matches!(line, Line::Own(_))
            && memorable.any(|sentence| said().any(|earlier| earlier.text().contains(sentence)))
    }

    /// Returns true on the first call for a subject, and then once in every `times` calls.
    pub fn one_time_in(&mut self, times: u32, subject: impl Display) -> bool {
        let asked = self.memory.uses.entry(subject.to_string()).or_default();
        std::mem::replace(asked, asked.wrapping_add(1)).is_multiple_of(times)
    }

    /// This is like `on`, but passes over lines that the account already has.
    pub fn afresh_on(&mut self, topic: Topic, values: &[&dyn Display]) -> Line {
        let mut line = Line::Story(self.on(topic, values));
        for _ in 1..self.content().prose[&topic].len() {
            if self.has_said(&line) {
                line = Line::Story(self.on(topic, values));
            }
        }
        line
    }

    /// Returns a line on a topic. `values` are in the order of the topic's slots.
    pub fn on(&mut self, topic: Topic, values: &[&dyn Display]) -> String {
        let line = self.next_of(format_args!("{topic:?}"), &self.content().prose[&topic]);
        fill(line, topic.slots(), values)
    }
}

pub fn is_or_are<T>(subjects: &[T]) -> &'static str {
    if subjects.len() == 1 { "is" } else { "are" }
}

/// Lists names, and leaves out a repeated first word, as in "Wren, Wolf A, B and C".
pub(super) fn list_of_names(names: &[Name]) -> String {
    let previous = [""].into_iter().chain(names.iter().map(|name| &**name));
    capitalised(&listed(
        &names.iter().zip(previous).map(|(name, previous)| following(name, previous)).collect::<Vec<_>>(),
    ))
}

pub(super) fn either(went_well: &bool, well: Topic, badly: Topic) -> Topic {
    if *went_well { well } else { badly }
}
