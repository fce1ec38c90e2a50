//! Roles, facts, sequels and situations, and what `check` finds wrong with a scene.

use super::test_game::{QUIET, TestGame, kinds, rolls};
use crate::{
    content::{Content, SceneEffect, StoryEffect, Trigger},
    game::{
        describe,
        engine::Campaign,
        model::{Foes, Journey, RollPurpose, Scenario, Scenes, Side, StoryStep, Supplies},
    },
    source::Source,
};

fn with_scenes(game: TestGame, scenes: &str) -> TestGame {
    let mut custom = game.0.scenario().content.custom.clone();
    custom.push(Source::new("scenes-more.ron", format!("{{{scenes}}}")));
    custom.push(Source::new(
        "campaign.ron",
        include_str!("../../../assets/data/campaign.ron")
            .replace("parting_scenes: 2", "parting_scenes: 6")
            .replace("stories: true", "stories: false"),
    ));
    TestGame(Campaign::resume(
        Scenario { content: Content::with_custom(custom).unwrap(), ..game.0.scenario().clone() },
        game.0.snapshot(),
    ))
}

fn text(game: &TestGame) -> Option<String> {
    describe::scene(&game.view()).map(|scene| scene.text)
}

#[test]
fn a_sequel_comes_on_its_day_with_the_same_cast_and_reads_a_fact() {
    let scenes = r#"
        "loan": (title: "A loan", icon: "rock", on: Parting, weight: 60000, scene: (roles: {"lender": Character, "foes": Foes},
            text: "{lender}|{foes}", choices: [(label: "Lend", good: ("Lent.", [Story(SetFact("lent")), Story(Sequel("repaid", 2))]))])),
        "repaid": (title: "Repaid", icon: "rock", on: Sequel, scene: (roles: {"lender": Character, "foes": Foes}, text: "{lender}|{foes}", choices: [
            (label: "Wonder", when: [Not(Fact("lent"))], good: ("Odd.", [])), (label: "Take it", when: [Fact("lent")], good: ("Even.", []))]))"#;
    let mut game = with_scenes(TestGame::of('.', ""), scenes);
    game.run(StoryStep::Parted(Foes { creature: "thug".into(), count: 2, are_friendly: true }), &[]);
    let first = text(&game).unwrap();
    assert!(first.ends_with("|the thugs"), "{first}");
    game.obey("choose 1");
    game.rigged("camp", &QUIET.repeat(8));
    assert_eq!(text(&game), None);
    game.rigged("camp", &QUIET.repeat(8));
    assert_eq!(text(&game), Some(first));
    assert_eq!(game.view().scene_commands().iter().map(ToString::to_string).collect::<Vec<_>>(), ["choose 2"]);
    game.0.snapshot().check(game.0.scenario()).unwrap();
}

#[test]
fn a_protected_crossing_keeps_its_turn_miles_and_odds_and_spares_the_harm() {
    let scenes = r#""rope-it": (title: "Ways", icon: "rock", on: Hazard, scene: (when: [Hazard(["scarp"])], text: "Steep.", choices: [
        (label: "Spike it", needs: Spikes(2), good: ("Spiked.", [Story(Cross(Protected))]))]))"#;
    let mut game = with_scenes(TestGame::of('.', r#"hexes: {"0605": (hazard: "scarp")}"#), scenes);
    game.party(|supplies: &mut Supplies| supplies.spikes = 9);
    game.go("0605", &[]);
    assert_eq!(game.view().situation(), Some(Trigger::Hazard));
    let miles = game.view().miles_left().0;
    let told = kinds(&game.play("choose 1", &[6, 1, 20]));
    assert!(told.contains(&"hazard_failed"), "{told:?}");
    assert!(!told.contains(&"hurt"), "{told:?}");
    assert_eq!(game.view().miles_left().0, miles - 9);
    assert_eq!(game.view().supplies.spikes, 7);
    assert_eq!(game.view().scene_commands(), [], "it was not repeatable");
    assert!(kinds(&game.rigged("cross", &[6, 1, 20, 1, 1])).contains(&"hurt"));
}

#[test]
fn a_lost_party_has_ways_to_try_until_it_finds_the_way() {
    let mut game = TestGame::of('f', "");
    game.party(|journey: &mut Journey| journey.lost = true);
    game.obey("march");
    assert_eq!(game.view().situation(), Some(Trigger::Lost));
    assert!(game.view().scene_commands().len() >= 2);
    game.play("find-way", &[6, 6, 20]);
    assert_eq!(game.view().situation(), None);
}

#[test]
fn the_ambushed_keep_the_worst_of_five_dice_and_smoke_sends_a_third_away() {
    let raided = |opening| {
        let mut game = TestGame::of('.', r#"hexes: {"0606": (sites: [(kind: "den", lair: "ox", text: "Rank.")])}"#);
        game.party(|scenes: &mut Scenes| scenes.opening = opening);
        let events = game.rigged("raid", &[]);
        let has_five_dice = rolls(&events, RollPurpose::Surprise).iter().all(|roll| roll.faces.len() == 5);
        (game.view().actors.side(Side::Foes).count(), has_five_dice)
    };
    let (whole, _) = raided(None);
    assert_eq!(raided(Some(crate::content::Opening::Ambush)), (whole, true));
    assert_eq!(raided(Some(crate::content::Opening::Scattered)), (whole - whole / 3, false));
}

#[test]
fn a_scene_that_cannot_work_is_refused_with_its_cause() {
    let cases = [
        ("on: Sequel,", "", "[]", "can never open, because no scene leads to it"),
        ("weight: 0,", "", "[]", "can never open"),
        ("", "when: [Season(Winter), Season(Summer)],", "[]", "can never hold"),
        ("", "when: [Blinding, Not(Blinding)],", "[]", "can never hold"),
        ("", r#"roles: {"them": Foes},"#, "[]", "cannot be cast"),
        ("", r#"when: [Fact("paid")],"#, r#"[Story(SetFactHere("paid"))]"#, "is read, but no scene sets it"),
        ("", "", r#"[Story(LeadTo("nowhere"))]"#, "must be a role of the scene"),
        ("", "", "[Story(FindWay)]", "is only for a scene that is on: Lost"),
    ];
    for (head, body, effects, cause) in cases {
        let text = format!(
            r#"{{"odd": (title: "Odd", icon: "rock", {head} scene: ({body} text: "Odd.", choices: [(label: "Go", good: ("Gone.", {effects}))]))}}"#
        );
        let error = Content::with_custom(vec![Source::new("scenes.ron", text)]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(error.contains("\"odd\""), "{error}");
    }
}

#[test]
fn a_scene_that_takes_a_turn_rolls_for_an_encounter() {
    let mut game = TestGame::of('.', "");
    let wait = SceneEffect::Story(StoryEffect::PassHours(4));
    let events = game.run(StoryStep::ApplyEffect("1".parse().unwrap(), wait), &[20, 6]);
    assert_eq!(rolls(&events, RollPurpose::Encounter).len(), 1);
}
