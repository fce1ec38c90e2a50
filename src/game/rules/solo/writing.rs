//! The player's own words, in the journal or pinned to a hex.

use bevy::ecs::prelude::*;

use crate::{
    game::{
        model::{Journey, LONGEST_WRITING, PartyMap, Refusal, SoloEvent, SoloRefusal, WildernessRefusal},
        rules::common::{event_log::EventLog, game_state::GameState, plan::require},
    },
    region::HexNumber,
};

pub fn check_length(text: &str, least: usize) -> Result<(), Refusal> {
    require((least..=LONGEST_WRITING).contains(&text.chars().count()), SoloRefusal::WrongLength)
}

pub fn check_note(state: &GameState, at: HexNumber, text: &str) -> Result<(), Refusal> {
    require(state.scenario.is_on_map(at), WildernessRefusal::OffTheMap)?;
    check_length(text, 0)
}

pub fn write(In(text): In<String>, events: EventLog) {
    events.push(SoloEvent::Wrote(text));
}

pub fn pin_note(In((at, text)): In<(HexNumber, String)>, mut map: ResMut<PartyMap>, events: EventLog) {
    if text.is_empty() {
        map.notes.remove(&at);
    } else {
        map.notes.insert(at, text.clone());
    }
    events.push(SoloEvent::Noted { at, text });
}

pub fn open_key(journey: Res<Journey>, mut map: ResMut<PartyMap>, events: EventLog) {
    map.opened.insert(journey.at);
    events.push(SoloEvent::KeyOpened(journey.at));
}
