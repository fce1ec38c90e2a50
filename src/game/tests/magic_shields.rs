//! A magic shield against a blow, and against a spell.

use super::{fights::TOE_TO_TOE, test_game::*};
use crate::game::{
    model::{EquipSlot, MagicStep, PowerSource},
    view::Question,
};

fn plus(game: &TestGame) -> Option<i8> {
    game.actor("1", |aldith| aldith.worn(EquipSlot::Shield).map(|shield| shield.plus()))
}

#[test]
fn it_keeps_its_plus_on_fifteen_and_at_nought_is_destroyed() {
    let places = [("1", "0906"), ("a", "1006"), ("b", "0905"), ("c", "0907")];
    let mut game = TestGame::fight("ox", 3, &places);
    game.wear("1", "shield-1", EquipSlot::Shield);
    assert_eq!(game.actor("1", |aldith| aldith.armour_class()), 16);
    game.play("ready", &[1, 6, 19, 9]);
    game.play("splinter", &[15, 19, 9]);
    assert_eq!(plus(&game), Some(1));
    game.play("splinter", &[14, 19, 9]);
    assert_eq!(plus(&game), Some(0));
    game.play("splinter", &[]);
    assert_eq!((plus(&game), game.hp("1")), (None, 15));
}

pub fn failing_a_save(order: &str, spell: &str, faces: &[u32]) -> TestGame {
    let mut game = TestGame::fight("ox", 1, &TOE_TO_TOE);
    game.wear("1", "shield-2", EquipSlot::Shield);
    game.play(&format!("pluses {order}"), &[]);
    let user = "a".parse().unwrap();
    let target = "1".parse().unwrap();
    game.run(MagicStep::Release { user, source: PowerSource::Spell(spell.into()), target }, faces);
    game
}

#[test]
fn a_plus_given_up_makes_a_failed_save_succeed() {
    for (answer, left, status) in [("splinter", 1, "well"), ("endure", 2, "paralysed")] {
        let mut game = failing_a_save("ask", "hold-person", &[1]);
        assert!(matches!(game.view().question(), Some(Question::Plus(_))));
        game.play(answer, &[]);
        assert_eq!((plus(&game), game.status("1").as_str()), (Some(left), status));
    }
}

#[test]
fn a_standing_order_answers_for_the_plus_and_a_made_save_costs_none() {
    let cases = [("always", 1, 1), ("standing", 1, 1), ("never", 1, 2), ("always", 20, 2)];
    for (order, save, left) in cases {
        assert_eq!(plus(&failing_a_save(order, "hold-person", &[save])), Some(left), "{order}");
    }
}

#[test]
fn a_plus_also_answers_for_a_trap() {
    let rooms = r#"1: (doors: {2: Passage}), 2: (trap: "puffballs", doors: {3: Passage}), 3: ()"#;
    for (answer, left, status) in [("splinter", 1, "well"), ("endure", 2, "poisoned")] {
        let mut game = TestGame::below(rooms);
        game.wear("1", "shield-2", EquipSlot::Shield);
        game.play("pluses ask", &[]);
        game.rigged("walk 2", &[]);
        game.rigged("walk 3", &[1, 1, 1]);
        game.rigged(answer, &[]);
        assert_eq!((plus(&game), game.status("1").as_str()), (Some(left), status));
    }
}

#[test]
fn a_plus_also_answers_for_a_save_in_a_scene() {
    for (answer, gold) in [("splinter", 66), ("endure", 60)] {
        let mut game = TestGame::of('.', r#"hexes: {"0605": (sites: [(kind: "well")])}"#);
        for id in ["1", "2", "3", "4"] {
            game.wear(id, "shield-2", EquipSlot::Shield);
        }
        game.play("pluses ask", &[]);
        game.go("0605", &[]);
        game.play("choose 5", &[1]);
        game.rigged(answer, &[]);
        assert_eq!(game.gold(), gold);
    }
}
