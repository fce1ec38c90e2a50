//! This module defines how the commands for towns, succession and storytelling are typed.

use std::fmt;

use strum::VariantArray;

use super::printing::typed_as;
use crate::{
    content::{Abilities, Ability, Skill},
    game::model::{
        ActorId, Command, ItemId, Likelihood, Newcomer, PersonaChange, Ruling, Service, SoloTool, Successor,
    },
    region::HexNumber,
};

pub const USAGE: [(&str, &str); 23] = [
    ("choose", " N"),
    ("accept", " N"),
    ("restock", " DAYS"),
    ("rumours", ""),
    ("stay", " DAYS"),
    ("pray", " SPELL WHO"),
    ("silver", " THING"),
    ("train", " WHO SKILL"),
    ("hire", " guide|N"),
    ("dismiss", " WHO"),
    ("heir", " WHO 1|2|3|CLASS STR INT WIS DEX CON CHA NAME"),
    ("stranger", " WHO 1|2|3|CLASS STR INT WIS DEX CON CHA NAME"),
    ("promote", " WHO RETAINER"),
    ("retire", ""),
    ("carry-on", ""),
    ("new-party", ""),
    ("write", " TEXT"),
    ("note", " HEX [TEXT]"),
    ("describe", " WHO name|pronouns|background|trait-1|trait-2 WORDS"),
    ("peek", ""),
    ("roll", " DICE"),
    ("oracle", " [remote|unlikely|even|likely|sure] [QUESTION]"),
    ("rule", " WHO hp|max-hp|xp ±N, or WHO gear ITEM, or gold|food ±N"),
];

impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Restock(days) => write!(f, "restock {days}"),
            Self::Round => write!(f, "rumours"),
            Self::Stay(days) => write!(f, "stay {days}"),
            Self::Pray(spell, who) => write!(f, "pray {spell} {who}"),
            Self::Silver(item) => write!(f, "silver {item}"),
            Self::Train(who, skill) => write!(f, "train {who} {}", typed_as(skill)),
            Self::Guide => write!(f, "hire guide"),
            Self::Mule => write!(f, "buy mule"),
            Self::Mounts => write!(f, "buy mounts"),
            Self::Boat => write!(f, "buy boat"),
            Self::Hire(number) => write!(f, "hire {number}"),
        }
    }
}

impl fmt::Display for Newcomer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rolled(number) => number.fmt(f),
            Self::Typed { name, class, abilities } => {
                let scores: Vec<_> =
                    Ability::VARIANTS.iter().map(|&ability| abilities.score(ability).to_string()).collect();
                write!(f, "{class} {} {name}", scores.join(" "))
            }
        }
    }
}

impl fmt::Display for SoloTool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Write(text) => write!(f, "write {text}"),
            Self::Note(at, text) => write!(f, "note {at} {text}"),
            Self::Describe(who, PersonaChange::Name(name)) => write!(f, "describe {who} name {name}"),
            Self::Describe(who, PersonaChange::Looks(looks)) => write!(f, "describe {who} looks {looks}"),
            Self::Describe(who, PersonaChange::Pronouns(pronouns)) => write!(f, "describe {who} pronouns {pronouns}"),
            Self::Describe(who, PersonaChange::Background(words)) => write!(f, "describe {who} background {words}"),
            Self::Describe(who, PersonaChange::Trait(place, words)) => {
                write!(f, "describe {who} trait-{} {words}", place + 1)
            }
            Self::Scene(id) => write!(f, "rule scene {id}"),
            Self::Peek => write!(f, "peek"),
            Self::Roll(dice) => write!(f, "roll {dice}"),
            Self::Oracle(likelihood, question) => write!(f, "oracle {likelihood} {question}"),
            Self::Rule(Ruling::HitPoints(who, by)) => write!(f, "rule {who} hp {by:+}"),
            Self::Rule(Ruling::MostHitPoints(who, by)) => write!(f, "rule {who} max-hp {by:+}"),
            Self::Rule(Ruling::Experience(who, by)) => write!(f, "rule {who} xp {by:+}"),
            Self::Rule(Ruling::Gear(who, item)) => write!(f, "rule {who} gear {item}"),
            Self::Rule(Ruling::Gold(by)) => write!(f, "rule gold {by:+}"),
            Self::Rule(Ruling::Food(by)) => write!(f, "rule food {by:+}"),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn newcomer(text: &str) -> Option<Newcomer> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [class, rest @ ..] = &words[..] else { return None };
    let Some((scores, name)) = rest.split_first_chunk::<6>() else { return text.parse().ok().map(Newcomer::Rolled) };
    let [strength, intelligence, wisdom, dexterity, constitution, charisma] =
        scores.map(|score| score.parse().unwrap_or(0));
    let abilities = Abilities { strength, intelligence, wisdom, dexterity, constitution, charisma };
    Some(Newcomer::Typed { name: name.join(" "), class: class.to_lowercase().as_str().into(), abilities })
}

