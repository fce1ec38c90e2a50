//! Choosing a sentence from the content, and filling its slots.

use std::{collections::BTreeMap, fmt::Display};

use super::Line;
use crate::{
    content::{Content, Topic},
    dice::{Dice, Stream},
    english::fill,
    game::{Event, Setting},
};

pub struct Narrator<'a> {
    pub setting: &'a Setting,
    pub uses: &'a mut BTreeMap<String, u32>,
}

impl<'a> Narrator<'a> {
    pub fn content(&self) -> &'a Content {
        &self.setting.content
    }

    pub fn tell(&mut self, event: &Event) -> Vec<Line> {
        self.tell_of_country(event)
            .or_else(|| self.tell_of_things(event))
            .or_else(|| self.tell_of_the_saga(event))
            .or_else(|| self.tell_of_towns(event))
            .or_else(|| self.tell_of_depths(event))
            .or_else(|| self.tell_of_asides(event))
            .unwrap_or_else(|| self.tell_of_fighting(event))
    }

    /// The next of `lines`, going round from a place that the seed chooses.
    pub fn next_of(&mut self, list: impl Display, lines: &'a [String]) -> &'a str {
        let list = list.to_string();
        let stream = Stream::Decoration(list.bytes().map(u64::from).sum());
        let first = Dice::new(self.setting.seed, stream).die(lines.len() as u32);
        let uses = self.uses.entry(list).or_default();
        *uses = uses.wrapping_add(1);
        lines.get(first.wrapping_add(*uses) as usize % lines.len().max(1)).map_or("", String::as_str)
    }

    /// True the first time that it is asked of a subject, and every so often after.
    pub fn one_time_in(&mut self, times: u32, subject: impl Display) -> bool {
        let asked = self.uses.entry(subject.to_string()).or_default();
        std::mem::replace(asked, asked.wrapping_add(1)).is_multiple_of(times)
    }

    /// A line on a topic. `values` are in the order of the topic's slots.
    pub fn on(&mut self, topic: Topic, values: &[&dyn Display]) -> String {
        let line = self.next_of(format_args!("{topic:?}"), &self.content().prose[&topic]);
        fill(line, topic.slots(), values)
    }
}
