//! What a scene does to the story and the map.

use bevy::ecs::prelude::*;

use super::{clues, people_effects, rumours, threat_clock};
use crate::{
    content::{Crossing, Id, SceneCondition, StoryEffect, StoryFact, Trigger},
    game::{
        model::{
            Ally, Cast, CharacterStep, Clock, Dealing, DealingKind, EncounterStep, Factions, Feat, Informant, Journey,
            Meeting, Minutes, Part, PartyMap, PartySkills, RollPurpose, RumourSubject, Scenario, Scenes, Sequel, Steps,
            StoryEvent, StoryState, Task, ThreatState, TurnAction, WildernessStep, XpSource,
        },
        rules::{
            character::pace,
            common::{dice_roller::DiceRoller, event_log::EventLog, runner::Runner},
            country::{areas, factions, lairs},
            people::mourning,
            wilderness::{encounter_checks, travel_context::Travel},
        },
    },
    region::{HexNumber, Lead},
};

pub fn apply(effect: StoryEffect, cast: Cast, runner: &mut Runner) {
    let at = runner.world.resource::<Journey>().at;
    let today = runner.world.resource::<Clock>().day();
    if effect.begins_something() && runner.world.resource::<PartySkills>().members.is_empty() {
        return;
    }
    let mut scenes = runner.world.resource_mut::<Scenes>();
    match effect {
        StoryEffect::SetFact(fact) => runner.run_with(set_fact, fact),
        StoryEffect::SetFactHere(fact) => drop(scenes.facts.insert((fact, Some(at)))),
        StoryEffect::ClearFact(fact) => drop(scenes.facts.remove(&(fact, None))),
        StoryEffect::Sequel(scene, days) => {
            scenes.sequels.retain(|earlier| earlier.scene != scene);
            let sequel = Sequel { scene, cast, from_day: today.saturating_add(days.into()), is_urgent: false };
            scenes.sequels.push(sequel.clone());
            runner.run_with(people_effects::tell_of_any_lead, sequel);
        }
        StoryEffect::CancelSequel(scene) => scenes.sequels.retain(|sequel| sequel.scene != scene),
        StoryEffect::WeakenThreat(_)
        | StoryEffect::Tie(..)
        | StoryEffect::Untie(..)
        | StoryEffect::Mark(..)
        | StoryEffect::Unmark(..)
        | StoryEffect::Remember(..)
        | StoryEffect::Change(..)
        | StoryEffect::Rivals(_) => runner.run_with(people_effects::apply, (effect, cast)),
        StoryEffect::Bury => {
            if let Some(who) =
                cast.0.values().find_map(|member| if let Part::Fallen(who) = member.part { Some(who) } else { None })
            {
                runner.run_with(mourning::bury, who);
            }
        }
        StoryEffect::NarrowLead => runner.run_with(areas::narrow_nearby, Informant::Talk),
        StoryEffect::DelayThreat(days) => runner.run_with(threat_clock::delay, days),
        StoryEffect::TakeOutpost => runner.run(threat_clock::take_outpost),
        StoryEffect::EndThreat(text) => runner.run_with(clues::make_peace, cast.fill(&text, "")),
        StoryEffect::WinAlly => runner.run(win_ally),
        StoryEffect::PassHours(hours) => runner.run_with(pass_hours, hours.into()),
        StoryEffect::FindWay => {
            // The scene may just have helped or felled a navigator.
            runner.run(pace::refresh_party_skills);
            runner.push(WildernessStep::BeginTurn(TurnAction::Task(Task::Navigate)));
        }
        StoryEffect::Raid(opening) => {
            scenes.opening = Some(opening);
            runner.push(WildernessStep::BeginTurn(TurnAction::Raid));
        }
        StoryEffect::Cross(crossing) => {
            scenes.protected_crossing = scenes.protected_crossing.or((crossing == Crossing::Protected).then_some(at));
            runner.push(WildernessStep::BeginTurn(TurnAction::CrossHazard));
        }
        StoryEffect::Fight(role, opening, victory) => {
            let Some(Part::Foes(foes)) = cast.part(&role).cloned() else { return };
            scenes.opening = Some(opening);
            scenes.after_victory = victory.map(|scene| Sequel { scene, cast, from_day: today, is_urgent: true });
            runner.push(EncounterStep::Meet(Meeting {
                party_aware: true,
                ..Meeting::by_chance(foes.creature, foes.count)
            }));
        }
        StoryEffect::LeadTo(role) => {
            if let Some(&Part::Place(place)) = cast.part(&role) {
                runner.run_with(give_lead, place);
            }
        }
        StoryEffect::EmptyLair(role) => {
            if let Some(&Part::Place(place)) = cast.part(&role) {
                runner.run_with(empty_lair, place);
            }
        }
        StoryEffect::Regard(role, by) => {
            if let Some(&Part::Faction(faction)) = cast.part(&role) {
                let kind = if by > 0 { DealingKind::Pleased } else { DealingKind::Offended };
                runner.run_with(
                    |In((faction, dealing)), mut all: ResMut<Factions>, scenario: Res<Scenario>, events: EventLog| {
                        factions::record_dealing(&mut all, faction, dealing, &scenario, &events);
                    },
                    (faction, Dealing { kind, at }),
                );
            }
        }
    }
}

