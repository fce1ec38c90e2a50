//! Laying a key on a region. Reading it again replaces what it gave before, and keeps what the GM has changed since.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Document, Entry, SheetColumn, is_a_secret_name};
use crate::{
    content::Content,
    english::{abridged_list, counted},
    files::{creatures::stat_line, numbered_list},
    region::{Chapter, HexNumber, Key, LinkedKey, Numbering, Passage, Region, Standing, markup, markup::Digest},
    report::Report,
};

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub read: Vec<HexNumber>,
    pub changed: usize,
    pub chapters: usize,
    pub creatures: usize,
    pub columns: Vec<SheetColumn>,
    pub report: Report,
}

impl Reading {
    pub fn summary(&self) -> String {
        let count = |things: usize, one, many| counted(things as u32, one, many);
        let (hexes, chapters) = (count(self.read.len(), "hex", "hexes"), count(self.chapters, "chapter", "chapters"));
        format!(
            "{hexes} ({} new or changed), {chapters} and {}.",
            self.changed,
            count(self.creatures, "creature", "creatures")
        )
    }
}

/// A passage that is the same as before keeps its mark and any change that was made to it. A changed one whose
/// original has gone from the document is kept beside the new ones.
fn merged(old: Vec<Passage>, new: Vec<Passage>, document: &str) -> Vec<Passage> {
    // A passage with no document is from the first release, which had only one for a region.
    let is_ours = |passage: &Passage| {
        passage
            .from
            .as_deref()
            .map_or(!passage.conflicts && passage.as_read.is_none() && !new.is_empty(), |from| from == document)
    };
    let first = old.iter().position(is_ours).unwrap_or(old.len());
    let (mut ours, mut all): (Vec<_>, Vec<_>) = old.into_iter().partition(is_ours);
    let later = all.split_off(first);
    for passage in new {
        let same = ours
            .iter()
            .position(|old| *old.as_read.as_ref().unwrap_or(&old.text) == passage.text || old.text == passage.text);
        let kept = same.map(|place| ours.remove(place)).unwrap_or(passage.clone());
        all.push(Passage {
            from: Some(document.into()),
            as_read: (kept.text != passage.text).then_some(passage.text),
            conflicts: false,
            ..kept
        });
    }
    all.extend(ours.into_iter().filter(|old| old.as_read.is_some()).map(|old| Passage { conflicts: true, ..old }));
    all.extend(later);
    all
}

/// A document that has not changed does not move behind what others gave.
fn keep_order_if_same<T: Clone + PartialEq>(now: &mut Vec<T>, before: &[T], is_its_own: impl Fn(&&T) -> bool) {
    if now.len() == before.len() && now.iter().filter(&is_its_own).eq(before.iter().filter(&is_its_own)) {
        *now = before.into();
    }
}

/// Gives the passages of a hex's entries. A name that the hex cannot take is one of them, as is one that is secret.
fn name_and_gather(key: &mut Key, entries: &[&Entry], content: &Content) -> Vec<Passage> {
    let mut passages = Vec::new();
    for entry in entries {
        match &entry.name {
            Some(name) if is_a_secret_name(name) => {
                key.known.take_if(|&mut known| known);
                key.sites.iter_mut().filter(|site| !site.is_settlement(content)).for_each(|site| site.set_hidden(true));
                passages.push(Passage { text: format!("#### {name}"), ..Passage::default() });
                passages.extend(entry.passages.iter().map(|passage| Passage { aloud: false, ..passage.clone() }));
                continue;
            }
            Some(name) if key.any_name().is_some_and(|own| own.to_lowercase() == name.to_lowercase()) => {}
            Some(name) if key.name.is_some() => {
                passages.push(Passage { text: format!("#### {name}"), ..Passage::default() })
            }
            Some(name) => key.name = Some(name.clone()),
            None => {}
        }
        passages.extend_from_slice(&entry.passages);
    }
    passages
}

