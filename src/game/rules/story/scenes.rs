//! When a scene opens, and how it ends. Most can be left by simply doing something else.

use bevy::ecs::prelude::*;

use crate::{
    content::SceneEffect,
    game::{
        model::{
            ActorId, Clock, CombatStep, Discovery, DungeonVisit, Dungeons, Journey, Name, PartyMap, Scenario,
            SceneSource, Scenes, Seen, SiteKnowledge, Steps, StoryEvent, StoryStep,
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

/// A common kind of place does not ask the same question again so soon.
const DAYS_BETWEEN_REPEATS: u32 = 60;

/// The scene of a site with a dungeon is in the dungeon's heart, and waits there until the party sees it empty.
fn sites_at_hand<'s>(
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

fn open_chamber(visit: &DungeonVisit, dungeons: &Dungeons) -> Option<SceneSource> {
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

/// A room's scene opens when the room is seen empty.
pub fn open_room_scene(mut current: CurrentDungeon, events: EventLog) {
    let Some((visit, dungeon)) = current.get_mut() else { return };
    let state = dungeon.state(visit.room);
    if let Some(chamber) = &dungeon.room(visit.room).chamber
        && state.scene == Discovery::Hidden
        && state.seen == Seen::Yes
        && state.dwellers.is_none()
    {
        events.push(StoryEvent::SceneOpened(SceneSource::Chamber(chamber.clone())));
        dungeon.state_mut(visit.room).scene = Discovery::Found;
    }
}

/// A place that its region describes has its own story, and no scene from its kind.
pub fn open_other_scenes(
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (map, journey, dungeons): (Res<PartyMap>, Res<Journey>, Res<Dungeons>),
    mut scenes: ResMut<Scenes>,
    events: EventLog,
) {
    let content = &*scenario.content;
    match (&journey.below, scenes.happening.clone()) {
        (Some(visit), _) if open_chamber(visit, &dungeons).is_some() => return,
        (None, Some(happening)) => {
            if !std::mem::replace(&mut scenes.happening_is_told, true) {
                events.push(StoryEvent::SceneOpened(SceneSource::Happening(happening)));
            }
            return;
        }
        _ => {}
    }
    let has_a_scene = |site: &&Site| site.text.is_none() && content.features[&site.kind].scene.is_some();
    for site in sites_at_hand(&journey, &dungeons, &scenario).filter(has_a_scene) {
        let reference = site.reference(journey.at);
        let safe_from = if site.lair.is_some() { SiteKnowledge::Cleared } else { SiteKnowledge::Found };
        if scenes.sites.contains_key(&reference) || map.sites.get(&reference) < Some(&safe_from) {
            continue;
        }
        let is_long_ago = |&day: &u32| clock.day() >= day.saturating_add(DAYS_BETWEEN_REPEATS);
        let is_fresh = site.is_notable(content) || scenes.last_days.get(&site.kind).is_none_or(is_long_ago);
        scenes.sites.insert(reference.clone(), is_fresh);
        if is_fresh {
            scenes.last_days.insert(site.kind.clone(), clock.day());
            events.push(StoryEvent::SceneOpened(SceneSource::Site(reference, site.kind.clone())));
        }
    }
}

pub fn conclude(
    In((choice, who, went_well)): In<(usize, ActorId, bool)>,
    names: Actors<&Name>,
    scenario: Res<Scenario>,
    mut current: CurrentDungeon,
    mut scenes: ResMut<Scenes>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some((source, name)) =
        open_scene(&scenes, &current.journey, &current.dungeons, &scenario).zip(names.by_id(who))
    else {
        return;
    };
    let Some(chosen) = source.scene(&scenario.content).and_then(|scene| scene.choices.get(choice)) else { return };
    events.push(StoryEvent::Chose { source: source.clone(), choice, who: name.clone(), went_well });
    match source {
        SceneSource::Happening(_) => scenes.happening = None,
        SceneSource::Site(site, _) => drop(scenes.sites.insert(site, false)),
        SceneSource::Chamber(_) => {
            if let Some((visit, dungeon)) = current.get_mut() {
                dungeon.state_mut(visit.room).scene = Discovery::Gone;
            }
        }
    }
    // Nothing may wait beneath an encounter, so that comes last.
    let (meetings, rest): (Vec<_>, Vec<_>) =
        chosen.outcome(went_well).1.iter().partition(|effect| matches!(effect, SceneEffect::Meet(..)));
    let apply = |effect: &SceneEffect| StoryStep::ApplyEffect(who, effect.clone());
    steps
        .push_all_next(rest.into_iter().map(apply))
        .then(CombatStep::TendTheDying)
        .then_all(meetings.into_iter().map(apply));
}
