//! This module turns events into the journal: an account of each day, with its details and its dice folded beneath it.

mod account;
mod chapter;
mod chronicle;
mod entry;
mod kinds;
mod memory;
mod narrated_event;
mod narration;
mod players;
mod rolls;

use std::sync::Arc;

use chapter::Chapter;
pub use chronicle::ChronicleLine;
pub use entry::{Entry, Line, Passage};
#[cfg(any(test, feature = "internals"))]
pub use kinds::kind_of;
pub use memory::{Felled, FightNotes, NarratorMemory, Routine, Telling};
pub use narrated_event::{NarratedEvent, Role};
use narration::Narrator;
pub use players::dated;
use rolls::Tally;
pub use rolls::describe_for_gm;

use crate::{
    english::sentences,
    game::{DungeonEvent, Event, GmCommand, GmEvent, RollPurpose, Scenario, StoryEvent, WildernessEvent},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Journal {
    /// The entries are shared, so that an autosave copies none of the text.
    pub entries: Vec<Arc<Entry>>,
    pub memory: NarratorMemory,
    pub chronicle: Vec<ChronicleLine>,
    /// This is the number of days that have passed since the first.
    pub days_passed: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JournalForm {
    /// A party's journal tells each day as one account.
    Account,
    /// The GM's log has every event, under a heading for each turn.
    Log,
}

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
            (!lines.is_empty() || has_them(&entry.title())).then(|| Entry { heading: entry.title(), lines })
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

    #[cfg(feature = "gui")]
    pub fn before_last_paragraph(&self) -> Bookmark {
        const MOST_LINES: usize = 6;
        let Some(last) = self.entries.last() else { return Bookmark::default() };
        let start = last.lines.iter().rposition(|line| *line == Line::NewParagraph).unwrap_or(0);
        Bookmark(self.entries.len(), start.max(last.lines.len().saturating_sub(MOST_LINES)))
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

    /// Gives the last few lines before the bookmark.
    pub fn just_before(&self, Bookmark(entries, lines): Bookmark) -> &[Line] {
        const FEW: usize = 12;
        entries.checked_sub(1).map_or(&[], |last| &self.entries[last].lines[lines.saturating_sub(FEW)..lines])
    }

    /// While a fight lasts, all of it counts as new.
    pub fn new_from(&self, bookmark: Bookmark) -> Bookmark {
        let lines = self.entries.last().filter(|_| self.memory.fight.is_some()).map(|entry| &entry.lines);
        lines
            .and_then(|lines| lines.iter().rposition(|line| *line == Line::FightBegins))
            .map_or(bookmark, |start| Bookmark(self.entries.len(), start))
    }

    /// Gives the account as plain text. `with_dice` adds all that is folded away.
    pub fn to_text(&self, with_dice: bool) -> String {
        let days = self.entries.iter().filter_map(|entry| {
            let passages = Passage::all_in(&entry.lines).into_iter().map(|passage| {
                let (title, text) = passage.in_words();
                let folded = passage.0.iter().filter(|line| with_dice && !line.is_prose() && !line.text().is_empty());
                let prose = title
                    .map(|title| format!("* {title} *"))
                    .into_iter()
                    .chain(Some(text).filter(|text| !text.is_empty()));
                prose.chain(folded.map(|line| format!("    {}", line.text()))).collect::<Vec<_>>().join("\n")
            });
            let text = passages.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n");
            (!text.is_empty()).then(|| format!("== {} ==\n{text}", entry.title()))
        });
        days.collect::<Vec<_>>().join("\n\n")
    }

    /// Adds the events of one command to the journal.
    pub fn record(&mut self, events: &[Event], scenario: &Scenario, form: JournalForm) -> Vec<NarratedEvent> {
        let mut told = Vec::new();
        let mut tally = Tally::default();
        let mut chapter = Chapter::default();
        self.memory.has_chosen = false;
        // A scene that opens in the night ends under the same heading, though the day has turned by then.
        let mut may_turn_the_page = self.memory.open_scene.is_none();
        for (place, event) in events.iter().enumerate() {
            if matches!(event, Event::Wilderness(WildernessEvent::DayBegan(_))) {
                self.write(tally.take_all(), form, may_turn_the_page);
            }
            self.memory.follow(event, scenario);
            if let Event::Wilderness(WildernessEvent::DayBegan(clock)) | Event::Story(StoryEvent::NewParty(clock)) =
                event
            {
                self.days_passed = clock.day() - 1;
            }
            if let Event::Gm(GmEvent::CommandGiven(GmCommand::SetTime(clock)) | GmEvent::PartyChanged { clock, .. }) =
                event
            {
                self.days_passed = clock.day() - 1;
            }
            let day = self.days_passed.saturating_add(1);
            // What is eaten and rolled at dawn belongs to the new day.
            if form == JournalForm::Log && matches!(event, Event::Wilderness(WildernessEvent::DayBegan(_))) {
                self.entries.push(Arc::new(Entry { heading: format!("Day {day}, at dawn"), lines: Vec::new() }));
            }
            self.chronicle
                .extend(chronicle::is_for_the_chronicle(event, scenario).map(|text| ChronicleLine { day, text }));
            if chapter.omits(event) {
                continue;
            }
            if let Event::Roll { purpose, who, roll } = event {
                if form == JournalForm::Log
                    && matches!(purpose, RollPurpose::GmOnly(_))
                    && !purpose.is_for_one_creature()
                    && !purpose.is_a_draw()
                {
                    let (name, outcome) = describe_for_gm(*purpose, roll);
                    self.write(vec![Line::Dice(format!("{name}: {outcome}."))], form, may_turn_the_page);
                }
                told.extend(tally.add(*purpose, who.as_ref(), roll).map(|text| NarratedEvent::of(event, text)));
                continue;
            }
            if let Some(heading) = chapter.heading(event, scenario) {
                // A retreat's own roll belongs under its heading.
                if !matches!(event, Event::Dungeon(DungeonEvent::Retreated { .. })) {
                    self.write(tally.take_all(), form, may_turn_the_page);
                }
                told.push(NarratedEvent { kind: "heading", text: heading.clone(), role: Role::Heading });
                self.entries.extend((form == JournalForm::Log).then(|| Arc::new(Entry { heading, lines: Vec::new() })));
            }
            if chapter.skips(event) {
                continue;
            }
            let mut narrator = Narrator { scenario, memory: &mut self.memory, earlier: &self.entries };
            let mut lines = match form {
                JournalForm::Account => narration::tell(&mut narrator, event),
                JournalForm::Log => narrator.log(event),
            };
            let is_told = !lines.is_empty();
            let text = Some(sentences(lines.iter().map(Line::text))).filter(|text| !text.is_empty());
            told.extend(text.map(|text| NarratedEvent::of(event, text)));
            if form == JournalForm::Account {
                let was_in_a_scene = narrator.memory.open_scene.is_some();
                let woven = narrator.weave(event, lines, &events[place + 1..]);
                lines =
                    woven.into_iter().map(|line| if narrator.has_said(&line) { line.folded() } else { line }).collect();
                let opens_a_scene = matches!(event, Event::Story(StoryEvent::SceneOpened(..)));
                if was_in_a_scene
                    && narrator.memory.open_scene.is_some()
                    && !opens_a_scene
                    && !matches!(event, Event::Solo(_))
                {
                    lines = narrator.hold_back(lines);
                }
            }
            // The GM's log has each roll before what it brought.
            if form == JournalForm::Log && is_told {
                self.write(tally.take_all(), form, may_turn_the_page);
            }
            lines.extend(is_told.then(|| tally.take_for(event)).into_iter().flatten());
            self.write(lines, form, may_turn_the_page);
            may_turn_the_page |= matches!(
                event,
                Event::Wilderness(WildernessEvent::TurnBegan { .. }) | Event::Story(StoryEvent::NewParty(_))
            );
            may_turn_the_page &= self.memory.open_scene.is_none();
        }
        self.write(tally.take_all(), form, may_turn_the_page);
        if self.memory.open_scene.is_none() && self.memory.fight.is_none() {
            let held_back = std::mem::take(&mut self.memory.held_back);
            self.write(held_back, form, true);
        }
        told
    }

    fn write(&mut self, lines: Vec<Line>, form: JournalForm, may_turn_the_page: bool) {
        let heading = format!("Day {}", self.days_passed.saturating_add(1));
        if form == JournalForm::Account
            && !lines.is_empty()
            && self.entries.last().is_none_or(|last| may_turn_the_page && last.heading != heading)
        {
            self.entries.push(Arc::new(Entry { heading, lines: Vec::new() }));
        }
        if let Some(entry) = self.entries.last_mut().filter(|_| !lines.is_empty()) {
            Arc::make_mut(entry).lines.extend(lines);
        }
    }
}
