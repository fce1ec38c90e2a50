//! The oracle answers yes or no on a d6. A second d6 adds "but" on a 1, and "and" on a 6.

use bevy::ecs::prelude::*;

use crate::{
    dice::{Check, DiceExpr, Modifier},
    game::{
        model::{Likelihood, RollPurpose, SoloEvent, Twist},
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
};

pub fn ask(In((likelihood, question)): In<(Likelihood, String)>, mut dice: DiceRoller, events: EventLog) {
    let yes = dice.passes(RollPurpose::Oracle, None, Check::in_six(likelihood.odds()));
    let twist = match dice.amount(RollPurpose::Twist, DiceExpr::D6) {
        1 => Twist::But,
        6 => Twist::And,
        _ => Twist::Plain,
    };
    events.push(SoloEvent::OracleAnswered { question, likelihood, yes, twist });
}

pub fn roll_any_dice(In(wanted): In<DiceExpr>, mut dice: DiceRoller, events: EventLog) {
    events.push(SoloEvent::Rolled { dice: wanted, total: dice.total(RollPurpose::Dice, None, wanted, Modifier(0)) });
}
