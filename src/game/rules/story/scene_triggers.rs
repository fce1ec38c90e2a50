//! Which scene opens, and when. These systems only choose, and push the step that opens it.

use bevy::ecs::prelude::*;

use super::{
    scene_casting::{Brief, Casting},
    scene_conditions::Circumstances,
    scene_drawing::{dice_of_the_hour, draw, fitting, opening},
    scenes,
};
use crate::{
    content::{Happening, Trigger},
    dice::Check,
    game::{
        model::{
            Cast, Discovery, Dungeons, EncounterStep, Foes, LairSurvivors, SceneSource, Scenes, Seen, SiteKnowledge,
            Steps, StoryStep, Turn,
        },
        rules::{
            common::dice_roller::DiceRoller,
            country::{lairs, outposts},
            wilderness::{raiding, travel_context::TravelContext},
        },
    },
};

/// A situation's scene and cast go by the hex alone, so that they stay the same each time that it opens.
const SITUATION_OCCASION: u32 = 0x005c_e2e0;

/// A scene by the way may come in place of a wandering creature.
pub fn scene_or_creature(casting: Casting, turn: Res<Turn>, mut steps: ResMut<Steps>, mut dice: DiceRoller) {
    let now = casting.circumstances();
    let odds = now.travel.content.rules.encounters.scenes;
    let candidates: Vec<_> = fitting(Trigger::Wandering, now, turn.is_resting(), None).collect();
    if odds.0 > 0
        && now.scenes.happening.is_none()
        && !candidates.is_empty()
        && dice.passes_secretly(odds)
        && let Some(step) = draw(&casting, candidates, None, dice_of_the_hour(&now.travel))
    {
        steps.push_next(step);
    } else {
        steps.push_next(EncounterStep::DrawCreature);
    }
}

pub fn scene_at_parting(In(foes): In<Foes>, casting: Casting, mut steps: ResMut<Steps>) {
    let now = casting.circumstances();
    let mut dice = dice_of_the_hour(&now.travel);
    let is_free =
        now.scenes.happening.is_none() && now.scenes.after_victory.is_none() && now.travel.journey.below.is_none();
    if is_free && dice.test(Check::in_six(now.travel.content.campaign.parting_scenes)).succeeded() {
        steps.push_all_next(draw(&casting, fitting(Trigger::Parting, now, false, Some(&foes)), Some(&foes), dice));
    }
}

/// Of the scenes that suit a situation, only those with the most conditions are drawn from.
fn scene_of_the_situation(casting: &Casting, now: Circumstances, survivors: &LairSurvivors) -> Option<StoryStep> {
    let TravelContext { scenario, map, journey, .. } = now.travel;
    let at = journey.at;
    let on = now.situation()?;
    let foes = match on {
        Trigger::Outpost => map.outposts.get(&at).map(|outpost| (outposts::minions(scenario), outpost.garrison)),
        Trigger::Lair => raiding::lair_here(scenario, map, at).and_then(|site| {
            site.lair
                .as_ref()
                .map(|creature| (creature, lairs::strength(scenario, survivors, &site.reference(at), creature)))
        }),
        _ => None,
    };
    let foes = foes.map(|(creature, count)| Foes { creature: creature.clone(), count, are_friendly: false });
    let conditions =
        |happening: &Happening| 2 * happening.scene.when.len() + usize::from(!happening.terrains.is_empty());
    let mut candidates: Vec<_> = fitting(on, now, false, foes.as_ref()).collect();
    let most = candidates.iter().map(|(_, happening)| conditions(happening)).max()?;
    candidates.retain(|(_, happening)| conditions(happening) == most);
    draw(casting, candidates, foes.as_ref(), scenario.fixed_dice(at, SITUATION_OCCASION))
}

/// A room's scene opens when the room is seen empty. A place that its region describes has no scene from its kind.
fn scene_of_the_place(casting: &Casting, now: Circumstances, dungeons: &Dungeons) -> Option<StoryStep> {
    let TravelContext { scenario, content, map, journey, .. } = now.travel;
    let open = |source: SceneSource| {
        let scene = source.scene(content).filter(|scene| now.all_hold(&scene.when, None))?;
        let title = scenario.called_vaguely(journey.at);
        let brief = Brief { scene, title: &title, want: None, earlier: &Cast::default(), foes: None };
        opening(casting, source, brief, dice_of_the_hour(&now.travel))
    };
    let room = journey.below.as_ref().and_then(|visit| {
        let dungeon = &dungeons.entered[&visit.site];
        let state = dungeon.state(visit.room);
        let is_due = state.scene == Discovery::Hidden && state.seen == Seen::Yes && state.dwellers.is_none();
        open(SceneSource::Chamber(dungeon.room(visit.room).chamber.clone().filter(|_| is_due)?))
    });
    room.or_else(|| {
        let is_in_a_rooms_scene =
            journey.below.as_ref().is_some_and(|visit| scenes::open_chamber(visit, dungeons).is_some());
        scenes::sites_at_hand(journey, dungeons, scenario)
            .filter(|site| site.text.is_none() && !is_in_a_rooms_scene)
            .find_map(|site| {
                let reference = site.reference(journey.at);
                let safe_from = if site.lair.is_some() { SiteKnowledge::Cleared } else { SiteKnowledge::Found };
                let is_due = content.features[&site.kind].scene.is_some()
                    && !now.scenes.sites.contains_key(&reference)
                    && map.sites.get(&reference) >= Some(&safe_from);
                is_due.then(|| open(SceneSource::Site(reference, site.kind.clone())))?
            })
    })
}

/// This runs whenever all else is settled.
pub fn find_scene_to_open(
    casting: Casting,
    dungeons: Res<Dungeons>,
    survivors: Res<LairSurvivors>,
    mut steps: ResMut<Steps>,
) {
    let now = casting.circumstances();
    let is_below = now.travel.journey.below.is_some();
    let step = match &now.scenes.happening {
        _ if is_below => scene_of_the_place(&casting, now, &dungeons),
        Some(id) => {
            let on = now.travel.content.happenings[id].on;
            (on.is_a_situation() && now.situation() != Some(on)).then_some(StoryStep::CloseScene)
        }
        None => {
            scene_of_the_situation(&casting, now, &survivors).or_else(|| scene_of_the_place(&casting, now, &dungeons))
        }
    };
    steps.push_all_next(step);
}

/// This runs when the party has won a fight.
pub fn schedule_victory_scene(mut scenes: ResMut<Scenes>) {
    if let Some(sequel) = scenes.after_victory.take() {
        scenes.sequels.insert(0, sequel);
    }
}
