//! Hunting takes a missile weapon, and rolls twice for encounters. Any success makes one kill, and then the
//! hex is hunted out for a while.

use bevy::ecs::prelude::*;

use super::{fresh_food::FreshMeal, gathering, task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::{
    content::{Rations, Skill},
    dice::Advantage,
    game::{
        model::{
            Clock, GmTable, Goods, GroupCheck, Journey, PartyMap, Refusal, RollPurpose, Scenario, Task, TaskSuccess,
            WildernessRefusal,
        },
        rules::{
            common::{dice_roller::DiceRoller, event_log::EventLog, plan::require},
            items::stores::Stores,
        },
    },
};

pub const RULE: TaskRule =
    TaskRule { check, roll, encounter_rolls: 2, on_success: |runner, success| runner.run_with(hunt, success) };

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    if let Some(&day) = travel.map.hunted_out.get(&travel.journey.at).filter(|&&day| day > travel.clock.day())
        && travel.procedure().hunting.is_none()
    {
        return Err(WildernessRefusal::HuntedOut(day).into());
    }
    require(travel.skills.has_missile, WildernessRefusal::NoHunter)
}

/// Barren ground gives disadvantage.
fn roll(travel: &TravelContext) -> Option<GroupCheck> {
    gathering::roll(Task::Hunt, travel)
        .or_else(|| Some(travel.skill_check(Skill::Hunting, Advantage::DISADVANTAGE.when(travel.terrain().barren))))
}

fn hunt(
    In(success): In<TaskSuccess>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (mut stores, mut meal, mut map): (Stores, FreshMeal, ResMut<PartyMap>),
    table: Option<Res<GmTable>>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    events.push(task_rule::task_done(success, &journey, &scenario));
    map.hunted_out.retain(|_, day| *day > clock.day());
    map.hunted_out.insert(journey.at, clock.day() + u32::from(scenario.content.campaign.hunted_out_days));
    meal.eat();
    let own = gathering::of(Task::Hunt, scenario.procedure(table.is_some()));
    let rations = own.map_or(scenario.content.rules.wilderness.hunt, |own| own.rations);
    let meat = dice.amount(RollPurpose::Rations, rations);
    stores.gain(Goods::Food(Rations(meat)));
}