/// Reads the commands that carry the player's own words, which keep their case and their quotation marks.
pub fn parse_with_text(line: &str, actor: &dyn Fn(&[&str]) -> Option<ActorId>) -> Option<Command> {
    let (verb, text) = first_word(line.trim_start_matches('\u{feff}').trim());
    let (first, rest) = first_word(text);
    let seat = || actor(&[&first.to_lowercase()]);
    Some(Command::Solo(match verb.to_lowercase().as_str() {
        "write" if !text.is_empty() => SoloTool::Write(text.into()),
        "note" => {
            let (at, words) = HexNumber::read_typed(text).ok()?;
            SoloTool::Note(at, words.strip_prefix(':').unwrap_or(words).trim().into())
        }
        "describe" => {
            let (what, words) = first_word(rest);
            let change = match what.to_lowercase().as_str() {
                "name" => PersonaChange::Name(words.into()),
                "pronouns" => PersonaChange::Pronouns(words.split('/').next()?.trim().parse().ok()?),
                "looks" => PersonaChange::Looks(words.trim().parse().ok()?),
                "background" => PersonaChange::Background(words.into()),
                "trait-1" => PersonaChange::Trait(0, words.into()),
                "trait-2" => PersonaChange::Trait(1, words.into()),
                _ => return None,
            };
            SoloTool::Describe(seat()?, change)
        }
        "peek" if text.is_empty() => SoloTool::Peek,
        "roll" => SoloTool::Roll(text.parse().ok()?),
        "oracle" => first.parse().map_or(SoloTool::Oracle(Likelihood::Even, text.into()), |likelihood| {
            SoloTool::Oracle(likelihood, rest.into())
        }),
        "name" if !rest.is_empty() => {
            return Some(Command::Name(ItemId(first.trim_start_matches('#').parse().ok()?), rest.into()));
        }
        "heir" => return Some(Command::Succeed(seat()?, Successor::Heir(newcomer(rest)?))),
        "stranger" => return Some(Command::Succeed(seat()?, Successor::Stranger(newcomer(rest)?))),
        _ => return None,
    }))
}

pub fn parse(words: &[&str], actor: &dyn Fn(&[&str]) -> Option<ActorId>) -> Option<Command> {
    let amount = |word: &str| word.replace('−', "-").parse().ok();
    let rule = |ruling| Some(Command::Solo(SoloTool::Rule(ruling)));
    Some(Command::Service(match words {
        ["restock", days] | ["restock", days, "days"] => Service::Restock(days.parse().ok()?),
        ["stay", days] | ["stay", days, "days"] => Service::Stay(days.parse().ok()?),
        ["rumours" | "rumors"] => Service::Round,
        ["pray", rest @ ..] => (1..rest.len().min(8))
            .find_map(|split| Some(Service::Pray(rest[..split].join("-").as_str().into(), actor(&rest[split..])?)))?,
        ["silver", item] => Service::Silver(ItemId(item.parse().ok()?)),
        ["train", who, skill @ ..] => {
            Service::Train(actor(&[who])?, *Skill::VARIANTS.iter().find(|known| typed_as(known) == skill.join("-"))?)
        }
        ["hire", "guide"] => Service::Guide,
        ["hire", number] => Service::Hire(number.parse().ok()?),
        ["buy", "mule"] => Service::Mule,
        ["buy", "mounts"] => Service::Mounts,
        ["buy", "boat"] => Service::Boat,
        ["choose", number] => return number.parse().ok().map(Command::Choose),
        ["accept", number] => return number.parse().ok().map(Command::Accept),
        ["dismiss", who @ ..] => return actor(who).map(Command::Dismiss),
        ["promote", seat, who @ ..] => {
            return Some(Command::Succeed(actor(&[seat])?, Successor::Retainer(actor(who)?)));
        }
        ["rule", "scene", id] => return Some(Command::Solo(SoloTool::Scene((*id).into()))),
        ["rule", "gold", by] => return rule(Ruling::Gold(amount(by)?)),
        ["rule", "food", by] => return rule(Ruling::Food(amount(by)?)),
        ["rule", who @ .., "hp", by] => return rule(Ruling::HitPoints(actor(who)?, amount(by)?)),
        ["rule", who @ .., "max-hp", by] => return rule(Ruling::MostHitPoints(actor(who)?, amount(by)?)),
        ["rule", who @ .., "xp", by] => return rule(Ruling::Experience(actor(who)?, amount(by)?)),
        ["rule", who, "gear", item @ ..] => return rule(Ruling::Gear(actor(&[who])?, item.join("-").as_str().into())),
        _ => return words.join("-").parse().ok().map(Command::Close),
    }))
}