/// A reckoning that came too early for this fact comes again.
fn set_fact(In(fact): In<Id<StoryFact>>, scenario: Res<Scenario>, mut scenes: ResMut<Scenes>) {
    let reads_it = |condition: &SceneCondition| matches!(condition, SceneCondition::Fact(read) if *read == fact);
    scenes.last_opened.retain(|id, _| {
        let happening = &scenario.content.happenings[id];
        happening.on != Trigger::Reckoning
            || !happening.scene.choices.iter().flat_map(|choice| &choice.when).any(reads_it)
    });
    scenes.facts.insert((fact, None));
}

fn win_ally(mut state: ResMut<ThreatState>, mut steps: ResMut<Steps>, events: EventLog) {
    if matches!(state.ally, Ally::WaitingAt(_)) {
        state.ally = Ally::Won;
        events.push(StoryEvent::AllyWon);
        steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Clue)));
    }
}

fn give_lead(
    In(place): In<HexNumber>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    mut story: ResMut<StoryState>,
    events: EventLog,
) {
    areas::pinpoint(place, journey.at, &mut map, &events);
    if !map.has_visited(place) && !rumours::is_spoken_of(&story, place, &scenario) {
        let name = scenario.called(place);
        let rumour = rumours::written(&Lead { to: place, text: name.clone() }, &scenario);
        events.push(StoryEvent::RumourHeard {
            teller: None,
            subject: RumourSubject::Named,
            place: name,
            from: journey.at,
            rumour: rumour.clone(),
            centre: place,
            radius: 0,
        });
        story.rumours.push(rumour);
    }
}

/// A dungeon's masters are beyond reach.
fn empty_lair(In(place): In<HexNumber>, scenario: Res<Scenario>, mut map: ResMut<PartyMap>, events: EventLog) {
    for site in scenario.sites(place).iter().filter(|site| site.lair.is_some() && site.dungeon.is_none()) {
        map.areas.remove(&place);
        lairs::clear(&site.reference(place), &scenario, &mut map, &events);
    }
}

/// Each whole turn in the open has its roll for an encounter.
fn pass_hours(In(hours): In<u32>, travel: Travel, mut steps: ResMut<Steps>, mut dice: DiceRoller) {
    let travel = travel.context();
    let minutes = Minutes::hours(hours);
    let danger = encounter_checks::interruption(&travel).filter(|_| travel.journey.below.is_none());
    let mut turns = 0..minutes.0 / travel.procedure().minutes_a_watch();
    if turns.any(|_| danger.is_some_and(|check| dice.passes(RollPurpose::Encounter, None, check))) {
        steps.push_next(EncounterStep::Wander);
        steps.pass_time_last(minutes);
    } else {
        steps.push_next(WildernessStep::PassTime(minutes));
    }
}
