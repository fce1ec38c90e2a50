//! The field of a fight in the open, and where each side starts.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::room_field;
use crate::{
    content::{Id, Prop, Speed, Terrain},
    dice::{Dice, Stream},
    game::{
        model::{
            Clock, CombatState, CombatStep, Conditions, CurrentWeather, Dungeons, Encounter, Fatigue, Field, Fight,
            Health, Journey, MarchingPlace, MoraleTests, PoorSight, Scenario, Side, Steps, Tile,
        },
        rules::common::{
            roster,
            roster::{ActorLookup, Actors},
        },
    },
    region::HexNumber,
};

const WIDEST_START: u32 = 12;
const NARROWEST_START: u32 = 2;

fn lay_a_stream(field: &mut Field, free: &[HexNumber], dice: &mut Dice) {
    let mut column = Field::COLUMNS / 2 + dice.die(3).cast_signed() - 1;
    for row in 1..=Field::ROWS {
        let next = column + dice.die(3).cast_signed() - 2;
        let bed = [column, next].map(|column| HexNumber::new(column, row)).into_iter().filter(|hex| free.contains(hex));
        field.tiles.extend(bed.map(|hex| (hex, Tile::Prop(Prop::Stream))));
        column = next;
    }
}

/// No two solid tiles touch, so every open hex can be reached.
fn scatter(scenario: &Scenario, terrain: &Id<Terrain>, taken: &[HexNumber], mut dice: Dice) -> Field {
    let rules = &scenario.content.rules.fights;
    let Terrain { cover, props, .. } = &scenario.content.terrains[terrain];
    let mut free: Vec<_> = Field::hexes().filter(|hex| !taken.contains(hex)).collect();
    dice.shuffle(&mut free);
    let mut field = Field { terrain: terrain.clone(), tiles: BTreeMap::new(), fittings: BTreeMap::new() };
    if props.contains(&Prop::Stream) && dice.die(2) == 1 {
        lay_a_stream(&mut field, &free, &mut dice);
    }
    let count_of = |prop| match prop {
        Prop::Sand => 14,
        Prop::Branch => 10,
        Prop::Ledge => 7,
        Prop::Stream => 0,
    };
    let props = props.iter().map(|&prop| (Tile::Prop(prop), count_of(prop)));
    for (tile, count) in
        props.chain([(Tile::Obstacle, rules.obstacles.of(*cover)), (Tile::Cover, rules.screens.of(*cover))])
    {
        let mut places = free.iter().copied();
        for _ in 0..count {
            let place = places
                .find(|&hex| !field.tiles.contains_key(&hex) && (!tile.is_solid() || field.is_open_all_round(hex)));
            field.tiles.extend(place.map(|hex| (hex, tile)));
        }
    }
    field
}

/// Gives places along a front and then in the ranks behind it, from the middle outward.
fn ranks(front: i32, backward: i32, abreast: usize) -> impl Iterator<Item = HexNumber> {
    (0..).flat_map(move |depth| {
        let rows = [0, -1, 1, -2, 2, -3, 3, -4, 4].into_iter().take(abreast);
        rows.map(move |offset| HexNumber::new(front + backward * depth, Field::ROWS / 2 + 1 + offset))
    })
}

/// Gives the party's places, and then those of the foes.
fn places_in_the_open(yards: u32, party: usize, foes: usize) -> Vec<HexNumber> {
    let gap = (yards / Speed::YARDS_A_HEX).clamp(NARROWEST_START, WIDEST_START).cast_signed();
    let front = (Field::COLUMNS - gap) / 2 + 1;
    let ours = ranks(front, -1, party.div_ceil(3).max(2)).take(party);
    ours.chain(ranks(front + gap, 1, if foes > 15 { 9 } else { 5 }).take(foes)).collect()
}

/// The party stands in its marching order, with any who are not able at the back.
pub fn begin_fight(
    mut actors: Actors<(&Health, &Conditions, Option<&MarchingPlace>, &mut CombatState)>,
    (scenario, clock, weather): (Res<Scenario>, Res<Clock>, Res<CurrentWeather>),
    (journey, dungeons, encounter): (Res<Journey>, Res<Dungeons>, If<Res<Encounter>>),
    mut fatigue: ResMut<Fatigue>,
    mut steps: ResMut<Steps>,
    mut commands: Commands,
) {
    fatigue.disturbed = true;
    let (mut party, foes): (Vec<_>, Vec<_>) =
        actors.in_order_mut().into_iter().partition(|(id, _)| id.side() == Side::Party);
    party.retain(|(_, (health, ..))| !health.is_gone());
    party.sort_by_key(|(_, (health, conditions, place, _))| {
        (!roster::is_able(health, conditions), place.map(|place| place.rank))
    });
    let (field, places, poor_sight) = match &journey.below {
        Some(visit) => {
            let crowd = party.len() + foes.len();
            let (field, open) =
                room_field::lay_out(&dungeons.entered[&visit.site], visit, crowd, journey.ground(&scenario));
            let places = open[..party.len()].iter().rev().chain(&open[open.len() - foes.len()..]).copied().collect();
            (field, places, visit.encounter.is_some_and(|encounter| encounter.dark).then_some(PoorSight::Dark))
        }
        None => {
            let places = places_in_the_open(encounter.distance, party.len(), foes.len());
            let dice = Dice::new(
                scenario.seed,
                Stream::Generation(u64::from(clock.hour_stamp()) << 48 ^ journey.at.as_seed()),
            );
            let field = scatter(&scenario, scenario.terrain_id(journey.at), &places, dice);
            let thick_weather = scenario.content.weathers[&weather.0].blinding.then_some(PoorSight::Weather);
            (field, places, thick_weather.or(clock.watch().is_dark().then_some(PoorSight::Night)))
        }
    };
    for ((_, (.., mut state)), at) in party.into_iter().chain(foes).zip(places) {
        state.position = Some(at);
    }
    commands.insert_resource(Fight {
        round: 0,
        idle_rounds: 0,
        field,
        foe_morale: MoraleTests::default(),
        retainer_morale: MoraleTests::default(),
        poor_sight,
        turning_barred: Vec::new(),
        began_ready: Vec::new(),
        terms: None,
        is_a_chase: false,
    });
    steps.push_next(CombatStep::BeginRound);
}
