//! This module defines how dungeon commands are typed. A door is named by the number of the room beyond it.

use std::fmt;

use crate::{game::model::DungeonAction, region::RoomNumber};

pub const USAGE: [(&str, &str); 13] = [
    ("enter", ""),
    ("climb-out", ""),
    ("walk", " ROOM"),
    ("listen", ""),
    ("force", " ROOM"),
    ("pick", " ROOM"),
    ("wedge", " all|ROOM open|ROOM shut"),
    ("disarm", ""),
    ("loot", ""),
    ("draw-map", ""),
    ("light", ""),
    ("douse", ""),
    ("ransom", " WHO"),
];

impl fmt::Display for DungeonAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Go(to) => return write!(f, "walk {to}"),
            Self::Force(to) => return write!(f, "force {to}"),
            Self::Pick(to) => return write!(f, "pick {to}"),
            Self::Wedge(to, wedge) => return write!(f, "wedge {to} {wedge}"),
            Self::Enter => "enter",
            Self::Exit => "climb-out",
            Self::Search => "search",
            Self::Listen => "listen",
            Self::WedgeAll => "wedge all",
            Self::Disarm => "disarm",
            Self::Loot => "loot",
            Self::Map => "draw-map",
            Self::Rest => "rest",
            Self::Light(true) => "light",
            Self::Light(false) => "douse",
            Self::Attack => "raid",
            Self::Retreat => "retreat",
        })
    }
}

pub fn parse(words: &[&str]) -> Option<DungeonAction> {
    let room = |number: &str| number.parse().ok().map(RoomNumber);
    match words {
        ["walk", to] => room(to).map(DungeonAction::Go),
        ["force", to] => room(to).map(DungeonAction::Force),
        ["pick", to] => room(to).map(DungeonAction::Pick),
        ["wedge", to, wedge] => Some(DungeonAction::Wedge(room(to)?, wedge.parse().ok()?)),
        _ => [
            DungeonAction::Enter,
            DungeonAction::Exit,
            DungeonAction::Listen,
            DungeonAction::WedgeAll,
            DungeonAction::Disarm,
            DungeonAction::Loot,
            DungeonAction::Map,
            DungeonAction::Light(true),
            DungeonAction::Light(false),
        ]
        .into_iter()
        .find(|action| action.to_string() == words.join(" ")),
    }
}
