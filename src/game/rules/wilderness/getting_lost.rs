//! Getting lost. The party strays on a d6 at or under the difficulty of the hex that it is in, unless a navigator
//! saves it. A lost party stays where it is and wastes the turn's miles, until navigating finds the way.

use bevy::ecs::prelude::*;

use super::{
    landmarks,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::{Condition, Skill, Terrain, WayKind, Work},
    dice::{Advantage, Chance, Check, Goal},
    game::{
        model::{
            GroupCheck, HexKnowledge, Journey, PartyMap, RollPurpose, Scenario, StandingOrders, Task, Turn, TurnAction,
            TurnOutcome, WildernessEvent,
        },
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    region::{Checks, HexNumber, Often, Procedure},
};

/// A party that strays makes out the terrain of one unknown hex within this distance.
const GLIMPSED_WITHIN: u32 = 2;

/// A larger party is no better at keeping the way.
const MOST_NAVIGATORS: usize = 4;

/// The risk of becoming lost, or of staying so.
pub enum LostRisk {
    /// The action is not one that can lose the way.
    None,
    Safe(Safeguard),
    /// The party is lost if `stray` comes up and all the navigators then fail.
    Risky {
        stray: Check,
        navigators: GroupCheck,
    },
}

/// What spares the party the roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Safeguard {
    Way(WayKind),
    Landmark,
    Bearings,
    Settlement,
    Spell,
    Guide,
}

impl LostRisk {
    pub fn chance(&self) -> Chance {
        match self {
            Self::None | Self::Safe(_) => Chance::NEVER,
            Self::Risky { stray, navigators } => stray.chance().and(navigators.chance().opposite()),
        }
    }
}

/// The button's odds and the system both use this.
pub fn risk(travel: &TravelContext, action: TurnAction) -> LostRisk {
    let Procedure { lost, veers, .. } = travel.procedure();
    let is_a_move = matches!(action, TurnAction::Move(_));
    let is_due = travel.is_due(lost.when, travel.last_rolled().lost, is_a_move);
    // A party that has strayed on its way into a hex goes on astray until it gets there.
    let has_strayed = travel.astray().is_some_and(|astray| astray.veer.is_some());
    if is_a_move && has_strayed && travel.journey.paid_toward(action).0 > 0 {
        return LostRisk::None;
    }
    let is_called_for = is_due && (is_a_move || lost.when == Often::EachTurn && !veers);
    if is_called_for || is_seeking_the_way(travel, action) { risk_if_rolled(travel, action) } else { LostRisk::None }
}

fn is_seeking_the_way(travel: &TravelContext, action: TurnAction) -> bool {
    action == TurnAction::Task(Task::Navigate) && (travel.journey.lost || travel.astray().is_some())
}

/// Gives the risk, whether or not the procedure calls for the roll just now.
pub fn risk_if_rolled(travel: &TravelContext, action: TurnAction) -> LostRisk {
    let journey = travel.journey;
    let is_lived_in = || travel.is_known_settlement(journey.at) || travel.map.has_work(journey.at, Work::Base);
    let in_a_settlement = || is_lived_in().then_some(Safeguard::Settlement);
    let safeguard = match action {
        TurnAction::Move(to) => safeguard_for_move(travel, to),
        // Taking bearings risks nothing.
        TurnAction::Task(Task::Navigate) if !is_seeking_the_way(travel, action) => return LostRisk::None,
        // This roll is the whole of trying to find the way again.
        TurnAction::Task(Task::Navigate) => in_a_settlement(),
        // A party that is lost already can forage and hunt with no further risk.
        TurnAction::Task(_) if journey.lost => return LostRisk::None,
        TurnAction::Task(_) => in_a_settlement(),
        TurnAction::CrossHazard | TurnAction::Raid | TurnAction::Rest | TurnAction::SmallJobs(_) => {
            return LostRisk::None;
        }
    };
    match safeguard.or_else(|| safeguard_for_any_action(travel)) {
        Some(safeguard) => LostRisk::Safe(safeguard),
        None => match &travel.procedure().lost.odds {
            Some(own) => LostRisk::Risky {
                stray: {
                    let by_weather = travel.own_weather().map_or(0, |weather| weather.lost);
                    let by_ground = own.at_most.of(ground_crossed(travel, action), travel.content);
                    Check::new(own.dice, Goal::AtMost(i32::from(by_ground) + i32::from(by_weather)))
                },
                navigators: GroupCheck::default(),
            },
            None => LostRisk::Risky { stray: Check::in_six(travel.difficulty()), navigators: navigators(travel) },
        },
    }
}

