//! The parts of a turn that only a GM's own procedure or calendar has.

use bevy::ecs::prelude::*;

use super::{
    encounter_checks, gathering,
    getting_lost::{self, LostRisk},
    travel_context::Travel,
    weather,
};
use crate::{
    content::Rations,
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{
            Clock, CurrentWeather, GmEvent, GmTable, Goods, ItemEvent, LastRolled, RollPurpose, Scenario, Supplies,
            Turn, TurnAction, TurnOutcome,
        },
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    region::{EventFace, EventKind},
};

/// In a settlement only the weather's face counts.
pub fn roll_event_die(
    mut party: ParamSet<(Travel, ResMut<GmTable>)>,
    now: Res<CurrentWeather>,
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
    let Some(EventFace { brings, text }) = roll.succeeded().then(|| &faces[roll.natural() as usize - 1]) else {
        return;
    };
    let can_stray =
        turn.enters_a_hex() && matches!(getting_lost::risk_if_rolled(&travel, turn.action), LostRisk::Risky { .. });
    let counts = match brings {
        EventKind::Weather => true,
        EventKind::Lost => can_stray,
        _ => encounter_checks::exposed_in(&travel, &turn).is_some(),
    };
    let words = if text.is_empty() { format!("{brings}.") } else { text.clone() };
    events.push(GmEvent::EventRolled(if counts { words } else { format!("{words} Here it comes to nothing.") }));
    match *brings {
        _ if !counts => {}
        EventKind::Words => {}
        EventKind::Weather => turn.coming_weather = weather::draw_next(&travel, &now, &mut dice),
        EventKind::Lost => turn.outcome = TurnOutcome::Strayed,
        EventKind::Spoilage => {
            let spoilt = Rations(travel.skills.members.len() as u32).min(supplies.food);
            supplies.food -= spoilt;
            events.push(ItemEvent::Lost(Goods::Food(spoilt)));
        }
        kind @ (EventKind::Encounter | EventKind::Signs) => {
            turn.encounters += 1;
            party.p1().wants_signs = kind == EventKind::Signs;
        }
    }
}

/// The checks of this turn are noted, for a procedure that makes them less often than that.
pub fn note_the_checks_made(mut party: ParamSet<(Travel, ResMut<GmTable>)>, turn: Res<Turn>, events: EventLog) {
    let travel = party.p0();
    let travel = travel.context();
    let last = travel.last_rolled();
    let made = |purpose, last: Option<Clock>| events.has_rolled_this_turn(purpose).then_some(travel.clock).or(last);
    let is_a_move = matches!(turn.action, TurnAction::Move(_));
    let rolled = LastRolled {
        weather: made(RollPurpose::Weather, last.weather),
        lost: if is_a_move { made(RollPurpose::Straying, last.lost) } else { last.lost },
        encounter: made(RollPurpose::Encounter, last.encounter),
    };
    party.p1().record.rolled = rolled;
}

pub fn tell_of_dated_events(scenario: Res<Scenario>, clock: Res<Clock>, events: EventLog) {
    for text in scenario.region.calendar.events_on(clock.day()) {
        events.push(GmEvent::DateCame(text.into()));
    }
}
