//! The solo player's own words, dice, questions and rulings.

use super::scene::{Scene, hex};
use crate::{
    game::{Event, Refusal},
    journal::Journal,
};

fn told(scene: &mut Scene, line: &str, faces: &[u32]) -> String {
    let events = scene.play(line, faces);
    Journal::default().record(&events, scene.0.setting()).into_iter().rfind(|told| told.kind != "roll").unwrap().text
}

#[test]
fn own_words_stay_as_typed_and_can_be_found_again() {
    let (mut scene, mut journal) = (Scene::meeting("thug", 1, [3, 3]), Journal::default());
    let events = [vec![Event::RoundBegan(1)], scene.play("Write Maud said “{who}?”  Twice.", &[])].concat();
    journal.record(&events, scene.0.setting());
    assert_eq!(journal.search("MAUD").next().unwrap().lines[0].text(), "Maud said “{who}?”  Twice.");
    assert!(journal.search("Osk").next().is_none() && scene.view().met().is_some());
    assert_eq!(scene.refusal(&format!("write {}", "a".repeat(4001))), Refusal::TooWordy);
}

#[test]
fn a_note_is_pinned_to_a_hex_and_taken_down() {
    let mut scene = Scene::of('.', "");
    scene.play("note 0101 Come Back", &[]);
    assert_eq!(scene.view().notes().collect::<Vec<_>>(), [(hex("0101"), "Come Back")]);
    scene.play("note 0101", &[]);
    assert_eq!((scene.view().notes().count(), scene.refusal("note 9999 Far")), (0, Refusal::OffTheMap));
}

#[test]
fn any_dice_are_thrown_and_the_oracle_answers_by_the_odds() {
    let mut scene = Scene::of('.', "");
    assert_eq!(told(&mut scene, "roll 2d8+1", &[3, 7]), "2d8+1 comes to 11.");
    assert_eq!(
        told(&mut scene, "oracle likely Is it locked?", &[4, 1]),
        "Is it locked? The oracle, at likely odds: yes, but…"
    );
    assert_eq!(told(&mut scene, "oracle", &[4, 3]), "The oracle, at even odds: no.");
}

#[test]
fn a_ruling_is_recorded_and_earns_nothing() {
    let mut scene = Scene::in_a("village", 10);
    assert_eq!(told(&mut scene, "rule gold +500", &[]), "A ruling: +500 gp for the party.");
    assert_eq!(told(&mut scene, "rule 1 gear ruby", &[]), "A ruling: a ruby for Aldith.");
    let whole = scene.hp("1");
    for line in ["rule 1 hp −3", "rule 1 max-hp 2", "rule 1 xp -100"] {
        scene.play(line, &[]);
    }
    assert_eq!((scene.gold(), scene.hp("1"), scene.xp("1")), (510, whole - 1, 2400));
    assert_eq!(
        [scene.refusal("rule 1 gear moon"), scene.refusal("rule gold 2000000000")],
        [Refusal::BadRuling, Refusal::BadRuling]
    );
}
