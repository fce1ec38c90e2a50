//! A ruling changes a number, or gives an item. What it gives is no treasure, and earns nothing.

use bevy::ecs::prelude::*;

use crate::{
    content::{Gold, Rations},
    game::{
        model::{
            Blow, Career, CombatStep, Equipment, GroundItems, Health, HitPoints, Identification, ItemKnowledge,
            ItemState, LARGEST_RULING, Name, Refusal, Ruling, Scenario, SoloEvent, SoloRefusal, Steps, Supplies,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::require,
                roster::{ActorLookup, Actors},
            },
            items::identifying,
        },
    },
};

pub fn check(state: &GameState, ruling: &Ruling) -> Result<(), Refusal> {
    require(state.closing().is_none(), Refusal::Over)?;
    require(state.prompt().is_none(), state.not_now())?;
    let is_in_bounds = ruling.amount().is_none_or(|by| by != 0 && (-LARGEST_RULING..=LARGEST_RULING).contains(&by));
    let is_known = !matches!(ruling, Ruling::Gear(_, kind) if !state.content.items.contains_key(kind));
    let is_alive = ruling.subject().is_none_or(|who| state.actors().living_party().any(|member| member.id() == who));
    require(is_in_bounds && is_known && is_alive, SoloRefusal::BadRuling)
}

pub fn apply(
    In(ruling): In<Ruling>,
    mut members: Actors<(&Name, &mut Health, &mut Career, &mut Equipment)>,
    scenario: Res<Scenario>,
    (mut ground, mut knowledge): (ResMut<GroundItems>, ResMut<ItemKnowledge>),
    mut supplies: ResMut<Supplies>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let subject = ruling.subject().and_then(|who| members.by_id_mut(who));
    events.push(SoloEvent::Ruled { who: subject.as_ref().map(|subject| subject.0.clone()), ruling: ruling.clone() });
    match (ruling, subject) {
        (Ruling::Gold(by @ ..0), _) => drop(supplies.spend(Gold(by.unsigned_abs()))),
        (Ruling::Gold(by), _) => supplies.gold += Gold(by.unsigned_abs()),
        (Ruling::Food(by), _) => supplies.food = Rations(supplies.food.0.saturating_add_signed(by)),
        (Ruling::HitPoints(who, by @ ..0), _) => {
            steps.push_next(CombatStep::Wound(Blow::plain(who, by.unsigned_abs()))).then(CombatStep::TendTheDying);
        }
        (Ruling::HitPoints(who, by), _) => {
            steps.push_next(CombatStep::Heal(who, by.unsigned_abs()));
        }
        (Ruling::MostHitPoints(_, by), Some((_, mut health, ..))) => {
            let most = HitPoints::full(health.hit_points.most + by).most;
            let now = health.hit_points.now + if health.is_up() { by.max(0) } else { 0 };
            health.hit_points = HitPoints { now: now.min(most), most };
        }
        (Ruling::Experience(_, by), Some((_, _, mut career, _))) => career.xp = career.xp.saturating_add_signed(by),
        (Ruling::Gear(_, kind), Some((.., mut equipment))) => {
            let state =
                ItemState::of_new(&scenario.content.items[&kind], &mut scenario.fixed_dice(scenario.region.start, 0));
            let item = ground.new_item(&kind, state);
            identifying::learn(&mut knowledge, &item, Identification::Known, &scenario.content);
            equipment.add(item);
        }
        (Ruling::MostHitPoints(..) | Ruling::Experience(..) | Ruling::Gear(..), None) => {}
    }
}
