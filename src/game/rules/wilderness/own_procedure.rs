//! The parts of a turn that only a GM's own procedure or calendar has.

use bevy::ecs::prelude::*;

use super::{
    encounter_checks, gathering,
    getting_lost::{self, LostRisk, Safeguard},
    miles,
    travel_context::Travel,
    veering, weather,
};
use crate::{
    content::{Rations, WayKind},
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{
            Clock, CurrentWeather, Event, GmCommand, GmEvent, GmTable, Goods, ItemEvent, Journey, LastRolled,
            RollPurpose, Scenario, Steps, Supplies, Turn, TurnAction, TurnOutcome, WildernessEvent,
        },
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    region::{EventFace, EventKind, Often, markup},
};

/// In a settlement only the weather's face counts.
pub fn roll_event_die(
    mut party: ParamSet<(Travel, ResMut<GmTable>)>,
    mut steps: ResMut<Steps>,
    mut turn: ResMut<Turn>,
    mut supplies: ResMut<Supplies>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let travel = party.p0();
    let travel = travel.context();
    let faces = &travel.procedure().event_die;
    if faces.is_empty()
        || gathering::is_free(turn.action, travel.procedure())
        || matches!(turn.action, TurnAction::SmallJobs(_))
    {
        return;
    }
    let roll = dice.roll(RollPurpose::Event, None, Check::new(DiceExpr::new(1, faces.len() as u32), Goal::AtLeast(1)));
    let Some(face @ EventFace { brings, .. }) = roll.succeeded().then(|| &faces[roll.natural() as usize - 1]) else {
        return;
    };
    let can_stray =
        turn.enters_a_hex() && matches!(getting_lost::risk_if_rolled(&travel, turn.action), LostRisk::Risky { .. });
    let is_setting_out = matches!(turn.action, TurnAction::Move(_)) && turn.outcome == TurnOutcome::Unfinished;
    let counts = match brings {
        _ if face.only_by_day && travel.is_dark() => false,
        EventKind::Weather => true,
        EventKind::Lost => can_stray,
        _ => encounter_checks::exposed_in(&travel, &turn).is_some() || is_setting_out,
    };
    let words = face.in_words();
    let watch = travel.clock.time_under(travel.procedure());
    events.push(GmEvent::EventRolled(match counts || *brings == EventKind::Words && !face.only_by_day {
        true => format!("{watch}: {words}"),
        false => format!("{watch}: {words} It comes to nothing."),
    }));
    match *brings {
        _ if !counts => {}
        EventKind::Words => {}
        EventKind::Weather => steps.push_last(GmCommand::RollWeather),
        EventKind::Lost => turn.outcome = TurnOutcome::Strayed,
        EventKind::Spoilage => {
            let rolled = face.rations.map(|rations| dice.amount(RollPurpose::Rations, rations));
            let spoilt = Rations(rolled.unwrap_or(travel.skills.members.len() as u32)).min(supplies.food);
            if spoilt.0 > 0 {
                supplies.food -= spoilt;
                events.push(ItemEvent::Lost(Goods::Food(spoilt)));
            }
        }
        kind @ (EventKind::Encounter | EventKind::Signs) => {
            turn.encounters += 1;
            party.p1().wants_signs = kind == EventKind::Signs;
        }
    }
}

/// This runs once it is known where a move really leads, and whether it gets there.
pub fn note_the_hex_ahead(mut party: ParamSet<(Travel, ResMut<GmTable>)>, turn: Res<Turn>) {
    let travel = party.p0();
    let travel = travel.context();
    let meant = match (turn.action, travel.journey.progress) {
        (TurnAction::Move(to), _) => (turn.outcome == TurnOutcome::Unfinished).then_some(to),
        (_, Some((TurnAction::Move(to), _))) if miles::keeps_progress(turn.action, travel.procedure()) => Some(to),
        _ => None,
    };
    let veer = travel.astray().and_then(|astray| astray.veer);
    let ahead = meant.filter(|_| !travel.procedure().is_the_house_rules());
    let ahead = ahead.map(|meant| veering::hex_reached(&travel, meant, veer));
    party.p1().record.partway_into = ahead;
}

