//! The only way into a campaign, and how each command is typed.

use std::fmt;

use strum::VariantArray;

use super::{ActorId, Approach, Deed, ShieldOrder, Task, Wares};
use crate::{
    content::{Id, Spell},
    region::{Direction, HexNumber},
    source::nearest,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Travel(HexNumber),
    Task(Task),
    /// Navigates until the way is found, or something intervenes.
    FindWay,
    Cross,
    Raid,
    /// Rests until dawn.
    Camp,
    /// Rests for eight hours.
    Rest,
    March,
    Buy(Wares),

    Approach(Approach),
    /// Joins battle, or plays the party's side of one until someone is in danger.
    Fight,
    Retreat,
    Declare(Id<Spell>),
    /// Ends the declaring of spells.
    Ready,
    Select(ActorId),
    Deed(Deed),
    Cast(Id<Spell>, ActorId),
    Splinter,
    Endure,
    Shields(ShieldOrder),
    Bind(ActorId),
    Done,
}

/// Commands whose argument is too free to list, with what each does.
pub const FREE_FORMS: [(&str, &str); 3] = [
    ("travel HEX", "follow the best known route, camping on the way"),
    ("step HEX", "in a fight, move to a hex of the field"),
    ("shields ask|always|standing|never", "when to give up a shield"),
];

