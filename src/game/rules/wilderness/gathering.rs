//! Under a GM's procedure, foraging or hunting may be one roll for the whole party.

use super::travel_context::TravelContext;
use crate::{
    game::model::{GroupCheck, Task, TurnAction},
    region::{Gathering, GatheringCost, Procedure},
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

/// The party gathers as it goes, which takes no time and gives up nothing.
pub fn is_free(action: TurnAction, procedure: &Procedure) -> bool {
    matches!(action, TurnAction::Task(task) if of(task, procedure).is_some_and(|own| own.costs == GatheringCost::Nothing))
}
