//! Each command prints as the line that would be typed for it.

use std::fmt;

use crate::game::model::{CombatAction, Command, ItemAction, SpellChoice, SpellPrice, Successor, Wares};

/// A skill or an ability is typed in lower case, with hyphens for spaces.
pub fn typed_as(skill: impl ToString) -> String {
    skill.to_string().to_lowercase().replace(' ', "-")
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terms = |SpellChoice { price, by, .. }: &SpellChoice| -> String {
            price.iter().map(|price| format!(" for {price}")).chain(by.map(|by| format!(" by {by}"))).collect()
        };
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
            Self::Declare(wanted) => write!(f, "declare {}{}", wanted.spell, terms(wanted)),
            Self::Ready => write!(f, "ready"),
            Self::Place(who, at) => write!(f, "place {who} {at}"),
            Self::Act(CombatAction::Seize) => write!(f, "seize"),
            Self::SetThrift(with, thrift) => write!(f, "spend {with} {thrift}"),
            Self::Select(who) => write!(f, "select {who}"),
            Self::Act(CombatAction::Step(to)) => write!(f, "step {to}"),
            Self::Act(CombatAction::Close(foe)) => write!(f, "close {foe}"),
            Self::Act(CombatAction::Attack(foe)) => write!(f, "attack {foe}"),
            Self::Act(CombatAction::Shoot(foe)) => write!(f, "shoot {foe}"),
            Self::Act(CombatAction::Aid(friend)) => write!(f, "aid {friend}"),
            Self::Act(CombatAction::Pass) => write!(f, "pass"),
            Self::Act(CombatAction::Aim(foe)) => write!(f, "aim {foe}"),
            Self::Act(CombatAction::TurnUndead) => write!(f, "turn"),
            Self::Cast(wanted, target) => write!(f, "cast {} {target}{}", wanted.spell, terms(wanted)),
            Self::Prepare(who, slot, spell) => write!(f, "prepare {who} {slot} {spell}"),
            Self::MightyDeed(deed) => write!(f, "deed {deed}"),
            Self::Deathblow(foe) => write!(f, "deathblow {foe}"),
            Self::Helmet => write!(f, "helmet"),
            Self::Treat(who) => write!(f, "treat {who}"),
            Self::Advance(None) => write!(f, "advance"),
            Self::Advance(Some(ability)) => write!(f, "advance {}", ability.to_string().to_lowercase()),
            Self::Flee => write!(f, "flee"),
            Self::Splinter => write!(f, "splinter"),
            Self::Endure => write!(f, "endure"),
            Self::SetPolicy(topic, policy) => write!(f, "{topic} {policy}"),
            Self::Bind(who) => write!(f, "bind {who}"),
            Self::Improve(skill) => write!(f, "improve {}", typed_as(*skill)),

            Self::Item(item, action @ (ItemAction::Give(who) | ItemAction::Use(Some(who)))) => {
                write!(f, "{} {item} {who}", verb_of(*action))
            }

            Self::Item(item, action) => write!(f, "{} {item}", verb_of(*action)),
            Self::Learn(skill) => write!(f, "learn {}", typed_as(*skill)),
            Self::Swap(ability) => write!(f, "swap {}", typed_as(*ability)),
            Self::Name(item, name) => write!(f, "name {item} {name}"),
            Self::DropGold(gold) => write!(f, "drop {gold}"),
            Self::Study(spell) => write!(f, "study {spell}"),
            Self::Rank(who, rank) => write!(f, "rank {who} {rank}"),
            Self::KeepWatch(who, keeps) => write!(f, "watch {who} {}", if *keeps { "on" } else { "off" }),
            Self::Done => write!(f, "done"),
            Self::Choose(number) => write!(f, "choose {number}"),
            Self::Accept(number) => write!(f, "accept {number}"),
            Self::Service(service) => service.fmt(f),
            Self::Succeed(seat, Successor::Heir(newcomer)) => write!(f, "heir {seat} {newcomer}"),
            Self::Succeed(seat, Successor::Stranger(newcomer)) => write!(f, "stranger {seat} {newcomer}"),
            Self::Succeed(seat, Successor::Retainer(who)) => write!(f, "promote {seat} {who}"),
            Self::Dismiss(who) => write!(f, "dismiss {who}"),
            Self::Close(choice) => choice.fmt(f),
            Self::Dungeon(action) => action.fmt(f),
            Self::Build(work) => write!(f, "build {work}"),
            Self::Ransom(who) => write!(f, "ransom {who}"),
            Self::Gm(command) => write!(f, "gm {}", ron::to_string(command).map_err(|_| fmt::Error)?),
            Self::Solo(tool) => tool.fmt(f),
        }
    }
}

impl fmt::Display for SpellPrice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blood => f.write_str("blood"),
            Self::Spell(spell) => spell.fmt(f),
        }
    }
}

impl fmt::Display for Wares {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Food => "food",
            Self::Kit => "kit",
            Self::Arrows => "arrows",
            Self::Torches => "torches",
            Self::Oil => "oil",
            Self::Spikes => "spikes",
            Self::Item(kind) => kind.as_str(),
        })
    }
}

pub fn verb_of(action: ItemAction) -> &'static str {
    match action {
        ItemAction::Equip => "equip",
        ItemAction::OffHand => "off-hand",
        ItemAction::Stow => "stow",
        ItemAction::Give(_) => "give",
        ItemAction::Drop => "drop",
        ItemAction::Take => "take",
        ItemAction::Use(_) => "use",
        ItemAction::Sense => "sense",
        ItemAction::Read => "read",
        ItemAction::Copy => "copy",
        ItemAction::Identify => "identify",
        ItemAction::Sell => "sell",
    }
}