/// Each verb, and the arguments that it takes.
const USAGE: [(&str, &str); 26] = [
    ("move", " n|ne|se|s|sw|nw"),
    ("travel", " HEX"),
    ("find-way", ""),
    ("cross", ""),
    ("raid", ""),
    ("camp", ""),
    ("rest", ""),
    ("march", ""),
    ("buy", " food|kit|shield"),
    ("drop", " food|coin"),
    ("fight", ""),
    ("retreat", ""),
    ("declare", " SPELL"),
    ("ready", ""),
    ("select", " WHO"),
    ("step", " HEX"),
    ("close", " FOE"),
    ("attack", " FOE"),
    ("shoot", " FOE"),
    ("aid", " WHO"),
    ("pass", ""),
    ("cast", " SPELL WHO"),
    ("splinter", ""),
    ("endure", ""),
    ("shields", " ask|always|standing|never"),
    ("bind", " WHO"),
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadCommand {
    #[error("“{0}” is not a command{hint}", hint = .1.map(|meant| format!("; did you mean “{meant}”?")).unwrap_or(".".into()))]
    Unknown(String, Option<&'static str>),
    #[error("That is typed as “{0}{1}”.")]
    Usage(&'static str, &'static str),
}

impl Command {
    /// `named` finds a character by name, for those who would rather not type a seat's number.
    pub fn parse(line: &str, named: impl Fn(&str) -> Option<ActorId>) -> Result<Self, BadCommand> {
        let line = line.to_lowercase();
        let words: Vec<_> = line
            .split(|c: char| c.is_whitespace() || "\u{feff}\"“”".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let (verb, rest) = words.split_first().map_or(("", &[][..]), |(verb, rest)| (verb, rest));
        let actor = |words: &[&str]| {
            let name = words.join(" ");
            name.parse().ok().or_else(|| named(&name))
        };
        let direction = |word: &str| {
            Direction::VARIANTS
                .iter()
                .copied()
                .find(|way| way.short() == word || way.to_string().replace('-', "") == word.replace('-', ""))
        };
        let command = match (verb, rest) {
            ("move" | "go", _) => direction(&rest.concat()).map(Self::Move),
            ("travel", [hex]) => hex.parse().ok().map(Self::Travel),
            ("find-way", []) => Some(Self::FindWay),
            ("cross", []) => Some(Self::Cross),
            ("raid", []) => Some(Self::Raid),
            ("camp", []) => Some(Self::Camp),
            ("rest", []) => Some(Self::Rest),
            ("march", []) => Some(Self::March),
            ("buy", [wares]) => wares.parse().ok().map(Self::Buy),
            ("fight", [] | ["on"]) => Some(Self::Fight),
            ("retreat" | "flee", []) => Some(Self::Retreat),
            ("declare", [_, ..]) => Some(Self::Declare(rest.join("-").as_str().into())),
            ("ready", []) => Some(Self::Ready),
            ("select", _) => actor(rest).map(Self::Select),
            ("step", [hex]) => hex.parse().ok().map(|hex| Self::Deed(Deed::Step(hex))),
            ("close", _) => actor(rest).map(|foe| Self::Deed(Deed::Close(foe))),
            ("attack", _) => actor(rest).map(|foe| Self::Deed(Deed::Attack(foe))),
            ("shoot", _) => actor(rest).map(|foe| Self::Deed(Deed::Shoot(foe))),
            ("aid", _) => actor(rest).map(|friend| Self::Deed(Deed::Aid(friend))),
            ("pass", []) => Some(Self::Deed(Deed::Pass)),
            ("cast", _) => (1..rest.len().min(8))
                .find_map(|split| Some(Self::Cast(rest[..split].join("-").as_str().into(), actor(&rest[split..])?))),
            ("splinter", []) => Some(Self::Splinter),
            ("endure", []) => Some(Self::Endure),
            ("shields", [order]) => order.parse().ok().map(Self::Shields),
            ("bind", _) => actor(rest).map(Self::Bind),
            ("done", []) => Some(Self::Done),
            _ => {
                let whole = words.join(" ");
                let task = whole.parse().ok().map(Self::Task);
                task.or(whole.parse().ok().map(Self::Approach)).or(direction(&whole).map(Self::Move))
            }
        };
        command.ok_or_else(|| Self::explain(verb))
    }

    fn explain(verb: &str) -> BadCommand {
        let tasks = Task::VARIANTS.iter().map(<&str>::from);
        let plain = tasks.chain(Approach::VARIANTS.iter().map(<&str>::from)).chain(["done"]);
        let usage: Vec<_> = USAGE.into_iter().chain(plain.map(|verb| (verb, ""))).collect();
        match usage.iter().find(|usage| usage.0 == verb) {
            Some(&(verb, arguments)) => BadCommand::Usage(verb, arguments),
            None => {
                BadCommand::Unknown(verb.chars().take(40).collect(), nearest(verb, usage.iter().map(|usage| usage.0)))
            }
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(toward) => write!(f, "move {}", toward.short()),
            Self::Travel(to) => write!(f, "travel {to}"),
            Self::Task(task) => write!(f, "{task}"),
            Self::FindWay => write!(f, "find-way"),
            Self::Cross => write!(f, "cross"),
            Self::Raid => write!(f, "raid"),
            Self::Camp => write!(f, "camp"),
            Self::Rest => write!(f, "rest"),
            Self::March => write!(f, "march"),
            Self::Buy(wares) => write!(f, "buy {wares}"),
            Self::Approach(approach) => write!(f, "{approach}"),
            Self::Fight => write!(f, "fight"),
            Self::Retreat => write!(f, "retreat"),
            Self::Declare(spell) => write!(f, "declare {spell}"),
            Self::Ready => write!(f, "ready"),
            Self::Select(who) => write!(f, "select {who}"),
            Self::Deed(Deed::Step(to)) => write!(f, "step {to}"),
            Self::Deed(Deed::Close(foe)) => write!(f, "close {foe}"),
            Self::Deed(Deed::Attack(foe)) => write!(f, "attack {foe}"),
            Self::Deed(Deed::Shoot(foe)) => write!(f, "shoot {foe}"),
            Self::Deed(Deed::Aid(friend)) => write!(f, "aid {friend}"),
            Self::Deed(Deed::Pass) => write!(f, "pass"),
            Self::Cast(spell, target) => write!(f, "cast {spell} {target}"),
            Self::Splinter => write!(f, "splinter"),
            Self::Endure => write!(f, "endure"),
            Self::Shields(order) => write!(f, "shields {order}"),
            Self::Bind(who) => write!(f, "bind {who}"),
            Self::Done => write!(f, "done"),
        }
    }
}
