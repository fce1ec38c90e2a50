//! Foraging: everyone who is able rolls the skill, and each success finds rations.
//! Two successes also find herbs, which are a use of the healer's kit.
//! Like any task it may lose the way, and `actions.rs` refuses it when the day's miles are spent.

use bevy::ecs::prelude::*;

use super::{fresh_food::FreshMeal, gathering, task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::{
    content::{Rations, Skill},
    dice::Advantage,
    game::{
        model::{GmTable, Goods, GroupCheck, Journey, RollPurpose, Scenario, Task, TaskSuccess},
        rules::{
            common::{dice_roller::DiceRoller, event_log::EventLog},
            items::stores::Stores,
        },
    },
};

pub const RULE: TaskRule = TaskRule {
    check: |_| Ok(()),
    roll,
    encounter_rolls: 1,
    on_success: |runner, success| runner.run_with(forage, success),
};

/// Barren ground gives disadvantage.
fn roll(travel: &TravelContext) -> Option<GroupCheck> {
    gathering::roll(Task::Forage, travel)
        .or_else(|| Some(travel.skill_check(Skill::Foraging, Advantage::DISADVANTAGE.when(travel.terrain().barren))))
}

fn forage(
    In(success): In<TaskSuccess>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    (mut stores, mut meal): (Stores, FreshMeal),
    table: Option<Res<GmTable>>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    meal.eat();
    let own = gathering::of(Task::Forage, scenario.procedure(table.is_some()));
    let rations = own.map_or(scenario.content.rules.wilderness.forage, |own| own.rations);
    let finds = 0..success.successes;
    let herbs = u32::from(finds.len() >= 2);
    events.push(task_rule::task_done(success, &journey, &scenario));
    let each = finds.map(|_| Rations(dice.amount(RollPurpose::Rations, rations)));
    stores.gain(Goods::Food(each.fold(Rations(0), |sum, more| sum + more)));
    stores.gain(Goods::Dressings(herbs));
}
