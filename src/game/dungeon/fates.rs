//! What befalls each character in a failed retreat, and how those who are left below may come back.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Below, Underworld, below::Delving};
use crate::{
    content::{Ability, Content, Form, Gold, Rations},
    dice::DiceExpr,
    game::{
        Actor, ActorId, Clock, DEATH, Dead, Event, Purpose, Setting, Thing,
        character::{Actors, Blow, Conditions, Dying, HitPoints, Supplies},
        gear::{Caches, Spot, loads, refit},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
    region::{RoomNumber, SiteRef},
};

/// One who did not come out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fate {
    pub who: ActorId,
    pub plight: Plight,
    pub site: SiteRef,
    pub room: RoomNumber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plight {
    Body,
    Captive,
    MissingUntil(Clock),
}

impl Plight {
    fn absence(self) -> Dead {
        match self {
            Self::Body => Dead::Below,
            Self::Captive => Dead::Captive,
            Self::MissingUntil(_) => Dead::Missing,
        }
    }
}

/// As they are read out at the table.
pub const FATES: [&str; 8] = [
    "is dead, and the body is left below",
    "is captured, to be ransomed or rescued",
    "is lost, and turns up in 1d6 days with 1 HP",
    "is maimed: −1 to a random ability",
    "drops all treasure",
    "loses a weapon, shield or helmet",
    "loses their supplies",
    "takes 1d6 damage for each level of depth",
];

/// The rows of the table, in order.
#[derive(Debug, Clone, PartialEq)]
pub enum Misfortune {
    Dead,
    /// With the captors, and where they are.
    Captured(String, RoomNumber),
    Lost(u32),
    Maimed(Ability),
    DropsTreasure,
    Loses(Thing),
    LosesSupplies,
    Hurt(u32),
}

pub fn ransom_for(captive: &Actor, content: &Content) -> Gold {
    content.rules.dungeons.ransom_a_level * captive.prowess.level
}

fn stores(supplies: &mut Supplies) -> [&mut u32; 6] {
    let Supplies { food: Rations(food), dressings, arrows, torches, oil, spikes, .. } = supplies;
    [food, dressings, arrows, torches, oil, spikes]
}

fn purse_of(actor: &Actor, below: &Below) -> Gold {
    Gold(
        loads(below.company, below.supplies, below.content())
            .iter()
            .find(|load| load.bearer == actor.id)
            .map_or(0, |load| load.purse.0),
    )
}

/// None for a row that cannot apply.
fn row(face: u32, actor: &Actor, below: &Below, table: &mut Table) -> Option<Misfortune> {
    let content = below.content();
    Some(match face {
        1 => Misfortune::Dead,
        2 => below.works.plan.spread(below.delve.room, |_, _| true).into_iter().find_map(|(room, _)| {
            let captors = &content.creatures[&below.works.room(room).1.dwellers.as_ref()?.creature];
            captors.speaks().then(|| Misfortune::Captured(captors.plural.clone(), room))
        })?,
        3 => Misfortune::Lost(table.amount(Purpose::Days, DiceExpr::D6)),
        4 => Misfortune::Maimed(
            table.pick(
                Ability::VARIANTS
                    .iter()
                    .copied()
                    .filter(|&ability| actor.sheet.is_some_and(|sheet| sheet.abilities.score(ability) > 3)),
            )?,
        ),
        5 => (purse_of(actor, below).0 > 0 || actor.things().iter().any(|thing| thing.item(content).is_valuable()))
            .then_some(Misfortune::DropsTreasure)?,
        6 => {
            let can_be_lost = |thing: &&Thing| {
                thing.place.is_some()
                    && !thing.item(content).cursed
                    && matches!(thing.item(content).form, Form::Weapon { .. } | Form::Shield | Form::Helmet)
            };
            Misfortune::Loses(table.pick(actor.things().iter().filter(can_be_lost))?.clone())
        }
        7 => {
            stores(&mut below.supplies.clone()).iter().any(|stock| **stock > 0).then_some(Misfortune::LosesSupplies)?
        }
        _ => Misfortune::Hurt(table.amount(Purpose::Damage, DiceExpr::new(below.here().0.level.into(), 6))),
    })
}

/// What is dropped lies where the retreat began, and a captive's things with the captors.
pub fn roll_a_fate(
    mut steps: ResMut<Steps>,
    mut table: Table,
    clock: Res<Clock>,
    mut caches: ResMut<Caches>,
    mut delving: Delving,
    mut commands: Commands,
) {
    take_step!(steps, Step::Fate(who));
    let rolled = delving.read(|below| {
        let actor = below.company.get(who)?;
        let mut roll = || {
            let face = table.total(
                Purpose::Fate,
                Some(actor.name),
                DiceExpr::new(1, 8),
                Default::default(),
                crate::dice::Edge::NONE,
            );
            row(face.cast_unsigned(), actor, below, &mut table)
        };
        let misfortune = std::iter::repeat_with(&mut roll).flatten().next()?;
        Some((
            misfortune,
            purse_of(actor, below),
            below.company.living_party().count() as u32,
            below.delve.site.clone(),
            below.delve.room,
        ))
    });
    let (Some((misfortune, purse, heads, site, room)), Some(actor)) = (rolled.flatten(), delving.actors.get(who))
    else {
        return;
    };
    let (content, room) =
        (&*delving.setting.content, if let Misfortune::Captured(_, lair) = misfortune { lair } else { room });
    let spot = Spot::Room(site.clone(), room);
    let thing = if let Misfortune::Loses(thing) = &misfortune {
        thing.item(content).looks.clone().or(Some(thing.item(content).name.clone()))
    } else {
        None
    };
    table.tell(Event::Befell { who: actor.name.clone(), misfortune: misfortune.clone(), thing });
    let is_dropped = |thing: &&Thing| match &misfortune {
        Misfortune::Dead | Misfortune::Captured(..) => true,
        Misfortune::DropsTreasure => thing.item(content).is_valuable(),
        Misfortune::Loses(lost) => lost.id == thing.id,
        _ => false,
    };
    for thing in actor.things().iter().filter(is_dropped) {
        let id = thing.id;
        caches.leave(spot.clone(), thing.clone());
        refit(&actor, &mut commands, move |gear| drop(gear.remove(id)));
    }
    if purse.0 > 0 && matches!(misfortune, Misfortune::Dead | Misfortune::Captured(..) | Misfortune::DropsTreasure) {
        caches.leave_gold(spot, purse, &mut delving.supplies, content);
    }
    let (plight, now) = match misfortune {
        Misfortune::Dead => (Plight::Body, DEATH),
        Misfortune::Captured(..) => (Plight::Captive, actor.hit_points.now.max(1)),
        Misfortune::Lost(days) => (Plight::MissingUntil(clock.after_hours(24 * days)), 1),
        Misfortune::Maimed(ability) => {
            return actor.sheet.into_iter().for_each(|sheet| {
                commands.entity(actor.entity).insert(sheet.abilities.changed(ability, -1));
            });
        }
        Misfortune::LosesSupplies => {
            return stores(&mut delving.supplies).into_iter().for_each(|stock| *stock -= stock.div_ceil(heads));
        }
        Misfortune::Hurt(damage) => return steps.push(Step::Wound(Blow::plain(who, damage))),
        Misfortune::DropsTreasure | Misfortune::Loses(_) => return,
    };
    commands
        .entity(actor.entity)
        .insert((plight.absence(), Conditions::default(), HitPoints { now, ..actor.hit_points }))
        .remove::<Dying>();
    delving.underworld.fates.push(Fate { who, plight, site, room });
}

pub fn pay_a_ransom(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Ransom(who));
    let Some(captive) = actors.get(who) else { return };
    supplies.pay(ransom_for(&captive, &setting.content), &mut table);
    table.tell(Event::Ransomed { who: captive.name.clone() });
    commands.entity(captive.entity).remove::<Dead>();
}

