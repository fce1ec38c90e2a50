//! Weather drifts from turn to turn, and follows the season.

use bevy::ecs::prelude::*;

use super::{
    landmarks,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::{Id, Weather},
    dice::Check,
    game::{
        model::{CurrentWeather, GmCommand, Journey, PartyMap, RollPurpose, Scenario, Steps, Turn, WildernessEvent},
        rules::common::{dice_roller::DiceRoller, event_log::EventLog},
    },
    region::Often,
};

/// A campaign opens with the season's commonest clear weather, or failing that with its commonest.
pub fn opening(scenario: &Scenario) -> CurrentWeather {
    let weight = |weather: &Weather| weather.weight_in(scenario.region.season);
    let weathers = scenario.content.weathers.iter();
    let kindest = weathers.max_by_key(|(_, weather)| (weather.clear && weight(weather) > 0, weight(weather)));
    CurrentWeather(kindest.expect("the built-in data has weather").0.clone())
}

/// A daily roll is made at dawn, and not in a turn.
fn is_rolled(travel: &TravelContext, turn: &Turn) -> bool {
    let when = travel.procedure().weather.when;
    travel.journey.below.is_none()
        && when != Often::Daily
        && travel.is_due(when, travel.last_rolled().weather, turn.enters_a_hex())
}

/// A GM's own table needs no roll for a change, unless they have given odds for one.
pub fn roll_for_a_change(travel: &TravelContext, dice: &mut DiceRoller) -> bool {
    let own = travel.procedure().weather.odds.as_ref().map(|own| own.check(travel.terrain(), travel.content));
    let usual = Check::in_six(travel.content.rules.wilderness.weather_change);
    own.is_none() && travel.procedure().weather_table.is_some()
        || dice.passes(RollPurpose::Weather, None, own.unwrap_or(usual))
}

pub fn roll_weather(
    travel: Travel,
    weather: Res<CurrentWeather>,
    mut turn: ResMut<Turn>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
) {
    let travel = travel.context();
    if is_rolled(&travel, &turn) && roll_for_a_change(&travel, &mut dice) {
        match travel.procedure().weather_table {
            Some(_) => steps.push_last(GmCommand::RollWeather),
            None => turn.coming_weather = draw_next(&travel, &weather, &mut dice),
        }
    }
}

pub fn draw_next(travel: &TravelContext, weather: &CurrentWeather, dice: &mut DiceRoller) -> Option<Id<Weather>> {
    let &TravelContext { scenario, content, journey, clock, .. } = travel;
    let weighted = |id: &Id<Weather>| {
        let next = &content.weathers[id];
        let suits_the_ground = !next.never_in.contains(scenario.terrain_id(journey.at));
        (next.weight_in(scenario.season(clock)) * u32::from(suits_the_ground), id.clone())
    };
    let drifted =
        dice.draw(RollPurpose::GmOnly("Next weather"), content.weathers[&weather.0].drifts_to.iter().map(weighted));
    drifted.or_else(|| dice.draw(RollPurpose::Secret, content.weathers.keys().map(weighted)))
}

/// Bearings are lost when weather sets in that hides the country.
pub fn keeps_bearings(now: &CurrentWeather, coming: &Id<Weather>, scenario: &Scenario) -> bool {
    now.0 == *coming || !scenario.content.weathers[coming].hides_the_country()
}

pub fn change_weather(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    mut journey: ResMut<Journey>,
    mut weather: ResMut<CurrentWeather>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    if let Some(coming) = &turn.coming_weather {
        events.push(WildernessEvent::WeatherChanged(coming.clone()));
        journey.bearings &= keeps_bearings(&weather, coming, &scenario);
        weather.0 = coming.clone();
        landmarks::sight_new_ones(journey.at, &weather, &scenario, &mut map, &events);
    }
}

/// A spell or the GM sets the weather at once.
pub fn set_weather(
    In(wanted): In<Id<Weather>>,
    scenario: Res<Scenario>,
    mut journey: ResMut<Journey>,
    mut weather: ResMut<CurrentWeather>,
    events: EventLog,
) {
    events.push(WildernessEvent::WeatherChanged(wanted.clone()));
    journey.bearings &= keeps_bearings(&weather, &wanted, &scenario);
    weather.0 = wanted;
}
