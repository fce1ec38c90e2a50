//! Beginning a fight: its field, and where each side stands.

use bevy::ecs::prelude::*;

use super::{open_field, room_field, starting_places};
use crate::{
    dice::{Dice, Stream},
    game::{
        model::{
            Approach, Clock, CombatEvent, CombatState, CombatStep, Conditions, Dungeons, Encounter, Fatigue, Field,
            Fight, FightStart, Health, Journey, MarchingPlace, MoraleTests, PoorSight, Scenario, Side, Steps, Turn,
        },
        rules::{
            common::{
                event_log::EventLog,
                roster,
                roster::{ActorLookup, Actors},
            },
            wilderness::travel_context::{Travel, TravelContext},
        },
    },
};

/// A fight's field and its stake have dice of their own, which go by the place and the hour.
pub fn dice_for(scenario: &Scenario, clock: Clock, journey: &Journey, purpose: u64) -> Dice {
    let room = journey.below.as_ref().map_or(0, |visit| u64::from(visit.room.0));
    let occasion = u64::from(clock.hour_stamp()) << 48 ^ journey.at.as_seed() ^ room << 20 ^ purpose << 16;
    Dice::new(scenario.seed, Stream::Generation(occasion))
}

fn start_of(encounter: &Encounter, is_in_camp: bool, is_surprised: impl Fn(Side) -> bool) -> FightStart {
    match encounter.tried.last() {
        _ if is_in_camp => FightStart::InCamp,
        _ if is_surprised(Side::Party) => FightStart::Surrounded,
        None if encounter.is_an_ambush || is_surprised(Side::Foes) => FightStart::Ambush,
        Some(Approach::Talk | Approach::Bribe | Approach::Steal) => FightStart::AfterTalk,
        Some(Approach::Evade) => FightStart::Overtaken,
        _ => FightStart::FaceToFace,
    }
}

/// The party stands in its marching order, with any who are not able at the back.
pub fn begin_fight(
    mut actors: Actors<(&Health, &Conditions, Option<&MarchingPlace>, &mut CombatState)>,
    mut party_state: ParamSet<(Travel, ResMut<Fatigue>)>,
    (dungeons, encounter, turn): (Res<Dungeons>, If<Res<Encounter>>, Res<Turn>),
    mut steps: ResMut<Steps>,
    events: EventLog,
    mut commands: Commands,
) {
    party_state.p1().disturbed = true;
    let travel = party_state.p0();
    let travel @ TravelContext { scenario, content, journey, clock, .. } = travel.context();
    let mut all = actors.in_order_mut();
    let is_surprised = |side| {
        let mut able = all
            .iter()
            .filter(|(id, (health, conditions, ..))| id.side() == side && roster::is_able(health, conditions));
        able.all(|(_, (.., state))| state.surprised)
    };
    let start = match start_of(&encounter, turn.is_resting() && journey.below.is_none(), is_surprised) {
        start if journey.below.is_some() && start != FightStart::Ambush => FightStart::FaceToFace,
        start => start,
    };
    all.retain(|(id, (health, ..))| id.side() == Side::Foes || !health.is_gone());
    all.sort_by_key(|(id, (health, conditions, place, _))| {
        (
            id.side() == Side::Foes,
            id.side() == Side::Party && !roster::is_able(health, conditions),
            place.map(|place| place.rank),
        )
    });
    let party = all.iter().filter(|(id, _)| id.side() == Side::Party).count();
    let foes = all.len() - party;
    let (field, places, poor_sight) = match &journey.below {
        Some(visit) => {
            let (field, open) =
                room_field::lay_out(&dungeons.entered[&visit.site], visit, all.len(), journey.ground(scenario));
            let places = open[..party].iter().rev().chain(&open[open.len() - foes..]).copied().collect();
            (field, places, visit.encounter.is_some_and(|encounter| encounter.dark).then_some(PoorSight::Dark))
        }
        None => {
            let dice = &mut dice_for(scenario, clock, journey, 0);
            let terrain = scenario.terrain_id(journey.at);
            let layout =
                open_field::choose_layout(&travel, start == FightStart::InCamp, encounter.lair.is_some(), dice);
            let mut field = layout
                .map_or_else(|| Field::bare(terrain), |layout| open_field::from_layout(layout, terrain, content, dice));
            let places = starting_places::in_the_open(&field, start, encounter.distance, party, foes);
            open_field::scatter(&mut field, &places, content, dice);
            let thick_weather = travel.weather.blinding.then_some(PoorSight::Weather);
            (field, places, thick_weather.or(clock.watch().is_dark().then_some(PoorSight::Night)))
        }
    };
    for ((_, (.., mut state)), at) in all.into_iter().zip(places) {
        state.position = Some(at);
    }
    events.push(CombatEvent::FightBegan {
        place: field.layout.as_ref().map(|id| content.battlefields[id].name.clone()),
        start,
    });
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
        start,
        stake: None,
        wind_ups: Vec::new(),
    });
    steps.push_next(CombatStep::BeginRound);
}