/// Paints each hex whose terrain has changed in the sheet that the map was made from, and takes the words from the rest.
fn repaint(region: &mut Region, link: &mut LinkedKey, entries: &mut [Entry], content: &Content) {
    let mut seen = BTreeSet::new();
    for entry in entries {
        let words = entry.terrain.take().unwrap_or_default().to_lowercase();
        let land = content.meaning_of_parts(words.split([' ', '-', ',', '/', ';'])).land;
        for &at in entry.hexes.iter().filter(|&&at| seen.insert(at)) {
            let is_new = link.terrains.insert(at, words.clone()).as_ref() != Some(&words);
            let is_free = at != region.start && region.sites(at).is_empty();
            let land = land.as_ref().filter(|&land| is_free || !content.terrains[land].water);
            let is_painted = |land| region.ground.index(at).is_some() && region.ground.set(at, land).is_ok();
            if is_new && !land.is_some_and(is_painted) {
                entry.terrain = Some(words.clone()).filter(|words| !words.is_empty());
            }
        }
    }
}

/// Takes away what an edited note of an export has replaced.
fn amend(key: &mut Key, gone: &[&Digest]) {
    let is_gone = |text: &String| gone.contains(&&Digest::of(text));
    key.details.retain(|detail| !is_gone(&detail.text));
    key.entry.retain(|passage| passage.from.is_some() || !is_gone(&passage.text));
    for text in [&mut key.text, &mut key.notes].into_iter().chain(key.sites.iter_mut().map(|site| &mut site.text)) {
        text.take_if(|text| is_gone(text));
    }
    if key.standing == Standing::Rolled {
        key.standing = Standing::Written;
    }
}

