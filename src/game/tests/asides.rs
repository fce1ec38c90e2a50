//! The solo player's own words, dice, questions and rulings.

use super::test_game::{TestGame, hex};
use crate::{
    game::model::{CombatEvent, Event, Refusal, SoloRefusal, WildernessRefusal},
    journal::{Journal, JournalForm},
};

fn told(game: &mut TestGame, line: &str, faces: &[u32]) -> String {
    let events = game.play(line, faces);
    Journal::default()
        .record(&events, game.0.scenario(), JournalForm::Account)
        .into_iter()
        .rfind(|told| told.kind != "roll")
        .unwrap()
        .text
}

#[test]
fn own_words_stay_as_typed_and_can_be_found_again() {
    let mut game = TestGame::meeting("thug", 1, [3, 3]);
    let mut journal = Journal::default();
    let events =
        [vec![Event::Combat(CombatEvent::RoundBegan(1))], game.play("Write Maud said “{who}?”  Twice.", &[])].concat();
    journal.record(&events, game.0.scenario(), JournalForm::Account);
    assert_eq!(journal.search("MAUD").next().unwrap().lines[0].text(), "Maud said “{who}?”  Twice.");
    assert!(journal.search("Osk").next().is_none() && game.view().encounter().is_some());
    assert_eq!(game.refusal(&format!("write {}", "a".repeat(4001))), Refusal::Solo(SoloRefusal::WrongLength));
}

#[test]
fn a_note_is_pinned_to_a_hex_and_taken_down() {
    let mut game = TestGame::of('.', "");
    game.play("note 0101 Come Back", &[]);
    assert_eq!(game.view().notes().collect::<Vec<_>>(), [(hex("0101"), "Come Back")]);
    game.play("note 0101", &[]);
    assert_eq!(
        (game.view().notes().count(), game.refusal("note 9999 Far")),
        (0, Refusal::Wilderness(WildernessRefusal::OffTheMap))
    );
}

#[test]
fn any_dice_are_thrown_and_the_oracle_answers_by_the_odds() {
    let mut game = TestGame::of('.', "");
    assert_eq!(told(&mut game, "roll 2d8+1", &[3, 7]), "2d8+1 comes to 11.");
    assert_eq!(
        told(&mut game, "oracle likely Is it locked?", &[4, 1]),
        "Is it locked? The oracle, at likely odds: yes, but…"
    );
    assert_eq!(told(&mut game, "oracle", &[4, 3]), "The oracle, at even odds: no.");
}

#[test]
fn a_ruling_is_recorded_and_earns_nothing() {
    let mut game = TestGame::in_a("village", 10);
    assert_eq!(told(&mut game, "rule gold +500", &[]), "A ruling: +500 gp for the party.");
    assert_eq!(told(&mut game, "rule 1 gear ruby", &[]), "A ruling: a ruby for Aldith.");
    let whole = game.hp("1");
    for line in ["rule 1 hp −3", "rule 1 max-hp 2", "rule 1 xp -100"] {
        game.play(line, &[]);
    }
    assert_eq!((game.gold(), game.hp("1"), game.xp("1")), (510, whole - 1, 2400));
    assert_eq!(
        [game.refusal("rule 1 gear moon"), game.refusal("rule gold 2000000000")],
        [Refusal::Solo(SoloRefusal::BadRuling), Refusal::Solo(SoloRefusal::BadRuling)]
    );
}

#[test]
fn a_ruling_opens_a_scene_by_its_id() {
    let mut game = TestGame::of('.', "");
    let content = game.0.scenario().content.clone();
    let is_plain = |scene: &crate::content::Happening| {
        scene.on == crate::content::Trigger::Wandering && scene.scene.roles.is_empty()
    };
    let (id, _) = content.happenings.iter().find(|(_, scene)| is_plain(scene)).unwrap();
    assert!(game.refusal("rule scene no-such-thing").to_string().contains("the id of a scene"));
    game.rigged(&format!("rule scene {id}"), &[]);
    assert!(game.view().choices().iter().any(|choice| choice.to_string().starts_with("choose")));
}
