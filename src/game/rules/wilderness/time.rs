//! The passing of time, and what each dawn renews.

use bevy::ecs::prelude::*;

use crate::{
    content::{Abilities, Miles, Uses},
    game::{
        model::{
            Career, CharacterEvent, Clock, Drain, Equipment, Fatigue, GmTable, Health, ItemInstance, ItemState,
            Journey, March, Minutes, Name, Scenario, Steps, TurnAction, Until, WildernessEvent, WildernessStep,
        },
        rules::{
            character::conditions::ConditionTimers,
            common::{
                event_log::EventLog,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

/// Minutes that reach the end of a turn have that turn recorded like any other.
pub fn pass_minutes(In(minutes): In<Minutes>, mut clock: ResMut<Clock>, mut steps: ResMut<Steps>) {
    match clock.overrun(minutes) {
        Some(overrun) => {
            *clock = clock.start_of_turn();
            steps.push_next(WildernessStep::BeginTurn(TurnAction::SmallJobs(overrun)));
        }
        None => *clock = clock.after(minutes),
    }
}

pub fn advance_clock(mut clock: ResMut<Clock>, mut timers: ConditionTimers) {
    *clock = clock.after_a_turn();
    timers.expire(|until| matches!(until, Until::Time(end) if end <= *clock));
}

pub fn tell_of_dawn(clock: Res<Clock>, events: EventLog) {
    events.push(WildernessEvent::DayBegan(*clock));
}

/// The miles are renewed, and a party that has not slept is exhausted.
pub fn begin_day(
    members: Query<&Health, With<Career>>,
    table: Option<Res<GmTable>>,
    clock: Res<Clock>,
    mut journey: ResMut<Journey>,
    mut fatigue: ResMut<Fatigue>,
    events: EventLog,
) {
    if table.is_none() && members.iter().all(Health::is_gone) {
        return;
    }
    journey.miles_today = Miles(0);
    journey.march = if journey.march == March::Forced { March::Recovering } else { March::Ordinary };
    if journey.march == March::Recovering {
        events.push(WildernessEvent::RestDay);
    }
    journey.tracks.take_if(|tracks| tracks.day + 1 < clock.day());
    if !std::mem::take(&mut fatigue.slept_today) {
        fatigue.exhausted = true;
        events.push(WildernessEvent::Exhausted);
    }
}

/// One drained point returns each dawn.
pub fn recover_from_drain(mut members: Actors<(&Name, &Health, &mut Abilities, &mut Drain)>, events: EventLog) {
    for (_, (name, health, mut abilities, mut drain)) in members.in_order_mut() {
        if !health.is_gone()
            && let Some(ability) = drain.points.pop()
        {
            *abilities = abilities.changed(ability, 1);
            events.push(CharacterEvent::DrainRecovered { who: name.clone(), ability });
        }
    }
}

/// What works once a day works again from dawn.
pub fn recharge_items(mut outfits: Query<&mut Equipment>, scenario: Res<Scenario>) {
    let is_spent =
        |item: &ItemInstance| item.state == ItemState::Charges(0) && item.data(&scenario.content).uses == Uses::Daily;
    for mut equipment in outfits.iter_mut().filter(|equipment| equipment.items.iter().any(is_spent)) {
        for item in equipment.items.iter_mut().filter(|item| is_spent(item)) {
            item.state = ItemState::Charges(1);
        }
    }
}
