//! Hit points, and dying.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, Actors, Affect, Company, Monster, Side};
use crate::{
    content::{Condition, Element, Rider},
    game::{
        Event, Setting,
        combat::{Fight, Quarry},
        magic::Casting,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

/// The hit points at which any creature is dead.
pub const DEATH: i32 = -10;
const MOST_HIT_POINTS: i32 = 100_000;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitPoints {
    pub now: i32,
    pub most: i32,
}

/// At 0 to −9 hit points, and unconscious.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dying {
    pub bleeding: bool,
    /// Loses nothing more in the round of the fall.
    pub just_fell: bool,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dead {
    Body,
    /// Left behind, or risen: there is nothing to raise.
    Lost,
    /// The body lies in a dungeon.
    Below,
    /// These two are alive, but as absent as the dead, and keep their seats in the same way.
    Captive,
    Missing,
}

/// Wounded in this fight, and not yet bound.
#[derive(Component)]
pub struct Bloodied;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub target: ActorId,
    pub damage: u32,
    pub from: Option<ActorId>,
    pub critical: bool,
    pub element: Element,
    pub rider: Option<Rider>,
}

impl Blow {
    pub fn plain(target: ActorId, damage: u32) -> Self {
        Self { target, damage, from: None, critical: false, element: Element::Force, rider: None }
    }

    pub fn fatal(target: &Actor) -> Self {
        Self::plain(target.id, target.hit_points.now.abs_diff(DEATH))
    }
}

impl HitPoints {
    pub fn full(most: i32) -> Self {
        let most = most.clamp(1, MOST_HIT_POINTS);
        Self { now: most, most }
    }

    pub fn is_possible(self) -> bool {
        (1..=MOST_HIT_POINTS).contains(&self.most) && (DEATH..=self.most).contains(&self.now)
    }

    pub fn less(self, damage: u32) -> Self {
        Self { now: self.now.saturating_sub_unsigned(damage).max(DEATH), ..self }
    }
}

fn kill(actor: &Actor, table: &mut Table, commands: &mut Commands) {
    commands.entity(actor.entity).insert((Dead::Body, super::Conditions::default())).remove::<Dying>();
    if actor.id.side() == Side::Party {
        table.tell(Event::Died { who: actor.name.clone() });
    }
}

pub fn take_wound(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut standing: ResMut<Standing>,
    fight: Option<Res<Fight>>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Wound(blow));
    let Some(target) = actors.get(blow.target).filter(Actor::is_flesh) else { return };
    let (who, left) = (target.name.clone(), target.hit_points.less(blow.damage));
    table.tell(Event::Wounded {
        from: blow.from,
        target: target.id,
        damage: blow.damage,
        falls: target.is_up() && left.now <= 0,
    });
    let mut body = commands.entity(target.entity);
    body.insert(left).insert_if(Bloodied, || fight.is_some());
    body.cure(Condition::Asleep);
    if let Some(monster) = target.monster.filter(|_| matches!(blow.element, Element::Fire | Element::Acid)) {
        body.insert(Monster { seared: true, ..monster.clone() });
    }
    if let Some((spell, sheet)) = target.casting.zip(target.sheet) {
        body.insert(sheet.slots.without(spell)).remove::<Casting>();
        table.tell(Event::SpellLost { who: who.clone(), spell: spell.clone() });
    }
    let danger = i32::from(setting.content.rules.fights.danger_percent);
    if target.id.side() == Side::Party && left.now * 100 <= left.most * danger {
        standing.order = None;
    }
    if left.now > 0 {
        return steps.next(blow.rider.map(|rider| Step::Afflict { victim: target.id, rider, from: blow.from }));
    }
    let drain = blow.rider.filter(|rider| left.now > DEATH && matches!(rider, Rider::Drain(..)));
    steps.next(drain.map(|rider| Step::Afflict { victim: target.id, rider, from: blow.from }));
    let just_fell = target.dying.is_none_or(|dying| dying.just_fell);
    body.insert(Dying { bleeding: true, just_fell });
    match target.id.side() {
        _ if !target.is_up() => {}
        Side::Party if left.now == DEATH => {}
        Side::Party => table.tell(Event::Fell { who }),
        Side::Foes => table.tell(Event::FoeFell { who }),
    }
    if left.now == DEATH {
        kill(&target, &mut table, &mut commands);
    }
    if let Some(attacker) = blow.from.and_then(|attacker| actors.get(attacker)) {
        commands.entity(attacker.entity).insert(Quarry(target.id));
    }
}

/// A round ends for the dying.
pub fn bleed(company: &Company, table: &mut Table, commands: &mut Commands) {
    for actor in company.iter().filter(|actor| actor.is_bleeding()) {
        commands.entity(actor.entity).insert(Dying { bleeding: true, just_fell: false });
        if actor.dying.is_some_and(|dying| dying.just_fell) {
            continue;
        }
        let left = actor.hit_points.less(1);
        commands.entity(actor.entity).insert(left);
        if left.now == DEATH {
            kill(actor, table, commands);
        } else if actor.id.side() == Side::Party && actor.position.is_some() {
            table.tell(Event::Bled { who: actor.name.clone(), hit_points: left.now });
        }
    }
}

/// Any healing stops the bleeding, but only 1 hit point wakes the fallen.
pub fn heal(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Heal(patient, amount));
    let Some(patient) = actors.get(patient).filter(Actor::is_hurt) else { return };
    let HitPoints { now, most } = patient.hit_points;
    let healed = HitPoints { now: now.saturating_add_unsigned(amount).min(most), most };
    table.tell(Event::Healed { who: patient.name.clone(), by: healed.now.abs_diff(now) });
    let mut body = commands.entity(patient.entity);
    body.insert(healed);
    if healed.now <= 0 {
        body.insert(Dying::STABLE);
    } else if patient.dying.is_some() {
        body.remove::<Dying>();
        if patient.helpless().is_none() {
            table.tell(Event::Woke { who: patient.name.clone() });
        }
    }
}

impl Dying {
    pub const STABLE: Self = Self { bleeding: false, just_fell: false };
}
