//! Step 1: the party commits to an action.

use bevy::ecs::prelude::*;

use super::{
    Fatigue, Journey, Surveyor,
    journey::March,
    turn::{Outcome, Phase},
};
use crate::game::{
    Event,
    steps::{Step, Steps, take_step},
    table::Table,
};

pub fn commit_to_action(mut steps: ResMut<Steps>, mut table: Table, surveyor: Surveyor) {
    let Some(turn) = steps.turn() else { return };
    let survey = surveyor.survey();
    table.tell(Event::TurnBegan { clock: survey.clock, action: turn.action, at: survey.journey.at });
    let owing = survey.forecast(turn.action).miles - survey.journey.paid_toward(turn.action);
    turn.miles = owing.min(survey.miles_left());
    if turn.miles < owing {
        turn.outcome = Outcome::Unfinished;
    }
    turn.phase = Phase::Roll;
}

pub fn force_march(mut steps: ResMut<Steps>, mut table: Table, mut journey: Single<&mut Journey>) {
    take_step!(steps, Step::ForceMarch);
    journey.march = March::Forced;
    table.tell(Event::ForcedMarch);
}

/// A fight between turns ends the rest before it, and does not spoil the one after.
pub fn settle_down(mut fatigue: Single<&mut Fatigue>) {
    fatigue.half_rested &= !std::mem::take(&mut fatigue.disturbed);
}
