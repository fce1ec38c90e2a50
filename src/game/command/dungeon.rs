//! How the commands of a dungeon are typed. A door goes by the number of the room beyond it.

use std::fmt;

use crate::{game::Work, region::RoomNumber};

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

impl fmt::Display for Work {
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
            Self::Secure => "wedge all",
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

pub fn parse(words: &[&str]) -> Option<Work> {
    let room = |number: &str| number.parse().ok().map(RoomNumber);
    match words {
        ["walk", to] => room(to).map(Work::Go),
        ["force", to] => room(to).map(Work::Force),
        ["pick", to] => room(to).map(Work::Pick),
        ["wedge", to, wedge] => Some(Work::Wedge(room(to)?, wedge.parse().ok()?)),
        _ => [
            Work::Enter,
            Work::Exit,
            Work::Listen,
            Work::Secure,
            Work::Disarm,
            Work::Loot,
            Work::Map,
            Work::Light(true),
            Work::Light(false),
        ]
        .into_iter()
        .find(|work| work.to_string() == words.join(" ")),
    }
}
