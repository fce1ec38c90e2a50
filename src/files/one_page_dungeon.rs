//! This module imports the JSON of Watabou's One Page Dungeon, as the dungeon under a site.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::{
    content::{Content, DoorKind, Furnishing, Shape},
    region::{Dungeon, Heading, MAX_ROOM_FEET, MIN_ROOM_FEET, Room, RoomNumber},
    source::{FileError, Source},
};

const MOST_RECTS: usize = 1000;
const FEET_A_SQUARE: i32 = 10;

#[derive(Deserialize)]
struct File {
    title: String,
    #[serde(default)]
    story: String,
    rects: Vec<Rect>,
    doors: Vec<Door>,
    #[serde(default)]
    notes: Vec<Note>,
    #[serde(default)]
    columns: Vec<Spot>,
    #[serde(default)]
    water: Vec<Spot>,
}

#[derive(Deserialize)]
struct Rect {
    x: i16,
    y: i16,
    w: u8,
    h: u8,
    #[serde(default)]
    rotunda: bool,
    #[serde(default)]
    ending: bool,
}

#[derive(Deserialize)]
struct Door {
    x: i16,
    y: i16,
    #[serde(rename = "type")]
    kind: u8,
}

#[derive(Deserialize)]
struct Note {
    text: String,
    pos: Spot,
}

#[derive(Clone, Copy, Deserialize)]
struct Spot {
    x: f32,
    y: f32,
}

impl Rect {
    fn area(&self) -> emath::Rect {
        emath::Rect::from_min_size(emath::pos2(self.x.into(), self.y.into()), emath::vec2(self.w.into(), self.h.into()))
    }

    fn has(&self, spot: Spot) -> bool {
        self.area().contains(emath::pos2(spot.x, spot.y))
    }

    /// They share a side, and not only a corner.
    fn touches(&self, other: &Self) -> bool {
        let shared = self.area().intersect(other.area());
        shared.width() >= 0.0 && shared.height() >= 0.0 && shared.size().max_elem() > 0.0
    }
}

fn door_kind(kind: u8) -> DoorKind {
    match kind {
        1 | 5 => DoorKind::Door,
        4 | 7 => DoorKind::Stuck,
        6 => DoorKind::Secret,
        _ => DoorKind::Passage,
    }
}

impl File {
    /// Doors and bits of corridor are rects too, of one square's breadth.
    fn is_a_room(&self, rect: &Rect) -> bool {
        rect.w.min(rect.h) > 1 || self.notes.iter().any(|note| rect.has(note.pos))
    }

    /// Gives each room that the corridors from one lead to, with the hardest door on the way.
    fn joined_to(&self, room: usize) -> Vec<(usize, DoorKind)> {
        let (mut seen, mut next, mut found) = (BTreeSet::from([room]), vec![(room, DoorKind::Passage)], Vec::new());
        while let Some((from, kind)) = next.pop() {
            for (place, rect) in self
                .rects
                .iter()
                .enumerate()
                .filter(|&(place, rect)| rect.touches(&self.rects[from]) && seen.insert(place))
            {
                let door = self
                    .doors
                    .iter()
                    .find(|door| (door.x, door.y, 1, 1) == (rect.x, rect.y, rect.w, rect.h))
                    .map(|door| door_kind(door.kind));
                let kind = door.filter(|&door| kind != DoorKind::Secret && door != DoorKind::Passage).unwrap_or(kind);
                if self.is_a_room(rect) { &mut found } else { &mut next }.push((place, kind));
            }
        }
        found
    }

