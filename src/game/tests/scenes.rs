//! The choices in scenes, with their odds, prices and outcomes.

use std::sync::Arc;

use super::test_game::{SAFE, TestGame, kinds};
use crate::{
    content::{Content, SceneEffect, Test},
    game::{
        describe,
        model::{
            CombatStep, EncounterStep, Event, Mode, Refusal, Scenario, SceneSource, Step, Steps, StoryEvent,
            StoryRefusal, StoryStep,
        },
    },
    journal::{Journal, JournalForm},
};

fn at_a_well() -> TestGame {
    let mut game =
        TestGame::of('.', r#"hexes: {"0605": (sites: [(kind: "well")]), "0604": (sites: [(kind: "well")])}"#);
    assert_eq!(kinds(&game.go("0605", &[])), ["entered", "found", "posed"]);
    game
}

#[test]
fn the_likeliest_makes_a_check_and_a_scene_is_played_once() {
    let mut game = at_a_well();
    assert_eq!(game.figure("choose 1", "Success"), "60%");
    game.play("choose 1", &[9, 4]);
    assert_eq!((game.gold(), game.refusal("choose 1")), (64, Refusal::Story(StoryRefusal::NoSuchChoice)));

    let mut game = at_a_well();
    let whole = at_a_well().hp("1");
    game.play("choose 1", &[8, 3]);
    game.play("endure", &[]);
    assert_eq!((game.hp("1"), game.view().miles_left().0), (whole - 3, 21));
}

#[test]
fn a_choice_may_take_a_spell_a_tool_or_everyones_skill() {
    let mut game = at_a_well();
    assert_eq!(game.refusal("choose 3"), Refusal::Story(StoryRefusal::Lacks("a spade".into())));
    game.play("choose 2", &[]);
    assert!(!game.actor("3", |ilvane| ilvane.sheet.unwrap().slots.ready().any(|spell| spell.as_str() == "sleep")));
    let events = at_a_well().play("choose 4", &[2, 2, 2, 2]);
    assert!(events.iter().any(
        |event| matches!(event, Event::Story(StoryEvent::Chose { who, went_well: true, .. }) if &**who == "Ilvane")
    ));
}

#[test]
fn a_place_keeps_its_scene_for_later_and_a_common_kind_does_not_ask_twice_running() {
    let mut game = at_a_well();
    game.play("move n", &SAFE);
    assert!(describe::scene(&game.view()).is_none());
    game.play("move s", &SAFE);
    assert!(game.choices().contains(&"choose 1".into()));
}

#[test]
fn a_pressing_scene_must_be_answered_and_comes_only_once() {
    let mut game = TestGame::of('.', "");
    let mut content = Arc::unwrap_or_clone(game.0.scenario().content.clone());
    let scenario = game.0.scenario().clone();
    content.rules.encounters.scenes.0 = 2;
    content.happenings = content
        .happenings
        .iter()
        .filter(|(id, _)| id.as_str() == "toll")
        .map(|(id, toll)| (id.clone(), toll.clone()))
        .collect();
    game.0.runner.world.insert_resource(Scenario { content: content.into(), ..scenario });
    assert_eq!(kinds(&game.run(EncounterStep::Wander, &[2])), ["posed"]);
    assert_eq!((game.view().mode(), game.refusal("camp")), (Mode::Scene, Refusal::Story(StoryRefusal::Pressing)));
    game.play("choose 1", &[]);
    assert_eq!((game.gold(), game.view().mode()), (55, Mode::Wilderness));
    assert_eq!(kinds(&game.run(EncounterStep::Wander, &[2, 1, 1]))[0], "signs");
}

#[test]
fn every_shipped_scene_is_a_real_decision_and_every_outcome_can_be_played_and_told() {
    let content = Content::built_in();
    let features: Vec<_> =
        content.features.iter().filter(|&(id, kind)| !kind.settlement && *id != content.campaign.plain_lair).collect();
    assert!(features.len() >= 120 && content.happenings.len() >= 60);
    let site = |id: &crate::content::Id<_>| {
        SceneSource::Site(crate::region::SiteRef(super::test_game::hex("0606"), "".into()), id.clone())
    };
    let stages =
        features.iter().map(|(id, _)| site(id)).chain(content.happenings.keys().cloned().map(SceneSource::Happening));
    let mut game = TestGame::of('.', "");
    let fresh = game.0.snapshot();
    for stage in stages {
        let choices = &stage.scene(&content).unwrap_or_else(|| panic!("{stage:?} asks nothing")).choices;
        let calls_on_the_party = choices
            .iter()
            .any(|choice| choice.needs.is_some() || choice.test.is_some_and(|test| !matches!(test, Test::Luck(_))));
        let stands_alone = !matches!(&stage, SceneSource::Happening(id) if content.happenings[id].on != crate::content::Trigger::Wandering || !content.happenings[id].scene.roles.is_empty());
        assert!(choices.len() >= 2, "{stage:?}");
        assert!(!stands_alone || calls_on_the_party && choices.iter().any(|choice| choice.bad.is_some()), "{stage:?}");
        for upshots in choices.iter().flat_map(|choice| choice.outcomes()).map(|outcome| &outcome.1) {
            game.0.restore(fresh.clone());
            let rest =
                upshots.iter().filter(|upshot| !upshot.begins_something() && !matches!(upshot, SceneEffect::Story(_)));
            game.0.runner.world.resource_mut::<Steps>().push_all_next(
                rest.map(|upshot| Step::Story(StoryStep::ApplyEffect("1".parse().unwrap(), upshot.clone())))
                    .chain([Step::Combat(CombatStep::TendTheDying)]),
            );
            game.0.run_steps();
            let told = Journal::default().record(&game.0.take_events(), game.0.scenario(), JournalForm::Account);
            assert!(
                told.iter().all(|told| !told.text.contains('{')) && game.0.snapshot().check(game.0.scenario()).is_ok(),
                "{stage:?}"
            );
        }
    }
}
