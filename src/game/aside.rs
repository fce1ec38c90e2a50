//! The solo player's own storytelling: writing, notes, dice, the oracle, and rulings.

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Event, Purpose, Setting,
    campaign::{install, strict_schedule},
    character::{Actors, Blow, Career, HitPoints, Supplies},
    gear::{Caches, Insight, Measure, refit},
    steps::{Step, Steps, take_step},
    table::Table,
    wilderness::Chart,
};
use crate::{
    content::{Gold, Id, Item, Rations},
    dice::{Check, DiceExpr, Edge, InSix, Modifier},
    region::HexNumber,
};

/// In characters.
pub const LONGEST_WRITING: usize = 4000;
pub const LARGEST_RULING: i32 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aside {
    Write(String),
    /// With no text, the note is taken down.
    Pin(HexNumber, String),
    Roll(DiceExpr),
    Ask(Likelihood, String),
    Rule(Ruling),
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Likelihood {
    Remote = 1,
    Unlikely,
    Even,
    Likely,
    Sure,
}

impl Likelihood {
    /// Of a yes.
    pub fn odds(self) -> InSix {
        InSix(self as u8)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    But,
    Plain,
    And,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    HitPoints(ActorId, i32),
    MostHitPoints(ActorId, i32),
    Experience(ActorId, i32),
    Gear(ActorId, Id<Item>),
    Gold(i32),
    Food(i32),
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Asides;

pub fn plugin(world: &mut World) {
    let mut asides = strict_schedule(Asides);
    asides.add_systems((make_a_ruling, take_an_aside).chain());
    install(world, asides);
}

fn take_an_aside(mut steps: ResMut<Steps>, mut table: Table, mut chart: ResMut<Chart>) {
    take_step!(steps, Step::Aside(aside));
    let event = match aside {
        Aside::Write(text) => Event::Wrote(text),
        Aside::Pin(at, text) => {
            if text.is_empty() {
                chart.notes.remove(&at)
            } else {
                chart.notes.insert(at, text.clone())
            };
            Event::Pinned { at, text }
        }
        Aside::Roll(dice) => {
            Event::Threw { dice, total: table.total(Purpose::Dice, None, dice, Modifier(0), Edge::NONE) }
        }
        Aside::Ask(likelihood, question) => {
            let yes = table.passes(Purpose::Oracle, None, Check::in_six(likelihood.odds()));
            let twist = match table.amount(Purpose::Twist, DiceExpr::D6) {
                1 => Twist::But,
                6 => Twist::And,
                _ => Twist::Plain,
            };
            Event::Answered { question, likelihood, yes, twist }
        }
        Aside::Rule(_) => return,
    };
    table.tell(event);
}

/// What a ruling gives is no treasure, and earns nothing.
fn make_a_ruling(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    (mut caches, mut chart): (ResMut<Caches>, ResMut<Chart>),
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Aside(Aside::Rule(ruling)));
    let subject = ruling.subject().and_then(|who| actors.get(who));
    table.tell(Event::Ruled { who: subject.map(|actor| actor.name.clone()), ruling: ruling.clone() });
    match (ruling, subject.and_then(|actor| Some((actor, actor.sheet?)))) {
        (Ruling::Gold(by @ ..0), _) => drop(supplies.spend(Gold(by.unsigned_abs()))),
        (Ruling::Gold(by), _) => supplies.gold += Gold(by.unsigned_abs()),
        (Ruling::Food(by), _) => supplies.food = Rations(supplies.food.0.saturating_add_signed(by)),
        (Ruling::HitPoints(who, by @ ..0), _) => {
            steps.next([Step::Wound(Blow::plain(who, by.unsigned_abs())), Step::Tend])
        }
        (Ruling::HitPoints(who, by), _) => steps.push(Step::Heal(who, by.unsigned_abs())),
        (Ruling::MostHitPoints(_, by), Some((actor, _))) => {
            let HitPoints { most, .. } = HitPoints::full(actor.hit_points.most + by);
            let now = actor.hit_points.now + if actor.is_up() { by.max(0) } else { 0 };
            commands.entity(actor.entity).insert(HitPoints { now: now.min(most), most });
        }
        (Ruling::Experience(_, by), Some((actor, sheet))) => {
            commands
                .entity(actor.entity)
                .insert(Career { xp: sheet.career.xp.saturating_add_signed(by), ..sheet.career.clone() });
        }
        (Ruling::Gear(_, kind), Some((actor, _))) => {
            let measure = Measure::of_new(&setting.content.items[&kind], &mut setting.dice_of(setting.region.start, 0));
            let thing = caches.make(&kind, measure);
            chart.learn(&thing, Insight::Known, &setting.content);
            refit(&actor, &mut commands, |gear| gear.add(thing));
        }
        (_, None) => {}
    }
}

impl Ruling {
    pub fn subject(&self) -> Option<ActorId> {
        match *self {
            Self::HitPoints(who, _) | Self::MostHitPoints(who, _) | Self::Experience(who, _) | Self::Gear(who, _) => {
                Some(who)
            }
            Self::Gold(_) | Self::Food(_) => None,
        }
    }

    pub fn amount(&self) -> Option<i32> {
        match *self {
            Self::HitPoints(_, by)
            | Self::MostHitPoints(_, by)
            | Self::Experience(_, by)
            | Self::Gold(by)
            | Self::Food(by) => Some(by),
            Self::Gear(..) => None,
        }
    }
}
