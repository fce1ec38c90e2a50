//! Step 2: after the weather, rolls for losing the way, for the task, and for an encounter.

use bevy::ecs::prelude::*;

use super::{
    Action, Footing, Surveyor,
    turn::{Outcome, Phase},
};
use crate::{
    content::Skill,
    game::{Purpose, steps::Steps, table::Table},
};

pub fn roll_to_keep_the_way(mut steps: ResMut<Steps>, mut table: Table, surveyor: Surveyor) {
    let Some(turn) = steps.turn().filter(|turn| turn.outcome == Outcome::Done) else { return };
    let Footing::Risky { stray, navigators } = surveyor.survey().forecast(turn.action).footing else { return };
    if table.passes(Purpose::Straying, None, stray) {
        turn.pathfinder = table.attempt(Purpose::Skill(Skill::Navigating), &navigators).into_iter().next();
        if turn.pathfinder.is_none() {
            turn.outcome = Outcome::Strayed;
        }
    }
}

pub fn roll_for_the_task(mut steps: ResMut<Steps>, mut table: Table, surveyor: Surveyor) {
    let Some(turn) = steps
        .turn()
        .filter(|turn| turn.outcome == Outcome::Done && matches!(turn.action, Action::Task(_) | Action::Cross))
    else {
        return;
    };
    let survey = surveyor.survey();
    let forecast = survey.forecast(turn.action);
    let failed = match (turn.action, forecast.task, forecast.mishap) {
        (Action::Task(task), Some(trial), _) => {
            turn.doers = table.attempt(Purpose::Skill(task.skill()), &trial);
            turn.doers.is_empty()
        }
        (Action::Task(task), None, _) => {
            let best = survey.skills.members.iter().max_by_key(|(_, odds)| odds[task.skill() as usize]);
            turn.doers.extend(turn.pathfinder.clone().or(best.map(|(who, _)| who.clone())));
            false
        }
        (_, _, mishap) => {
            let (skill, trial) = survey.hazard_rescue();
            mishap.is_some_and(|mishap| table.passes(Purpose::Hazard, None, mishap)) && !table.rescue(skill, trial)
        }
    };
    if failed {
        turn.outcome = Outcome::Failed;
    }
}

/// By the hex where the turn ends.
pub fn roll_for_encounters(mut steps: ResMut<Steps>, mut table: Table, surveyor: Surveyor) {
    let Some(turn) = steps.turn() else { return };
    turn.phase = Phase::Describe;
    let survey = surveyor.survey();
    let ends_in = match turn.action {
        Action::Move(to) if turn.outcome == Outcome::Done => to,
        _ => survey.journey.at,
    };
    if survey.setting.is_settled(ends_in) || survey.skills.members.is_empty() {
        return;
    }
    let check = survey.encounter_check(survey.setting.terrain(ends_in), ends_in);
    for _ in 0..survey.forecast(turn.action).encounter_rolls {
        turn.encounters += u8::from(table.passes(Purpose::Encounter, None, check));
    }
}
