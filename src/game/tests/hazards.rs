//! Hazards, and the ability checks that they call for.

use super::scene::*;
use crate::{
    content::{Difficulty::*, Grade, Miles},
    dice::Goal,
    game::{Purpose, Refusal},
};

fn at_the_scarp() -> Scene {
    let mut scene = Scene::of('f', r#"hexes: {"0605": (hazard: "scarp")}"#);
    assert!(kinds(&scene.play("move n", &SAFE)).contains(&"hazard_met"));
    scene
}

#[test]
fn a_hazard_bars_the_way_on_and_never_the_way_back() {
    let mut scene = at_the_scarp();
    assert_eq!(scene.refusal("move n"), Refusal::Barred("scarp".into()));
    scene.play("move s", &SAFE);
    assert_eq!(scene.view().at(), hex("0606"));
}

#[test]
fn passing_costs_its_grades_miles_and_fails_by_the_terrains_difficulty() {
    let mut scene = at_the_scarp();
    let rules = &scene.view().content().rules;
    assert_eq!([Grade::Easy, Grade::Rough, Grade::Severe].map(|grade| rules.hazard_miles(grade).0), [6, 9, 12]);
    assert_eq!(scene.figure("cross", "Success"), "67%");
    scene.play("cross", &[6, 3, 20]);
    assert_eq!((scene.view().miles_left(), scene.refusal("cross")), (Miles(6), Refusal::NoHazard));
    scene.play("move n", &QUIET);
}

#[test]
fn a_failure_brings_its_harm_unless_a_check_meets_the_class() {
    assert_eq!([Easy, Normal, Hard, Extreme].map(|difficulty| difficulty.class()), [8, 11, 14, 17]);
    // The victim is Osk, whose strength adds 1.
    let mut scene = at_the_scarp();
    let events = scene.play("cross", &[6, 2, 20, 2, 13]);
    assert_eq!(
        (rolls(&events, Purpose::Check(crate::content::Ability::Strength))[0].goal, scene.hp("2")),
        (Some(Goal::AtLeast(14)), 10)
    );

    let mut scene = at_the_scarp();
    scene.play("cross", &[6, 2, 20, 2, 12, 5]);
    assert_eq!((scene.hp("2"), scene.refusal("move n")), (5, Refusal::Barred("scarp".into())));
}

#[test]
fn friends_tend_one_who_falls_at_a_hazard() {
    let mut scene = at_the_scarp();
    scene.set_hp("2", 3);
    scene.play("cross", &[6, 2, 20, 2, 1, 5]);
    assert_eq!((scene.hp("2"), scene.status("2").as_str()), (-2, "unconscious"));
}
