//! Those whom the party knows by name.

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, CreatureType, Id},
    game::{
        model::{Acquaintance, Acquaintances, Clock, Encounter, Journey, Scenario, StoryEvent},
        rules::common::event_log::EventLog,
    },
    region::HexNumber,
    worldgen::person_name,
};

/// A friend is met again within so many hexes of the first meeting.
const FRIENDS_ROAM: u32 = 8;

pub struct Speaker {
    pub name: String,
    /// A sentence puts the name so: in full at first, and plainly after that.
    pub styled: String,
}

/// A settlement's people take turns to speak.
pub fn next_speaker(known: &mut Acquaintances, at: HexNumber, scenario: &Scenario) -> Option<Speaker> {
    let talks = |name: &str| known.0.iter().find(|known| known.name == name).map_or(0, |known| known.talks);
    let person = scenario.region.people.get(&at)?.iter().min_by_key(|person| talks(&person.name))?;
    let styled = match known.0.iter_mut().find(|known| known.name == person.name) {
        Some(known) => {
            known.talks = known.talks.saturating_add(1);
            person.name.clone()
        }
        None => {
            known.0.push(Acquaintance { name: person.name.clone(), met_at: at, among: None, talks: 1 });
            person.styled()
        }
    };
    Some(Speaker { name: person.name.clone(), styled })
}

pub fn friend_among<'k>(
    known: &'k Acquaintances,
    creature: &Id<Creature>,
    at: HexNumber,
    scenario: &Scenario,
) -> Option<&'k Acquaintance> {
    let is_near = |friend: &Acquaintance| scenario.layout().distance(friend.met_at, at) <= FRIENDS_ROAM;
    known.0.iter().find(|friend| friend.among.as_ref() == Some(creature) && is_near(friend))
}

pub fn befriend(
    In(creature): In<Id<Creature>>,
    scenario: Res<Scenario>,
    clock: Res<Clock>,
    journey: Res<Journey>,
    mut known: ResMut<Acquaintances>,
    events: EventLog,
) {
    let are_people = scenario.content.creatures[&creature].nature == CreatureType::People;
    if are_people && friend_among(&known, &creature, journey.at, &scenario).is_none() {
        let name = person_name(&scenario.content, &mut scenario.fixed_dice(journey.at, clock.hour_stamp()));
        events.push(StoryEvent::Introduced { who: name.clone() });
        known.0.push(Acquaintance { name, met_at: journey.at, among: Some(creature), talks: 1 });
    }
}

/// A fight with a friend's people ends the friendship.
pub fn lose_a_friend(
    encounter: If<Res<Encounter>>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut known: ResMut<Acquaintances>,
) {
    if let Some(friend) = friend_among(&known, &encounter.creature, journey.at, &scenario).cloned() {
        known.0.retain(|known| *known != friend);
    }
}
