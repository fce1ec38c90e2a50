//! What a scene does to people: their ties and marks, their settlements, and what will be said of them.

use bevy::ecs::prelude::*;

use crate::{
    content::StoryEffect,
    game::{
        model::{
            Cast, Clock, Company, GainedMark, Journey, Occasion, PartyMap, PeopleEvent, Scenario, Sequel, ThreatState,
        },
        rules::{common::event_log::EventLog, people::marks},
    },
};

/// Scenes can change the threat's hit points by no more than this percentage.
const MOST_WEAKENED: i8 = 30;

pub fn apply(
    In((effect, cast)): In<(StoryEffect, Cast)>,
    clock: Res<Clock>,
    (mut company, mut threat, mut map): (ResMut<Company>, ResMut<ThreatState>, ResMut<PartyMap>),
    events: EventLog,
) {
    let person = |company: &Company, role: &str| Some(company.seated(cast.character(role)?)?.id);
    let this_scene = cast.0.get(Cast::OCCASION).and_then(|occasion| occasion.name.rsplit_once(", day "));
    let since = Occasion { what: this_scene.map_or("a scene", |(title, _)| title).into(), day: clock.day() };
    match &effect {
        StoryEffect::Tie(one, other, _) | StoryEffect::Untie(one, other) => {
            let kind = if let StoryEffect::Tie(.., kind) = effect { Some(kind) } else { None };
            if let Some(between) = person(&company, one).zip(person(&company, other)) {
                marks::tie(&mut company, between.into(), kind, since, &events);
            }
        }
        StoryEffect::Mark(role, kind) => {
            if let Some(who) = person(&company, role) {
                marks::give(&mut company, who, GainedMark { kind: kind.clone(), about: String::new(), since }, &events);
            }
        }
        StoryEffect::Unmark(role, kind) => {
            cast.character(role).into_iter().for_each(|who| marks::take_away(&mut company, who, kind, &events))
        }
        StoryEffect::Remember(role, text) => {
            company.remembered.extend(cast.0.get(role).map(|who| (who.name.clone(), cast.fill(text, ""))))
        }
        StoryEffect::Change(role, fortune, text) => {
            let text = cast.fill(text, "");
            map.fortunes.extend(cast.place(role).map(|at| (at, (*fortune, text.clone()))));
            events.push(PeopleEvent::SettlementChanged { fortune: *fortune, text });
        }
        &StoryEffect::Rivals(by) => {
            company.rivals.iter_mut().for_each(|rivals| rivals.regard = rivals.regard.saturating_add(by))
        }
        &StoryEffect::WeakenThreat(by) => {
            threat.weakened = threat.weakened.saturating_add(by).clamp(-MOST_WEAKENED, MOST_WEAKENED);
            events.push(PeopleEvent::ThreatWeakened(by));
        }
        _ => {}
    }
}

pub fn tell_of_any_lead(In(sequel): In<Sequel>, scenario: Res<Scenario>, journey: Res<Journey>, events: EventLog) {
    if let Some((lead, to)) =
        scenario.content.happenings[&sequel.scene].lead.as_ref().zip(sequel.place(&scenario.content))
    {
        events.push(PeopleEvent::LeadGained { text: sequel.cast.fill(lead, ""), from: journey.at, to });
    }
}
