//! The steps of travel in the wilderness.

use super::turn::{Task, TurnAction};
use crate::{
    content::{Benefit, Id, Weather},
    game::model::common::{ActorId, Minutes, Name},
    region::{HexNumber, SiteRef},
};

#[derive(Debug, Clone, PartialEq)]
pub enum WildernessStep {
    BeginTurn(TurnAction),
    /// Records the turn, once whatever interrupted it is over.
    ResumeTurn,
    FinishTask(TaskSuccess),
    Arrive(HexNumber),
    Discover(SiteRef),
    GainBoon(Benefit),
    ForceMarch,
    SetWeather(Id<Weather>),
    /// A spell of this character's shows the way.
    ShowTheWay(Name),
    /// Rolls the healing of a night's sleep.
    HealInSleep(ActorId),
    /// No step may lie under this one, since it may begin a turn.
    PassTime(Minutes),
}

#[derive(Debug, Clone, PartialEq)]
pub struct TaskSuccess {
    pub task: Task,
    /// This character was the first to succeed.
    pub who: Name,
    pub successes: usize,
}
