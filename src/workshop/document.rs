//! The edits that come of the GM's own documents: keys, stat lines and dungeons.

use std::{collections::BTreeSet, path::Path};

use super::{Draft, read_picture};
use crate::{
    content::{Content, Creature, Id},
    files::{
        creatures::{Dwellers, dwellers_in, stat_line},
        extension,
        key::{self, Document, Reading},
        one_page_dungeon,
    },
    region::{Dungeon, HexNumber, Key, LinkedKey, Passage, Region, Room, RoomNumber, Site, SiteRef, Standing},
    report::Report,
    source::{FileError, Source},
};

/// Puts the creatures in a site that is there and could hold them, or else in a plain lair.
fn add_lair(region: &mut Region, at: HexNumber, Dwellers { creature, number }: &Dwellers, content: &Content) {
    let key = region.keys.entry(at).or_default();
    let place =
        key.sites.iter().position(|site| site.lair.is_none() && !content.features[&site.kind].dwellers.is_empty());
    if place.is_none() {
        key.add(Site::unhidden(content.campaign.plain_lair.clone(), content));
    }
    let last = key.sites.len().saturating_sub(1);
    if let Some(site) = key.sites.get_mut(place.unwrap_or(last)) {
        (site.lair, site.number) = (Some(creature.clone()), *number);
    }
}

impl Draft {
    /// Nothing is lost by it, since the document has what it replaces, and what was changed here is kept.
    pub fn take_in(&mut self, link: LinkedKey, document: Document) -> Reading {
        let base = self.base().clone();
        let mut reading = Reading::default();
        self.settle();
        self.reword("reading a key", |region| reading = key::lay_on(region, link, document, &base));
        self.settle();
        reading
    }

    /// What it gave stays in the region.
    pub fn unlink(&mut self, path: &Path) {
        self.edit_except_keys("unlinking a key", |region| region.linked_keys.retain(|link| link.path != path));
    }

    /// The entry stays in its new hex when its document is read again.
    pub fn move_entry(&mut self, from: HexNumber, to: HexNumber) {
        if from == to || self.region().ground.get(to).is_none() {
            return;
        }
        self.reword("moving an entry", |region| {
            let Some(key) = region.keys.get_mut(&from) else { return };
            let passages = std::mem::take(&mut key.entry);
            let is_given =
                |name: &mut String| region.linked_keys.iter().any(|link| link.names.get(&from) == Some(name));
            let name = key.name.take_if(is_given);
            let target = region.keys.entry(to).or_default();
            let is_name_taken = target.name.is_some();
            for link in &mut region.linked_keys {
                let document = link.path.file_name().map(|name| name.to_string_lossy().into_owned());
                let given = link.names.remove(&from);
                if given.is_some() || passages.iter().any(|passage| passage.from == document) {
                    link.moved.entry(from).or_insert(from);
                    link.moved.values_mut().filter(|hex| **hex == from).for_each(|hex| *hex = to);
                    link.moved.retain(|written, hex| written != hex);
                    link.names.extend(given.filter(|_| !is_name_taken).map(|given| (to, given)));
                }
            }
            let from = passages.first().and_then(|passage| passage.from.clone());
            target.entry.extend(name.as_ref().filter(|_| is_name_taken).map(|name| Passage {
                text: format!("#### {name}"),
                from,
                ..Passage::default()
            }));
            target.entry.extend(passages);
            target.name = target.name.take().or(name);
            target.standing = if target.standing == Standing::Locked { Standing::Locked } else { Standing::Written };
        });
    }

    /// Gives the creatures that the entries of some hexes say are there, and that have no lair yet. A settlement's are left out.
    pub fn suggested_lairs(&self, hexes: impl IntoIterator<Item = HexNumber>) -> Vec<(HexNumber, Dwellers)> {
        let is_written =
            |key: &&Key| !key.has_settlement(self.content()) && (key.notes.is_some() || !key.entry.is_empty());
        let keys: Vec<_> =
            hexes.into_iter().filter_map(|at| Some((at, self.region().keys.get(&at).filter(is_written)?))).collect();
        let text = |key: &Key| {
            key.entry
                .iter()
                .map(|passage| passage.text.as_str())
                .chain(key.notes.as_deref())
                .collect::<Vec<_>>()
                .join("\n\n")
        };
        let found = dwellers_in(keys.iter().map(|(_, key)| text(key)), self.content());
        let each = keys.into_iter().zip(found).flat_map(|((at, key), all)| {
            let is_new =
                move |found: &Dwellers| key.sites.iter().all(|site| site.lair.as_ref() != Some(&found.creature));
            all.into_iter().filter(is_new).map(move |found| (at, found))
        });
        each.collect()
    }

    pub fn add_lairs(&mut self, lairs: &[(HexNumber, Dwellers)]) {
        let content = self.content().clone();
        self.edit("making lairs", |region| {
            lairs.iter().for_each(|(at, dwellers)| add_lair(region, *at, dwellers, &content))
        });
    }

