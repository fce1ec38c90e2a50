//! Events into prose: a story, with the dice beneath it.

mod asides;
mod chapter;
mod chronicle;
mod country;
mod depths;
mod fighting;
mod narrator;
mod powers;
mod rolls;
mod saga;
mod things;
mod told;
mod towns;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    english::sentences,
    game::{Event, Setting},
};
use chapter::Chapter;
pub use chronicle::Annal;
use narrator::Narrator;
use rolls::Tally;
pub use rolls::behind_the_screen;
pub use told::{Role, Told};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// Shared, so that an autosave copies none of the text.
    entries: Vec<Arc<Entry>>,
    #[serde(rename = "uses")]
    pub lines_used: LinesUsed,
    chronicle: Vec<Annal>,
    /// Since the first.
    days_passed: u32,
}

/// How often each list of lines has been drawn on, so that none repeats before its turn. With the seed, it fixes the next words.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LinesUsed(BTreeMap<String, u32>);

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
    /// The player's.
    Own(String),
}

impl Line {
    pub fn text(&self) -> &str {
        let (Self::Story(text)
        | Self::Title(text)
        | Self::Note(text)
        | Self::Alarm(text)
        | Self::Dice(text)
        | Self::Own(text)) = self;
        text
    }
}

/// A place in the journal: so many entries, and so many lines of the last.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bookmark(usize, usize);

/// How much had been written at some moment.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Extent {
    entries: usize,
    lines: usize,
    annals: usize,
    days_passed: u32,
}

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

    pub fn chronicle(&self) -> &[Annal] {
        &self.chronicle
    }

    /// The entries that have these words, in any case, each with only the lines that do.
    pub fn search(&self, words: &str) -> impl DoubleEndedIterator<Item = Entry> {
        let words = words.trim().to_lowercase();
        self.entries.iter().filter_map(move |entry| {
            let has_them = |text: &str| text.to_lowercase().contains(&words);
            let lines: Vec<_> = entry
                .lines
                .iter()
                .filter(|line| !matches!(line, Line::Dice(_)) && has_them(line.text()))
                .cloned()
                .collect();
            (!lines.is_empty() || has_them(&entry.heading)).then(|| Entry { heading: entry.heading.clone(), lines })
        })
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.entries.len(), self.entries.last().map_or(0, |entry| entry.lines.len()))
    }

    pub fn extent(&self) -> Extent {
        let Bookmark(entries, lines) = self.bookmark();
        Extent { entries, lines, annals: self.chronicle.len(), days_passed: self.days_passed }
    }

    pub fn cut_back_to(&mut self, extent: Extent) {
        self.entries.truncate(extent.entries);
        if let Some(last) = self.entries.last_mut() {
            Arc::make_mut(last).lines.truncate(extent.lines);
        }
        self.chronicle.truncate(extent.annals);
        self.days_passed = extent.days_passed;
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
            if let Event::DayBegan(clock) | Event::NewParty(clock) = event {
                self.days_passed = clock.day() - 1;
            }
            if let Event::Decreed(crate::game::Fiat::Time(clock)) = event {
                self.days_passed = clock.day() - 1;
            }
            let day = self.days_passed.saturating_add(1);
            self.chronicle.extend(chronicle::worth_remembering(event, setting).map(|text| Annal { day, text }));
            if chapter.passes_over(event) {
                continue;
            }
            if let Event::Roll { purpose, who, roll } = event {
                told.extend(tally.add(*purpose, who.as_ref(), roll).map(|text| Told::of(event, text)));
                continue;
            }
            if let Some(heading) = chapter.heading(event, setting) {
                // A retreat's own roll belongs under its heading.
                if !matches!(event, Event::Retreated { .. }) {
                    self.write(tally.take_all());
                }
                told.push(Told { kind: "heading", text: heading.clone(), role: Role::Heading });
                self.entries.push(Arc::new(Entry { heading, lines: Vec::new() }));
            }
            if chapter.skips(event) {
                continue;
            }
            let lines = Narrator { setting, uses: &mut self.lines_used.0 }.tell(event);
            if !lines.is_empty() {
                told.push(Told::of(event, sentences(lines.iter().map(Line::text))));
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
