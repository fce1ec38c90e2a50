//! Which scene is open, and how one opens and ends. Most can be left by simply doing something else.

use bevy::ecs::prelude::*;

use crate::{
    content::{SceneEffect, SequelPlace, Trigger},
    game::{
        model::{
            ActorId, Cast, Clock, CombatStep, Company, Discovery, DungeonVisit, Dungeons, Journey, Name, Scenario,
            SceneSource, Scenes, Seen, StandingOrders, Steps, StoryEvent, StoryStep, ThreatState,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                roster::{ActorLookup, Actors},
            },
            dungeon::dungeon_context::CurrentDungeon,
        },
    },
    region::Site,
};

/// A kind of place does not ask the same question again so soon, unless it is a common kind and this one is notable.
const DAYS_BETWEEN_REPEATS: u32 = 60;

/// The scene of a site with a dungeon is in the dungeon's heart, and waits there until the party sees it empty.
pub fn sites_at_hand<'s>(
    journey: &'s Journey,
    dungeons: &'s Dungeons,
    scenario: &'s Scenario,
) -> impl Iterator<Item = &'s Site> {
    scenario.sites(journey.at).iter().filter(move |site| match &journey.below {
        None => site.dungeon.is_none(),
        Some(visit) => {
            let dungeon = &dungeons.entered[&visit.site];
            let state = dungeon.state(visit.room);
            dungeon.room(visit.room).heart
                && state.seen == Seen::Yes
                && state.dwellers.is_none()
                && visit.site == site.reference(journey.at)
        }
    })
}

pub fn open_chamber(visit: &DungeonVisit, dungeons: &Dungeons) -> Option<SceneSource> {
    let dungeon = &dungeons.entered[&visit.site];
    let state = dungeon.state(visit.room);
    let chamber = dungeon.room(visit.room).chamber.clone();
    chamber.filter(|_| state.scene == Discovery::Found && state.dwellers.is_none()).map(SceneSource::Chamber)
}

/// A room's own scene, or one by the way, comes before that of a site.
pub fn open_scene(scenes: &Scenes, journey: &Journey, dungeons: &Dungeons, scenario: &Scenario) -> Option<SceneSource> {
    let foremost = match &journey.below {
        Some(visit) => open_chamber(visit, dungeons),
        None => scenes.happening.clone().map(SceneSource::Happening),
    };
    foremost.or_else(|| {
        let mut sites = sites_at_hand(journey, dungeons, scenario).map(|site| (site.reference(journey.at), site));
        let (reference, site) = sites.find(|(reference, _)| scenes.sites.get(reference) == Some(&true))?;
        Some(SceneSource::Site(reference, site.kind.clone()))
    })
}

/// Gives the scene that could be played now.
pub fn playable(state: &GameState) -> Option<SceneSource> {
    let open =
        state.prompt().is_none().then(|| open_scene(state.scenes, state.journey, state.resource(), state.scenario))?;
    open.filter(|_| state.anyone_able())
}

/// The scenes of being lost, of a hazard and of a lair are not told, since what brought them about has been.
pub fn open(
    In((source, cast)): In<(SceneSource, Cast)>,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    mut current: CurrentDungeon,
    (mut scenes, mut orders): (ResMut<Scenes>, ResMut<StandingOrders>),
    (mut threat, mut company): (ResMut<ThreatState>, ResMut<Company>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let content = &*scenario.content;
    let at = current.journey.at;
    let mut is_told = true;
    let mut is_new = true;
    match &source {
        SceneSource::Happening(id) => {
            let on = content.happenings[id].on;
            scenes.happening = Some(id.clone());
            scenes.last_opened.insert(id.clone(), clock.day());
            scenes.sequels.retain(|sequel| sequel.scene != *id);
            is_new = !on.is_a_situation() || scenes.last_situation.replace((id.clone(), at)) != Some((id.clone(), at));
            is_told = is_new && !matches!(on, Trigger::Lost | Trigger::Hazard | Trigger::Lair);
            if matches!(on, Trigger::Camp | Trigger::Want | Trigger::Villain | Trigger::Plot)
                || content.happenings[id].comes == SequelPlace::Camp
            {
                orders.suspended = orders.order.take();
            } else if is_told {
                orders.interrupt();
            }
            threat.times_felt = threat.times_felt.saturating_add((on == Trigger::Villain).into());
            for death in company.people.iter_mut().flat_map(|person| &mut person.death).filter(|_| on == Trigger::Death)
            {
                death.is_mourned = true;
            }
        }
        SceneSource::Chamber(_) => {
            if let Some((visit, dungeon)) = current.get_mut() {
                dungeon.state_mut(visit.room).scene = Discovery::Found;
            }
        }
        SceneSource::Site(site, kind) => {
            let is_long_ago = |&day: &u32| clock.day() >= day.saturating_add(DAYS_BETWEEN_REPEATS);
            let is_fresh = !content.features[kind].notable
                && scenario.site(site).is_some_and(|site| site.is_notable(content))
                || scenes.last_days.get(kind).is_none_or(is_long_ago);
            scenes.sites.insert(site.clone(), is_fresh);
            if !is_fresh {
                return;
            }
            scenes.last_days.insert(kind.clone(), clock.day());
        }
    }
    if is_told {
        events.push(StoryEvent::SceneOpened(source.clone(), cast.clone()));
    }
    let begins = source.scene(content).into_iter().filter(|_| is_new).flat_map(|scene| &scene.begins);
    steps.push_all_next(begins.map(|effect| StoryStep::ApplyStoryEffect(effect.clone(), cast.clone())));
    scenes.casts.insert(source, cast);
}

pub fn conclude(
    In((choice, who, went_well)): In<(usize, ActorId, bool)>,
    names: Actors<&Name>,
    scenario: Res<Scenario>,
    mut current: CurrentDungeon,
    (mut scenes, mut orders): (ResMut<Scenes>, ResMut<StandingOrders>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some((source, name)) =
        open_scene(&scenes, &current.journey, &current.dungeons, &scenario).zip(names.by_id(who))
    else {
        return;
    };
    let Some(chosen) = source.scene(&scenario.content).and_then(|scene| scene.choices.get(choice)) else { return };
    let cast = scenes.casts.remove(&source).unwrap_or_default();
    events.push(StoryEvent::Chose { source: source.clone(), cast: cast.clone(), choice, who: name.clone(), went_well });
    match source {
        SceneSource::Happening(id) => {
            scenes.happening = None;
            orders.order = orders.suspended.take();
            if scenario.content.happenings[&id].on.is_a_situation() && !chosen.repeatable {
                scenes.choices_taken.insert((id, current.journey.at, choice));
            }
        }
        SceneSource::Site(site, _) => drop(scenes.sites.insert(site, false)),
        SceneSource::Chamber(_) => {
            if let Some((visit, dungeon)) = current.get_mut() {
                dungeon.state_mut(visit.room).scene = Discovery::Gone;
            }
        }
    }
    let (beginnings, rest): (Vec<_>, Vec<_>) =
        chosen.outcome(went_well).1.iter().partition(|effect| effect.begins_something());
    let apply = |effect: &SceneEffect| match effect {
        SceneEffect::Story(effect) => StoryStep::ApplyStoryEffect(effect.clone(), cast.clone()),
        effect => StoryStep::ApplyEffect(who, effect.clone()),
    };
    steps
        .push_all_next(rest.into_iter().map(apply))
        .then(CombatStep::TendTheDying)
        .then_all(beginnings.into_iter().map(apply));
}
