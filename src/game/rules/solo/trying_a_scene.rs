//! Opening a scene by its id, whatever its conditions, so that its author can try it.

use bevy::ecs::prelude::*;

use crate::{
    content::{Happening, Id, Trigger},
    game::{
        model::{Cast, Refusal, SoloEvent, SoloRefusal, Steps},
        rules::{
            common::{event_log::EventLog, game_state::GameState, plan::require},
            story::{scene_casting::Casting, scene_drawing},
        },
    },
};

pub fn check(state: &GameState, id: &Id<Happening>) -> Result<(), Refusal> {
    require(state.closing().is_none(), Refusal::Over)?;
    require(state.prompt().is_none(), state.not_now())?;
    let scene = state.content.happenings.get(id);
    let stands_alone =
        scene.is_some_and(|scene| matches!(scene.on, Trigger::Wandering | Trigger::Camp | Trigger::Town));
    let is_free = state.gm_table.is_none() && state.journey.below.is_none() && state.scenes.happening.is_none();
    require(stands_alone && is_free, SoloRefusal::BadScene)
}

pub fn open(In(id): In<Id<Happening>>, casting: Casting, mut steps: ResMut<Steps>, events: EventLog) {
    let travel = casting.circumstances().travel;
    let (scene, dice) = (&travel.content.happenings[&id], scene_drawing::dice_of_the_hour(&travel));
    let opening = scene_drawing::opening_of(&casting, (&id, scene), &Cast::default(), None, dice);
    events.push(SoloEvent::SceneCalled { title: scene.title.clone(), opens: opening.is_some() });
    steps.push_all_next(opening);
}
