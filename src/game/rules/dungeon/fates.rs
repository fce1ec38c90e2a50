//! After a failed retreat each character rolls a d8 for a fate. A row that cannot apply is rolled again.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::dungeon_context::{DungeonContext, Underground};
use crate::{
    content::{Abilities, Ability, Content, Form, Gold, Item, Rations},
    dice::{DiceExpr, Modifier},
    game::{
        model::{
            Absence, ActorId, Blow, Clock, CombatStep, Conditions, DEATH, DungeonEvent, Dungeons, Equipment, Fate,
            GroundItems, Health, ItemInstance, Journey, LeftBelow, Location, RollPurpose, Scenario, Steps, Supplies,
        },
        rules::{
            common::{
                actor_queries::{Carrier, CarrierData},
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                roster::{ActorLookup, Actors, Roster},
            },
            items::encumbrance,
        },
    },
};

pub const FATE_DIE: DiceExpr = DiceExpr::new(1, 8);

fn stocks(supplies: &mut Supplies) -> [&mut u32; 6] {
    let Supplies { food: Rations(food), dressings, arrows, torches, oil, spikes, .. } = supplies;
    [food, dressings, arrows, torches, oil, spikes]
}

fn purse_of(who: ActorId, party: &Roster<Carrier>, supplies: &Supplies, content: &Content) -> Gold {
    let load = encumbrance::loads(party, supplies, content).into_iter().find(|load| load.bearer == who);
    Gold(load.map_or(0, |load| load.purse.0))
}

/// The captors are the nearest dwellers that have speech.
fn capture(below: &DungeonContext) -> Option<Fate> {
    below.dungeon.plan.spread(below.visit.room, |_, _| true).into_iter().find_map(|(room, _)| {
        let captors = &below.content.creatures[&below.dungeon.state(room).dwellers.as_ref()?.creature];
        captors.speaks().then(|| Fate::Captured(captors.plural.clone(), room))
    })
}

fn row(
    face: i32,
    victim: &Carrier,
    abilities: &Abilities,
    below: &DungeonContext,
    dice: &mut DiceRoller,
) -> Option<Fate> {
    let content = below.content;
    match face {
        1 => Some(Fate::Dead),
        2 => capture(below),
        3 => Some(Fate::Lost(dice.amount(RollPurpose::Days, DiceExpr::D6))),
        4 => dice
            .pick(Ability::VARIANTS.iter().copied().filter(|&ability| abilities.score(ability) > 3))
            .map(Fate::Maimed),
        5 => {
            let has_gold = purse_of(victim.id(), &below.party, below.supplies, content).0 > 0;
            (has_gold || victim.items().iter().any(|item| item.data(content).is_valuable()))
                .then_some(Fate::DropsTreasure)
        }
        6 => {
            let can_be_lost =
                |data: &Item| !data.cursed && matches!(data.form, Form::Weapon { .. } | Form::Shield | Form::Helmet);
            let item =
                dice.pick(victim.items().iter().filter(|item| item.slot.is_some() && can_be_lost(item.data(content))))?;
            let data = item.data(content);
            Some(Fate::Loses(item.id, data.looks.as_ref().unwrap_or(&data.name).clone()))
        }
        7 => stocks(&mut below.supplies.clone()).iter().any(|stock| **stock > 0).then_some(Fate::LosesSupplies),
        _ => Some(Fate::Hurt(dice.amount(RollPurpose::Damage, DiceExpr::new(below.room().level.into(), 6)))),
    }
}

pub fn roll_fate(
    In(who): In<ActorId>,
    underground: Underground,
    abilities: Actors<&Abilities>,
    mut dice: DiceRoller,
    events: EventLog,
) -> Option<Fate> {
    let below = underground.context()?;
    let victim = below.party.get(who)?;
    let abilities = abilities.by_id(who)?;
    let roll = || {
        let face = dice.total(RollPurpose::Fate, Some(victim.name), FATE_DIE, Modifier(0));
        row(face, victim, abilities, &below, &mut dice)
    };
    let fate = std::iter::repeat_with(roll).flatten().next()?;
    events.push(DungeonEvent::FateRolled { who: victim.name.clone(), fate: fate.clone() });
    Some(fate)
}

/// What is dropped lies where the retreat began, and a captive's items lie with the captors.
pub fn suffer_fate(
    In((who, fate)): In<(ActorId, Fate)>,
    (carriers, mut abilities): (Query<CarrierData>, Actors<&mut Abilities>),
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (mut dungeons, mut ground, mut supplies): (ResMut<Dungeons>, ResMut<GroundItems>, ResMut<Supplies>),
    (mut health, mut conditions, mut equipment): (Edits<Health>, Edits<Conditions>, Edits<Equipment>),
    mut steps: ResMut<Steps>,
) {
    let content = &scenario.content;
    let party = Roster::of(&carriers);
    let Some((victim, visit)) = party.get(who).zip(journey.below.as_ref()) else { return };
    let room = if let Fate::Captured(_, room) = fate { room } else { visit.room };
    let location = Location::Room(visit.site.clone(), room);
    let is_dropped = |item: &&ItemInstance| match fate {
        Fate::Dead | Fate::Captured(..) => true,
        Fate::DropsTreasure => item.data(content).is_valuable(),
        Fate::Loses(id, _) => id == item.id,
        Fate::Lost(_) | Fate::Maimed(_) | Fate::LosesSupplies | Fate::Hurt(_) => false,
    };
    for item in victim.items().iter().filter(is_dropped) {
        ground.leave(location.clone(), item.clone());
        equipment.remove(victim, item.id);
    }
    let purse = purse_of(who, &party, &supplies, content);
    if purse.0 > 0 && matches!(fate, Fate::Dead | Fate::Captured(..) | Fate::DropsTreasure) {
        ground.leave_gold(location, purse, &mut supplies, content);
    }
    let mut leave_below = |absence: Absence, hit_points: i32| {
        health.change(victim, move |health| {
            health.life = absence.life();
            health.hit_points.now = hit_points;
        });
        conditions.clear(victim);
        dungeons.left_below.push(LeftBelow { who, absence, site: visit.site.clone(), room });
    };
    match fate {
        Fate::Dead => leave_below(Absence::Dead, DEATH),
        Fate::Captured(..) => leave_below(Absence::Captive, victim.health.hit_points.now.max(1)),
        Fate::Lost(days) => leave_below(Absence::MissingUntil(clock.after_hours(24 * days)), 1),
        Fate::Maimed(ability) => {
            if let Some(mut abilities) = abilities.by_id_mut(who) {
                *abilities = abilities.changed(ability, -1);
            }
        }
        Fate::LosesSupplies => {
            let heads = party.living_party().count() as u32;
            stocks(&mut supplies).into_iter().for_each(|stock| *stock -= stock.div_ceil(heads));
        }
        Fate::Hurt(damage) => {
            steps.push_next(CombatStep::OfferShield(Blow::plain(who, damage)));
        }
        Fate::DropsTreasure | Fate::Loses(..) => {}
    }
}