/// A GM's own odds go by the hex that is entered, where the house rules go by the one that is left.
fn ground_crossed<'a>(travel: &TravelContext<'a>, action: TurnAction) -> &'a Terrain {
    if let TurnAction::Move(to) = action { travel.scenario.terrain(to) } else { travel.terrain() }
}

/// The best few roll, in marching order.
fn navigators(travel: &TravelContext) -> GroupCheck {
    travel.skill_check(Skill::Navigating, Advantage::NONE).best(MOST_NAVIGATORS)
}

fn safeguard_for_move(travel: &TravelContext, to: HexNumber) -> Option<Safeguard> {
    let layout = travel.scenario.layout();
    let at = travel.journey.at;
    let is_nearer = |landmark| layout.distance(to, landmark) < layout.distance(at, landmark);
    let way = travel.known_way(at, to).map(Safeguard::Way);
    if !travel.procedure().has_natural_guides {
        return way.filter(|way| *way != Safeguard::Way(WayKind::River));
    }
    way.or_else(|| landmarks::in_sight(travel).any(is_nearer).then_some(Safeguard::Landmark))
}

fn safeguard_for_any_action(travel: &TravelContext) -> Option<Safeguard> {
    if travel.has_condition(Condition::Guided) || travel.has_condition(Condition::Flying) {
        return Some(Safeguard::Spell);
    }
    if travel.journey.bearings && !travel.journey.lost && travel.procedure().lost.odds.is_none() {
        return Some(Safeguard::Bearings);
    }
    has_a_guide(travel.journey, travel.scenario).then_some(Safeguard::Guide)
}

/// A guide goes only so far from home, and waits there for the party.
pub fn has_a_guide(journey: &Journey, scenario: &Scenario) -> bool {
    let from_home = journey.guide.as_ref().map(|guide| scenario.layout().distance(guide.home, journey.at));
    from_home.is_some_and(|hexes| hexes <= scenario.content.rules.towns.guide_knows.into())
}

pub fn roll_to_keep_the_way(travel: Travel, mut turn: ResMut<Turn>, mut dice: DiceRoller) {
    let travel = travel.context();
    // A roll that goes by the clock does not wait for the end of a long move, as the house rules' does.
    let Checks { when, odds } = &travel.procedure().lost;
    if (turn.outcome == TurnOutcome::Done || when.is_by_the_day() || *when == Often::EachTurn && odds.is_some())
        && let LostRisk::Risky { stray, navigators } = risk(&travel, turn.action)
        && dice.passes(RollPurpose::Straying, None, stray)
    {
        turn.pathfinder = dice.roll_for_each(RollPurpose::Skill(Skill::Navigating), &navigators).into_iter().next();
        if turn.pathfinder.is_none() {
            turn.outcome = TurnOutcome::Strayed;
        }
    }
}

pub fn lose_or_keep_the_way(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    mut journey: ResMut<Journey>,
    mut map: ResMut<PartyMap>,
    mut orders: ResMut<StandingOrders>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    match (turn.outcome, &turn.pathfinder) {
        (TurnOutcome::Strayed, _) => {
            let terrain = journey.ground(&scenario).clone();
            events.push(if journey.lost {
                WildernessEvent::StillLost(terrain)
            } else {
                WildernessEvent::BecameLost(terrain)
            });
            journey.lost = true;
            orders.interrupt();
            glimpse_a_hex(journey.at, &scenario, &mut map, &mut dice, &events);
        }
        (_, Some(who)) if turn.action != TurnAction::Task(Task::Navigate) => {
            events.push(WildernessEvent::KeptCourse { who: who.clone() });
        }
        _ => {}
    }
}

fn glimpse_a_hex(at: HexNumber, scenario: &Scenario, map: &mut PartyMap, dice: &mut DiceRoller, events: &EventLog) {
    let layout = scenario.layout();
    let unknown: Vec<_> =
        layout.within(at, GLIMPSED_WITHIN).filter(|&hex| map.hex(hex).is_none() && scenario.is_on_map(hex)).collect();
    let nearest = unknown.iter().filter(|&&hex| layout.distance(at, hex) == layout.distance(at, unknown[0]));
    if let Some(&hex) = dice.pick(nearest) {
        map.reveal(hex, HexKnowledge::Scouted, scenario);
        events.push(WildernessEvent::Glimpsed {
            terrain: scenario.terrain_id(hex).clone(),
            toward: layout.bearing(at, hex),
        });
    }
}
