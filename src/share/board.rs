//! What a page shows, as small items by name. A page is sent all of them once, and then only those that change.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::{Arc, OnceLock},
};

use emath::{Pos2, Rect};
use serde::Serialize;

use super::marks::Marks;
use crate::{
    art::land::Land,
    atlas::{
        PlayersTable,
        key::KeyWriter,
        text::{PAGE_NUMBER, Voice},
        tiles::Tile,
    },
    content::EncodedImage,
    english::capitalised,
    journal::Line,
    region::{
        HexNumber,
        markup::{self, Paragraph},
    },
};

/// A page has the story of so many of the latest days.
const DAYS_TOLD: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Style {
    Heading,
    Plain,
    Aloud,
    Alarm,
    Bullet,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Words(Style, String);

/// Places are in the units of the map's drawing.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Item {
    Head {
        region: String,
        party: String,
        date: String,
        weather: String,
        stores: String,
    },
    Party {
        at: [f32; 2],
    },
    /// The GM's own picture of the map lies under the tiles.
    Image {
        frame: [f32; 4],
        path: String,
        is_under: bool,
    },
    Name {
        at: [f32; 2],
        name: String,
        is_a_site: bool,
    },
    Day {
        order: usize,
        heading: String,
        words: Vec<Words>,
    },
    Handout {
        order: usize,
        title: String,
        words: Vec<Words>,
        path: Option<String>,
    },
    Recap {
        words: Vec<Words>,
    },
    Marking {
        is_allowed: bool,
    },
    Note {
        id: u32,
        at: [f32; 2],
        number: String,
        who: String,
        text: String,
    },
    Pointer {
        at: [f32; 2],
        who: String,
        serial: u32,
    },
}

pub type Items = BTreeMap<String, Item>;

#[derive(Serialize)]
pub struct HexCard {
    at: [f32; 2],
    number: String,
    title: String,
    words: Vec<Words>,
}

pub struct Board {
    pub table: PlayersTable,
    pub items: Items,
    /// The picture is masked when a page first asks for it.
    picture: Arc<OnceLock<Option<EncodedImage>>>,
}

fn digest(value: impl Hash) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}

fn sides(frame: Rect) -> [f32; 4] {
    [frame.left(), frame.top(), frame.width(), frame.height()]
}

fn words_of(markdown: &str) -> Vec<Words> {
    let each = markup::parse(markdown).into_iter().flat_map(|paragraph| match paragraph {
        Paragraph::Heading(runs) => vec![Words(Style::Heading, markup::words_of(&runs))],
        Paragraph::Text(runs) if runs.iter().all(|run| run.is_bold) => {
            vec![Words(Style::Heading, markup::words_of(&runs))]
        }
        Paragraph::Text(runs) => vec![Words(Style::Plain, markup::words_of(&runs))],
        Paragraph::Item { number, runs, .. } => {
            vec![Words(Style::Bullet, format!("{} {}", markup::marker(number), markup::words_of(&runs)))]
        }
        Paragraph::Table(rows) => {
            let cells =
                |row: &Vec<Vec<_>>| row.iter().map(|cell| markup::words_of(cell)).collect::<Vec<_>>().join(" · ");
            rows.iter().map(|row| Words(Style::Bullet, cells(row))).collect()
        }
    });
    each.collect()
}

fn told(lines: &[Line]) -> Vec<Words> {
    let runs = lines.chunk_by(|a, b| matches!((a, b), (Line::Note(_), Line::Note(_))));
    let each = runs.map(|run| {
        let style = match run[0] {
            Line::Title(_) => Style::Heading,
            Line::Story(_) => Style::Aloud,
            Line::Alarm(_) => Style::Alarm,
            _ => Style::Plain,
        };
        Words(style, run.iter().map(Line::text).collect::<Vec<_>>().join(" "))
    });
    each.collect()
}

impl Board {
    pub fn of(table: PlayersTable, before: Option<&Self>) -> Self {
        let mut board = Self { table, items: Items::new(), picture: Arc::default() };
        board.items = board.map_items().chain(board.text_items()).collect();
        if let Some(before) = before.filter(|before| before.items.get("picture") == board.items.get("picture")) {
            board.picture = before.picture.clone();
        }
        board
    }

    fn place(&self, at: HexNumber) -> [f32; 2] {
        Land::page(self.table.map.region.layout).place(at).round().into()
    }

