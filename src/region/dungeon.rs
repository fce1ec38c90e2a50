//! This module defines a dungeon as plain data. The same types hold a dungeon that a GM writes and one that is in play.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;

use crate::content::{
    Chamber, Content, Creature, DoorKind, DungeonKind, EncodedImage, Feature, Furnishing, Gold, Id, Item, MOST_LEVELS,
    MOST_ROOMS_A_LEVEL, Shape, Trap, Treasure,
};

const MOST_ROOMS: usize = MOST_LEVELS as usize * MOST_ROOMS_A_LEVEL as usize;
pub const MIN_ROOM_FEET: [u8; 2] = [20, 20];
/// This is the largest room that fits on the battlefield together with its doorways.
pub const MAX_ROOM_FEET: [u8; 2] = [60, 40];
/// A level is a grid of cells. This is the distance in feet between the centres of neighbouring cells, east and south.
const CELL: [i32; 2] = [80, 60];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, derive_more::Display)]
#[serde(transparent)]
pub struct RoomNumber(pub u16);

/// If `rooms` is empty, the rooms are generated from the seed when the party first goes in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub kind: Id<DungeonKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub levels: Option<u8>,
    /// This is the number of rooms to generate on each level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", with = "maps_duplicate_key_is_error")]
    pub rooms: BTreeMap<RoomNumber, Room>,
    /// The GM sees this in place of our plan. A party never does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<EncodedImage>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Room {
    /// The name is written to follow "the".
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    /// It is Markdown, and secret.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    /// Its number is this far across and down the dungeon's picture, in thousandths.
    #[serde(skip_serializing_if = "is_default")]
    pub pin: Option<[u16; 2]>,
    pub level: u8,
    /// This is the room's cell in the grid of its level, counted east and south.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<[i16; 2]>,
    /// `size`, `offset` and `furniture` are in feet. The offset is measured from the centre of the cell, and the
    /// furniture from the centre of the room.
    pub size: [u8; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub offset: [i8; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Shape,
    #[serde(skip_serializing_if = "is_default")]
    pub furniture: Vec<(Furnishing, i8, i8)>,
    #[serde(skip_serializing_if = "is_default")]
    pub exit: bool,
    /// The creatures that lair in the site are in this room.
    #[serde(skip_serializing_if = "is_default")]
    pub heart: bool,
    /// A door needs to be listed in only one of the two rooms that it joins.
    #[serde(with = "maps_duplicate_key_is_error")]
    pub doors: BTreeMap<RoomNumber, DoorKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub dwellers: Option<(Id<Creature>, u8)>,
    #[serde(skip_serializing_if = "is_default")]
    pub trap: Option<Id<Trap>>,
    #[serde(skip_serializing_if = "is_default")]
    pub chamber: Option<Id<Chamber>>,
    #[serde(skip_serializing_if = "is_default")]
    pub hoard: Option<Hoard>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            name: "room".into(),
            text: String::new(),
            notes: String::new(),
            pin: None,
            level: 1,
            at: None,
            size: [30, 30],
            offset: [0, 0],
            shape: Shape::Square,
            furniture: Vec::new(),
            exit: false,
            heart: false,
            doors: BTreeMap::new(),
            dwellers: None,
            trap: None,
            chamber: None,
            hoard: None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Hoard {
    /// This describes the container, such as "a bronze-bound chest".
    #[serde(skip_serializing_if = "is_default")]
    pub coffer: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    pub gold: Gold,
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Option<Id<Treasure>>,
    #[serde(skip_serializing_if = "is_default")]
    pub items: Vec<Id<Item>>,
}

impl Hoard {
    pub fn coffer(&self) -> &str {
        self.coffer.as_deref().unwrap_or("a chest")
    }
}

/// This is a room's position and shape on its level, in feet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outline {
    /// The room's passages meet at this point, which is the centre of its cell.
    pub hub: [i32; 2],
    pub middle: [i32; 2],
    pub size: [i32; 2],
    pub shape: Shape,
}

impl Outline {
    /// The point is given in tenths of a foot from the centre of the room.
    pub fn contains(self, [x, y]: [i32; 2]) -> bool {
        let [x, y] = [x, y].map(|along| i64::from(along).abs());
        let [across, down] = self.size.map(|feet| 5 * i64::from(feet));
        match self.shape {
            Shape::Square => x <= across && y <= down,
            Shape::Octagon => x <= across && y <= down && x + y <= across + down - across.min(down) / 2,
            Shape::Round | Shape::Cave => (x * down).pow(2) + (y * across).pow(2) <= (across * down).pow(2),
        }
    }
}

/// A heading is the direction in which a door leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Heading {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Heading {
    pub const LEVEL: [Self; 4] = [Self::South, Self::West, Self::East, Self::North];

    pub fn step(self) -> [i16; 2] {
        match self {
            Self::North => [0, -1],
            Self::East => [1, 0],
            Self::South => [0, 1],
            Self::West => [-1, 0],
            Self::Up | Self::Down => [0, 0],
        }
    }

    pub fn from(self, [x, y]: [i16; 2]) -> [i16; 2] {
        [x.saturating_add(self.step()[0]), y.saturating_add(self.step()[1])]
    }
}

