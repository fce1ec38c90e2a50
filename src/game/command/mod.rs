//! The only way into a campaign, and how each command is typed.

mod dungeon;
mod parse;
mod story;

use std::fmt;

pub use parse::FREE_FORMS;

use super::{
    ActorId, Approach, Aside, Deed, Fiat, Handling, Incantation, MightyDeed, Policy, Reaction, Sequel, Service,
    Successor, Task, ThingId, Wares, Work,
};
use crate::{
    content::{Ability, ClassSkill, Gold, Id, Skill, Spell},
    game::Name,
    region::{Direction, HexNumber},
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
    Declare(Incantation),
    /// Ends the declaring of spells.
    Ready,
    Select(ActorId),
    Deed(Deed),
    Cast(Incantation, ActorId),
    /// A slot is numbered from 1.
    Prepare(ActorId, usize, Id<Spell>),
    MightyDeed(MightyDeed),
    Deathblow(ActorId),
    Splinter,
    Helmet,
    Endure,
    Standing(Reaction, Policy),
    Bind(ActorId),
    Treat(ActorId),
    Advance(Option<Ability>),
    Improve(ClassSkill),
    /// A newcomer's point in a skill that everyone has.
    Learn(Skill),
    /// A human newcomer raises this, and loses a point of another.
    Swap(Ability),
    Name(ThingId, Name),
    Handle(ThingId, Handling),
    LeaveGold(Gold),
    Study(Id<Spell>),
    /// A place in the marching order, from 1.
    Rank(ActorId, u8),
    KeepWatch(ActorId, bool),
    Done,
    /// In the open scene, from 1.
    Choose(u8),
    /// A quest, from 1.
    Accept(u16),
    Service(Service),
    Succeed(ActorId, Successor),
    Dismiss(ActorId),
    Close(Sequel),
    Aside(Aside),
    Delve(Work),
    Ransom(ActorId),
    Decree(Fiat),
}

fn typed_as(skill: impl ToString) -> String {
    skill.to_string().to_lowercase().replace(' ', "-")
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terms = |Incantation { price, by, .. }: &Incantation| -> String {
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
            Self::Select(who) => write!(f, "select {who}"),
            Self::Deed(Deed::Step(to)) => write!(f, "step {to}"),
            Self::Deed(Deed::Close(foe)) => write!(f, "close {foe}"),
            Self::Deed(Deed::Attack(foe)) => write!(f, "attack {foe}"),
            Self::Deed(Deed::Shoot(foe)) => write!(f, "shoot {foe}"),
            Self::Deed(Deed::Aid(friend)) => write!(f, "aid {friend}"),
            Self::Deed(Deed::Pass) => write!(f, "pass"),
            Self::Deed(Deed::Aim(foe)) => write!(f, "aim {foe}"),
            Self::Deed(Deed::Turn) => write!(f, "turn"),
            Self::Cast(wanted, target) => write!(f, "cast {} {target}{}", wanted.spell, terms(wanted)),
            Self::Prepare(who, slot, spell) => write!(f, "prepare {who} {slot} {spell}"),
            Self::MightyDeed(deed) => write!(f, "deed {deed}"),
            Self::Deathblow(foe) => write!(f, "deathblow {foe}"),
            Self::Helmet => write!(f, "helmet"),
            Self::Treat(who) => write!(f, "treat {who}"),
            Self::Advance(None) => write!(f, "advance"),
            Self::Advance(Some(ability)) => write!(f, "advance {}", ability.to_string().to_lowercase()),
            Self::Splinter => write!(f, "splinter"),
            Self::Endure => write!(f, "endure"),
            Self::Standing(reaction, order) => write!(f, "{reaction} {order}"),
            Self::Bind(who) => write!(f, "bind {who}"),
            Self::Improve(skill) => write!(f, "improve {}", typed_as(*skill)),
            Self::Handle(thing, Handling::Give(who)) => write!(f, "give {thing} {who}"),
            Self::Handle(thing, Handling::Use(Some(who))) => write!(f, "use {thing} {who}"),
            Self::Handle(thing, Handling::Use(None)) => write!(f, "use {thing}"),
            Self::Handle(thing, handling) => write!(f, "{handling} {thing}"),
            Self::Learn(skill) => write!(f, "learn {}", typed_as(*skill)),
            Self::Swap(ability) => write!(f, "swap {}", typed_as(*ability)),
            Self::Name(thing, name) => write!(f, "name {thing} {name}"),
            Self::LeaveGold(gold) => write!(f, "drop {gold}"),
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
            Self::Close(sequel) => sequel.fmt(f),
            Self::Delve(work) => work.fmt(f),
            Self::Ransom(who) => write!(f, "ransom {who}"),
            Self::Decree(fiat) => write!(f, "gm {}", ron::to_string(fiat).map_err(|_| fmt::Error)?),
            Self::Aside(aside) => aside.fmt(f),
        }
    }
}
