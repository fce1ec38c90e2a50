//! What the players put on the map: their notes, and the hex that someone points at.

use std::{
    collections::VecDeque,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use crate::{
    files::{self, Writer},
    game::{Clock, Correction, PartyNumber},
    region::HexNumber,
    source::{FileError, Source},
};

pub const LONGEST_NOTE: usize = 280;
pub const LONGEST_NAME: usize = 24;
const LONGEST_KEY: usize = 64;
const MOST_NOTES: usize = 500;
/// All the players together may mark the map so many times within so long.
const MOST_MARKS: (usize, Duration) = (30, Duration::from_secs(10));
pub const POINTER_LASTS: Duration = Duration::from_secs(6);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub id: u32,
    pub party: PartyNumber,
    at: HexNumber,
    pinned: Clock,
    pub who: String,
    pub text: String,
    /// Only the browser that pinned it has this, and can take it down. No page is sent it.
    key: String,
}

impl Note {
    /// A note that was pinned while the party was astray moves with its map when that is corrected.
    pub fn hex(&self, corrections: &[Correction]) -> HexNumber {
        Correction::hex_meant(corrections, self.at, self.pinned)
    }
}

#[derive(Debug, Clone)]
pub struct Pointer {
    pub at: HexNumber,
    pub who: String,
    pub since: Instant,
    /// It counts up, so that pointing at the same hex again is a change.
    pub serial: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    pub are_allowed: bool,
    pub notes: Vec<Note>,
    #[serde(skip)]
    pointer: Option<Pointer>,
    #[serde(skip)]
    recent: VecDeque<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MarkRefusal {
    #[error("The GM has turned off pointing and notes.")]
    NotAllowed,
    #[error("A note may have 1 to {LONGEST_NOTE} characters, and a name at most {LONGEST_NAME}.")]
    WrongLength,
    #[error("The map has {MOST_NOTES} notes already. Take one down first.")]
    TooMany,
    #[error("That is too many at once. Wait a few seconds.")]
    TooQuick,
    #[error("Only whoever pinned a note can take it down, or the GM.")]
    NotTheirs,
    #[error("That is off the map.")]
    OffTheMap,
}

fn on_one_line(text: &str, most: usize) -> Result<String, MarkRefusal> {
    let text = text.trim().replace(char::is_control, " ");
    if text.chars().count() <= most { Ok(text) } else { Err(MarkRefusal::WrongLength) }
}

impl Marks {
    pub fn pointer(&self) -> Option<&Pointer> {
        self.pointer.as_ref().filter(|pointer| pointer.since.elapsed() < POINTER_LASTS)
    }

    pub fn notes_of(&self, party: PartyNumber) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.party == party)
    }

    fn admit(&mut self) -> Result<(), MarkRefusal> {
        let (most, within) = MOST_MARKS;
        self.recent.retain(|time| time.elapsed() < within);
        match self.are_allowed {
            false => Err(MarkRefusal::NotAllowed),
            true if self.recent.len() >= most => Err(MarkRefusal::TooQuick),
            true => {
                self.recent.push_back(Instant::now());
                Ok(())
            }
        }
    }

    pub(super) fn point(&mut self, at: HexNumber, who: &str) -> Result<(), MarkRefusal> {
        self.admit()?;
        let serial = self.pointer.as_ref().map_or(0, |last| last.serial.wrapping_add(1));
        self.pointer = Some(Pointer { at, who: on_one_line(who, LONGEST_NAME)?, since: Instant::now(), serial });
        Ok(())
    }

    pub(super) fn pin(
        &mut self,
        party: PartyNumber,
        pinned: Clock,
        at: HexNumber,
        [who, text, key]: [&str; 3],
    ) -> Result<(), MarkRefusal> {
        self.admit()?;
        let (who, text) = (on_one_line(who, LONGEST_NAME)?, on_one_line(text, LONGEST_NOTE)?);
        if text.is_empty() {
            return Err(MarkRefusal::WrongLength);
        }
        if self.notes.len() >= MOST_NOTES {
            return Err(MarkRefusal::TooMany);
        }
        let id = self.notes.last().map_or(0, |last| last.id.wrapping_add(1));
        self.notes.push(Note { id, party, at, pinned, who, text, key: on_one_line(key, LONGEST_KEY)? });
        Ok(())
    }

    pub(super) fn unpin(&mut self, id: u32, key: &str) -> Result<(), MarkRefusal> {
        self.admit()?;
        let place = self.notes.iter().position(|note| note.id == id && note.key == key);
        self.notes.remove(place.ok_or(MarkRefusal::NotTheirs)?);
        Ok(())
    }
}

/// The notes are not in the save, so that taking back a move loses none, and a page served from a save never writes to it.
pub struct MarkKeeper(Writer<Arc<Marks>>);

impl MarkKeeper {
    pub fn open(path: &Path) -> Result<(Self, Marks), FileError> {
        let none = Marks { are_allowed: true, notes: Vec::new(), pointer: None, recent: VecDeque::new() };
        let marks = if path.exists() { Source::read(path)?.parse_ron()? } else { none };
        let path = path.to_owned();
        let writer = Writer::start(move |marks: Arc<Marks>| {
            let text = ron::to_string(&*marks).map_err(|error| FileError::at(&path, error))?;
            files::make_folder_for(&path).and_then(|()| files::write_our_own(&path, text.as_bytes()))
        });
        Ok((Self(writer), marks))
    }

    pub fn keep(&self, marks: Arc<Marks>) {
        self.0.send(marks);
    }

    pub fn failure(&self) -> Option<FileError> {
        self.0.failure()
    }
}