impl Room {
    pub fn outline(&self) -> Outline {
        let hub = [0, 1].map(|axis| i32::from(self.at.unwrap_or_default()[axis]) * CELL[axis]);
        Outline {
            hub,
            middle: [0, 1].map(|axis| hub[axis] + i32::from(self.offset[axis])),
            size: self.size.map(i32::from),
            shape: self.shape,
        }
    }

    pub fn heading_to(&self, other: &Self) -> Heading {
        let [east, south] = [0, 1].map(|axis| other.outline().hub[axis] - self.outline().hub[axis]);
        match other.level.cmp(&self.level) {
            std::cmp::Ordering::Less => Heading::Up,
            std::cmp::Ordering::Greater => Heading::Down,
            _ if east.abs() > south.abs() => {
                if east > 0 {
                    Heading::East
                } else {
                    Heading::West
                }
            }
            _ => {
                if south > 0 {
                    Heading::South
                } else {
                    Heading::North
                }
            }
        }
    }

    fn check(&self, number: RoomNumber, dungeon: &Dungeon, content: &Content) -> Result<(), String> {
        let ids = [
            content.creatures.check(self.dwellers.iter().map(|group| &group.0)),
            content.traps.check(&self.trap),
            content.chambers.check(&self.chamber),
            content.treasures.check(self.hoard.iter().flat_map(|hoard| &hoard.treasure)),
            content.items.check(self.hoard.iter().flat_map(|hoard| &hoard.items)),
        ];
        ids.into_iter().try_for_each(|known| known.map_err(|unknown| unknown.to_string()))?;
        let require = |holds: bool, cause: &str| if holds { Ok(()) } else { Err(cause.to_owned()) };
        require((1..=MOST_LEVELS).contains(&self.level), "its level must be 1 to 9")?;
        require(
            (0..2).all(|axis| (MIN_ROOM_FEET[axis]..=MAX_ROOM_FEET[axis]).contains(&self.size[axis])),
            "its size must be from 20 by 20 feet to 60 by 40",
        )?;
        require(
            (0..2).all(|axis| self.offset[axis].unsigned_abs() <= self.size[axis] / 4),
            "its offset can be a quarter of its size at most",
        )?;
        require(self.dwellers.iter().all(|group| (1..=26).contains(&group.1)), "its dwellers must number 1 to 26")?;
        require(
            self.furniture.iter().all(|&(_, x, y)| self.outline().contains([x, y].map(|feet| 10 * i32::from(feet)))),
            "some of its furniture is outside its walls",
        )?;
        require(
            self.hoard.is_some() || self.trap.iter().all(|trap| !content.traps[trap].on_treasure),
            "its trap guards a coffer, and it has no hoard",
        )?;
        let twin = dungeon
            .rooms
            .range(..number)
            .find(|(_, other)| self.at.is_some() && (other.at, other.level) == (self.at, self.level));
        twin.map_or(Ok(()), |(other, _)| Err(format!("it is in the same place as room {other}")))?;
        self.doors.iter().try_for_each(|(&to, &kind)| {
            let other = dungeon
                .rooms
                .get(&to)
                .filter(|_| to != number)
                .ok_or(format!("a door leads to room {to}, and there is no such other room"))?;
            require(
                other.doors.get(&number).is_none_or(|&theirs| theirs == kind),
                &format!("its {kind} to room {to} is something else on the other side"),
            )?;
            require(
                matches!(kind, DoorKind::Stairs | DoorKind::Shaft) == (other.level != self.level),
                &format!("its {kind} to room {to}: stairs and shafts join two levels, and nothing else does"),
            )
        })
    }
}

pub struct Flaw {
    pub room: Option<RoomNumber>,
    pub cause: String,
}

impl Dungeon {
    /// Makes one with no rooms yet, of the kind that best suits a site.
    pub fn under(site: &Id<Feature>, content: &Content) -> Option<Self> {
        let (kind, _) = content.dungeons.iter().max_by_key(|(_, kind)| kind.sites.contains(site))?;
        Some(Self {
            kind: kind.clone(),
            seed: None,
            levels: None,
            size: None,
            about: None,
            rooms: BTreeMap::new(),
            picture: None,
        })
    }

