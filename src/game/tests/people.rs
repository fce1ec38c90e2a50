//! Backgrounds, ties, death, troubles and the rival company.

use super::test_game::{QUIET, TestGame, hex, kinds};
use crate::{
    content::{Content, Fortune, Pronouns, QualityKind, TieKind},
    game::{
        describe,
        engine::Campaign,
        model::{CharacterRefusal, Company, FightEnding, Foes, Persona, Refusal, Scenario, SoloRefusal, StoryStep},
    },
    source::Source,
};

/// Turns the stories on, with no chance of a scene in camp or in a settlement, and a scene at every parting.
fn with_stories(game: TestGame, scenes: &str) -> TestGame {
    let campaign = include_str!("../../../assets/data/campaign.ron")
        .replace("camp_scenes: 2, town_scenes: 2, troubles: 3", "camp_scenes: 0, town_scenes: 0, troubles: 0")
        .replace("parting_scenes: 2", "parting_scenes: 6");
    let mut custom = game.0.scenario().content.custom.clone();
    custom.extend([Source::new("scenes-more.ron", format!("{{{scenes}}}")), Source::new("campaign.ron", campaign)]);
    let scenario = Scenario { content: Content::with_custom(custom).unwrap(), ..game.0.scenario().clone() };
    TestGame(Campaign::resume(scenario, game.0.snapshot()))
}

fn part(game: &mut TestGame) {
    game.run(StoryStep::Parted(Foes { creature: "thug".into(), count: 2, are_friendly: true }), &[]);
}

fn person(game: &TestGame, id: &str) -> Persona {
    game.view().persona(id.parse().unwrap()).unwrap().clone()
}

fn camp(game: &mut TestGame) -> Vec<&'static str> {
    game.food(99);
    kinds(&game.rigged("camp", &QUIET.repeat(8)))
}

#[test]
fn no_two_of_a_new_party_share_a_background_a_trait_or_a_want() {
    for seed in 0..20 {
        let game = TestGame::on(&["...".into()], r#"start: "0101""#, seed);
        let people = game.view().whole_company().to_vec();
        let all: std::collections::BTreeSet<_> =
            people.iter().flat_map(|one| one.qualities().chain(&one.want)).collect();
        assert_eq!(all.len(), 4 * people.len(), "seed {seed}");
    }
}

#[test]
fn the_player_can_change_a_character_and_own_words_are_kept_as_typed() {
    let mut game = TestGame::of('.', "");
    for line in ["name Jo {a} Bell", "pronouns they", "background Poacher", "trait-2 allergic to geese"] {
        game.obey(&format!("describe 4 {line}"));
    }
    let changed = person(&game, "4");
    assert_eq!((&*changed.name, changed.pronouns), ("Jo {a} Bell", Pronouns::They));
    assert_eq!(game.actor("4", |actor| actor.name.to_string()), "Jo {a} Bell");
    assert_eq!(changed.background.listed(), Some(&"poacher".into()));
    let told = describe::introduction(&changed, game.view().content());
    assert!(told.starts_with("Jo {a} Bell, a thief, was a poacher") && told.contains("allergic to geese"), "{told}");
    assert_eq!(game.refusal("describe 4 name aldith"), Refusal::Solo(SoloRefusal::NameTaken));
}

#[test]
fn a_choice_for_a_background_is_offered_only_when_someone_has_it() {
    let scene = r#""snare": (title: "A snare", icon: "rock", on: Parting, weight: 60000, cooldown: 0, scene: (text: "Wire.", choices: [
        (label: "Step over", good: ("Over.", [])), (label: "Reset it", needs: Someone(["poacher"]), good: ("{who} does.", []))]))"#;
    let mut game = with_stories(TestGame::of('.', ""), scene);
    for seat in 1..=4 {
        game.obey(&format!("describe {seat} background clerk"));
    }
    part(&mut game);
    assert_eq!(game.view().scene_commands().len(), 1);
    game.obey("describe 2 background poacher");
    assert_eq!(game.view().scene_commands().len(), 2);
}

#[test]
fn a_tie_made_in_one_scene_casts_the_pair_in_the_next_which_says_what_it_follows_from() {
    let scenes = r#"
        "quarrel": (title: "A quarrel", icon: "rock", on: Parting, weight: 60000, scene: (roles: {"a": OfClass("thief"), "b": OfClass("cleric")},
            text: "Words.", choices: [(label: "Go on", good: ("More.", [Story(Tie("a", "b", Rival))]))])),
        "sulk": (title: "A sulk", icon: "rock", on: Parting, weight: 60000, scene: (roles: {"a": OfClass("thief"), "b": Tied("a", Rival)},
            text: "{a} keeps {a:their} back to {b}.", choices: [(label: "Sigh", good: ("Sighs.", []))]))"#;
    let mut game = with_stories(TestGame::of('.', ""), scenes);
    part(&mut game);
    game.obey("choose 1");
    let [thief, cleric] = ["4", "2"].map(|id| person(&game, id).id);
    assert_eq!(game.view().state.company.tie(thief, cleric).map(|tie| tie.kind), Some(TieKind::Rival));
    camp(&mut game);
    part(&mut game);
    let view = game.view();
    let sulk = describe::scene(&view).unwrap();
    assert_eq!(sulk.text, "Wren keeps her back to Brother Osk.");
    assert_eq!(sulk.follows, Some("“A quarrel”, day 1"));
}

