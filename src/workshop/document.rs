//! Taking the GM's own document into the key.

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
    /// Those that match no hex.
    pub astray: Vec<HexNumber>,
}

impl Draft {
    /// A paragraph stays read-aloud only while it is word for word the same.
    pub fn take_in(&mut self, entries: Vec<KeyEntry>) -> Reading {
        let (mut reading, mut by_hex) = (Reading::default(), BTreeMap::<_, Vec<_>>::new());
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

    /// The creatures that a hex's secrets name, and that do not lair there yet.
    pub fn lairs_on_offer(&self, at: HexNumber) -> Vec<Id<Creature>> {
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

    /// In a site that is there, if one suits, or else in a hidden one of a kind that does.
    pub fn add_lair(&mut self, at: HexNumber, creature: &Id<Creature>) {
        let (content, terrain) = (self.content().clone(), self.region().ground.get(at).cloned());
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
