//! What spells, poisons, deeds and gear leave on an actor, and for how long.

use bevy::ecs::prelude::*;

use crate::{content::Condition, dice::Modifier, game::model::common::Clock};

#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct Conditions {
    pub timed: Vec<(Condition, Until)>,
    /// These are derived from what is worn, and so are never saved.
    pub from_gear: Vec<Condition>,
}

/// A later end sorts after an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Until {
    /// It lasts to the end of this round, or of the fight.
    Round(u32),
    FightEnds,
    Time(Clock),
}

impl Conditions {
    pub fn iter(&self) -> impl Iterator<Item = Condition> + '_ {
        self.timed.iter().map(|&(condition, _)| condition).chain(self.from_gear.iter().copied())
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.timed.iter().any(|held| held.0 == condition) || self.from_gear.contains(&condition)
    }

    /// Gives the first condition that stops it from acting.
    pub fn helpless(&self) -> Option<Condition> {
        self.timed.iter().map(|held| held.0).find(|condition| condition.is_helpless())
    }

    pub fn shrug_off(&self, condition: Condition) -> bool {
        (condition.is_helpless() || condition == Condition::Fleeing) && self.has(Condition::Unshakable)
    }

    /// If it has the condition already, the later end holds.
    pub fn give(&mut self, condition: Condition, until: Until) {
        if self.shrug_off(condition) {
            return;
        }
        match self.timed.iter_mut().find(|held| held.0 == condition) {
            Some((_, end)) => *end = until.max(*end),
            None => self.timed.push((condition, until)),
        }
    }

    pub fn cure(&mut self, condition: Condition) {
        self.timed.retain(|held| held.0 != condition);
    }

    /// Gives what is added to armour class. Only the greatest ward counts.
    pub fn ward(&self) -> i32 {
        let each = self.iter().map(|condition| if let Condition::Warded(by) = condition { by.into() } else { 0 });
        each.max().unwrap_or(0)
    }

    /// Gives what is added to attack rolls and saves. Only the greatest blessing and the greatest curse count.
    pub fn luck(&self) -> Modifier {
        let each = self.iter().map(|condition| match condition {
            Condition::Blessed(by) => i32::from(by),
            Condition::Cursed(by) => -i32::from(by),
            _ => 0,
        });
        let (worst, best) = each.fold((0, 0), |(worst, best), by| (by.min(worst), by.max(best)));
        Modifier(worst + best)
    }
}
