//! A magic shield against a blow, and against a spell.

use super::{fights::TOE_TO_TOE, scene::*};
use crate::game::{Place, Prompt, magic::Source, steps::Step};

fn plus(scene: &Scene) -> Option<i8> {
    scene.actor("1", |aldith| aldith.wearing(Place::Shield).map(|shield| shield.plus()))
}

#[test]
fn it_keeps_its_plus_on_fifteen_and_at_nought_is_destroyed() {
    let places = [("1", "0906"), ("a", "1006"), ("b", "0905"), ("c", "0907")];
    let mut scene = Scene::fight("ox", 3, &places);
    scene.wear("1", "shield-1", Place::Shield);
    assert_eq!(scene.actor("1", |aldith| aldith.armour_class()), 16);
    scene.play("ready", &[1, 6, 19, 9]);
    scene.play("splinter", &[15, 19, 9]);
    assert_eq!(plus(&scene), Some(1));
    scene.play("splinter", &[14, 19, 9]);
    assert_eq!(plus(&scene), Some(0));
    scene.play("splinter", &[]);
    assert_eq!((plus(&scene), scene.hp("1")), (None, 15));
}

fn failing_a_save(order: &str, spell: &str, faces: &[u32]) -> Scene {
    let mut scene = Scene::fight("ox", 1, &TOE_TO_TOE);
    scene.wear("1", "shield-2", Place::Shield);
    scene.play(&format!("pluses {order}"), &[]);
    let (user, target) = ("a".parse().unwrap(), "1".parse().unwrap());
    scene.run(Step::Unleash { user, source: Source::Spell(spell.into()), target }, faces);
    scene
}

#[test]
fn a_plus_given_up_makes_a_failed_save_succeed() {
    for (answer, left, status) in [("splinter", 1, "well"), ("endure", 2, "paralysed")] {
        let mut scene = failing_a_save("ask", "hold-person", &[1]);
        assert!(matches!(scene.view().prompt(), Some(Prompt::Plus(_))));
        scene.play(answer, &[]);
        assert_eq!((plus(&scene), scene.status("1").as_str()), (Some(left), status));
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
        let mut scene = Scene::below(rooms);
        scene.wear("1", "shield-2", Place::Shield);
        scene.play("pluses ask", &[]);
        scene.rigged("walk 2", &[]);
        scene.rigged("walk 3", &[1, 1, 1]);
        scene.rigged(answer, &[]);
        assert_eq!((plus(&scene), scene.status("1").as_str()), (Some(left), status));
    }
}

#[test]
fn a_plus_also_answers_for_a_save_in_a_scene() {
    for (answer, gold) in [("splinter", 66), ("endure", 60)] {
        let mut scene = Scene::of('.', r#"hexes: {"0605": (sites: [(kind: "well")])}"#);
        for id in ["1", "2", "3", "4"] {
            scene.wear(id, "shield-2", Place::Shield);
        }
        scene.play("pluses ask", &[]);
        scene.go("0605", &[]);
        scene.play("choose 5", &[1]);
        scene.rigged(answer, &[]);
        assert_eq!(scene.gold(), gold);
    }
}
