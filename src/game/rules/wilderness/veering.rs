//! Under a procedure in which it veers, a party that strays goes one hex side to the left or right of where it means to,
//! until a later roll keeps its way. It does not know, until it comes on a settlement, a road or a named place that it
//! has seen, or its navigating succeeds.

use bevy::ecs::prelude::*;

use super::{
    getting_lost::{self, LostRisk},
    miles, moving,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::Miles,
    dice::{Check, InSix},
    game::{
        model::{
            Astray, Clock, Correction, GmEvent, GmTable, Journey, PartyMap, RollPurpose, Scenario, Task, Turn,
            TurnAction, TurnOutcome, Veer,
        },
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    region::{HexNumber, TravelUnit},
};

/// It keeps straight on where it would walk into water or off the map.
pub fn hex_reached(travel: &TravelContext, meant: HexNumber, veer: Option<Veer>) -> HexNumber {
    let around = travel.scenario.layout().neighbours(travel.journey.at);
    let turned = around.iter().position(|&hex| hex == meant).zip(veer).map(|(side, veer)| match veer {
        Veer::Left => around[(side + 5) % 6],
        Veer::Right => around[(side + 1) % 6],
    });
    turned.filter(|&hex| !travel.scenario.terrain(hex).water && moving::check(travel, hex).is_ok()).unwrap_or(meant)
}

fn draw_side(dice: &mut DiceRoller) -> Veer {
    if dice.passes(RollPurpose::GmOnly("Veers left, or else right"), None, Check::in_six(InSix(3))) {
        Veer::Left
    } else {
        Veer::Right
    }
}

/// This runs after the roll for straying, and turns its result into a move to the wrong hex.
pub fn veer(
    mut party: ParamSet<(Travel, ResMut<GmTable>)>,
    mut turn: ResMut<Turn>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let travel = party.p0();
    let travel = travel.context();
    let has_strayed = turn.outcome == TurnOutcome::Strayed;
    if !travel.procedure().veers || travel.journey.lost {
        return;
    }
    let is_unfinished = miles::falls_short(&travel, &turn);
    let outcome = if is_unfinished { TurnOutcome::Unfinished } else { TurnOutcome::Done };
    let meant = match turn.action {
        TurnAction::Move(meant) if has_strayed || travel.astray().is_some() => meant,
        TurnAction::Task(Task::Navigate) if travel.astray().is_some() => {
            // A party that fails is told that it has its bearings, as one that was never lost would be.
            turn.outcome = outcome;
            if !has_strayed && !is_unfinished {
                let (at, now) = (travel.journey.at, travel.clock);
                find_out(&mut party.p1(), at, now, &events);
            }
            return;
        }
        _ => return,
    };
    let (layout, at) = (travel.scenario.layout(), travel.journey.at);
    let heading = layout.bearing(at, meant);
    let new = || Astray {
        since: travel.clock,
        thinks_at: at,
        heading,
        veer: None,
        map: travel.map.clone(),
        drawn: Default::default(),
    };
    let mut astray = Astray { heading, ..travel.astray().cloned().unwrap_or_else(new) };
    let has_a_guide = matches!(getting_lost::risk_if_rolled(&travel, turn.action), LostRisk::Safe(_));
    let keeps_its_way = has_a_guide || events.has_rolled_this_turn(RollPurpose::Straying);
    astray.veer = if has_strayed { Some(draw_side(&mut dice)) } else { astray.veer.filter(|_| !keeps_its_way) };
    // It pays for the hex that it is really entering.
    let reached = hex_reached(&travel, meant, astray.veer);
    let owing = miles::cost(&travel, TurnAction::Move(reached)) - travel.journey.paid_toward(turn.action);
    // A watch on the move is spent, though the hex has turned out to be paid for.
    let least = Miles((travel.procedure().travel.unit == TravelUnit::Watches).into());
    turn.miles = owing.max(least).min(miles::payable(&travel));
    turn.outcome = if turn.miles < owing { TurnOutcome::Unfinished } else { TurnOutcome::Done };
    if turn.outcome == TurnOutcome::Done {
        astray.thinks_at = layout.neighbour(astray.thinks_at, heading).unwrap_or(meant);
        turn.action = TurnAction::Move(reached);
        if reached != astray.thinks_at {
            events.push(GmEvent::Veered { at: reached, thinks_at: astray.thinks_at });
        }
    }
    party.p1().record.astray = Some(astray);
}

/// The party draws what it learns round where it thinks that it is. It keeps what it has of a hex that it has visited,
/// or has mapped as other ground.
pub fn draw_what_is_new(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    map: Res<PartyMap>,
    mut table: ResMut<GmTable>,
) {
    let Some(Astray { thinks_at, map: believed, drawn, .. }) = &mut table.record.astray else { return };
    let layout = scenario.layout();
    for hex in layout.within(journey.at, scenario.content.rules.wilderness.landmarks_seen_within.max(1).into()) {
        let place = layout.shifted_as(hex, [journey.at, *thinks_at]);
        let is_news = map.hex(hex) > believed.hex(hex) && drawn.values().all(|&other| other != hex);
        let has_room = believed.hex(place).is_none() && !drawn.contains_key(&place);
        let agrees = believed.hex(place).is_none() || scenario.terrain_id(place) == scenario.terrain_id(hex);
        let is_here = hex == journey.at && agrees && !believed.has_visited(place);
        if scenario.is_on_map(place) && (is_news && has_room || is_here) {
            drawn.insert(place, hex);
        }
    }
}

pub fn find_out(table: &mut GmTable, at: HexNumber, now: Clock, events: &EventLog) {
    if let Some(Astray { since, thinks_at, drawn: mut moved, .. }) = table.record.astray.take() {
        moved.entry(thinks_at).or_insert(at);
        table.record.corrections.push(Correction { since, until: now, moved });
        events.push(GmEvent::FoundOut);
    }
}

/// This runs on entering a hex.
pub fn notice_the_truth(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    clock: Res<Clock>,
    mut table: ResMut<GmTable>,
    events: EventLog,
) {
    let at = journey.at;
    let Some(astray) = &table.record.astray else { return };
    if astray.thinks_at == at && astray.drawn.iter().all(|(place, hex)| place == hex) {
        table.record.astray = None;
    } else if scenario.is_settled(at)
        || scenario.region.ways.has_road_or_trail(at)
        || astray.map.has_visited(at) && scenario.name(at).is_some()
        || !scenario.is_on_map(astray.thinks_at)
    {
        find_out(&mut table, at, *clock, &events);
    }
}