/// The checks of this turn are noted, for a procedure that makes them less often than that.
pub fn note_the_checks_made(mut party: ParamSet<(Travel, ResMut<GmTable>)>, turn: Res<Turn>, events: EventLog) {
    let travel = party.p0();
    let travel = travel.context();
    let last = travel.last_rolled();
    let made = |purpose, last: Option<Clock>| events.has_rolled_this_turn(purpose).then_some(travel.clock).or(last);
    let is_a_move = matches!(turn.action, TurnAction::Move(_));
    let is_due =
        travel.is_due(travel.procedure().lost.when, last.lost, is_a_move) && is_a_move && travel.astray().is_none();
    match getting_lost::risk_if_rolled(&travel, turn.action) {
        LostRisk::Safe(Safeguard::Way(way)) if is_due && way != WayKind::Road => {
            events.push(GmEvent::CannotStray(Some(way)))
        }
        LostRisk::Safe(Safeguard::Landmark) if is_due => events.push(GmEvent::CannotStray(None)),
        _ => {}
    }
    let rolled = LastRolled {
        weather: made(RollPurpose::Weather, last.weather),
        lost: if is_a_move { made(RollPurpose::Straying, last.lost) } else { last.lost },
        encounter: made(RollPurpose::Encounter, last.encounter),
    };
    party.p1().record.rolled = rolled;
}

pub fn roll_the_days_weather(travel: Travel, mut steps: ResMut<Steps>, mut dice: DiceRoller) {
    let travel = travel.context();
    if travel.procedure().weather.when == Often::Daily && weather::roll_for_a_change(&travel, &mut dice) {
        steps.push_last(GmCommand::RollWeather);
    }
}

/// A row of the GM's own table is shown as it is written. It counts as any weather that it names, or else as clear.
pub fn draw_weather(
    mut party: ParamSet<(Travel, ResMut<GmTable>, ResMut<CurrentWeather>, ResMut<Journey>)>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let now = party.p2().clone();
    let travel = party.p0();
    let travel = travel.context();
    let of_the_season = travel.procedure().weather_tables_by_season.get(&travel.scenario.season(travel.clock));
    let wanted = travel.procedure().weather_table.as_ref().map(|usual| of_the_season.unwrap_or(usual));
    let table = travel.scenario.region.tables.iter().find(|table| Some(&table.name) == wanted);
    let row = table
        .and_then(|table| table.entry(table.dice.roll(|each| dice.amount(RollPurpose::GmOnly("Weather table"), each))));
    let words = row.map(|row| markup::plain(&row.text));
    let next = match &words {
        Some(words) => {
            let words = words.to_lowercase();
            let named = travel
                .content
                .weathers
                .iter()
                .filter(|(id, kind)| words.contains(id.as_str()) || words.contains(&kind.name));
            Some(
                named
                    .max_by_key(|(_, kind)| kind.name.len())
                    .map_or(weather::opening(travel.scenario).0, |(id, _)| id.clone()),
            )
        }
        None => weather::draw_next(&travel, &now, &mut dice),
    };
    let (Some(next), today) = (next, travel.clock) else { return };
    events.push(match &words {
        Some(words) => Event::from(GmEvent::WeatherRolled(words.clone())),
        None => WildernessEvent::WeatherChanged(next.clone()).into(),
    });
    let keeps_bearings = weather::keeps_bearings(&now, &next, travel.scenario);
    party.p3().bearings &= keeps_bearings;
    party.p1().record.rolled.weather = Some(today);
    party.p1().record.weather_words = words.map(|words| (next.clone(), words));
    party.p2().0 = next;
}

pub fn tell_of_dated_events(scenario: Res<Scenario>, clock: Res<Clock>, events: EventLog) {
    for text in scenario.region.calendar.events_on(clock.day()) {
        events.push(GmEvent::DateCame(text.into()));
    }
}
