//! This module turns the words of another tool's map into terrain, sites and ways, and reports each guess that it
//! makes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    content::{Content, Feature, Id, Meaning, Terrain},
    english::abridged_list,
    files::{Map, Unknown},
    region::{HexNumber, Key, Layout, Region, Site, TerrainGrid, TerrainGridError, Way, Ways, choose_start},
    report::Report,
};

const SECRET_WORDS: [&str; 2] = ["hidden", "secret"];

/// This collects what a hex's words say about its terrain.
#[derive(Clone, Default)]
struct TerrainHints {
    present: bool,
    land: Option<Id<Terrain>>,
    colour: Option<Id<Terrain>>,
}

pub struct Import<'a> {
    pub content: &'a Content,
    pub report: Report,
    layout: Layout,
    ground: TerrainGrid,
    clues: Vec<TerrainHints>,
    keys: BTreeMap<HexNumber, Key>,
    labels: BTreeMap<HexNumber, String>,
    ways: Vec<Way>,
    unknown: Unknown,
}

fn append(text: &mut String, separator: &str, more: &str) {
    if !text.is_empty() {
        text.push_str(separator);
    }
    text.push_str(more);
}

impl<'a> Import<'a> {
    pub fn new(ground: TerrainGrid, layout: Layout, content: &'a Content) -> Self {
        let (columns, rows) = ground.size();
        let clues = vec![TerrainHints::default(); columns * rows];
        let (report, keys, labels, ways, unknown) = Default::default();
        Self { content, report, layout, ground, clues, keys, labels, ways, unknown }
    }

    pub fn has(&self, at: HexNumber) -> bool {
        self.ground.index(at).is_some()
    }

    pub fn has_a_nameless_site(&self, at: HexNumber) -> bool {
        self.keys.get(&at).is_some_and(|key| key.name.is_none() && !key.sites.is_empty())
    }

    pub fn key(&mut self, at: HexNumber) -> &mut Key {
        self.keys.entry(at).or_default()
    }

    /// A second name replaces the first, which is kept as a tag.
    pub fn name(&mut self, at: HexNumber, name: &str) {
        let key = self.key(at);
        key.tags.extend(key.name.replace(name.into()).filter(|old| old != name));
    }

    /// A settlement's name is its hex's. Any other site in that hex keeps its name to itself.
    pub fn name_site(&mut self, at: HexNumber, kind: &Id<Feature>, name: &str) {
        let content = self.content;
        let key = self.key(at);
        let is_shared = key.sites.iter().any(|site| site.kind != *kind);
        let is_a_settlement = key.sites.iter().any(|site| site.kind == *kind && site.is_settlement(content));
        let nameless = key.sites.iter_mut().find(|site| site.kind == *kind && site.name.is_none());
        match nameless.filter(|_| is_shared && !is_a_settlement) {
            Some(site) => site.name = Some(name.into()),
            None => self.name(at, name),
        }
    }

    /// Adds a map label, such as the name of a wood, a lake or a range.
    pub fn label(&mut self, at: HexNumber, label: &str) {
        append(self.labels.entry(at).or_default(), ", ", label);
    }

    pub fn add_gm_note(&mut self, at: HexNumber, note: &str) {
        append(self.key(at).notes.get_or_insert_default(), "\n", note);
    }

    pub fn add_passage(&mut self, at: HexNumber, markdown: String, from: &str) {
        self.key(at).entry.push(crate::region::Passage {
            text: markdown,
            from: Some(from.into()),
            ..Default::default()
        });
    }

    pub fn add_site(&mut self, at: HexNumber, kind: Id<Feature>) {
        let site = Site::unhidden(kind, self.content);
        let sites = &mut self.key(at).sites;
        if sites.iter().all(|other| *other != site) {
            self.key(at).add(site);
        }
    }

    pub fn add_unknown_word(&mut self, at: HexNumber, word: &str) {
        self.unknown.words.insert(word.into());
        self.key(at).tags.push(word.into());
    }

    pub fn land_so_far(&self, at: HexNumber) -> Option<Id<Terrain>> {
        self.clues[self.ground.index(at)?].land.clone()
    }

    /// Discards what has been read so far about a hex's terrain.
    pub fn clear_terrain_hints(&mut self, at: HexNumber) {
        if let Some(index) = self.ground.index(at) {
            self.clues[index] = TerrainHints::default();
        }
    }