/// With nobody else left, the days pass until the first of the missing finds the way out.
pub fn turn_up(
    mut steps: ResMut<Steps>,
    mut table: Table,
    mut clock: ResMut<Clock>,
    underworld: Res<Underworld>,
    actors: Actors,
    mut journey: Single<&mut Journey>,
    mut commands: Commands,
) {
    take_step!(steps, Step::TurnUp);
    let missing = underworld
        .fates
        .iter()
        .filter_map(|fate| if let Plight::MissingUntil(due) = fate.plight { Some((due, fate.who)) } else { None });
    let Some((due, actor)) = missing
        .filter_map(|(due, who)| Some((due, actors.get(who).filter(|actor| actor.remains == Some(Dead::Missing))?)))
        .min_by_key(|first| first.0)
    else {
        return table.tell(Event::TheEnd);
    };
    (*clock, journey.below) = (due.max(*clock), None);
    table.tell(Event::TurnedUp { who: actor.name.clone() });
    commands.entity(actor.entity).remove::<Dead>();
}

/// A body or a captive is recovered by standing in its room, once nothing else does.
pub fn settle_fates(
    mut table: Table,
    clock: Res<Clock>,
    mut underworld: ResMut<Underworld>,
    mut standing: ResMut<Standing>,
    actors: Actors,
    journey: Single<&Journey>,
    mut commands: Commands,
) {
    let Underworld { dungeons, fates } = &mut *underworld;
    fates.retain(|fate| {
        let Some(actor) = actors.get(fate.who).filter(|actor| actor.remains == Some(fate.plight.absence())) else {
            return false;
        };
        let is_reached = journey.spot() == Spot::Room(fate.site.clone(), fate.room)
            && dungeons[&fate.site].room(fate.room).1.dwellers.is_none();
        let (mut body, who) = (commands.entity(actor.entity), actor.name.clone());
        table.tell(match fate.plight {
            Plight::MissingUntil(due) if due <= *clock && journey.below.is_none() => Event::TurnedUp { who },
            Plight::Captive if is_reached => Event::Rescued { who },
            Plight::Body if is_reached => Event::BodyFound { who },
            _ => return true,
        });
        if fate.plight == Plight::Body {
            body.insert(Dead::Body)
        } else {
            body.remove::<Dead>()
        };
        standing.order.take_if(|order| !matches!(order, crate::game::orders::Order::Rest { .. }));
        false
    });
}
