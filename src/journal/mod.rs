//! This module turns events into the journal's prose, with the dice rolls listed beneath it.

mod chapter;
mod chronicle;
mod entry;
mod kinds;
mod narrated_event;
mod narration;
mod rolls;

use std::{collections::BTreeMap, sync::Arc};

use chapter::Chapter;
pub use chronicle::ChronicleLine;
pub use entry::{Entry, Line};
#[cfg(any(test, feature = "internals"))]
pub use kinds::kind_of;
pub use narrated_event::{NarratedEvent, Role};
use narration::Narrator;
use rolls::Tally;
pub use rolls::describe_for_gm;

use crate::{
    english::sentences,
    game::{DungeonEvent, Event, GmCommand, GmEvent, Scenario, StoryEvent, WildernessEvent},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Journal {
    /// The entries are shared, so that an autosave copies none of the text.
    pub entries: Vec<Arc<Entry>>,
    pub lines_used: LinesUsed,
    pub chronicle: Vec<ChronicleLine>,
    /// This is the number of days that have passed since the first.
    pub days_passed: u32,
}

/// This counts how often each list of lines has been used, so that no line repeats before the others have been used.
/// Together with the seed, it determines the next line.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LinesUsed(pub BTreeMap<String, u32>);

/// A bookmark is a place in the journal. It holds a number of entries, and a number of lines of the last of them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bookmark(usize, usize);

/// An extent records how much of the journal had been written at some moment.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub entries: usize,
    pub lines: usize,
    pub annals: usize,
    pub days_passed: u32,
}

impl Bookmark {
    /// Returns how many lines of an entry come before the bookmark.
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

    pub fn chronicle(&self) -> &[ChronicleLine] {
        &self.chronicle
    }

    /// Returns the entries that contain the words, ignoring case. Each has only its matching lines.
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

    /// Returns the lines written since the bookmark, with the heading of each entry that began after it.
    pub fn since(&self, Bookmark(entries, lines): Bookmark) -> impl Iterator<Item = (Option<&str>, &[Line])> {
        let continued = entries.checked_sub(1).map(|last| (None, &self.entries[last].lines[lines..]));
        continued.into_iter().chain(self.entries[entries..].iter().map(|entry| (Some(&*entry.heading), &*entry.lines)))
    }

    /// Adds the events of one command to the journal.
    pub fn record(&mut self, events: &[Event], scenario: &Scenario) -> Vec<NarratedEvent> {
        let mut told = Vec::new();
        let mut tally = Tally::default();
        let mut chapter = Chapter::default();
        for event in events {
            if let Event::Wilderness(WildernessEvent::DayBegan(clock)) | Event::Story(StoryEvent::NewParty(clock)) =
                event
            {
                self.days_passed = clock.day() - 1;
            }
            if let Event::Gm(GmEvent::CommandGiven(GmCommand::SetTime(clock))) = event {
                self.days_passed = clock.day() - 1;
            }
            let day = self.days_passed.saturating_add(1);
            self.chronicle
                .extend(chronicle::is_for_the_chronicle(event, scenario).map(|text| ChronicleLine { day, text }));
            if chapter.omits(event) {
                continue;
            }
            if let Event::Roll { purpose, who, roll } = event {
                told.extend(tally.add(*purpose, who.as_ref(), roll).map(|text| NarratedEvent::of(event, text)));
                continue;
            }
            if let Some(heading) = chapter.heading(event, scenario) {
                // A retreat's own roll belongs under its heading.
                if !matches!(event, Event::Dungeon(DungeonEvent::Retreated { .. })) {
                    self.write(tally.take_all());
                }
                told.push(NarratedEvent { kind: "heading", text: heading.clone(), role: Role::Heading });
                self.entries.push(Arc::new(Entry { heading, lines: Vec::new() }));
            }
            if chapter.skips(event) {
                continue;
            }
            let lines = narration::tell(&mut Narrator { scenario, uses: &mut self.lines_used.0 }, event);
            if !lines.is_empty() {
                told.push(NarratedEvent::of(event, sentences(lines.iter().map(Line::text))));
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