    fn map_items(&self) -> impl Iterator<Item = (String, Item)> {
        let (subject, region) = (&self.table.map, &self.table.map.region);
        let tiles = Tile::all_of(subject).into_iter().map(|tile @ Tile(column, row)| {
            let path = format!("tile/{column}/{row}/{:x}", tile.digest(subject));
            (format!("tile {column} {row}"), Item::Image { frame: sides(tile.frame()), path, is_under: false })
        });
        let picture = region.picture.iter().map(|picture| {
            let frame = sides(Land::page(region.layout).frame_of(picture));
            let known: Vec<_> = region.ground.hexes().map(|hex| hex.0).collect();
            let path = format!("picture/{}", digest((known, frame.map(f32::to_bits))));
            ("picture".into(), Item::Image { frame, path, is_under: true })
        });
        let sites = region.keys.iter().filter_map(|(&at, key)| Some((at, key.any_name()?, true)));
        let names = region.labels.iter().map(|(&at, label)| (at, label.as_str(), false)).chain(sites);
        let names = names.map(|(at, name, is_a_site)| {
            (format!("name {at}"), Item::Name { at: self.place(at), name: capitalised(name), is_a_site })
        });
        let party = subject.party.map(|at| ("party".into(), Item::Party { at: self.place(at) }));
        tiles.chain(picture).chain(names).chain(party)
    }

    fn text_items(&self) -> impl Iterator<Item = (String, Item)> {
        let PlayersTable { map, party_name, date, weather, stores, handouts, recap, .. } = &self.table;
        let [party, date, weather, stores] = [party_name, date, weather, stores].map(String::clone);
        let head = Item::Head { region: capitalised(&map.region.name), party, date, weather, stores };
        let days = map.journal.entries().iter().enumerate().rev().take(DAYS_TOLD).map(|(order, entry)| {
            (format!("day {order}"), Item::Day { order, heading: entry.heading.clone(), words: told(&entry.lines) })
        });
        let handouts = handouts.iter().enumerate().map(|(order, handout)| {
            let path = handout.picture.as_ref().map(|picture| format!("handout/{order}/{}", digest(picture.address())));
            (
                format!("handout {order}"),
                Item::Handout { order, title: handout.title.clone(), words: words_of(&handout.text), path },
            )
        });
        [("head".into(), head), ("recap".into(), Item::Recap { words: words_of(recap) })]
            .into_iter()
            .chain(days)
            .chain(handouts)
    }

    pub fn mark_items(&self, marks: &Marks) -> Items {
        let notes = marks.notes_of(self.table.party).map(|note| {
            let at = note.hex(&self.table.corrections);
            let number = self.table.map.region.numbering.show(at);
            let (who, text) = (note.who.clone(), note.text.clone());
            (format!("note {}", note.id), Item::Note { id: note.id, at: self.place(at), number, who, text })
        });
        let pointer = marks.pointer().map(|pointer| {
            (
                "pointer".into(),
                Item::Pointer { at: self.place(pointer.at), who: pointer.who.clone(), serial: pointer.serial },
            )
        });
        notes.chain(pointer).chain([("marking".into(), Item::Marking { is_allowed: marks.are_allowed })]).collect()
    }

    pub fn has_path(&self, wanted: &str) -> bool {
        self.items.values().any(
            |item| matches!(item, Item::Image { path, .. } | Item::Handout { path: Some(path), .. } if path == wanted),
        )
    }

    /// It has only the pixels of the hexes that the party knows.
    pub fn picture(&self) -> Option<&EncodedImage> {
        let masked = || Some(self.table.map.with_picture_masked().ok()?.region.picture.as_ref()?.data.clone());
        self.picture.get_or_init(masked).as_ref()
    }

    pub fn hex_at(&self, point: Pos2) -> Option<HexNumber> {
        let ground = &self.table.map.region.ground;
        let page = Land::page(self.table.map.region.layout);
        let is_within = page.bounds([ground.origin(), ground.far_corner()]).contains(point);
        is_within.then(|| page.pick(point)).filter(|&at| ground.index(at).is_some())
    }

    pub fn card(&self, at: HexNumber) -> HexCard {
        let (region, content) = (&*self.table.map.region, &*self.table.map.content);
        let writer = KeyWriter { region, content, for_players: true };
        let paragraphs = writer.hex(at).into_iter().filter_map(|block| block.text(region));
        let words = paragraphs.flat_map(|(voice, mut paragraphs)| {
            let style = if voice == Voice::Aloud { Style::Aloud } else { Style::Plain };
            let lines = paragraphs.iter_mut().flat_map(Paragraph::lines_mut);
            let text = |runs: &mut Vec<markup::Run>| markup::words_of(runs).replace(PAGE_NUMBER, "");
            lines.map(|runs| Words(style, text(runs))).collect::<Vec<_>>()
        });
        HexCard {
            at: self.place(at),
            number: region.numbering.show(at),
            title: if region.ground.get(at).is_some() { writer.title(at) } else { "Unmapped".into() },
            words: words.collect(),
        }
    }
}

/// Gives each item that is new or different, and `None` for each that has gone.
pub fn changes<'i>(before: &'i Items, now: &'i Items) -> impl Iterator<Item = (&'i str, Option<&'i Item>)> {
    let changed = now.iter().filter(|&(name, item)| before.get(name) != Some(item));
    let gone = before.keys().filter(|&name| !now.contains_key(name));
    changed.map(|(name, item)| (name.as_str(), Some(item))).chain(gone.map(|name| (name.as_str(), None)))
}
