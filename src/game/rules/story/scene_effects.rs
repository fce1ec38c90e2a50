//! What comes of a choice in a scene, or of a trap.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Gold, HitEffect, Rations, SceneEffect},
    dice::Dice,
    game::{
        model::{
            ActorId, Affliction, Blow, Cast, CharacterEvent, CharacterStep, Clock, CombatEvent, CombatStep, Conditions,
            Dealing, DealingKind, EncounterStep, Factions, Fatigue, Feat, Goods, ItemEvent, ItemStep, Journey, Loot,
            Meeting, RollPurpose, Scenario, Step, Steps, StoryStep, Until, WildernessEvent, WildernessStep, XpSource,
        },
        rules::{
            common::{
                actor_queries::ActorData, dice_roller::DiceRoller, edits::Edits, event_log::EventLog, roster::Roster,
            },
            country::factions,
            items::{stores::Stores, treasure},
            wilderness::getting_lost,
        },
    },
};

/// What is found below ground is fixed by the room, and above ground by the hour.
fn loot_dice(scenario: &Scenario, journey: &Journey, clock: Clock) -> Dice {
    match &journey.below {
        Some(visit) => scenario.fixed_dice(journey.at, u32::from(visit.room.0) << 20),
        None => treasure::dice_for(scenario, journey.at, clock),
    }
}

pub fn apply(
    In((who, effect)): In<(ActorId, SceneEffect)>,
    (actors, mut conditions): (Query<ActorData>, Edits<Conditions>),
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (mut journey, mut fatigue, mut all_factions): (ResMut<Journey>, ResMut<Fatigue>, ResMut<Factions>),
    mut stores: Stores,
    mut steps: ResMut<Steps>,
    (mut dice, events): (DiceRoller, EventLog),
) {
    let content = &*scenario.content;
    let party = Roster::of(&actors);
    let Some(actor) = party.get(who) else { return };
    let mut loot = Loot::default();
    let mut next: Vec<Step> = Vec::new();
    match effect {
        SceneEffect::Gain(boon) => next.push(WildernessStep::GainBoon(boon).into()),
        SceneEffect::Treasure(id) => {
            treasure::add_treasure(&mut loot, &id, 1, content, &mut loot_dice(&scenario, &journey, *clock))
        }
        SceneEffect::Item(id) => {
            treasure::add_item(&mut loot, &id, content, &mut loot_dice(&scenario, &journey, *clock))
        }
        SceneEffect::Charm(condition, hours) => {
            conditions.give(actor, condition, Until::Time(clock.after_hours(hours.into())));
            events.push(CharacterEvent::ConditionGainedFor { who: actor.name.clone(), condition, hours });
        }
        SceneEffect::Feat => next.push(CharacterStep::Earn(XpSource::Feat(Feat::Scene)).into()),
        SceneEffect::Favour(by) => {
            let kind = if by > 0 { DealingKind::Pleased } else { DealingKind::Offended };
            factions::tell_the_nearest(&mut all_factions, Dealing { kind, at: journey.at }, &scenario, &events);
        }
        SceneEffect::Hurt(damage) | SceneEffect::HurtAll(damage) => {
            for victim in
                party.able_party().filter(|victim| victim.id() == who || matches!(effect, SceneEffect::HurtAll(_)))
            {
                let damage = dice.amount(RollPurpose::Damage, damage).max(1);
                events.push(CombatEvent::Hurt { who: victim.name.clone(), damage });
                steps.push_next(CombatStep::OfferShield(Blow::plain(victim.id(), damage)));
            }
        }
        SceneEffect::Poison => {
            next.push(CombatStep::Afflict(Affliction { victim: who, rider: HitEffect::Poison, from: None }).into())
        }
        SceneEffect::LoseFood(lost) => stores.lose_food(Rations(dice.amount(RollPurpose::Rations, lost))),
        SceneEffect::LoseGold(lost) => stores.lose_gold(Gold(dice.amount(RollPurpose::Gold, lost))),
        SceneEffect::LoseMiles(miles) => {
            journey.miles_today += miles;
            events.push(ItemEvent::Lost(Goods::Miles(miles)));
        }
        SceneEffect::Exhaust => {
            fatigue.exhausted = true;
            events.push(WildernessEvent::Exhausted);
        }
        SceneEffect::Lost if getting_lost::has_a_guide(&journey, &scenario) => {
            events.push(WildernessEvent::FoundWay { who: "The guide".into() });
        }
        SceneEffect::Lost if party.party_has_condition(Condition::Guided) => {
            events.push(WildernessEvent::FoundWay { who: actor.name.clone() });
        }
        SceneEffect::Lost => {
            journey.lost = true;
            events.push(WildernessEvent::BecameLost(scenario.terrain_id(journey.at).clone()));
        }
        SceneEffect::Story(effect) => next.push(StoryStep::ApplyStoryEffect(effect, Cast::default()).into()),
        SceneEffect::Meet(creature, count) => {
            next.extend(party.anyone_able().then(|| EncounterStep::Meet(Meeting::by_chance(creature, count)).into()));
        }
    }
    steps.push_all_next(next).then_all((!loot.0.is_empty()).then_some(ItemStep::TakeLoot(loot)));
}
