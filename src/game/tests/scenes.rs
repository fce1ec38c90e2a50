//! Small decisions: their odds, their prices, and what comes of each.

use std::sync::Arc;

use super::scene::{SAFE, Scene, kinds};
use crate::{
    content::{Content, Test, Upshot},
    game::{
        Event, Mode, Refusal, Setting, Stage,
        steps::{Step, Steps},
    },
    journal::Journal,
};

fn at_a_well() -> Scene {
    let mut scene = Scene::of('.', r#"hexes: {"0605": (sites: [(kind: "well")]), "0604": (sites: [(kind: "well")])}"#);
    assert_eq!(kinds(&scene.go("0605", &[])), ["entered", "found", "posed"]);
    scene
}

#[test]
fn the_likeliest_makes_a_check_and_a_scene_is_played_once() {
    let mut scene = at_a_well();
    assert_eq!(scene.figure("choose 1", "Success"), "60%");
    scene.play("choose 1", &[9, 4]);
    assert_eq!((scene.gold(), scene.refusal("choose 1")), (64, Refusal::NoSuchChoice));

    let (mut scene, whole) = (at_a_well(), at_a_well().hp("1"));
    scene.play("choose 1", &[8, 3]);
    scene.play("endure", &[]);
    assert_eq!((scene.hp("1"), scene.view().miles_left().0), (whole - 3, 21));
}

#[test]
fn a_choice_may_take_a_spell_a_tool_or_everyones_skill() {
    let mut scene = at_a_well();
    assert_eq!(scene.refusal("choose 3"), Refusal::Lacks("a spade".into()));
    scene.play("choose 2", &[]);
    assert!(!scene.actor("3", |ilvane| ilvane.sheet.unwrap().slots.ready().any(|spell| spell.as_str() == "sleep")));
    let events = at_a_well().play("choose 4", &[2, 2, 2, 2]);
    assert!(
        events.iter().any(|event| matches!(event, Event::Chose { who, went_well: true, .. } if &**who == "Ilvane"))
    );
}

#[test]
fn a_place_keeps_its_scene_for_later_and_a_common_kind_does_not_ask_twice_running() {
    let mut scene = at_a_well();
    scene.play("move n", &SAFE);
    assert!(scene.view().scene().is_none());
    scene.play("move s", &SAFE);
    assert!(scene.choices().contains(&"choose 1".into()));
}

#[test]
fn a_pressing_scene_must_be_answered_and_comes_only_once() {
    let mut scene = Scene::of('.', "");
    let (mut content, setting) = (Arc::unwrap_or_clone(scene.0.setting().content.clone()), scene.0.setting().clone());
    content.rules.encounters.scenes.0 = 2;
    content.happenings = content
        .happenings
        .iter()
        .filter(|(id, _)| id.as_str() == "toll")
        .map(|(id, toll)| (id.clone(), toll.clone()))
        .collect();
    scene.0.world.insert_resource(Setting { content: content.into(), ..setting });
    assert_eq!(kinds(&scene.run(Step::Wander, &[2])), ["posed"]);
    assert_eq!((scene.view().mode(), scene.refusal("camp")), (Mode::Scene, Refusal::Pressing));
    scene.play("choose 1", &[]);
    assert_eq!((scene.gold(), scene.view().mode()), (55, Mode::Wilderness));
    assert_eq!(kinds(&scene.run(Step::Wander, &[2, 1, 1]))[0], "signs");
}

#[test]
fn every_shipped_scene_is_a_real_decision_and_every_outcome_can_be_played_and_told() {
    let content = Content::built_in();
    let features: Vec<_> = content.features.iter().filter(|(_, kind)| !kind.settlement).collect();
    assert!(features.len() >= 120 && content.happenings.len() >= 60);
    let site = |id: &crate::content::Id<_>| {
        Stage::Site(crate::region::SiteRef(super::scene::hex("0606"), "".into()), id.clone())
    };
    let stages =
        features.iter().map(|(id, _)| site(id)).chain(content.happenings.keys().cloned().map(Stage::Happening));
    let mut scene = Scene::of('.', "");
    let fresh = scene.0.snapshot();
    for stage in stages {
        let choices = &stage.scene(&content).unwrap_or_else(|| panic!("{stage:?} asks nothing")).choices;
        let calls_on_the_party = choices
            .iter()
            .any(|choice| choice.needs.is_some() || choice.test.is_some_and(|test| !matches!(test, Test::Luck(_))));
        assert!(
            choices.len() >= 2 && calls_on_the_party && choices.iter().any(|choice| choice.bad.is_some()),
            "{stage:?}"
        );
        for upshots in choices.iter().flat_map(|choice| choice.outcomes()).map(|outcome| &outcome.1) {
            scene.0.restore(fresh.clone());
            let rest = upshots.iter().filter(|upshot| !matches!(upshot, Upshot::Meet(..)));
            scene
                .0
                .world
                .resource_mut::<Steps>()
                .next(rest.map(|upshot| Step::Suffer("1".parse().unwrap(), upshot.clone())).chain([Step::Tend]));
            scene.0.run_steps();
            let told = Journal::default().record(&scene.0.take_events(), scene.0.setting());
            assert!(
                told.iter().all(|told| !told.text.contains('{')) && scene.0.snapshot().check(scene.0.setting()).is_ok(),
                "{stage:?}"
            );
        }
    }
}
