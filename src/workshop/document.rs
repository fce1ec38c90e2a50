//! This module imports the GM's own document into the hex keys.

use std::collections::BTreeMap;

use super::Draft;
use crate::{
    content::{Creature, Id},
    files::{key_text::KeyEntry, numbered_list::creatures_named},
    region::{HexNumber, Passage, Site, Standing},
};

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub read: Vec<HexNumber>,
    pub changed: usize,
    /// These are the numbers of entries that match no hex on the map.
    pub astray: Vec<HexNumber>,
}

impl Draft {
    /// A paragraph stays marked as read-aloud only if its text has not changed at all.
    pub fn take_in(&mut self, entries: Vec<KeyEntry>) -> Reading {
        let mut reading = Reading::default();
        let mut by_hex = BTreeMap::<_, Vec<_>>::new();
        for entry in entries {
            by_hex.entry(entry.at).or_default().extend(entry.paragraphs);
        }
        self.edit("reading a key", |region| {
            for (at, paragraphs) in by_hex {
                if region.ground.get(at).is_none() {
                    reading.astray.push(at);
                    continue;
                }
                let key = region.keys.entry(at).or_default();
                let entry: Vec<_> = paragraphs
                    .into_iter()
                    .map(|text| Passage { aloud: key.entry.iter().any(|old| old.aloud && old.text == text), text })
                    .collect();
                reading.read.push(at);
                reading.changed += usize::from(entry != key.entry);
                key.entry = entry;
                if key.standing == Standing::Rolled {
                    key.standing = Standing::Written;
                }
            }
        });
        reading
    }

    /// Returns the creatures that a hex's notes and imported passages mention, and that do not lair there yet.
    pub fn suggested_lairs(&self, at: HexNumber) -> Vec<Id<Creature>> {
        let Some(key) = self.region().keys.get(&at) else { return Vec::new() };
        let named = key
            .entry
            .iter()
            .map(|passage| &passage.text)
            .chain(&key.notes)
            .flat_map(|text| creatures_named(text, self.content()))
            .map(|named| named.1.clone());
        named
            .filter(|id| key.sites.iter().all(|site| site.lair.as_ref() != Some(id)))
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Puts the creature in an existing site that can hold a lair. If there is none, it adds a hidden site of a
    /// suitable kind.
    pub fn add_lair(&mut self, at: HexNumber, creature: &Id<Creature>) {
        let content = self.content().clone();
        let terrain = self.region().ground.get(at).cloned();
        let fit = |kind: &crate::content::Feature| {
            (
                kind.dwellers.contains(creature),
                terrain.as_ref().is_some_and(|terrain| kind.terrains.contains(terrain)),
                kind.dwellers.len(),
            )
        };
        self.edit_hex(at, |key| {
            match key
                .sites
                .iter_mut()
                .find(|site| site.lair.is_none() && !content.features[&site.kind].dwellers.is_empty())
            {
                Some(site) => site.lair = Some(creature.clone()),
                None => {
                    if let Some((kind, _)) = content.features.iter().max_by_key(|(_, kind)| fit(kind)) {
                        key.add(Site::new(kind.clone(), Some(creature.clone())).hidden());
                    }
                }
            }
        });
    }
}
