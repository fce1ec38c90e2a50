//! How a campaign closes, and how it goes on.

use bevy::ecs::prelude::*;

use super::rumours;
use crate::{
    content::Gold,
    game::{
        model::{
            Clock, Closing, ClosingChoice, Fatigue, Journey, Refusal, Scenario, Scenes, StandingOrders, StoryEvent,
            StoryRefusal, StoryState, StoryStep, Supplies, TownRefusal,
        },
        rules::common::{
            actor_queries::ActorData,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::Roster,
        },
    },
};

/// A new party sets out so many days after the last was lost.
const DAYS_TO_A_NEW_PARTY: u32 = 7;

pub fn check(state: &GameState, choice: ClosingChoice) -> Result<Plan, Refusal> {
    match (choice, state.closing()) {
        (ClosingChoice::Retire, None) if state.prompt().is_some() => Err(state.not_now()),
        (ClosingChoice::Retire, None) => require(state.is_in_town(), TownRefusal::NoMarket),
        (ClosingChoice::Retire, Some(_)) => Err(Refusal::Over),
        (ClosingChoice::CarryOn, Some(Closing::Won | Closing::Retired | Closing::Fallen))
        | (ClosingChoice::NewParty, Some(Closing::Lost)) => Ok(()),
        (ClosingChoice::CarryOn | ClosingChoice::NewParty, _) => Err(StoryRefusal::NotClosed.into()),
    }?;
    Ok(Plan::step(StoryStep::Close(choice)))
}

pub fn close_or_reopen(
    In(choice): In<ClosingChoice>,
    clock: Res<Clock>,
    mut story: ResMut<StoryState>,
    events: EventLog,
) {
    story.closed = (choice == ClosingChoice::Retire).then_some(Closing::Retired);
    events.push(match choice {
        ClosingChoice::Retire => StoryEvent::Retired,
        ClosingChoice::CarryOn => StoryEvent::CarriedOn,
        ClosingChoice::NewParty => StoryEvent::NewParty(*clock),
    });
}

/// The new party has a rumour of where the old one fell.
pub fn start_from_home(
    actors: Query<ActorData>,
    scenario: Res<Scenario>,
    (mut story, mut scenes, mut orders): (ResMut<StoryState>, ResMut<Scenes>, ResMut<StandingOrders>),
    (mut journey, mut fatigue, mut supplies): (ResMut<Journey>, ResMut<Fatigue>, ResMut<Supplies>),
    mut clock: ResMut<Clock>,
) {
    let party = Roster::of(&actors);
    let company = party.seats().next().map_or("the last party".into(), |leader| format!("{}'s company", leader.name));
    story.rumours.push(rumours::of_remains(format!("what is left of {company}"), journey.at, &scenario));
    scenes.close_happening();
    scenes.sequels.clear();
    // It has no gold, or each new party would make money from nothing.
    *supplies = Supplies { gold: Gold(0), ..Supplies::ready_made(&scenario.content.party) };
    *journey = Journey::starting_at(scenario.region.start);
    *fatigue = Fatigue::default();
    *clock = clock.dawn_in(DAYS_TO_A_NEW_PARTY);
    orders.order = None;
    orders.destination = None;
}
