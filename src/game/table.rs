//! Where dice are thrown and events are told.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Actor, Event, Name, Purpose};
use crate::{
    content::{ClassSkill, Content},
    dice::{Chance, Check, Dice, DiceExpr, Edge, InSix, Modifier, Roll},
};

/// The events of the command under way, and the faces that the GM has given for its rolls.
#[derive(Resource, Default)]
pub struct Log {
    pub events: Vec<Event>,
    pub overrules: Vec<Overrule>,
}

/// The dice are still thrown, so that the other rolls fall as they would have.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Overrule {
    pub purpose: Purpose,
    /// So many rolls for that purpose come before it.
    pub earlier: usize,
    pub faces: Vec<u32>,
}

#[derive(SystemParam)]
pub struct Table<'w> {
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, Log>,
}

/// A roll that several characters each make, where one success is enough.
#[derive(Debug, Clone, Default)]
pub struct Trial(pub Vec<(Name, Check)>);

impl Trial {
    pub fn chance(&self) -> Chance {
        Chance::any(self.0.iter().map(|(_, check)| check.chance()))
    }
}

impl Table<'_> {
    pub fn tell(&mut self, event: Event) {
        self.log.events.push(event);
    }

    fn show(&mut self, purpose: Purpose, who: Option<&Name>, mut roll: Roll) -> Roll {
        let earlier = || {
            self.log
                .events
                .iter()
                .filter(|event| matches!(event, Event::Roll { purpose: same, .. } if *same == purpose))
                .count()
        };
        for given in self.log.overrules.iter().filter(|given| given.purpose == purpose && given.earlier == earlier()) {
            for (face, given) in roll.faces.iter_mut().zip(&given.faces) {
                *face = (*given).clamp(1, roll.dice.sides());
            }
        }
        self.tell(Event::Roll { purpose, who: who.cloned(), roll: roll.clone() });
        roll
    }

    pub fn test(&mut self, purpose: Purpose, who: Option<&Name>, check: Check) -> Roll {
        let roll = self.dice.test(check);
        self.show(purpose, who, roll)
    }

    pub fn passes(&mut self, purpose: Purpose, who: Option<&Name>, check: Check) -> bool {
        self.test(purpose, who, check).succeeded()
    }

    /// Those who succeed.
    pub fn attempt(&mut self, purpose: Purpose, trial: &Trial) -> Vec<Name> {
        let passed = trial.0.iter().filter(|(who, check)| self.passes(purpose, Some(who), *check));
        passed.map(|(who, _)| who.clone()).collect()
    }

    /// A class skill's roll, for one who has it.
    pub fn second_chance(&mut self, actor: &Actor, skill: ClassSkill, content: &Content) -> bool {
        self.rescue(
            skill,
            &Trial(actor.class_check(skill, content).map(|check| (actor.name.clone(), check)).into_iter().collect()),
        )
    }

    pub fn rescue(&mut self, skill: ClassSkill, trial: &Trial) -> bool {
        let saviour = self.attempt(Purpose::ClassSkill(skill), trial).into_iter().next();
        saviour.map(|who| self.tell(Event::Skilled { who, skill })).is_some()
    }

    pub fn total(
        &mut self,
        purpose: Purpose,
        who: Option<&Name>,
        dice: DiceExpr,
        modifier: Modifier,
        edge: Edge,
    ) -> i32 {
        let roll = self.dice.roll(dice, modifier, edge);
        self.show(purpose, who, roll).total()
    }

    pub fn amount(&mut self, purpose: Purpose, dice: DiceExpr) -> u32 {
        self.total(purpose, None, dice, Modifier(0), Edge::NONE).max(0).cast_unsigned()
    }

    pub fn secretly(&mut self, odds: InSix) -> bool {
        self.passes(Purpose::Secret, None, Check::in_six(odds))
    }

    pub fn draw<T>(&mut self, entries: impl IntoIterator<Item = (u32, T)>) -> Option<T> {
        self.draw_for(Purpose::Secret, entries)
    }

    /// One of `entries`, by weight. No die is thrown for a foregone result.
    pub fn draw_for<T>(&mut self, purpose: Purpose, entries: impl IntoIterator<Item = (u32, T)>) -> Option<T> {
        let entries: Vec<_> = entries.into_iter().filter(|entry| entry.0 > 0).collect();
        let total = entries.iter().map(|entry| entry.0).sum();
        let face = if entries.len() > 1 { self.amount(purpose, DiceExpr::new(1, total)) } else { 1 };
        let mut reached = 0;
        entries.into_iter().find_map(|(weight, entry)| {
            reached += weight;
            (face <= reached).then_some(entry)
        })
    }

    pub fn pick<T>(&mut self, entries: impl IntoIterator<Item = T>) -> Option<T> {
        self.draw(entries.into_iter().map(|entry| (1, entry)))
    }
}
