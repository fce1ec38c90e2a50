//! This module detects an edit that discards text written by the GM, and undoes it until the GM confirms it.

use std::collections::{BTreeMap, BTreeSet};

use super::Draft;
use crate::region::{Key, Region, Standing};

/// This records what edits have discarded since the last call to `undo_destructive_edit`.
#[derive(Default)]
pub(super) struct Losses {
    words: Vec<String>,
    rooms: bool,
    /// This is the number of steps that had been done before the first destructive edit.
    pub since_step: Option<usize>,
    /// These are generated texts in hexes that the GM has since edited. Nobody typed them, so discarding them is not a
    /// loss.
    rolled: BTreeSet<String>,
}

/// This is an edit that stays undone until the GM confirms or cancels it.
#[must_use]
pub struct HeldEdit {
    pub losses: Vec<String>,
    pub loses_rooms: bool,
    steps: usize,
    revision: u64,
}

fn rooms(key: &Key) -> usize {
    key.sites.iter().flat_map(|site| &site.dungeon).map(|dungeon| dungeon.rooms.len()).sum()
}

/// Returns the text that the GM typed into a key. It leaves out rolled details, tags, which come from an import, and imported passages,
/// which are still in the GM's document.
fn typed_in(key: &Key) -> impl Iterator<Item = &str> {
    let is_from_a_file =
        |words: &str| key.tags.iter().any(|tag| tag == words) || key.entry.iter().any(|passage| passage.text == words);
    let is_rolled =
        |words: &str| key.details.iter().any(|detail| detail.text == words || detail.about.as_deref() == Some(words));
    key.words().filter(move |words| !is_from_a_file(words) && !is_rolled(words))
}

impl Losses {
    pub fn note_as_rolled<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        self.rolled.extend(words.into_iter().map(String::from));
    }

    pub fn was_rolled(&self, words: &str) -> bool {
        self.rolled.contains(words)
    }

    /// Records what an edit discarded, and returns whether it discarded anything. `lore` is the region before the edit,
    /// and `keys` pairs each old key with its new one.
    pub fn count<'a>(
        &mut self,
        lore: Option<&'a Region>,
        keys: impl Iterator<Item = (Option<&'a Key>, Option<&'a Key>)>,
        region: &'a Region,
    ) -> bool {
        let mut balance = BTreeMap::<&str, i64>::new();
        let mut weigh = |words: &mut dyn Iterator<Item = &'a str>, by| {
            for words in words {
                *balance.entry(words).or_default() += by;
            }
        };
        if let Some(lore) = lore {
            weigh(&mut lore.texts_outside_keys().map(|writing| writing.1), -1);
            weigh(&mut region.texts_outside_keys().map(|writing| writing.1), 1);
        }
        let mut loses_rooms = false;
        for (old, new) in keys {
            let Some(old) = old.filter(|old| old.standing != Standing::Rolled) else { continue };
            weigh(&mut typed_in(old), -1);
            weigh(&mut new.into_iter().flat_map(Key::words), 1);
            loses_rooms |= rooms(old) > new.map_or(0, rooms);
        }
        let lost = balance.into_iter().filter(|&(words, by)| by < 0 && !words.trim().is_empty());
        let before = self.words.len();
        self.words.extend(lost.map(|(words, _)| words).filter(|&words| !self.rolled.contains(words)).map(String::from));
        self.rooms |= loses_rooms;
        loses_rooms || self.words.len() > before
    }
}

impl Draft {
    /// Marks a name as generated, so that it can be replaced without asking the GM.
    pub fn note_as_rolled(&mut self, words: &str) {
        self.losses.note_as_rolled([words]);
    }

    /// Undoes the edits made since the last call, if they discarded anything.
    pub fn undo_destructive_edit(&mut self) -> Option<HeldEdit> {
        let steps = self.steps_done().saturating_sub(self.losses.since_step.take()?);
        for _ in 0..steps {
            self.undo();
        }
        let mut losses = std::mem::take(&mut self.losses.words);
        losses.sort_by_key(|words| std::cmp::Reverse(words.len()));
        Some(HeldEdit { losses, loses_rooms: std::mem::take(&mut self.losses.rooms), steps, revision: self.revision() })
    }

    /// A held edit stops being valid once anything else has been done or undone.
    pub fn is_held_edit_current(&self, held: &HeldEdit) -> bool {
        held.revision == self.revision()
    }

    pub fn go_ahead(&mut self, held: HeldEdit) {
        for _ in 0..held.steps {
            self.redo();
        }
    }

    pub fn cancel_held_edit(&mut self, _: HeldEdit) {
        self.clear_redo();
    }
}