    /// If a hex is given several terrains, the one that costs the most miles is used.
    pub fn add_meaning(&mut self, at: HexNumber, meaning: Meaning) {
        let Some(index) = self.ground.index(at) else { return };
        let clues = &mut self.clues[index];
        clues.present = true;
        clues.land =
            clues.land.take().into_iter().chain(meaning.land).max_by_key(|land| self.content.terrains[land].miles);
        clues.colour = meaning.colour.or(clues.colour.take());
        if let Some(kind) = meaning.place {
            self.add_site(at, kind);
        }
    }

    /// An unknown word such as "snowy-hills" or "heavy_forest" is split into parts, which may still name a terrain.
    pub fn add_word(&mut self, at: HexNumber, word: &str) {
        let known = self.content.meaning(word).filter(|meaning| meaning.way.is_none());
        match &known {
            None => self.add_unknown_word(at, word),
            Some(meaning) if *meaning == Meaning::default() => self.key(at).tags.push(word.into()),
            Some(_) => {}
        }
        self.add_meaning(at, known.unwrap_or_else(|| self.content.meaning_of_parts(word.split(['-', '_']))));
    }

    /// Returns whether the path's words name a known kind of way.
    pub fn add_path(&mut self, points: impl Iterator<Item = HexNumber>, label: Option<&str>, words: &[&str]) -> bool {
        let mut hexes: Vec<HexNumber> = Vec::new();
        for goal in points {
            // This fills a gap in the same way as Text Mapper, which does not always give a straight line of hexes.
            let remaining = |at: &HexNumber| (at.column - goal.column).pow(2) + (at.row - goal.row).pow(2);
            while hexes.last() != Some(&goal) {
                let nearest =
                    hexes.last().and_then(|&last| self.layout.neighbours(last).into_iter().min_by_key(remaining));
                hexes.push(nearest.unwrap_or(goal));
            }
        }
        let name = label.map(String::from);
        let kind = self.content.meaning_of_parts(words.iter().flat_map(|word| word.split(['-', '_']))).way;
        match kind {
            Some(kind) => self.ways.push(Way { kind, name, hexes }),
            None => {
                self.unknown.paths.entry((*words.first().unwrap_or(&"untyped")).into()).or_default().push((name, hexes))
            }
        }
        kind.is_some()
    }

    /// Adds a way along the hexes that a drawn line passes through. A hex whose corner it only clips is left out, unless
    /// there is a site in it.
    pub fn add_drawn_way(&mut self, samples: impl IntoIterator<Item = HexNumber>, name: Option<&str>, words: &[&str]) {
        let mut hexes: Vec<HexNumber> = Vec::new();
        for at in samples {
            while let [.., before, last] = hexes[..]
                && last != at
                && self.layout.distance(before, at) <= 1
                && (before == at || self.keys.get(&last).is_none_or(|key| key.sites.is_empty()))
            {
                hexes.pop();
            }
            hexes.extend((hexes.last() != Some(&at)).then_some(at));
        }
        hexes.retain(|&at| self.has(at));
        for stretch in hexes
            .chunk_by(|&from, &to| self.layout.distance(from, to) == 1)
            .filter(|stretch| stretch.len() > 1)
            .map(<[_]>::to_vec)
            .collect::<Vec<_>>()
        {
            self.add_path(stretch.into_iter(), name, words);
        }
    }

    /// Returns the commonest land terrain next to a hex whose own terrain is not given.
    fn guess_land(&self, at: HexNumber) -> Id<Terrain> {
        let stated = |index: usize| self.clues[index].land.as_ref().or(self.clues[index].colour.as_ref());
        let beside = self.layout.neighbours(at).map(|hex| self.ground.index(hex).and_then(stated));
        let lands = beside.into_iter().flatten().filter(|&land| !self.content.terrains[land].water);
        let commonest = lands.min_by_key(|&land| {
            (beside.iter().filter(|&&other| other != Some(land)).count(), self.content.terrains[land].miles)
        });
        commonest.unwrap_or(&self.content.rules.finds.plain_land).clone()
    }

    /// Marks a name such as "Old Wood" or "Lake Ur" as common knowledge, if it names its hex's own terrain. Any other
    /// name may belong to something secret. Returns the names.
    fn mark_terrain_names_known(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        let land = |word: Option<&str>| self.content.meaning(word?)?.land;
        for (&at, key) in self.keys.iter_mut().filter(|(_, key)| key.sites.is_empty() && key.known.is_none()) {
            let words = || key.name.iter().flat_map(|name| name.split_whitespace());
            let is_its_terrain = |word| land(word).is_some_and(|land| self.ground.get(at) == Some(&land));
            if is_its_terrain(words().next()) || is_its_terrain(words().next_back()) {
                key.known = Some(true);
                names.extend(key.name.clone());
            }
        }
        names
    }