    fn room(&self, rect: &Rect) -> Room {
        let size = [0, 1].map(|axis| {
            (i32::from([rect.w, rect.h][axis]) * FEET_A_SQUARE)
                .clamp(MIN_ROOM_FEET[axis].into(), MAX_ROOM_FEET[axis].into()) as u8
        });
        let notes: Vec<_> =
            self.notes.iter().filter(|note| rect.has(note.pos)).map(|note| note.text.as_str()).collect();
        let pieces = [(&self.columns, Furnishing::Pillar, -5), (&self.water, Furnishing::Pool, 5)];
        let furniture = pieces
            .into_iter()
            .filter(|(spots, ..)| spots.iter().any(|spot| rect.has(Spot { x: spot.x + 0.5, y: spot.y + 0.5 })));
        Room {
            name: if rect.rotunda { "rotunda" } else { "room" }.into(),
            // They tell what is hidden as well as what is seen.
            notes: notes.join("\n\n"),
            shape: if rect.rotunda { Shape::Round } else { Shape::Square },
            furniture: furniture.map(|(_, piece, x)| (piece, x, -4)).collect(),
            size,
            ..Room::default()
        }
    }
}

pub fn is_one(source: &Source) -> bool {
    super::other_tools::has_keys(&source.text, &["rects", "doors"])
}

/// Gives the dungeon and its title. Its rooms keep their doors and their bearings from each other, on our own grid.
pub fn read(source: &Source, content: &Content) -> Result<(String, Dungeon), FileError> {
    let file: File =
        serde_json::from_str(&source.text).map_err(|error| source.error(format!("the dungeon is damaged: {error}")))?;
    if [file.rects.len(), file.doors.len(), file.notes.len()].iter().any(|&count| count > MOST_RECTS) {
        return Err(source.error(format!("it has more rooms, doors or notes than the limit of {MOST_RECTS}")));
    }
    let all = file.rects.iter().enumerate().filter(|(_, rect)| file.is_a_room(rect));
    let (first, _) = all
        .clone()
        .min_by_key(|(_, rect)| rect.area().distance_to_pos(emath::pos2(0.5, 0.5)) as u32)
        .ok_or_else(|| source.error("the dungeon has no room"))?;
    let mut order = vec![first];
    let mut rooms =
        BTreeMap::from([(RoomNumber(1), Room { at: Some([0, 0]), exit: true, ..file.room(&file.rects[first]) })]);
    for number in (1..).map(RoomNumber) {
        let Some(&from) = order.get(usize::from(number.0) - 1) else { break };
        let cell = rooms[&number].at.unwrap_or_default();
        for (to, kind) in file.joined_to(from) {
            if order.contains(&to) {
                let other = order.iter().zip(1..).find(|(place, _)| **place == to).map(|(_, other)| RoomNumber(other));
                rooms
                    .entry(number)
                    .or_default()
                    .doors
                    .extend(other.filter(|&other| other > number).map(|other| (other, kind)));
                continue;
            }
            let way = file.rects[to].area().center() - file.rects[from].area().center();
            let heading = [[Heading::North, Heading::South], [Heading::West, Heading::East]]
                [usize::from(way.x.abs() > way.y.abs())][usize::from(way.x + way.y > 0.0)];
            let beside = [heading].into_iter().chain(Heading::LEVEL).map(|heading| heading.from(cell));
            let mut cells = beside.chain(std::iter::successors(Some(cell), |&cell| Some(heading.from(cell))));
            let at = cells.find(|&cell| rooms.values().all(|room| room.at != Some(cell)));
            order.push(to);
            let other = RoomNumber(order.len() as u16);
            let heart = file.rects[to].ending && rooms.values().all(|room| !room.heart);
            rooms.insert(other, Room { at, heart, ..file.room(&file.rects[to]) });
            rooms.entry(number).or_default().doors.insert(other, kind);
        }
    }
    if order.len() < all.count() {
        return Err(source.error("some of its rooms cannot be reached from the way in"));
    }
    let kind = content.dungeons.keys().find(|id| id.as_str() == "ruin").or(content.dungeons.keys().next()).cloned();
    let kind = kind.ok_or_else(|| source.error("the data has no kind of dungeon"))?;
    let dungeon = Dungeon {
        kind,
        seed: None,
        levels: None,
        size: None,
        about: Some(file.story).filter(|story| !story.is_empty()),
        rooms,
        picture: None,
    };
    dungeon.check(content).map_err(|flaw| source.error(flaw.cause))?;
    Ok((file.title, dungeon.completed()))
}
