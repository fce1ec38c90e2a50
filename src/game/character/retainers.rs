//! Hired hands: their nerve in a fight, their wages, and their going.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, Actors, Affect, Career, Company, Supplies, Until};
use crate::{
    content::{Ability, Condition, Content},
    dice::{Check, DiceExpr, Goal, Modifier},
    game::{
        Ending, Event, Purpose, Setting,
        combat::{Fight, Readiness},
        gear::{Caches, Spot},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
};

pub const FIRST_RETAINER: u8 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loyalty {
    pub score: u8,
    /// Has run from a fight since the last payday.
    pub shaken: bool,
}

impl Loyalty {
    pub fn check(self) -> Check {
        Check::new(DiceExpr::TWO_D6, Goal::AtMost(self.score.into()))
    }
}

impl Company<'_> {
    /// Whoever has the best charisma does the hiring.
    fn leadership(&self, content: &Content) -> Modifier {
        let each = self
            .seats()
            .filter(|actor| !actor.dead)
            .filter_map(|actor| Some(actor.sheet?.modifier(Ability::Charisma, &content.rules).0));
        Modifier(each.max().unwrap_or(-3))
    }

    pub fn most_retainers(&self, content: &Content) -> usize {
        (4 + self.leadership(content).0) as usize
    }

    pub fn first_loyalty(&self, content: &Content) -> Loyalty {
        Loyalty { score: (7 + self.leadership(content).0) as u8, shaken: false }
    }

    pub fn free_seat(&self) -> ActorId {
        (FIRST_RETAINER..u8::MAX).map(ActorId::Seat).find(|&seat| self.get(seat).is_none()).expect("a party is small")
    }
}

/// Runs between one fighter's deed and the next. Retainers are tested when monsters would be.
pub fn test_loyalty(
    mut steps: ResMut<Steps>,
    mut table: Table,
    fight: Option<ResMut<Fight>>,
    mut standing: ResMut<Standing>,
    actors: Actors,
    careers: Query<&Career>,
    mut commands: Commands,
) {
    let (Some(Step::Acting(_) | Step::Round), Some(mut fight)) = (steps.top(), fight) else { return };
    if careers.iter().all(|career| career.loyalty.is_none()) {
        return;
    }
    let company = actors.company();
    if !company.retainers().any(Actor::is_able) {
        return;
    }
    let is_running = |actor: &Actor| actor.loyalty().is_some() && actor.is(Condition::Fleeing);
    if company.able_party().all(is_running) {
        return steps.end_fight(Ending::Fled);
    }
    let fighters = company.party().filter(|actor| actor.position.is_some());
    let any_fell = fighters.clone().any(|actor| actor.bloodied && !actor.is_up());
    let due = fight.loyalty.tests_due(any_fell, any_fell && company.able_party().count() * 2 <= fighters.count());
    for (retainer, sheet) in company
        .retainers()
        .filter(|actor| actor.is_able() && !is_running(actor))
        .filter_map(|actor| Some((actor, actor.sheet?)))
    {
        let Some(loyalty) = retainer.loyalty() else { continue };
        if !(0..due).all(|_| table.passes(Purpose::Morale, Some(retainer.name), loyalty.check())) {
            let mut body = commands.entity(retainer.entity);
            body.insert(Career { loyalty: Some(Loyalty { shaken: true, ..loyalty }), ..sheet.career.clone() })
                .remove::<(Readiness, crate::game::magic::Casting)>();
            body.give(Condition::Fleeing, Until::FightEnds);
            standing.order = None;
            table.tell(Event::Affected { who: vec![retainer.name.clone()], condition: Condition::Fleeing });
        }
    }
}

/// One who is unpaid, hungry or shaken may go. One who is none of these grows more loyal.
pub fn pay_wages(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Payday);
    let (company, wage) = (actors.company(), setting.content.rules.towns.wage);
    let wages = wage * company.retainers().count() as u32;
    if wages.0 == 0 || company.seats().all(|actor| actor.dead) {
        return;
    }
    let paid = supplies.gold >= wages;
    if paid {
        supplies.spend(wages);
    }
    table.tell(Event::Payday { wages, paid });
    for (retainer, sheet) in
        company.retainers().filter(|actor| actor.is_able()).filter_map(|actor| Some((actor, actor.sheet?)))
    {
        let Some(loyalty) = retainer.loyalty() else { continue };
        let content = paid && !loyalty.shaken && sheet.hunger.0 == 0;
        if content || table.passes(Purpose::Morale, Some(retainer.name), loyalty.check()) {
            let score = if content { loyalty.score.saturating_add(1).min(10) } else { loyalty.score.saturating_sub(1) };
            commands
                .entity(retainer.entity)
                .insert(Career { loyalty: Some(Loyalty { score, shaken: false }), ..sheet.career.clone() });
        } else {
            steps.push(Step::Dismiss { who: retainer.id, willingly: false });
        }
    }
}

/// The living keep the kit that they came with.
pub(super) fn leave_the_party(actor: &Actor, at: &Spot, caches: &mut Caches, commands: &mut Commands) {
    for thing in actor.things().iter().filter(|thing| actor.dead || !thing.issued) {
        caches.leave(at.clone(), thing.clone());
    }
    commands.entity(actor.entity).despawn();
}

pub fn dismiss(
    mut steps: ResMut<Steps>,
    mut table: Table,
    mut caches: ResMut<Caches>,
    actors: Actors,
    journey: Single<&Journey>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Dismiss { who, willingly });
    let Some(retainer) = actors.get(who) else { return };
    let who = retainer.name.clone();
    table.tell(match retainer.dead {
        true => Event::Buried { who },
        _ if willingly => Event::Dismissed { who },
        _ => Event::Deserted { who },
    });
    leave_the_party(&retainer, &journey.spot(), &mut caches, &mut commands);
}
