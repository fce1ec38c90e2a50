//! The four steps of a wilderness turn: decide, roll, describe and record.
//!
//! These are the manual's names. "Describe" is the step in which the rolls take effect, and it makes no text.
//! It may push steps, such as an arrival or an encounter. The schedule then stops before recording,
//! and runs again when they are over.

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

use super::{
    encounter_checks, food, getting_lost, hazards, miles, moving, own_procedure, raiding, sleep, tasks, time,
    travel_context::Travel, veering, weather,
};
use crate::game::{
    model::{
        EncounterStep, GmTable, Scenes, StandingOrders, Steps, Turn, TurnAction, TurnOutcome, TurnPhase, TurnStage,
        WildernessEvent, WildernessStep,
    },
    rules::common::{event_log::EventLog, runner},
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct WildernessTurn;

pub fn schedule() -> Schedule {
    let decide = (sleep::forget_disturbance, expire_scene, commit_to_action).chain();
    let roll = (
        weather::roll_weather,
        getting_lost::roll_to_keep_the_way.run_if(is_awake),
        (own_procedure::roll_event_die, veering::veer, own_procedure::note_the_hex_ahead)
            .chain()
            .run_if(resource_exists::<GmTable>),
        (tasks::roll_task, hazards::roll_to_cross).chain().run_if(is_awake),
        encounter_checks::roll_for_encounters,
        own_procedure::note_the_checks_made.run_if(resource_exists::<GmTable>),
    )
        .chain();
    let describe = (
        (
            tell_if_unfinished,
            getting_lost::lose_or_keep_the_way,
            moving::move_party,
            tasks::describe_task,
            raiding::approach_lair,
            (hazards::pass_hazard, hazards::suffer_hazard).chain().run_if(is_crossing),
        )
            .chain()
            .run_if(is_awake),
        sleep::make_camp,
        queue_interruptions,
    )
        .chain();
    let at_dawn = (
        time::tell_of_dawn,
        (own_procedure::tell_of_dated_events, own_procedure::roll_the_days_weather)
            .chain()
            .run_if(resource_exists::<GmTable>),
        food::buy_meals,
        food::eat,
        food::eat_on_paper,
        time::begin_day,
        time::recover_from_drain,
        time::recharge_items,
    )
        .chain();
    let record = (
        veering::draw_what_is_new.run_if(resource_exists::<GmTable>),
        miles::spend_miles,
        sleep::take_rest,
        weather::change_weather,
        time::advance_clock,
        at_dawn.run_if(is_dawn),
        end_turn,
    )
        .chain();

    let mut schedule = runner::strict_schedule(WildernessTurn);
    schedule.configure_sets((TurnPhase::Decide, TurnPhase::Roll, TurnPhase::Describe, TurnPhase::Record).chain());
    schedule.add_systems((
        (decide.in_set(TurnPhase::Decide), roll.in_set(TurnPhase::Roll), describe.in_set(TurnPhase::Describe))
            .run_if(is_new),
        record.in_set(TurnPhase::Record).run_if(nothing_interrupts),
    ));
    schedule
}

fn is_new(turn: Res<Turn>) -> bool {
    turn.stage == TurnStage::New
}

fn nothing_interrupts(steps: Res<Steps>) -> bool {
    steps.is_empty()
}

fn is_awake(turn: Res<Turn>) -> bool {
    !matches!(turn.action, TurnAction::Rest | TurnAction::SmallJobs(_))
}

fn is_crossing(turn: Res<Turn>) -> bool {
    turn.action == TurnAction::CrossHazard
}

fn is_dawn(has_dawned: Res<time::HasDawned>) -> bool {
    has_dawned.0
}

/// A scene by the way that has not been played is left behind.
fn expire_scene(mut scenes: ResMut<Scenes>, mut orders: ResMut<StandingOrders>) {
    if scenes.happening.is_some() {
        orders.suspended = None;
        scenes.close_happening();
    }
}

/// An action that the day's miles cannot pay for is left unfinished, and none of its own dice are thrown.
fn commit_to_action(travel: Travel, mut turn: ResMut<Turn>, events: EventLog) {
    let travel = travel.context();
    events.push(WildernessEvent::TurnBegan { clock: travel.clock, action: turn.action, at: travel.journey.at });
    let owing = miles::cost(&travel, turn.action) - travel.journey.paid_toward(turn.action);
    turn.miles = owing.min(miles::payable(&travel));
    if turn.miles < owing {
        turn.outcome = TurnOutcome::Unfinished;
    }
}

fn tell_if_unfinished(turn: Res<Turn>, events: EventLog) {
    if turn.outcome == TurnOutcome::Unfinished {
        events.push(WildernessEvent::Unfinished);
    }
}

fn queue_interruptions(mut turn: ResMut<Turn>, mut steps: ResMut<Steps>) {
    turn.stage = TurnStage::Described;
    for _ in 0..turn.encounters {
        steps.push_last(EncounterStep::Wander);
    }
    if !steps.is_empty() {
        steps.push_last(WildernessStep::ResumeTurn);
    }
}

fn end_turn(mut turn: ResMut<Turn>, mut steps: ResMut<Steps>, table: Option<ResMut<GmTable>>) {
    if let Some(mut table) = table {
        table.wants_signs = false;
    }
    if let TurnAction::SmallJobs(overrun) = std::mem::take(&mut *turn).action {
        steps.push_last(WildernessStep::PassTime(overrun));
    }
}