    /// Hides what is tagged "hidden" or "secret", and returns the hexes with those tags.
    fn hide_tagged_secrets(&mut self) -> Vec<HexNumber> {
        let means_secret = |word: &String| SECRET_WORDS.iter().any(|secret| word.eq_ignore_ascii_case(secret));
        let marked = self.keys.iter_mut().filter(|(_, key)| key.tags.iter().any(means_secret));
        let hidden = marked.map(|(&at, key)| {
            key.sites.iter_mut().for_each(|site| site.set_hidden(true));
            key.known = key.known.or(key.sites.is_empty().then_some(false));
            at
        });
        self.unknown.words.retain(|word| !means_secret(word));
        hidden.collect()
    }

    /// Sets each hex's terrain. It returns the hexes whose terrain came from a colour, and then those whose terrain was
    /// guessed.
    fn lay_ground(&mut self) -> Result<(Vec<HexNumber>, Vec<HexNumber>), TerrainGridError> {
        let origin = self.ground.origin();
        let (columns, _) = self.ground.size();
        let mut by_colour = Vec::new();
        let mut guessed = Vec::new();
        for index in (0..self.clues.len()).filter(|&index| self.clues[index].present) {
            let at = HexNumber::new(origin.column + (index % columns) as i32, origin.row + (index / columns) as i32);
            let TerrainHints { land, colour, .. } = self.clues[index].clone();
            let sunken = |terrain: &Id<Terrain>| {
                self.content.terrains[terrain].water
                    && self.keys.get(&at).is_some_and(|key| key.has_settlement(self.content))
            };
            let has_no_land = land.is_none();
            let stated = land.or(colour).filter(|terrain| !sunken(terrain));
            by_colour.extend((stated.is_some() && has_no_land).then_some(at));
            guessed.extend(stated.is_none().then_some(at));
            let terrain = stated.unwrap_or_else(|| self.guess_land(at));
            self.ground.set(at, &terrain)?;
        }
        Ok((by_colour, guessed))
    }

    pub fn finish(mut self, name: String) -> Result<Map, TerrainGridError> {
        let (by_colour, guessed) = self.lay_ground()?;
        let hidden = self.hide_tagged_secrets();
        let public = self.mark_terrain_names_known();
        for key in self.keys.values_mut() {
            let mut seen = BTreeSet::new();
            key.tags.retain(|tag| seen.insert(tag.clone()));
        }
        let start = choose_start(&self.ground, self.layout, &self.keys, self.content);
        let islet = self.ground.hexes().next().map_or(self.ground.origin(), |(at, _)| at);
        if start.is_none() {
            self.ground.set(islet, &self.content.rules.finds.plain_land)?;
        }
        let home = start.unwrap_or(islet);
        let called =
            self.keys.get(&home).and_then(|key| key.name.as_ref()).map(|name| format!(" ({name})")).unwrap_or_default();
        let guesses = [
            Some(format!("The party starts in {home}{called}.")),
            start.is_none().then(|| format!("The map is all water, so {islet} was made an island.")),
            (!hidden.is_empty())
                .then(|| format!("What is in {} was marked as secret, and is hidden.", abridged_list(&hidden))),
            (!by_colour.is_empty())
                .then(|| format!("Terrain was taken from a word for a colour alone in {}.", abridged_list(&by_colour))),
            (!guessed.is_empty())
                .then(|| format!("Terrain was guessed from the hexes round about for {}.", abridged_list(&guessed))),
            (!public.is_empty()).then(|| {
                format!("These were taken for names of terrain, which the players know: {}.", abridged_list(&public))
            }),
            (!self.unknown.words.is_empty())
                .then(|| format!("Unknown words were kept as tags: {}.", abridged_list(&self.unknown.words))),
        ];
        for guess in guesses.into_iter().flatten() {
            self.report.guess(guess);
        }
        let region = Region {
            keys: self.keys,
            labels: self.labels,
            ways: Ways::new(self.ways),
            ..Region::bare(name, self.layout, self.ground, home)
        };
        Ok(Map { region: Arc::new(region), report: self.report, imported: Some(self.unknown) })
    }
}
