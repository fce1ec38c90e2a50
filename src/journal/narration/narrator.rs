//! This module chooses a sentence from the content, and fills its slots.

use std::{collections::BTreeMap, fmt::Display};

use crate::{
    content::{Content, Topic},
    dice::{Dice, Stream},
    english::{capitalised, fill, following, listed},
    game::{Name, Scenario},
};

pub struct Narrator<'a> {
    pub scenario: &'a Scenario,
    pub uses: &'a mut BTreeMap<String, u32>,
}

impl<'a> Narrator<'a> {
    pub fn content(&self) -> &'a Content {
        &self.scenario.content
    }

    /// Returns the next of `lines`, cycling through them from a starting point that the seed chooses.
    pub fn next_of(&mut self, list: impl Display, lines: &'a [String]) -> &'a str {
        let list = list.to_string();
        let stream = Stream::Decoration(list.bytes().map(u64::from).sum());
        let first = Dice::new(self.scenario.seed, stream).die(lines.len() as u32);
        let uses = self.uses.entry(list).or_default();
        *uses = uses.wrapping_add(1);
        lines.get(first.wrapping_add(*uses) as usize % lines.len().max(1)).map_or("", String::as_str)
    }

    /// Returns true on the first call for a subject, and then once in every `times` calls.
    pub fn one_time_in(&mut self, times: u32, subject: impl Display) -> bool {
        let asked = self.uses.entry(subject.to_string()).or_default();
        std::mem::replace(asked, asked.wrapping_add(1)).is_multiple_of(times)
    }

    /// Returns a line on a topic. `values` are in the order of the topic's slots.
    pub fn on(&mut self, topic: Topic, values: &[&dyn Display]) -> String {
        let line = self.next_of(format_args!("{topic:?}"), &self.content().prose[&topic]);
        fill(line, topic.slots(), values)
    }
}

pub(super) fn is_or_are<T>(subjects: &[T]) -> &'static str {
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
