//! What all wilderness tasks have in common. Everyone who is able rolls, and one success is enough.

use bevy::ecs::prelude::*;

use super::{
    foraging, hunting, navigating, scouting, searching, task_rule::TaskRule, tracking, travel_context::Travel,
};
use crate::game::{
    model::{RollPurpose, Steps, Task, TaskSuccess, Turn, TurnAction, TurnOutcome, WildernessEvent, WildernessStep},
    rules::common::{dice_roller::DiceRoller, event_log::EventLog},
};

pub fn rule(task: Task) -> TaskRule {
    match task {
        Task::Navigate => navigating::RULE,
        Task::Scout => scouting::RULE,
        Task::Search => searching::RULE,
        Task::Forage => foraging::RULE,
        Task::Hunt => hunting::RULE,
        Task::Track => tracking::RULE,
    }
}

pub fn roll_task(travel: Travel, mut turn: ResMut<Turn>, mut dice: DiceRoller) {
    let (TurnAction::Task(task), TurnOutcome::Done) = (turn.action, turn.outcome) else { return };
    let travel = travel.context();
    turn.doers = match (rule(task).roll)(&travel) {
        Some(group) => dice.roll_for_each(RollPurpose::Skill(task.skill()), &group),
        // With no roll, it is credited to whoever found the way, or else to the best at it.
        None => {
            let best = travel.skills.members.iter().max_by_key(|(_, odds)| odds[task.skill() as usize]);
            turn.pathfinder.clone().or(best.map(|(who, _)| who.clone())).into_iter().collect()
        }
    };
    if turn.doers.is_empty() {
        turn.outcome = TurnOutcome::Failed;
    }
}

pub fn describe_task(turn: Res<Turn>, mut steps: ResMut<Steps>, events: EventLog) {
    let TurnAction::Task(task) = turn.action else { return };
    if let Some(who) = turn.doers.first() {
        steps.push_last(WildernessStep::FinishTask(TaskSuccess {
            task,
            who: who.clone(),
            successes: turn.doers.len(),
        }));
    } else if turn.outcome == TurnOutcome::Failed {
        events.push(WildernessEvent::TaskFailed(task));
    }
}
