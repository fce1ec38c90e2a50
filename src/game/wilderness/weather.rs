//! Weather that drifts from turn to turn, and follows the season.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Chart, Journey, arrival::sight_landmarks};
use crate::{
    content::{Id, Weather},
    dice::Check,
    game::{
        Clock, Event, Purpose, Setting,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sky(pub Id<Weather>);

impl Sky {
    /// The season's commonest clear weather, or failing that its commonest.
    pub fn opening(setting: &Setting) -> Self {
        let weight = |weather: &Weather| weather.weight_in(setting.region.season);
        let weathers = setting.content.weathers.iter();
        let kindest = weathers.max_by_key(|(_, weather)| (weather.clear && weight(weather) > 0, weight(weather)));
        Self(kindest.expect("the built-in data has weather").0.clone())
    }
}

pub fn roll_weather(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    clock: Res<Clock>,
    sky: Res<Sky>,
    journey: Single<&Journey>,
) {
    let Some(turn) = steps.turn().filter(|_| journey.below.is_none()) else { return };
    let content = &setting.content;
    if table.passes(Purpose::Weather, None, Check::in_six(content.rules.wilderness.weather_change)) {
        let season = clock.season(&setting);
        let suits = |weather: &Weather| u32::from(!weather.never_in.contains(setting.terrain_id(journey.at)));
        let weighted =
            |id: &Id<Weather>| (content.weathers[id].weight_in(season) * suits(&content.weathers[id]), id.clone());
        let drifted =
            table.draw_for(Purpose::Screened("Next weather"), content.weathers[&sky.0].drifts_to.iter().map(weighted));
        turn.coming_weather = drifted.or_else(|| table.draw(content.weathers.keys().map(weighted)));
    }
}

pub fn change_weather(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    journey: Single<&Journey>,
    mut sky: ResMut<Sky>,
    mut chart: ResMut<Chart>,
) {
    let Some(weather) = steps.turn().and_then(|turn| turn.coming_weather.take()) else { return };
    table.tell(Event::WeatherChanged(weather.clone()));
    sky.0 = weather;
    sight_landmarks(&setting, &sky, journey.at, &mut chart, &mut table);
}

pub fn call_weather(mut steps: ResMut<Steps>, mut table: Table, mut sky: ResMut<Sky>) {
    take_step!(steps, Step::CallWeather(weather));
    table.tell(Event::WeatherChanged(weather.clone()));
    sky.0 = weather;
}
