//! The passing of time, and what each dawn renews.

use bevy::ecs::prelude::*;

use super::{
    gathering, miles,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::{Abilities, Miles, Uses},
    game::{
        model::{
            Career, CharacterEvent, Clock, Drain, Equipment, Fatigue, GmTable, Health, ItemInstance, ItemState,
            Journey, March, Minutes, Name, Scenario, Steps, Turn, TurnAction, Until, WildernessEvent, WildernessStep,
        },
        rules::{
            character::conditions::ConditionTimers,
            common::{
                event_log::EventLog,
                roster::{ActorLookup, Actors},
            },
        },
    },
    region::{TaskCost, TurnLength},
};

/// Minutes that reach the end of a turn have that turn recorded like any other.
pub fn pass_minutes(
    In(minutes): In<Minutes>,
    (scenario, table): (Res<Scenario>, Option<Res<GmTable>>),
    mut clock: ResMut<Clock>,
    mut steps: ResMut<Steps>,
) {
    let procedure = scenario.procedure(table.is_some());
    match clock.overrun(minutes, procedure) {
        Some(overrun) => {
            *clock = clock.start_of_watch(procedure);
            steps.push_next(WildernessStep::BeginTurn(TurnAction::SmallJobs(overrun)));
        }
        None => *clock = clock.after(minutes),
    }
}

/// Where actions take their share of the day, rest runs to the end of its watch, and no turn runs past dawn.
fn end_of_turn(travel: &TravelContext, action: TurnAction, paid: Miles) -> Clock {
    let (procedure, now) = (travel.procedure(), travel.clock);
    let watch = Minutes(procedure.minutes_a_watch());
    match (procedure.travel.takes, action) {
        (TurnLength::Watch, _) if gathering::is_free(action, procedure) => now,
        (TurnLength::Watch, _) => now.after(watch),
        (TurnLength::Share, TurnAction::Rest | TurnAction::SmallJobs(_)) => now.start_of_watch(procedure).after(watch),
        (TurnLength::Share, action) if gathering::cost_of(action, procedure) == Some(TaskCost::Watch) => {
            now.after(watch).min(now.dawn_in(1))
        }
        (TurnLength::Share, _) => {
            let allowed = miles::allowance(travel.journey, travel.pace).0.max(1);
            now.after(Minutes(procedure.minutes_of_daylight() * paid.0 / allowed)).min(now.dawn_in(1))
        }
    }
}

/// Gives how many watches begin during a turn that pays so much.
pub fn watches_begun(travel: &TravelContext, action: TurnAction, paid: Miles) -> u8 {
    let begun_before = |clock: Clock| clock.watches_begun(travel.procedure());
    (begun_before(end_of_turn(travel, action, paid)) - begun_before(travel.clock)) as u8
}

/// The turn that is being recorded has reached another day.
#[derive(Resource, Default)]
pub struct HasDawned(pub bool);

pub fn advance_clock(
    mut now: ParamSet<(Travel, ResMut<Clock>)>,
    turn: Res<Turn>,
    mut has_dawned: ResMut<HasDawned>,
    mut timers: ConditionTimers,
) {
    let end = end_of_turn(&now.p0().context(), turn.action, turn.miles);
    let mut clock = now.p1();
    has_dawned.0 = std::mem::replace(&mut *clock, end).day() < end.day();
    timers.expire(|until| matches!(until, Until::Time(end) if end <= *clock));
}

pub fn tell_of_dawn(clock: Res<Clock>, events: EventLog) {
    events.push(WildernessEvent::DayBegan(*clock));
}

/// The miles are renewed, and a party that has not slept is exhausted.
pub fn begin_day(
    members: Query<&Health, With<Career>>,
    (scenario, table): (Res<Scenario>, Option<Res<GmTable>>),
    clock: Res<Clock>,
    mut journey: ResMut<Journey>,
    mut fatigue: ResMut<Fatigue>,
    events: EventLog,
) {
    if table.is_none() && members.iter().all(Health::is_gone) {
        return;
    }
    journey.miles_today = Miles(0);
    let must_rest = journey.march == March::Forced && scenario.procedure(table.is_some()).travel.rests_after_a_march;
    journey.march = if must_rest { March::Recovering } else { March::Ordinary };
    if journey.march == March::Recovering {
        events.push(WildernessEvent::RestDay);
    }
    journey.tracks.take_if(|tracks| tracks.day.saturating_add(1) < clock.day());
    if !std::mem::take(&mut fatigue.slept_today) && scenario.procedure(table.is_some()).needs_sleep {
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
