//! This module generates names that suit their terrain and are not repeated nearby.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    content::{Content, Id, Terrain},
    dice::Dice,
    english::fill,
    region::{HexNumber, Layout, Person},
};

/// No name is used twice within this many hexes.
pub const UNIQUE_NAME_RADIUS: u32 = 20;
/// The first part of a name is not used twice within this many hexes, if an unused one can be found.
const UNIQUE_STEM_RADIUS: u32 = 4;
const TRIES: usize = 40;

pub struct Namer<'c> {
    pub content: &'c Content,
    layout: Layout,
    dice: Dice,
    /// The names are grouped by squares of the map, so that searching them is no slower on a large map.
    names: FxHashMap<[i32; 2], FxHashSet<String>>,
    stems: FxHashMap<[i32; 2], Vec<(HexNumber, &'c str)>>,
}

pub fn square(at: HexNumber, side: u32) -> [i32; 2] {
    [at.column, at.row].map(|half| half.div_euclid(side.cast_signed()))
}

pub fn squares_around(at: HexNumber, side: u32) -> impl Iterator<Item = [i32; 2]> {
    let [x, y] = square(at, side);
    (0..9).map(move |place| [x + place % 3 - 1, y + place / 3 - 1])
}

fn one_of<'a>(lines: &'a [String], dice: &mut Dice) -> &'a str {
    dice.pick(lines).map_or("", String::as_str)
}

pub fn person_name(content: &Content, dice: &mut Dice) -> String {
    format!("{} {}", one_of(&content.names, dice), one_of(&content.gazetteer.bynames, dice))
}

/// Rejects a name that repeats its stem or doubles the stem's last letter, such as "Millmill", "Hartton" or
/// "Marshhaven".
fn reads_well(name: &str, stem: &str) -> bool {
    let name = name.to_lowercase();
    let stem = stem.to_lowercase();
    name.split_once(&stem)
        .is_none_or(|(_, rest)| !rest.contains(&stem) && rest.chars().next() != stem.chars().next_back())
}

impl<'c> Namer<'c> {
    pub fn new(layout: Layout, content: &'c Content, dice: Dice) -> Self {
        Self { content, layout, dice, names: FxHashMap::default(), stems: FxHashMap::default() }
    }

    pub fn reserve(&mut self, name: String, at: HexNumber) {
        self.names.entry(square(at, UNIQUE_NAME_RADIUS)).or_default().insert(name);
    }

    fn is_taken(&self, name: &str, at: HexNumber) -> bool {
        squares_around(at, UNIQUE_NAME_RADIUS)
            .any(|square| self.names.get(&square).is_some_and(|names| names.contains(name)))
    }

    pub fn place(&mut self, patterns: &[String], at: HexNumber, country: &Id<Terrain>) -> String {
        let content = self.content;
        let stems = &self.content.gazetteer.stems;
        let stems = stems.get(country).unwrap_or(&stems[&content.rules.finds.plain_land]);
        let mut tries = 0;
        let (name, stem) = loop {
            tries += 1;
            let stem = one_of(stems, &mut self.dice);
            let person = one_of(&content.names, &mut self.dice);
            let mut used =
                squares_around(at, UNIQUE_STEM_RADIUS).filter_map(|square| self.stems.get(&square)).flatten();
            if tries < TRIES / 4
                && used.any(|&(there, used)| used == stem && self.layout.distance(at, there) <= UNIQUE_STEM_RADIUS)
            {
                continue;
            }
            let name = fill(one_of(patterns, &mut self.dice), &["stem", "person"], &[&stem, &person]);
            if tries == TRIES || reads_well(&name, stem) && !self.is_taken(&name, at) {
                break (name, stem);
            }
        };
        self.stems.entry(square(at, UNIQUE_STEM_RADIUS)).or_default().push((at, stem));
        self.reserve(name.clone(), at);
        name
    }

    pub fn person(&mut self, at: HexNumber) -> String {
        let mut name = String::new();
        for _ in 0..TRIES {
            name = person_name(self.content, &mut self.dice);
            if !self.is_taken(&name, at) {
                break;
            }
        }
        self.reserve(name.clone(), at);
        name
    }

    /// No two people in one settlement have the same trade.
    pub fn townsfolk(&mut self, at: HexNumber, count: usize) -> Vec<Person> {
        let words = &self.content.gazetteer;
        let trade = self.dice.die(words.trades.len() as u32) as usize;
        let manner = self.dice.die(words.manners.len() as u32) as usize;
        let trades = words.trades.iter().cycle().skip(trade).step_by(7);
        let manners = words.manners.iter().cycle().skip(manner).step_by(7);
        let folk = trades.zip(manners).take(count);
        folk.map(|(trade, manner)| Person { name: self.person(at), trade: trade.clone(), manner: Some(manner.clone()) })
            .collect()
    }
}
