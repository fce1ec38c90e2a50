//! Under a GM's procedure, foraging or hunting may be one roll for the whole party, and a task may cost no travel.

use super::travel_context::TravelContext;
use crate::{
    game::model::{GroupCheck, Task, TurnAction},
    region::{Gathering, Procedure, TaskCost},
};

pub fn of(task: Task, procedure: &Procedure) -> Option<&Gathering> {
    match task {
        Task::Forage => procedure.foraging.as_ref(),
        Task::Hunt => procedure.hunting.as_ref(),
        _ => None,
    }
}

pub fn roll(task: Task, travel: &TravelContext) -> Option<GroupCheck> {
    let check = of(task, travel.procedure())?.odds.check(travel.terrain(), travel.content);
    Some(GroupCheck(vec![("The party".into(), check)]))
}

/// Gives `None` for an action that is not a task.
pub fn cost_of(action: TurnAction, procedure: &Procedure) -> Option<TaskCost> {
    let TurnAction::Task(task) = action else { return None };
    Some(of(task, procedure).map_or(procedure.travel.tasks_cost, |own| own.costs))
}

/// The party does it as it goes, which takes no time.
pub fn is_free(action: TurnAction, procedure: &Procedure) -> bool {
    cost_of(action, procedure) == Some(TaskCost::Nothing)
}