/// A hex that the key writes about loses whatever the dice put there, unless something leads to it.
pub fn lay_on(region: &mut Region, mut link: LinkedKey, document: Document, content: &Content) -> Reading {
    let Document { name, mut entries, mut chapters, columns, report, is_lettered } = document;
    let extended = region.extended(content);
    let content = &*extended;
    if is_lettered && region.numbering.is_usual() && region.linked_keys.is_empty() {
        region.numbering = Numbering::Lettered;
    }
    if !link.terrains.is_empty() && entries.iter().any(|entry| entry.terrain.is_some()) {
        repaint(region, &mut link, &mut entries, content);
    }
    let mut reading = Reading { columns, report, ..Reading::default() };
    let is_from_it = |key: &Key| key.entry.iter().any(|passage| passage.from.as_ref() == Some(&name));
    let earlier =
        region.keys.iter().filter(|(_, key)| is_from_it(key)).map(|(&at, _)| at).chain(link.names.keys().copied());
    let mut by_hex: BTreeMap<_, Vec<&Entry>> = earlier.map(|at| (at, Vec::new())).collect();
    let mut astray = BTreeSet::new();
    for entry in &entries {
        let hexes = entry.hexes.iter().map(|at| *link.moved.get(at).unwrap_or(at));
        let (on_the_map, off): (BTreeSet<_>, BTreeSet<_>) = hexes.partition(|&at| region.ground.get(at).is_some());
        if let Some(at) =
            off.first().filter(|_| on_the_map.is_empty() && (entry.name.is_some() || !entry.passages.is_empty()))
        {
            let text = entry.passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n\n");
            chapters.push(Chapter {
                title: format!("Off the map: {at} {}", entry.name.as_deref().unwrap_or_default()).trim().into(),
                text,
                from: None,
            });
        }
        astray.extend(off);
        on_the_map.into_iter().for_each(|at| by_hex.entry(at).or_default().push(entry));
    }
    let needed: BTreeSet<_> = region.hexes_led_to().collect();
    let (mut conflicts, mut other_terrain) = (Vec::new(), Vec::new());
    for (at, entries) in by_hex {
        let before = region.keys.remove(&at).unwrap_or_default();
        let mut key = before.clone();
        let has_words = entries.iter().any(|entry| entry.name.is_some() || !entry.passages.is_empty());
        let gone: Vec<_> = entries.iter().flat_map(|entry| entry.replaces.iter().flatten()).collect();
        if entries.iter().any(|entry| entry.replaces.is_some()) {
            amend(&mut key, &gone);
        } else if has_words {
            key.details.clear();
        }
        if has_words && key.standing == Standing::Rolled {
            key = if needed.contains(&at) || key.has_settlement(content) {
                key
            } else {
                Key::default().with_tags_and_known_from(Some(&key))
            };
            key.standing = Standing::Written;
        }
        let given = link.names.remove(&at);
        key.name.take_if(|own| Some(&*own) == given.as_ref());
        // The map's name gives way, and is kept as a tag. One that the GM has typed since, or that another key gave, stays.
        let is_settled = given.is_some() || region.linked_keys.iter().any(|other| other.names.contains_key(&at));
        let written = entries.iter().find_map(|entry| entry.name.as_ref()).filter(|_| !is_settled);
        key.tags.extend(key.name.take_if(|own| written.is_some_and(|written| !written.eq_ignore_ascii_case(own))));
        let was_nameless = key.name.is_none();
        let passages = name_and_gather(&mut key, &entries, content);
        link.names.extend(if was_nameless { key.name.clone() } else { given }.map(|given| (at, given)));
        key.entry = merged(key.entry, passages, &name);
        keep_order_if_same(&mut key.entry, &before.entry, |passage| passage.from.as_ref() == Some(&name));
        for words in entries.iter().flat_map(|entry| &entry.terrain) {
            let is_the_maps =
                content.meaning_of_parts(words.split([' ', '-', ',', '/'])).land.as_ref() == region.ground.get(at);
            other_terrain.extend((!is_the_maps && other_terrain.last() != Some(&at)).then_some(at));
            key.tags.extend((!is_the_maps && !key.tags.contains(words)).then(|| words.clone()));
        }
        conflicts.extend(key.entry.iter().any(|passage| passage.conflicts).then_some(at));
        reading.read.extend((!entries.is_empty()).then_some(at));
        reading.changed += usize::from(key != before && !entries.is_empty());
        region.keys.extend((key != Key::default()).then_some((at, key)));
    }
    region.drop_broken_threads();
    let texts = entries
        .iter()
        .map(|entry| entry.passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n\n"));
    let texts: Vec<_> = texts
        .chain(chapters.iter().map(|chapter| format!("{}\n\n{}", chapter.title, chapter.text)))
        .map(|text| markup::without_comments(&text))
        .collect();
    reading.creatures =
        stat_line::add_all(texts.iter().map(String::as_str), region, content, &mut reading.report).len();
    reading.chapters = chapters.len();
    let tables: Vec<_> =
        numbered_list::unused_tables(&chapters, &region.tables).map(|chapter| &chapter.title).collect();
    if !tables.is_empty() {
        let titles = abridged_list(tables);
        reading
            .report
            .guess(format!("These chapters can be made into tables to roll on, under World › Tables: {titles}."));
    }
    let earlier = region.chapters.clone();
    region.chapters.retain(|chapter| chapter.from.as_ref() != Some(&name));
    region.chapters.extend(chapters.into_iter().map(|chapter| Chapter { from: Some(name.clone()), ..chapter }));
    keep_order_if_same(&mut region.chapters, &earlier, |chapter| chapter.from.as_ref() == Some(&name));
    match region.linked_keys.iter_mut().find(|known| known.path.file_name() == link.path.file_name()) {
        Some(known) => {
            if known.path != link.path && known.path.exists() {
                let other = known.path.display();
                reading.report.guess(format!("It replaces {other}, which has the same name. To use both, rename one."));
            }
            *known = link;
        }
        None => region.linked_keys.push(link),
    }
    let notes = [
        (Vec::from_iter(astray), "These match no hex, and what is written for them is kept as chapters"),
        (other_terrain, "The map's terrain stands, and the key's word for it is a tag, in"),
        (conflicts, "Both the document and the workshop have changed a passage, and both versions are kept, in"),
    ];
    for (hexes, note) in notes.into_iter().filter(|(hexes, _)| !hexes.is_empty()) {
        reading.report.guess(format!("{note}: {}.", abridged_list(hexes)));
    }
    reading
}
