//! This module stocks and rerolls hexes, and updates the text that mentions a place when the place changes.

use std::collections::BTreeSet;

use super::{Draft, repair::leads_to};
use crate::{
    english::{in_a_sentence, occurrences},
    region::{Detail, HexNumber, Key, Region, Standing},
    worldgen::{self, StockKinds},
};

/// A shorter name would match text that is not about it.
const SHORTEST_NAME: usize = 3;

fn replace(text: &mut String, old: &str, new: &str) {
    for at in occurrences(text, old).collect::<Vec<_>>().into_iter().rev() {
        text.replace_range(at..at + old.len(), new);
    }
}

fn follow(region: &mut Region, old: &str, new: &str) {
    if old.chars().count() < SHORTEST_NAME || new.is_empty() {
        return;
    }

    for text in region.prose_mut() {
        replace(text, old, new);
        if in_a_sentence(old) != old {
            replace(text, &in_a_sentence(old), &in_a_sentence(new));
        }
    }
}

impl Draft {
    /// Returns the texts that `rename_in_text` would change. The GM is shown them first, because a name such as
    /// "Ash" can also be an ordinary word. A generated name cannot mean anything else, so the list is empty for one.
    pub fn texts_changed_by_rename(&self, old: &str, new: &str) -> Vec<String> {
        if self.losses.was_rolled(old) {
            return Vec::new();
        }
        let mut before = Region::clone(self.region());
        let mut after = Region::clone(self.region());
        follow(&mut after, old, new);
        before
            .prose_mut()
            .zip(after.prose_mut())
            .filter(|(was, now)| was != now && *was != old)
            .map(|(was, _)| was.clone())
            .collect()
    }

    /// Replaces the old name throughout the region's text. The change joins the undo step in which the name was typed.
    pub fn rename_in_text(&mut self, old: &str, new: &str) {
        self.reword(self.to_undo().unwrap_or("renaming"), |region| follow(region, old, new));
    }

    /// Replaces only the texts that consist of the old name alone, such as a faction's rival or a quest's patron. These
    /// are always updated, even if other mentions are not.
    pub fn rename_in_whole_fields(&mut self, old: &str, new: &str) {
        self.reword(self.to_undo().unwrap_or("renaming"), |region| {
            region.prose_mut().filter(|text| *text == old && !new.is_empty()).for_each(|text| *text = new.into());
        });
    }

    /// An empty `area` means the whole map. If `afresh` is true, the rolled hexes in the area are cleared first, except
    /// for those that something refers to.
    pub fn stock(&mut self, area: &BTreeSet<HexNumber>, kinds: &StockKinds, afresh: bool, seed: u64) {
        let content = self.content().clone();
        let is_within = |at| area.is_empty() || area.contains(&at);
        self.edit("stocking", |region| {
            let cleared = region.keys.iter().filter(|&(&at, key)| {
                afresh && key.standing == Standing::Rolled && is_within(at) && !leads_to(region, at)
            });
            let cleared: Vec<_> =
                cleared.map(|(&at, key)| (at, Key::default().with_tags_and_known_from(Some(key)))).collect();
            region.keys.extend(cleared);
            worldgen::stock_with(region, seed, kinds, &is_within, &content);
        });
    }

    /// Rolls one part of an entry again, and keeps the rest. If the dice have nothing else to give, it stays.
    pub fn reroll_detail(&mut self, at: HexNumber, old: &Detail, seed: u64) {
        const TRIES: u64 = 24;
        let content = self.content().clone();
        self.edit("rolling a part again", |region| {
            let Some(before) = region.keys.get(&at).map(|key| key.details.clone()) else { return };
            let kept: Vec<_> = before.iter().filter(|detail| !detail.goes_with(old)).cloned().collect();
            let fresh = (0..TRIES).find_map(|attempt| {
                let mut tried = region.clone();
                tried.keys.entry(at).or_default().details = kept.clone();
                worldgen::roll_details(&mut tried, at, seed.wrapping_add(attempt), &content);
                let details = &mut tried.keys.entry(at).or_default().details;
                details.retain(|new| kept.contains(new) || new.part == old.part || new.goes_with(old));
                details.iter().any(|new| new.part == old.part && !before.contains(new)).then_some(tried)
            });
            if let Some(fresh) = fresh {
                region.keys = fresh.keys;
            }
        });
    }

    pub fn remove_detail(&mut self, at: HexNumber, old: &Detail) {
        self.edit("removing a part", |region| {
            region.keys.entry(at).or_default().details.retain(|detail| !detail.goes_with(old))
        });
    }

    /// Rerolls a hex's sites and hazard, and keeps its text. If something refers to the hex, the new site is named, and
    /// has a lair or a dungeon only if the old one did.
    pub fn reroll_hex(&mut self, at: HexNumber, seed: u64) {
        let content = self.content().clone();
        let old = self.region().keys.get(&at).cloned().unwrap_or_default();
        let sort = |key: &Key| {
            (key.sites.iter().any(|site| site.lair.is_some()), key.sites.iter().any(|site| site.dungeon.is_some()))
        };
        let is_needed = leads_to(self.region(), at);
        let will_do = |key: &Key| {
            key.sites.first().is_some_and(|site| !is_needed || site.name.is_some() && sort(key) == sort(&old))
        };
        let Some(rolled) =
            worldgen::roll_hex(self.region(), at, seed, &content, will_do).filter(|_| old.standing != Standing::Locked)
        else {
            return;
        };
        self.losses.note_as_rolled(rolled.words());
        self.edit("rolling again", |region| {
            let key = region.keys.entry(at).or_default();
            (key.sites, key.hazard) = Default::default();
            key.standing = if key.is_unkeyed() { Standing::Rolled } else { Standing::Written };
            (key.sites, key.hazard) = (rolled.sites.clone(), rolled.hazard.clone());
            key.details.clear();
            worldgen::roll_details(region, at, seed, &content);
        });
        let is_the_dices = |name: &String| old.standing == Standing::Rolled || self.losses.was_rolled(name);
        let was_typed = old.sites.first().and_then(|site| site.name.as_ref()).is_some_and(|name| !is_the_dices(name));
        self.reword("rolling again", |region| {
            if let (Some(was), Some(now)) = (old.sites.first(), rolled.sites.first()) {
                for (old, new) in was.name.iter().zip(&now.name) {
                    if was_typed {
                        let talk = region.leads.iter_mut().chain(&mut region.rumours).filter(|lead| lead.to == at);
                        talk.for_each(|lead| replace(&mut lead.text, old, new));
                    } else {
                        follow(region, old, new);
                    }
                }
                let [was, now] = [was, now].map(|site| crate::english::indefinite(&content.features[&site.kind].name));
                for lead in region.leads.iter_mut().chain(&mut region.rumours).filter(|lead| lead.to == at) {
                    replace(&mut lead.text, &was, &now);
                }
            }
        });
    }
}
