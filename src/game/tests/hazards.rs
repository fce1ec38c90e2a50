//! Hazards, and the ability checks that they call for.

use super::test_game::*;
use crate::{
    content::{Difficulty::*, HazardGrade, Miles},
    dice::Goal,
    game::model::{Refusal, RollPurpose, WildernessRefusal},
};

fn at_the_scarp() -> TestGame {
    let mut game = TestGame::of('f', r#"hexes: {"0605": (hazard: "scarp")}"#);
    assert!(kinds(&game.play("move n", &SAFE)).contains(&"hazard_met"));
    game
}

#[test]
fn a_hazard_bars_the_way_on_and_never_the_way_back() {
    let mut game = at_the_scarp();
    assert_eq!(game.refusal("move n"), Refusal::Wilderness(WildernessRefusal::Barred("scarp".into())));
    game.play("move s", &SAFE);
    assert_eq!(game.view().at(), hex("0606"));
}

#[test]
fn passing_costs_its_grades_miles_and_fails_by_the_terrains_difficulty() {
    let mut game = at_the_scarp();
    let rules = &game.view().content().rules;
    assert_eq!(
        [HazardGrade::Easy, HazardGrade::Rough, HazardGrade::Severe].map(|grade| rules.hazard_miles(grade).0),
        [6, 9, 12]
    );
    assert_eq!(game.figure("cross", "Success"), "67%");
    game.play("cross", &[6, 3, 20]);
    assert_eq!(
        (game.view().miles_left(), game.refusal("cross")),
        (Miles(6), Refusal::Wilderness(WildernessRefusal::NoHazard))
    );
    game.play("move n", &QUIET);
}

#[test]
fn a_failure_brings_its_harm_unless_a_check_meets_the_class() {
    assert_eq!([Easy, Normal, Hard, Extreme].map(|difficulty| difficulty.class()), [8, 11, 14, 17]);
    // The victim is Osk, whose strength adds 1.
    let mut game = at_the_scarp();
    let events = game.play("cross", &[6, 2, 20, 2, 13]);
    assert_eq!(
        (rolls(&events, RollPurpose::Check(crate::content::Ability::Strength))[0].goal, game.hp("2")),
        (Some(Goal::AtLeast(14)), 10)
    );

    let mut game = at_the_scarp();
    game.play("cross", &[6, 2, 20, 2, 12, 5]);
    assert_eq!(
        (game.hp("2"), game.refusal("move n")),
        (5, Refusal::Wilderness(WildernessRefusal::Barred("scarp".into())))
    );
}

#[test]
fn friends_tend_one_who_falls_at_a_hazard() {
    let mut game = at_the_scarp();
    game.set_hp("2", 3);
    game.play("cross", &[6, 2, 20, 2, 1, 5]);
    assert_eq!((game.hp("2"), game.status("2").as_str()), (-2, "unconscious"));
}
