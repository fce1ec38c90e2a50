//! Training a skill to N-in-6 takes N good weeks. A week is good on a d10 over N.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Abilities, Gold, Skill},
    dice::{Check, DiceExpr, Goal, InSix},
    game::{
        model::{ActorId, Career, CharacterRefusal, Name, Refusal, RollPurpose, Scenario, Skills, TownEvent, Trade},
        rules::{
            character::skills,
            common::{
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::require,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

const A_WEEK_OF_TRAINING: Gold = Gold(500);

/// The button's odds and the system both use this.
pub struct TrainingWeek {
    pub toward: u8,
    /// So many good weeks have been had already.
    pub done: u8,
    pub check: Check,
}

pub fn next_week(career: &Career, now: InSix, skill: Skill) -> TrainingWeek {
    let toward = now.0 + 1;
    let done = career.lessons.iter().filter(|&&lesson| lesson == skill).count().min(5) as u8;
    TrainingWeek { toward, done, check: Check::new(DiceExpr::new(1, 10), Goal::AtLeast(i32::from(toward) + 1)) }
}

pub fn quote(state: &GameState, market: Market, who: ActorId, skill: Skill) -> Result<Gold, Refusal> {
    market.check_has(Trade::Trainer, state.content)?;
    let party = state.adventurers();
    let pupil = party.target(who)?;
    require(pupil.is_able(), Refusal::CannotAct(pupil.name.clone()))?;
    require(skills::odds(pupil, skill, state.content).0 < 5, CharacterRefusal::NothingToLearn)?;
    Ok(A_WEEK_OF_TRAINING)
}

pub fn train(
    In((who, skill)): In<(ActorId, Skill)>,
    mut pupils: Actors<(&Name, &Abilities, &mut Career, &mut Skills)>,
    scenario: Res<Scenario>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, abilities, mut career, mut points)) = pupils.by_id_mut(who) else { return };
    let odds =
        |career: &Career, points: &Skills| skills::odds_from(career, abilities, points, skill, &scenario.content);
    let TrainingWeek { toward, done, check } = next_week(&career, odds(&career, &points), skill);
    let went_well = dice.passes(RollPurpose::Training, Some(name), check);
    let done = done + u8::from(went_well);
    career.lessons.extend(went_well.then_some(skill));
    if done >= toward {
        career.lessons.retain(|&lesson| lesson != skill);
        // Low strength swallows the first points of forcing doors.
        while odds(&career, &points).0 < toward.min(5) {
            points.0.push(skill);
        }
    }
    events.push(TownEvent::Trained { who: name.clone(), skill, went_well, done, toward });
}