    pub fn check(&self, content: &Content) -> Result<(), Flaw> {
        let whole = |cause: String| Flaw { room: None, cause };
        content.dungeons.check([&self.kind]).map_err(|unknown| whole(unknown.to_string()))?;
        let within = |asked: Option<u8>, most| asked.is_none_or(|asked| (1..=most).contains(&asked));
        if !within(self.levels, MOST_LEVELS) || !within(self.size, MOST_ROOMS_A_LEVEL) || self.rooms.len() > MOST_ROOMS
        {
            return Err(whole(format!("a dungeon has 1 to {MOST_LEVELS} levels of 1 to {MOST_ROOMS_A_LEVEL} rooms")));
        }
        for (&number, room) in &self.rooms {
            room.check(number, self, content).map_err(|cause| Flaw { room: Some(number), cause })?;
        }
        let joined = self.clone().joined();
        let reached: BTreeSet<_> = joined
            .entrance()
            .into_iter()
            .flat_map(|entrance| joined.spread(entrance, |_, _| true))
            .map(|reached| reached.0)
            .collect();
        let cut_off = self.rooms.keys().find(|number| !reached.contains(number));
        cut_off.map_or(Ok(()), |&room| {
            Err(Flaw { room: Some(room), cause: "it cannot be reached from the entrance".into() })
        })
    }

    /// Returns the first room that has an exit, or the first room if none has one.
    pub fn entrance(&self) -> Option<RoomNumber> {
        self.rooms.iter().find(|(_, room)| room.exit).or(self.rooms.first_key_value()).map(|(&number, _)| number)
    }

    /// Returns the rooms that can be reached through the doors that `open` allows, nearest first. Each is paired with
    /// the room that it is reached from.
    pub fn spread(
        &self,
        from: RoomNumber,
        open: impl Fn(RoomNumber, RoomNumber) -> bool,
    ) -> Vec<(RoomNumber, RoomNumber)> {
        let mut reached = vec![(from, from)];
        let mut seen = BTreeSet::from([from]);
        let mut next = 0;
        while let Some(&(at, _)) = reached.get(next) {
            next += 1;
            reached.extend(
                self.rooms[&at].doors.keys().filter(|&&to| open(at, to) && seen.insert(to)).map(|&to| (to, at)),
            );
        }
        reached
    }

    /// Gives each room that cannot be reached a way from the nearest one by number that can.
    pub fn join_up(&mut self) {
        loop {
            *self = self.clone().joined();
            let reached: BTreeSet<_> = self
                .entrance()
                .into_iter()
                .flat_map(|entrance| self.spread(entrance, |_, _| true))
                .map(|step| step.0)
                .collect();
            let Some(&cut_off) = self.rooms.keys().find(|number| !reached.contains(number)) else { return };
            let Some(&from) = reached.range(..cut_off).next_back().or(reached.first()) else { return };
            let kind = if self.rooms[&from].level == self.rooms[&cut_off].level {
                DoorKind::Passage
            } else {
                DoorKind::Stairs
            };
            self.rooms.entry(cut_off).or_default().doors.insert(from, kind);
        }
    }

    /// Returns the dungeon with each door listed in both of its rooms.
    fn joined(mut self) -> Self {
        let doors: Vec<_> = self
            .rooms
            .iter()
            .flat_map(|(&from, room)| room.doors.iter().map(move |(&to, &kind)| (from, to, kind)))
            .collect();
        for (from, to, kind) in doors {
            self.rooms.entry(to).and_modify(|room| {
                room.doors.insert(from, kind);
            });
        }
        self
    }

    /// Fills in what a GM may leave out: the other side of each door, an exit, a heart room, and a cell for each room.
    pub fn completed(self) -> Self {
        let mut plan = self.joined();
        let Some(entrance) = plan.entrance() else { return plan };
        let order = plan.spread(entrance, |_, _| true);
        let has_a_heart = plan.rooms.values().any(|room| room.heart);
        for &(number, before) in &order {
            let level = plan.rooms[&number].level;
            let near = plan.rooms[&before].at.unwrap_or_default();
            let is_free =
                |cell: &[i16; 2]| plan.rooms.values().all(|room| (room.at, room.level) != (Some(*cell), level));
            let outward = (0..).flat_map(|far| {
                [Heading::North, Heading::East, Heading::West, Heading::South]
                    .map(|heading| (0..far).fold(near, |cell, _| heading.from(cell)))
            });
            let cell = plan.rooms[&number].at.or_else(|| outward.into_iter().find(is_free));
            plan.rooms.entry(number).and_modify(|room| {
                room.at = cell;
                room.exit |= number == entrance;
                room.heart |= !has_a_heart && Some(number) == order.last().map(|last| last.0);
            });
        }
        plan
    }

    /// Returns the direction of a room's exit. It is a side with no neighbouring room, or up if every side has one.
    pub fn exit_of(&self, number: RoomNumber) -> Option<Heading> {
        let room = Some(&self.rooms[&number]).filter(|room| room.exit)?;
        let is_clear = |&heading: &Heading| {
            self.rooms.values().all(|other| (other.at, other.level) != (room.at.map(|at| heading.from(at)), room.level))
        };
        Some(Heading::LEVEL.into_iter().find(is_clear).unwrap_or(Heading::Up))
    }
}
