//! Giving each character a background, two traits, pronouns and a want, and letting the player change them.

use bevy::ecs::prelude::*;

use super::looks;
use crate::{
    content::{Id, Quality, QualityKind},
    dice::{Dice, Stream},
    game::{
        model::{
            ActorId, Career, CastMember, Clock, Company, Death, Described, Health, Journey, LONGEST_NAME,
            LONGEST_QUALITY, Life, Name, Part, PeopleEvent, PersonId, Persona, PersonaChange, Refusal, Remains,
            Scenario, Scenes, Sequel, SoloRefusal,
        },
        rules::common::{
            event_log::EventLog,
            game_state::GameState,
            plan::require,
            roster::{ActorLookup, Actors},
        },
    },
};

type Members<'w, 's> = Actors<'w, 's, (&'static Name, &'static Health, &'static Career)>;

/// They go by the seed and the name, and throw none of the dice of play. No two in the party share one while there are others.
fn draw(seat: ActorId, name: &Name, career: &Career, day: u32, company: &Company, scenario: &Scenario) -> Persona {
    let content = &*scenario.content;
    let id = PersonId(company.people.iter().map(|person| person.id.0.saturating_add(1)).max().unwrap_or(0));
    let stream = name.bytes().fold(u64::from(id.0), |sum, letter| sum.wrapping_mul(31).wrapping_add(letter.into()));
    let mut dice = Dice::new(scenario.seed, Stream::Decoration(stream));
    let mut pick = |kind, other: Option<&Id<Quality>>| {
        let is_opposed = |id: &Id<Quality>, quality: &Quality| {
            other.is_some_and(|other| {
                other == id || quality.opposes.contains(other) || content.qualities[other].opposes.contains(id)
            })
        };
        let was_a_principals = |id: &Id<Quality>| {
            company
                .people
                .iter()
                .filter(|person| !person.was_a_retainer)
                .any(|person| person.qualities().chain(&person.want).any(|held| held == id))
        };
        let is_taken = |id: &Id<Quality>| {
            company.present().any(|person| person.qualities().chain(&person.want).any(|held| held == id))
                || content.happenings.iter().any(|(scene, happening)| {
                    happening.want.as_ref() == Some(id) && company.legacy.scenes_seen.contains(scene)
                })
        };
        let each = content
            .qualities_of(kind)
            .map(|(id, quality)| (is_opposed(id, quality), was_a_principals(id), is_taken(id), dice.die(10_000), id));
        each.min().map(|(.., id)| id.clone())
    };
    let described = |id: Option<Id<Quality>>| id.map_or(Described::OwnWords(String::new()), Described::Listed);
    let background = pick(QualityKind::Background, None);
    let first = pick(QualityKind::Trait, None);
    let second = pick(QualityKind::Trait, first.as_ref());
    Persona {
        id,
        name: name.clone(),
        seat: Some(seat),
        was_a_retainer: seat.is_retainer(),
        class: career.class.clone(),
        pronouns: content.pronouns_for(name),
        background: described(background),
        traits: [first, second].map(described),
        want: pick(QualityKind::Want, None).filter(|_| !seat.is_retainer()),
        marks: Vec::new(),
        joined_on: day,
        is_introduced: false,
        death: None,
    }
}

fn agrees(person: &Persona, name: &Name, health: &Health) -> bool {
    let is_dead = matches!(health.life, Life::Dead(_));
    let is_carried = health.life == Life::Dead(Remains::Carried);
    person.name == *name && person.death.as_ref().map_or(!is_dead, |death| is_dead && death.is_carried == is_carried)
}

pub fn is_out_of_date(members: Members, company: Res<Company>) -> bool {
    let is_known = |(&seat, (name, health, _))| {
        let has_looks = |person: &Persona| person.death.as_ref().is_none_or(|death| death.looks.is_some());
        company
            .seated(seat)
            .is_some_and(|person| person.is_introduced && has_looks(person) && agrees(person, name, health))
    };
    !members.iter().all(is_known)
        || company.people.iter().filter(|person| person.seat.is_some()).count() != members.iter().count()
}

/// Brings the company into line with the party: who has joined, left, stepped up, died or been raised.
pub fn enrol(
    mut members: Members,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (mut company, mut scenes): (ResMut<Company>, ResMut<Scenes>),
) {
    let members = members.in_order_mut();
    for person in company.people.iter_mut().filter(|person| person.seat.is_some()) {
        // A retainer who steps up keeps the name, and has another seat.
        let may_have_moved = person.death.is_none() && person.seat.is_some_and(ActorId::is_retainer);
        let namesakes = members
            .iter()
            .filter(|(seat, (name, ..))| **name == person.name && (may_have_moved || Some(*seat) == person.seat));
        person.seat = namesakes.map(|&(seat, _)| seat).min_by_key(|&seat| Some(seat) != person.seat);
        person.was_a_retainer &= person.seat.is_none_or(ActorId::is_retainer);
        if let Some(death) = person.death.as_mut().filter(|death| person.seat.is_none() && death.is_carried) {
            (death.is_carried, death.cairn) = (false, Some(journey.at));
        }
    }
    // Of two namesakes who have come to one seat, the earlier keeps it.
    for place in (0..company.people.len()).rev() {
        if company.people[..place].iter().any(|earlier| earlier.seat == company.people[place].seat) {
            company.people[place].seat = None;
        }
    }
    for (seat, (name, health, career)) in members {
        if company.seated(seat).is_none() {
            let day = if company.route.is_empty() { 1 } else { clock.day() };
            let person = draw(seat, name, career, day, &company, &scenario);
            company.people.push(person);
        }
        let Some(person) = company.seated_mut(seat) else { continue };
        match health.life {
            Life::Dead(remains) => {
                let unseen = Death {
                    day: 0,
                    killer: None,
                    last_words: String::new(),
                    is_carried: false,
                    cairn: None,
                    is_mourned: true,
                    looks: None,
                };
                let death = person.death.get_or_insert(unseen);
                death.is_carried = remains == Remains::Carried;
                death.looks.get_or_insert_with(|| looks::of_character(name, person.pronouns, career));
            }
            _ => person.death = None,
        }
    }
    let is_still_there = |member: &CastMember| match member.part {
        Part::Character(seat) => company.seated(seat).is_some_and(|person| *person.name == member.name),
        _ => true,
    };
    let needs =
        |sequel: &Sequel, role: &String| scenario.content.happenings[&sequel.scene].scene.roles.contains_key(role);
    // The threat's plot goes on, with someone else in the part.
    for sequel in
        scenes.sequels.iter_mut().filter(|sequel| scenario.content.happenings[&sequel.scene].scene.is_of_the_threat())
    {
        sequel.cast.0.retain(|_, member| is_still_there(member));
    }
    scenes
        .sequels
        .retain(|sequel| sequel.cast.0.iter().all(|(role, member)| !needs(sequel, role) || is_still_there(member)));
}

pub fn introduce(mut company: ResMut<Company>, scenario: Res<Scenario>, events: EventLog) {
    for person in company.people.iter_mut().filter(|person| !person.is_introduced) {
        person.is_introduced = true;
        if scenario.content.campaign.people.stories && person.is_with_the_party() {
            events.push(PeopleEvent::Introduced(person.clone().into()));
        }
    }
}

pub fn check_change(state: &GameState, who: ActorId, change: &PersonaChange) -> Result<(), Refusal> {
    require(state.company.seated(who).is_some(), Refusal::NoSuchTarget)?;
    require(state.encounter.is_none(), state.not_now())?;
    let fits = |text: &str, most| (1..=most).contains(&text.trim().chars().count()) && !text.contains(char::is_control);
    match change {
        PersonaChange::Name(name) => {
            require(fits(name, LONGEST_NAME), SoloRefusal::UnfitWords(LONGEST_NAME))?;
            let is_taken = state.company.people.iter().any(|other| {
                other.seat.is_some_and(|seat| seat != who) && other.name.eq_ignore_ascii_case(name.trim())
            });
            require(!is_taken, SoloRefusal::NameTaken)
        }
        PersonaChange::Trait(2.., _) => Err(Refusal::NoSuchTarget),
        PersonaChange::Background(words) | PersonaChange::Trait(_, words) => {
            require(fits(words, LONGEST_QUALITY), SoloRefusal::UnfitWords(LONGEST_QUALITY))
        }
        PersonaChange::Pronouns(_) | PersonaChange::Looks(_) => Ok(()),
    }
}

pub fn change(
    In((who, change)): In<(ActorId, PersonaChange)>,
    mut members: Actors<(&mut Name, &mut Career)>,
    scenario: Res<Scenario>,
    (mut company, mut scenes): (ResMut<Company>, ResMut<Scenes>),
    events: EventLog,
) {
    let Some((person, (mut name, mut career))) = company.seated_mut(who).zip(members.by_id_mut(who)) else { return };
    let described = |kind, words: &str| {
        let words = words.trim();
        let mut all = scenario.content.qualities_of(kind);
        let listed = all
            .find(|(id, quality)| id.as_str().eq_ignore_ascii_case(words) || quality.name.eq_ignore_ascii_case(words));
        listed.map_or(Described::OwnWords(words.into()), |(id, _)| Described::Listed(id.clone()))
    };
    let was = person.name.clone();
    // A new name or new pronouns do not bring a new face.
    career.looks = Some(looks::of_character(&was, person.pronouns, &career));
    match change {
        PersonaChange::Looks(looks) => return career.looks = Some(looks),
        PersonaChange::Name(new) => person.name = new.trim().into(),
        PersonaChange::Pronouns(pronouns) => person.pronouns = pronouns,
        PersonaChange::Background(words) => person.background = described(QualityKind::Background, &words),
        PersonaChange::Trait(place, words) => person.traits[place.min(1)] = described(QualityKind::Trait, &words),
    }
    *name = person.name.clone();
    let Scenes { casts, sequels, .. } = &mut *scenes;
    let casts = casts.values_mut().chain(sequels.iter_mut().map(|sequel| &mut sequel.cast));
    for member in casts.flat_map(|cast| cast.0.values_mut()).filter(|member| member.part == Part::Character(who)) {
        (member.name, member.pronouns) = (person.name.to_string(), Some(person.pronouns));
    }
    let now = person.clone();
    if let Some(said) = company.remembered.remove(&*was) {
        company.remembered.insert(now.name.to_string(), said.replace(&*was, &now.name));
    }
    events.push(PeopleEvent::Changed { was, now: now.into() });
}