    pub fn add_stat_lines(&mut self, text: &str) -> (Vec<Id<Creature>>, Report) {
        let (base, mut report, mut added) = (self.base().clone(), Report::default(), Vec::new());
        self.edit_except_keys("reading stat lines", |region| {
            added = stat_line::add_all([text], region, &base, &mut report)
        });
        (added, report)
    }

    /// Takes away whatever the dice put in the hexes that nobody has changed, and all that led to it.
    pub fn clear_rolled(&mut self) {
        let content = self.content().clone();
        self.edit("clearing what was rolled", |region| {
            let is_rolled = |(&at, key): (&HexNumber, &Key)| {
                (key.standing == Standing::Rolled && !key.has_settlement(&content)).then_some(at)
            };
            let rolled: BTreeSet<_> = region.keys.iter().filter_map(is_rolled).collect();
            for at in &rolled {
                region.keys.entry(*at).and_modify(|key| *key = Key::default().with_tags_and_known_from(Some(key)));
            }
            region.keys.values_mut().filter(|key| key.standing != Standing::Locked).for_each(|key| key.details.clear());
            region.leads.retain(|lead| !rolled.contains(&lead.to));
            region.rumours.retain(|lead| !rolled.contains(&lead.to));
            region.factions.retain(|faction| !rolled.contains(&faction.seat));
        });
    }

    pub fn edit_site(&mut self, SiteRef(at, id): &SiteRef, change: impl FnOnce(&mut Site)) {
        self.edit_hex(*at, |key| _ = key.sites.iter_mut().find(|site| site.id() == id.as_str()).map(change));
    }

    /// The dungeon goes under a site of the hex that has none, or else under a new one.
    pub fn lay_one_page_dungeon(&mut self, at: HexNumber, source: &Source) -> Result<SiteRef, FileError> {
        let content = self.content().clone();
        let (title, dungeon) = one_page_dungeon::read(source, &content)?;
        let kind = content.dungeons[&dungeon.kind].sites.first().unwrap_or(&content.generation.home);
        let mut key = self.region().keys.get(&at).cloned().unwrap_or_default();
        let place =
            key.sites.iter().position(|site| site.dungeon.is_none() && !site.is_settlement(&content)).unwrap_or_else(
                || {
                    key.add(Site::unhidden(kind.clone(), &content));
                    key.sites.len() - 1
                },
            );
        let site = &mut key.sites[place];
        site.dungeon = Some(dungeon.into());
        site.name.get_or_insert(title);
        let site = site.reference(at);
        self.edit_hex(at, |old| *old = key);
        Ok(site)
    }

    /// The file is a picture of the dungeon, its key, or a One Page Dungeon to take its place. With a picture, rooms that
    /// the dice made give way to a first room of the GM's.
    pub fn lay_on_dungeon(&mut self, site: &SiteRef, path: &Path) -> Result<Report, FileError> {
        if matches!(&*extension(path), "png" | "jpg" | "jpeg") {
            let picture = read_picture(path)?;
            self.edit_site(site, |site| {
                for dungeon in site.dungeon.iter_mut() {
                    dungeon.rooms.extend(dungeon.rooms.is_empty().then(|| (RoomNumber(1), Room::default())));
                    dungeon.picture = Some(picture.clone());
                }
            });
            return Ok(Report::default());
        }
        let source = Source::read(path)?;
        if !one_page_dungeon::is_one(&source) {
            return self.key_dungeon(site, &source);
        }
        let (title, dungeon) = one_page_dungeon::read(&source, self.content())?;
        self.edit_site(site, |site| {
            (site.name, site.dungeon) = (site.name.take().or(Some(title)), Some(dungeon.into()))
        });
        Ok(Report::default())
    }

    /// Its stat lines become creatures, and what comes before its first room is added to the hex's entry.
    pub fn key_dungeon(&mut self, site: &SiteRef, source: &Source) -> Result<Report, FileError> {
        let (_, report) = self.add_stat_lines(&source.text);
        let old = self
            .region()
            .sites(site.0)
            .iter()
            .find(|each| each.id() == site.1.as_str())
            .and_then(|site| site.dungeon.as_deref());
        let old = old.cloned().ok_or_else(|| source.error("the site has no dungeon"))?;
        let mut dungeon = Dungeon { seed: None, levels: None, size: None, ..old };
        let text =
            key::lay_on_dungeon(&mut dungeon, &source.text, self.content()).map_err(|cause| source.error(cause))?;
        self.edit_site(site, |site| site.dungeon = Some(dungeon.into()));
        let from = Some(format!("the key of {}", site.1));
        self.edit_hex(site.0, |key| {
            key.entry.retain(|passage| passage.from != from);
            key.entry.extend((!text.is_empty()).then(|| Passage { text, from, ..Passage::default() }));
        });
        Ok(report)
    }
}
