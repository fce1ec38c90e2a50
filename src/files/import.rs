//! From the words of another tool's map to terrain, sites and ways, noting each guess.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    sync::Arc,
};

use crate::{
    content::{Content, Id, Meaning, Terrain},
    english::{counted, listed},
    files::{Map, Unknown},
    region::{Ground, GroundError, HexNumber, Key, Layout, Region, Site, Way, Ways, choose_start},
};

/// What a hex's words say of its terrain.
#[derive(Clone, Copy, Default)]
struct Clues<'a> {
    present: bool,
    land: Option<&'a Id<Terrain>>,
    colour: Option<&'a Id<Terrain>>,
}

pub struct Import<'a> {
    content: &'a Content,
    layout: Layout,
    ground: Ground,
    clues: Vec<Clues<'a>>,
    pub keys: BTreeMap<HexNumber, Key>,
    ways: Vec<Way>,
    unknown: Unknown,
}

/// "a, b, c and 12 more".
pub fn some_of(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> =
        items.by_ref().take(8).map(|item| item.to_string().chars().take(40).collect()).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    listed(&shown)
}

impl<'a> Import<'a> {
    pub fn new(ground: Ground, layout: Layout, content: &'a Content) -> Self {
        let (columns, rows) = ground.size();
        let clues = vec![Clues::default(); columns * rows];
        let (keys, ways, unknown) = Default::default();
        Self { content, layout, ground, clues, keys, ways, unknown }
    }

    pub fn meaning(&self, word: &str) -> Option<&'a Meaning> {
        let vocabulary = &self.content.vocabulary;
        vocabulary.get(word).or_else(|| {
            let word = word.to_lowercase();
            vocabulary.get(word.as_str()).or_else(|| vocabulary.get(word.strip_suffix('s')?))
        })
    }

    pub fn has(&self, at: HexNumber) -> bool {
        self.ground.index(at).is_some()
    }

    pub fn add_hex<'w>(
        &mut self,
        at: HexNumber,
        labels: impl IntoIterator<Item = &'w str>,
        words: impl IntoIterator<Item = &'w str>,
    ) {
        let Some(index) = self.ground.index(at) else { return };
        self.clues[index].present = true;
        for label in labels {
            let key = self.keys.entry(at).or_default();
            // A second label takes the name's place, and the first is kept as a tag.
            key.tags.extend(key.name.replace(label.into()).filter(|old| old != label));
        }
        for word in words {
            let known = self.meaning(word).filter(|meaning| meaning.way.is_none());
            self.unknown.words.extend(known.is_none().then(|| word.into()));
            if known.is_none_or(|meaning| *meaning == Meaning::default()) {
                self.keys.entry(at).or_default().tags.push(word.into());
            }
            // The parts of an unknown word such as "snowy-hills" are still a clue.
            let Some(meaning) = known.or_else(|| word.rsplit('-').find_map(|part| self.meaning(part))) else {
                continue;
            };
            let clues = &mut self.clues[index];
            let hardest =
                clues.land.into_iter().chain(&meaning.land).max_by_key(|&land| self.content.terrains[land].miles);
            (clues.land, clues.colour) = (hardest, meaning.colour.as_ref().or(clues.colour));
            if let Some(kind) = &meaning.place {
                let sites = &mut self.keys.entry(at).or_default().sites;
                if sites.iter().all(|site| site.kind != *kind) {
                    sites.push(Site::in_plain_sight(kind.clone(), self.content));
                }
            }
        }
    }

    pub fn add_path(&mut self, points: impl Iterator<Item = HexNumber>, label: Option<&str>, words: &[&str]) {
        let mut hexes: Vec<HexNumber> = Vec::new();
        for goal in points {
            // Text Mapper's own way of filling a gap, which is not a straight line of hexes.
            let remaining = |at: &HexNumber| (at.column - goal.column).pow(2) + (at.row - goal.row).pow(2);
            while hexes.last() != Some(&goal) {
                let nearest =
                    hexes.last().and_then(|&last| self.layout.neighbours(last).into_iter().min_by_key(remaining));
                hexes.push(nearest.unwrap_or(goal));
            }
        }
        let name = label.map(String::from);
        match words.iter().find_map(|word| self.meaning(word)?.way) {
            Some(kind) => self.ways.push(Way { kind, name, hexes }),
            None => {
                self.unknown.paths.entry((*words.first().unwrap_or(&"untyped")).into()).or_default().push((name, hexes))
            }
        }
    }

    /// The commonest land beside a hex that does not say what it is.
    fn guess_land(&self, at: HexNumber) -> &'a Id<Terrain> {
        let beside = self
            .layout
            .neighbours(at)
            .map(|hex| self.ground.index(hex).and_then(|index| self.clues[index].land.or(self.clues[index].colour)));
        let lands = beside.into_iter().flatten().filter(|&land| !self.content.terrains[land].water);
        let commonest = lands.min_by_key(|&land| {
            (beside.iter().filter(|&&other| other != Some(land)).count(), self.content.terrains[land].miles)
        });
        commonest.unwrap_or(&self.content.rules.finds.plain_land)
    }

    /// The hexes whose terrain came from a colour, and those where it was guessed.
    fn lay_ground(&mut self) -> Result<(u32, Vec<HexNumber>), GroundError> {
        let (origin, (columns, _)) = (self.ground.origin(), self.ground.size());
        let (mut by_colour, mut guessed) = (0, Vec::new());
        for index in (0..self.clues.len()).filter(|&index| self.clues[index].present) {
            let at = HexNumber::new(origin.column + (index % columns) as i32, origin.row + (index / columns) as i32);
            let Clues { land, colour, .. } = self.clues[index];
            let sunken = |terrain: &Id<Terrain>| {
                self.content.terrains[terrain].water
                    && self.keys.get(&at).is_some_and(|key| key.has_settlement(self.content))
            };
            let stated = land.or(colour).filter(|terrain| !sunken(terrain));
            by_colour += u32::from(stated.is_some() && land.is_none());
            guessed.extend(stated.is_none().then_some(at));
            self.ground.set(at, stated.unwrap_or_else(|| self.guess_land(at)))?;
        }
        Ok((by_colour, guessed))
    }

    pub fn finish(mut self, name: String) -> Result<Map, GroundError> {
        let (by_colour, guessed) = self.lay_ground()?;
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
        let report = [
            Some(format!("The party starts in {home}{called}.")),
            start.is_none().then(|| format!("The map is all water, so {islet} was made an island.")),
            (by_colour > 0)
                .then(|| format!("Terrain was taken from colour alone in {}.", counted(by_colour, "hex", "hexes"))),
            (!guessed.is_empty())
                .then(|| format!("Terrain was guessed from the hexes round about for {}.", some_of(&guessed))),
            (!self.unknown.words.is_empty())
                .then(|| format!("Unknown words were kept as tags: {}.", some_of(&self.unknown.words))),
            (!self.unknown.paths.is_empty()).then(|| {
                format!("Paths that cannot be followed were left out: {}.", some_of(self.unknown.paths.keys()))
            }),
        ];
        let region = Region {
            keys: self.keys,
            ways: Ways::new(self.ways),
            ..Region::bare(name, self.layout, self.ground, home)
        };
        Ok(Map {
            region: Arc::new(region),
            report: report.into_iter().flatten().collect(),
            imported: Some(self.unknown),
        })
    }
}
