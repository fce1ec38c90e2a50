//! The roll for an encounter: a d20 at or under the danger of the hex where the turn ends.

use bevy::ecs::prelude::*;

use super::{
    miles, tasks, time,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::{Condition, Miles, Terrain, Work},
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{GmTable, RollPurpose, Turn, TurnAction, TurnOutcome},
        rules::{common::dice_roller::DiceRoller, country::outposts},
    },
    region::{Checks, HexNumber, Often},
};

pub fn number_of_rolls(travel: &TravelContext, action: TurnAction, enters_a_hex: bool) -> u8 {
    let paid = || (miles::cost(travel, action) - travel.journey.paid_toward(action)).min(miles::payable(travel));
    rolls_when_paying(travel, action, enters_a_hex, paid)
}

fn rolls_when_paying(travel: &TravelContext, action: TurnAction, enters_a_hex: bool, paid: impl Fn() -> Miles) -> u8 {
    let Checks { when, odds } = &travel.procedure().encounters;
    let goes_by_watches = *when == Often::EachTurn && travel.table.is_some();
    let watches = if goes_by_watches { time::watches_begun(travel, action, paid()) } else { 1 };
    watches
        * match action {
            _ if !travel.is_due(*when, travel.last_rolled().encounter, enters_a_hex) => 0,
            TurnAction::Task(_) if odds.is_some() => 1,
            TurnAction::Raid | TurnAction::SmallJobs(_) => 0,
            TurnAction::Rest if travel.has_condition(Condition::Sheltered) => 0,
            TurnAction::Task(task) => tasks::rule(task).encounter_rolls,
            TurnAction::Move(_) | TurnAction::CrossHazard | TurnAction::Rest => 1,
        }
}

/// More is abroad by day and near the threat's outposts, and less where a lair has been cleared.
pub fn odds(travel: &TravelContext, terrain: &Terrain, at: HexNumber) -> Check {
    if let Some(own) = &travel.procedure().encounters.odds {
        return own.check(terrain, travel.content);
    }
    let rules = &travel.content.rules.encounters;
    let by_day = if travel.is_dark() { 0 } else { rules.danger_by_day };
    let peace = if travel.map.pacified.contains(&at) { rules.pacified } else { 0 };
    let haunted =
        outposts::haunting(at, travel.map, travel.scenario).map_or(0, |_| travel.content.campaign.clock.added_danger);
    let danger = terrain.danger.saturating_add(by_day).saturating_add(haunted).saturating_sub(peace);
    Check::new(DiceExpr::D20, Goal::AtMost(if travel.map.has_work(at, Work::Palisade) { 0 } else { danger.into() }))
}

/// Gives the roll for something to break in on quiet work, where anything could.
pub fn interruption(travel: &TravelContext) -> Option<Check> {
    let is_safe = travel.is_known_settlement(travel.journey.at) || travel.has_condition(Condition::Sheltered);
    (!is_safe).then(|| odds(travel, travel.terrain(), travel.journey.at))
}

/// Nothing comes in a settlement, or to a party with nobody able.
pub fn exposed_in(travel: &TravelContext, turn: &Turn) -> Option<HexNumber> {
    let ends_in = match turn.action {
        TurnAction::Move(to) if turn.outcome == TurnOutcome::Done => to,
        _ => GmTable::ground(travel.table, travel.journey.at),
    };
    (!travel.map.is_settled(ends_in, travel.scenario) && !travel.skills.members.is_empty()).then_some(ends_in)
}

pub fn roll_for_encounters(travel: Travel, mut turn: ResMut<Turn>, mut dice: DiceRoller) {
    let travel = travel.context();
    let Some(ends_in) = exposed_in(&travel, &turn) else { return };
    let check = odds(&travel, travel.scenario.terrain(ends_in), ends_in);
    for _ in 0..rolls_when_paying(&travel, turn.action, turn.enters_a_hex(), || turn.miles) {
        turn.encounters += u8::from(dice.passes(RollPurpose::Encounter, None, check));
    }
}