#[test]
fn a_trouble_that_is_solved_lowers_the_settlements_prices() {
    let scene = r#""well": (title: "A well", icon: "rock", on: Parting, weight: 60000, scene: (roles: {"town": Settlement},
        text: "Foul.", choices: [(label: "Clear it", good: ("Clear.", [Story(Change("town", Better, "{town} has sweet water."))]))]))"#;
    let mut game = with_stories(TestGame::in_a("village", 100), scene);
    game.go("0605", &[]);
    part(&mut game);
    game.obey("choose 1");
    assert_eq!(game.view().fortunes().collect::<Vec<_>>(), [(hex("0606"), Fortune::Better, "Home has sweet water.")]);
    game.go("0606", &[]);
    game.obey("buy kit");
    assert_eq!(game.gold(), 80);
    assert_eq!(describe::ending(&game.view()).places, ["Home has sweet water."]);
}

#[test]
fn a_death_has_last_words_grief_and_a_graveside_and_no_stranger_comes_that_day() {
    let mut game = with_stories(TestGame::of('.', r#"hexes: {"0101": (sites: [(kind: "village")])}"#), "");
    game.meet("ox", 1, &[&[10; 5][..], &[3; 6]].concat());
    game.play("fight", &[]);
    game.field().tiles.clear();
    game.place("4", "1606");
    game.place("a", "1706");
    game.give("4", "sword");
    let sword = game.actor("4", |wren| wren.sheet.unwrap().equipment.items.last().unwrap().id);
    game.change("4", |wren| wren.equipment.items.last_mut().unwrap().name = Some("Biter".into()));
    game.set_hp("4", 2);
    game.play("ready", &[1, 6, 19, 12]);
    game.win(FightEnding::Victory);
    game.answer_all();
    let death = person(&game, "4").death.unwrap();
    assert!(!death.last_words.is_empty());
    assert_eq!(death.killer.as_deref(), Some("the ox"));
    assert!(game.view().whole_company().iter().any(|one| one.mark(&"grieving".into()).is_some()));
    assert!(game.view().state.has_a_pressing_scene());

    let at_the_graveside = game.0.snapshot();
    let buries = game.choices().into_iter().filter(|choice| choice.starts_with("choose")).any(|choice| {
        game.0.restore(at_the_graveside.clone());
        game.obey(&choice);
        game.view().cairns().count() == 1
    });
    assert!(buries);
    assert_eq!(game.view().cairns().next().unwrap().0, hex("0606"));
    assert_eq!(game.refusal("stranger 4 1"), Refusal::Character(CharacterRefusal::NobodyAboutYet));
    camp(&mut game);
    assert!(game.actor("1", |aldith| aldith.sheet.unwrap().equipment.items.iter().any(|item| item.id == sword)));
    game.obey("stranger 4 1");
    game.answer_all();
    assert_eq!(person(&game, "4").joined_on, 2);
}

#[test]
fn the_rivals_take_a_lead_that_is_left_but_never_one_that_the_author_described() {
    for (more, is_taken) in [("", true), (r#", text: "Mine.""#, false)] {
        let map =
            format!(r#"hexes: {{"0101": (sites: [(kind: "well")]{more})}}, leads: [(to: "0101", text: "A well.")]"#);
        let mut game = with_stories(TestGame::of('.', &map), "");
        let mut days = 0..20;
        while game.view().clock().day() < 16 && days.next().is_some() {
            camp(&mut game);
            while game.view().state.has_a_pressing_scene() {
                game.obey(&game.view().scene_commands()[0].to_string());
            }
        }
        let company: &Company = game.view().state.company;
        assert_eq!(company.rivals.as_ref().unwrap().leads_taken, u32::from(is_taken));
        assert_eq!(game.view().leads().iter().any(|lead| lead.to == hex("0101")), !is_taken);
    }
}

#[test]
fn every_mark_is_asked_for_by_three_scenes_or_more() {
    let content = Content::built_in();
    for (mark, _) in content.qualities_of(QualityKind::Mark) {
        let quoted = format!("{:?}", mark.as_str());
        let scenes = content.happenings.iter().filter(|(_, happening)| {
            let choices = happening.scene.choices.iter().map(|choice| (&choice.when, &choice.needs));
            format!("{:?}{:?}", happening.scene.roles, choices.collect::<Vec<_>>()).contains(&quoted)
        });
        assert!(scenes.count() >= 3, "{mark}");
    }
}
