//! The dice of play. Every roll is logged as an event.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::event_log::CommandLog;
use crate::{
    content::ClassSkill,
    dice::{Advantage, Check, Dice, DiceExpr, InSix, Modifier, Roll},
    game::model::{CharacterEvent, Event, GivenRoll, GroupCheck, Name, RollPurpose},
};

#[derive(SystemParam)]
pub struct DiceRoller<'w> {
    dice: ResMut<'w, Dice>,
    log: Res<'w, CommandLog>,
}

impl DiceRoller<'_> {
    /// Puts in any faces that the GM has given, logs the roll, and gives what `read` makes of it.
    fn log<T>(&mut self, purpose: RollPurpose, who: Option<&Name>, mut roll: Roll, read: fn(&Roll) -> T) -> T {
        let mut events = self.log.events();
        let is_alike = |event: &&Event| matches!(event, Event::Roll { purpose: same, .. } if *same == purpose);
        let is_for_it = |given: &&GivenRoll| {
            (given.purpose, given.dice) == (purpose, roll.dice)
                && given.earlier == events.iter().filter(is_alike).count()
        };
        if let Some(given) = self.log.given_rolls.iter().rfind(is_for_it) {
            if given.faces.is_empty() && roll.goal.take().is_some() {
                roll.faces.clear();
            }
            for (face, given) in roll.faces.iter_mut().zip(&given.faces) {
                *face = (*given).clamp(1, roll.dice.sides());
            }
        }
        let result = read(&roll);
        events.push(Event::Roll { purpose, who: who.cloned(), roll });
        result
    }

    pub fn roll(&mut self, purpose: RollPurpose, who: Option<&Name>, check: Check) -> Roll {
        let roll = self.dice.test(check);
        self.log(purpose, who, roll, Roll::clone)
    }

    pub fn passes(&mut self, purpose: RollPurpose, who: Option<&Name>, check: Check) -> bool {
        let roll = self.dice.test(check);
        self.log(purpose, who, roll, Roll::succeeded)
    }

    /// Everyone in the group rolls. Gives those who succeed.
    pub fn roll_for_each(&mut self, purpose: RollPurpose, group: &GroupCheck) -> Vec<Name> {
        let passed = group.0.iter().filter(|(who, check)| self.passes(purpose, Some(who), *check));
        passed.map(|(who, _)| who.clone()).collect()
    }

    /// Rolls a class skill that can make a failure good, and tells who managed it.
    pub fn second_chance(&mut self, skill: ClassSkill, group: &GroupCheck) -> bool {
        let first = self.roll_for_each(RollPurpose::ClassSkill(skill), group).into_iter().next();
        let Some(who) = first else { return false };
        self.log.events().push(CharacterEvent::ClassSkillUsed { who, skill }.into());
        true
    }

    pub fn total(&mut self, purpose: RollPurpose, who: Option<&Name>, dice: DiceExpr, modifier: Modifier) -> i32 {
        self.total_with(Advantage::NONE, purpose, who, dice, modifier)
    }

    pub fn total_with(
        &mut self,
        edge: Advantage,
        purpose: RollPurpose,
        who: Option<&Name>,
        dice: DiceExpr,
        modifier: Modifier,
    ) -> i32 {
        let roll = self.dice.roll(dice, modifier, edge);
        self.log(purpose, who, roll, Roll::total)
    }

    /// An amount is never less than 0.
    pub fn amount(&mut self, purpose: RollPurpose, dice: DiceExpr) -> u32 {
        self.total(purpose, None, dice, Modifier(0)).max(0).cast_unsigned()
    }

    pub fn passes_secretly(&mut self, odds: InSix) -> bool {
        self.passes(RollPurpose::Secret, None, Check::in_six(odds))
    }

    /// Draws one of `entries` by its weight. No die is thrown for a foregone result.
    pub fn draw<T>(&mut self, purpose: RollPurpose, entries: impl IntoIterator<Item = (u32, T)>) -> Option<T> {
        let entries: Vec<_> = entries.into_iter().filter(|entry| entry.0 > 0).collect();
        let total = entries.iter().map(|entry| entry.0).sum();
        let face = if entries.len() > 1 { self.amount(purpose, DiceExpr::new(1, total)) } else { 1 };
        let mut reached = 0;
        entries.into_iter().find_map(|(weight, entry)| {
            reached += weight;
            (face <= reached).then_some(entry)
        })
    }

    /// Draws one of `entries` in secret, with each as likely as the next.
    pub fn pick<T>(&mut self, entries: impl IntoIterator<Item = T>) -> Option<T> {
        self.draw(RollPurpose::Secret, entries.into_iter().map(|entry| (1, entry)))
    }
}
