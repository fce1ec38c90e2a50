//! Events into prose: a story, with the dice beneath it.

mod country;
mod fighting;
mod narrator;
mod powers;
mod rolls;
mod things;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    game::{Action, Clock, Event, Setting, Task},
    region::HexNumber,
};
use narrator::Narrator;
use rolls::Tally;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// Shared, so that an autosave copies none of the text.
    entries: Vec<Arc<Entry>>,
    /// How often each list of lines has been drawn on, so that none repeats before its turn.
    uses: BTreeMap<String, u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub heading: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Line {
    Story(String),
    /// The name of a place.
    Title(String),
    /// A gain, a loss, or another plain fact.
    Note(String),
    Alarm(String),
    Dice(String),
}

impl Line {
    pub fn text(&self) -> &str {
        let (Self::Story(text) | Self::Title(text) | Self::Note(text) | Self::Alarm(text) | Self::Dice(text)) = self;
        text
    }
}

/// An event in words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Told {
    pub kind: &'static str,
    pub text: String,
}

/// A place in the journal: so many entries, and so many lines of the last.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bookmark(usize, usize);

impl Bookmark {
    /// How many lines of an entry come before this place.
    pub fn lines_read(self, entry: usize) -> usize {
        match (entry + 1).cmp(&self.0) {
            std::cmp::Ordering::Less => usize::MAX,
            std::cmp::Ordering::Equal => self.1,
            std::cmp::Ordering::Greater => 0,
        }
    }
}

impl Journal {
    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.entries.len(), self.entries.last().map_or(0, |entry| entry.lines.len()))
    }

    pub fn before_last_entry(&self) -> Bookmark {
        let entries = self.entries.len().saturating_sub(1);
        Bookmark(entries, self.entries[..entries].last().map_or(0, |entry| entry.lines.len()))
    }

    /// What has been written since, with the heading of each entry begun since.
    pub fn since(&self, Bookmark(entries, lines): Bookmark) -> impl Iterator<Item = (Option<&str>, &[Line])> {
        let continued = entries.checked_sub(1).map(|last| (None, &self.entries[last].lines[lines..]));
        continued.into_iter().chain(self.entries[entries..].iter().map(|entry| (Some(&*entry.heading), &*entry.lines)))
    }

    /// Writes up the events of one command.
    pub fn record(&mut self, events: &[Event], setting: &Setting) -> Vec<Told> {
        let mut told = Vec::new();
        let (mut tally, mut chapter) = (Tally::default(), Chapter::default());
        for event in events {
            if let Event::Roll { purpose, who, roll } = event {
                told.extend(tally.add(*purpose, who.as_ref(), roll).map(|text| Told { kind: event.into(), text }));
                continue;
            }
            if let Some(heading) = chapter.heading(event) {
                self.write(tally.take_all());
                told.push(Told { kind: "heading", text: heading.clone() });
                self.entries.push(Arc::new(Entry { heading, lines: Vec::new() }));
            }
            if chapter.skips(event) {
                continue;
            }
            let lines = Narrator { setting, uses: &mut self.uses }.tell(event);
            if !lines.is_empty() {
                told.push(Told {
                    kind: event.into(),
                    text: lines.iter().map(Line::text).collect::<Vec<_>>().join(" "),
                });
                self.write(lines);
                self.write(tally.take_for(event));
            }
        }
        self.write(tally.take_all());
        told
    }

    fn write(&mut self, lines: Vec<Line>) {
        if let Some(entry) = self.entries.last_mut().filter(|_| !lines.is_empty()) {
            Arc::make_mut(entry).lines.extend(lines);
        }
    }
}

/// Divides one command's events into entries: one for a turn or a camp, and one for each day of a journey.
#[derive(Default)]
struct Chapter {
    destination: Option<HexNumber>,
    opened: Option<Clock>,
    /// The turn now being told is not the entry's first.
    running_on: bool,
    camped: bool,
    senseless: bool,
    ended: bool,
}

impl Chapter {
    fn heading(&mut self, event: &Event) -> Option<String> {
        match *event {
            Event::SetOut { .. } => return Some(format!("Day 1, {} · setting out", Clock::default())),
            Event::RoundBegan(round) => return Some(format!("Round {round}")),
            Event::FightEnded { .. } => {
                self.opened = None;
                return Some("After the fight".into());
            }
            Event::JourneyBegan { to } => self.destination = Some(to),
            Event::TurnBegan { action: Action::Linger(_), .. } => {}
            Event::TurnBegan { clock, action, at } => {
                let new_day = self.opened.is_some_and(|opened| opened.day() < clock.day());
                self.running_on = self.opened.is_some() && !(new_day && (self.destination.is_some() || self.senseless));
                if self.running_on {
                    return None;
                }
                (self.opened, self.camped, self.senseless) = (Some(clock), false, false);
                let subject = match (action, self.destination) {
                    (Action::Move(next), Some(to)) if next != to => format!("toward {to}"),
                    (Action::Move(to), _) => format!("to {to}"),
                    (Action::Rest | Action::Linger(_), _) => format!("camp at {at}"),
                    (Action::Task(Task::Navigate), _) => format!("navigating in {at}"),
                    (Action::Task(task), _) => format!("{} in {at}", task.skill().to_string().to_lowercase()),
                    (Action::Cross, _) => format!("the way on from {at}"),
                    (Action::Raid, _) => format!("the lair in {at}"),
                };
                return Some(format!("Day {}, {clock} · {subject}", clock.day()));
            }
            _ => {}
        }
        None
    }

    /// What would only repeat itself within an entry.
    fn skips(&mut self, event: &Event) -> bool {
        match event {
            Event::TheEnd => std::mem::replace(&mut self.ended, true),
            _ if self.ended => true,
            Event::TurnBegan { .. } => self.running_on,
            Event::Camped { .. } => std::mem::replace(&mut self.camped, true),
            Event::Senseless => std::mem::replace(&mut self.senseless, true),
            _ => false,
        }
    }
}
