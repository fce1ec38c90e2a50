//! What spells, poisons and deeds leave on a fighter, and for how long.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Actors;
use crate::{
    content::{Condition, Lasting},
    game::{Clock, Event, table::Table},
};

#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Conditions(Vec<(Condition, Until)>);

/// The later the longer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Until {
    /// The end of this round, or of the fight.
    Round(u32),
    FightEnds,
    Time(Clock),
}

impl Until {
    pub fn after(lasting: Lasting, clock: Clock, round: u32) -> Self {
        match lasting {
            Lasting::Rounds(rounds) => Self::Round(round + u32::from(rounds)),
            Lasting::Fight => Self::FightEnds,
            Lasting::Hours(hours) => Self::Time(clock.after_hours(hours.into())),
        }
    }
}

impl Conditions {
    pub fn iter(&self) -> impl Iterator<Item = Condition> + '_ {
        self.0.iter().map(|&(condition, _)| condition)
    }

    /// Those whose time is up.
    pub fn lapsed(&self, is_over: impl Fn(Until) -> bool) -> impl Iterator<Item = Condition> {
        self.0.iter().filter(move |&&(_, until)| is_over(until)).map(|&(condition, _)| condition)
    }
}

pub trait Affect {
    /// Given again, the later end holds.
    fn give(&mut self, condition: Condition, until: Until);
    fn cure(&mut self, condition: Condition);
}

impl Affect for EntityCommands<'_> {
    fn give(&mut self, condition: Condition, until: Until) {
        self.entry::<Conditions>().and_modify(move |mut conditions| {
            match conditions.0.iter_mut().find(|held| held.0 == condition) {
                Some((_, end)) => *end = until.max(*end),
                None => conditions.0.push((condition, until)),
            }
        });
    }

    fn cure(&mut self, condition: Condition) {
        self.entry::<Conditions>().and_modify(move |mut conditions| conditions.0.retain(|held| held.0 != condition));
    }
}

/// Ends the conditions whose time is up, and tells of those that matter.
pub fn lift_conditions(actors: &Actors, is_over: impl Fn(Until) -> bool, table: &mut Table, commands: &mut Commands) {
    for actor in actors.company().iter() {
        for condition in actor.conditions.lapsed(&is_over) {
            commands.entity(actor.entity).cure(condition);
            let unseen = actor.position.is_none()
                && (actor.sheet.is_none() || !condition.is_helpless() && !condition.is_for_the_trail());
            if actor.is_up() && !unseen && condition != Condition::Exposed {
                table.tell(Event::Freed { who: vec![actor.name.clone()], condition });
            }
        }
    }
}
