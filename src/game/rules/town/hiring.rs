//! Hiring a retainer, or a guide for a week.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Gold, PremadeCharacter},
    dice::Dice,
    game::{
        model::{
            ActorId, CharacterEvent, CharacterRefusal, Clock, DAYS_A_WEEK, GroundItems, Guide, Journey, Name, Refusal,
            Scenario, TownEvent, TownRecords, TownRefusal,
        },
        rules::{
            character::{combat_stats, creation, recruits::Recruit, retainers},
            common::{
                actor_queries::AdventurerData, event_log::EventLog, game_state::GameState, plan::require,
                roster::Roster,
            },
        },
    },
    region::HexNumber,
    worldgen::person_name,
};

/// An applicant is the same all week, so that looking costs no dice.
pub fn applicant(scenario: &Scenario, at: HexNumber, clock: Clock, number: u8) -> PremadeCharacter {
    let mut dice = dice_of_an_applicant(scenario, at, clock, number);
    let name = person_name(&scenario.content, &mut dice);
    PremadeCharacter { name, ..Recruit::roll(&[], &scenario.content, &mut dice).character }
}

fn dice_of_an_applicant(scenario: &Scenario, at: HexNumber, clock: Clock, number: u8) -> Dice {
    scenario.fixed_dice(at, !(clock.week() << 4 | u32::from(number)))
}

/// Gives the numbers of this week's applicants who have yet to be hired. One who shares a first name with any of the
/// company does not apply.
pub fn applicants(state: &GameState, market: Market) -> impl Iterator<Item = u8> + use<> {
    let hired = state.resource::<TownRecords>().this_week(state.journey.at, state.clock).hired;
    let name = |number| {
        person_name(state.content, &mut dice_of_an_applicant(state.scenario, state.journey.at, state.clock, number))
    };
    let open =
        (1..=market.size).filter(|&number| !hired.contains(&number) && !state.company.has_a_namesake_of(&name(number)));
    open.collect::<Vec<_>>().into_iter()
}

/// The party pays a fee, and for the retainer's kit.
pub fn quote_retainer(state: &GameState, market: Market, number: u8) -> Result<Gold, Refusal> {
    require(applicants(state, market).any(|open| open == number), Refusal::NoSuchTarget)?;
    let party = state.adventurers();
    let most = retainers::most_retainers(&party, state.content);
    require(party.retainers().count() < most, CharacterRefusal::TooManyRetainers(most))?;
    let kit = applicant(state.scenario, state.journey.at, state.clock, number).gear;
    Ok(kit.iter().fold(state.content.rules.towns.hiring_fee, |fee, kind| fee + state.content.items[kind].price))
}

pub fn hire_retainer(
    In(number): In<u8>,
    adventurers: Query<AdventurerData>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (mut records, mut ground): (ResMut<TownRecords>, ResMut<GroundItems>),
    mut commands: Commands,
    events: EventLog,
) {
    let content = &*scenario.content;
    let party = Roster::of(&adventurers);
    let Some(seat) = (ActorId::FIRST_RETAINER..).map(ActorId::Seat).find(|&seat| party.get(seat).is_none()) else {
        return;
    };
    let written = applicant(&scenario, journey.at, *clock, number);
    let (health, mut character) =
        creation::enlist(&written, content, &mut ground, &mut scenario.fixed_dice(journey.at, number.into()));
    character.career.loyalty = Some(retainers::first_loyalty(&party, content));
    records.this_week_mut(journey.at, *clock).hired.push(number);
    let name = Name::from(written.name.as_str());
    events.push(CharacterEvent::Hired { who: name.clone() });
    commands.spawn(combat_stats::character_bundle(seat, name, health, character, content));
}

pub fn quote_guide(state: &GameState) -> Result<Gold, Refusal> {
    require(state.journey.guide.as_ref().is_none_or(|guide| guide.home != state.journey.at), TownRefusal::HasOne)?;
    Ok(state.content.rules.towns.guide)
}

pub fn hire_guide(scenario: Res<Scenario>, clock: Res<Clock>, mut journey: ResMut<Journey>, events: EventLog) {
    let name = Name::from(person_name(&scenario.content, &mut scenario.fixed_dice(journey.at, u32::MAX)).as_str());
    events.push(TownEvent::GuideHired { who: name.clone() });
    journey.guide = Some(Guide { name, home: journey.at, until: clock.dawn_in(DAYS_A_WEEK.into()) });
}

pub fn release_guide(clock: Res<Clock>, mut journey: ResMut<Journey>, events: EventLog) {
    if let Some(guide) = journey.guide.take_if(|guide| guide.until <= *clock) {
        events.push(TownEvent::GuideLeft { who: guide.name });
    }
}
