//! Getting lost, keeping the way, and journeys by the day.

use super::test_game::*;
use crate::{
    content::Miles,
    game::model::{Refusal, RollPurpose, WildernessRefusal},
    journal::JournalForm,
};

/// With these faces, the party risks getting lost and every navigator fails. No die is rolled for a glimpse, because
/// the hexes near home are already known.
const STRAY: [u32; 7] = [6, 2, 2, 2, 2, 3, 20];

#[test]
fn the_party_is_lost_when_the_die_and_every_navigator_fail() {
    let mut game = TestGame::of('f', "");
    game.play("move n", &STRAY);
    let view = game.view();
    assert_eq!((view.is_lost(), view.at(), view.miles_left(), view.clock().hour()), (true, hex("0606"), Miles(15), 10));
}

#[test]
fn one_navigator_is_enough_to_keep_the_way() {
    let mut game = TestGame::of('f', "");
    assert!(kinds(&game.play("move n", &[6, 2, 6, 6, 6, 2, 20])).contains(&"kept_course"));
    assert_eq!(game.view().at(), hex("0605"));
}

#[test]
fn the_risk_is_that_of_the_hex_the_party_is_in() {
    let rows = ["sss", "s.s", "sss"].map(String::from);
    let mut game = TestGame::on(&rows, r#"start: "0202""#, 1);
    game.play("move n", &[6, 2, 20]);
    assert_eq!(game.view().at(), hex("0201"));
}

#[test]
fn a_lost_party_stays_and_pays_for_each_try_but_may_forage() {
    let mut game = TestGame::of('.', "");
    game.play("move n", &[6, 1, 6, 6, 6, 6, 20]);
    assert_eq!(
        [game.refusal("move s"), game.refusal("search")],
        [Refusal::Wilderness(WildernessRefusal::Lost), Refusal::Wilderness(WildernessRefusal::Lost)]
    );
    game.play("forage", &[6, 6, 6, 6, 6, 20]);
    game.play("navigate", &[6, 1, 6, 6, 6, 6, 20]);
    assert!(game.view().is_lost());
    game.play("navigate", &SAFE);
    assert_eq!((game.view().is_lost(), game.view().at(), game.view().miles_left()), (false, hex("0606"), Miles(0)));
}

#[test]
fn each_lost_turn_shows_something_new() {
    let mut game = TestGame::of('.', "");
    game.play("move n", &SAFE);
    let known = game.view().known_hexes().count();
    let astray = [6, 1, 6, 6, 6, 6, 20, 1];
    game.play("move n", &astray);
    let events = [game.play("find-way", &astray), game.play("find-way", &SAFE)].concat();
    assert_eq!(kinds(&events), ["turn_began", "still_lost", "glimpsed", "turn_began", "found_way"]);
    assert_eq!(game.view().known_hexes().count(), known + 2);
}

#[test]
fn a_way_that_joins_the_two_hexes_cannot_be_lost_and_a_road_is_cheaper() {
    for (kind, miles) in [("Road", 6), ("Trail", 9), ("River", 9)] {
        let mut game = TestGame::of('f', &format!(r#"ways: [(kind: {kind}, hexes: ["0606", "0605"])]"#));
        assert_ne!(game.figure("move s", "Lost"), "0%");
        game.play("move n", &QUIET);
        assert_eq!(game.view().miles_left(), Miles(24 - miles));
    }
}

#[test]
fn a_landmark_in_sight_guides_a_move_toward_it_except_in_fog() {
    let mut game = TestGame::of('f', r#"hexes: {"0604": (sites: [(kind: "tower", landmark: true)])}"#);
    assert_eq!([game.figure("move n", "Lost"), game.figure("move s", "Lost")], ["0%", "13%"]);
    game.weather("fog");
    assert_eq!(game.figure("move n", "Lost"), "19%");
    game.weather("clear");
    game.play("move n", &QUIET);
}

#[test]
fn a_task_in_a_settlement_risks_neither_the_way_nor_an_encounter() {
    let mut game = TestGame::of('f', r#"hexes: {"0606": (sites: [(kind: "village")])}"#);
    let events = game.play("forage", &[6, 6, 6, 6, 6]);
    assert!(rolls(&events, RollPurpose::Straying).is_empty());
}

#[test]
fn bearings_need_no_roll_and_last_until_the_weather_hides_the_country() {
    let mut game = TestGame::of('.', "");
    game.play("navigate", &QUIET);
    assert_eq!(game.refusal("navigate"), Refusal::Wilderness(WildernessRefusal::HasBearings));
    game.play("move n", &QUIET);
    game.play("move n", &QUIET);
    let before = game.0.snapshot();
    let mut outcomes = std::collections::BTreeSet::new();
    for face in 1..=30 {
        game.0.restore(before.clone());
        game.rigged("move n", &[1, face, 20]);
        let has_held = !game.view().weather().hides_the_country() || game.0.snapshot().weather == before.weather;
        assert_eq!(game.view().state.journey.bearings, has_held);
        outcomes.insert(has_held);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn water_is_crossed_only_by_road_or_trail() {
    let rows = ["~~~", "~.~", "~~~"].map(String::from);
    let mut game = TestGame::on(
        &rows,
        r#"ways: [(kind: River, hexes: ["0202", "0201"]), (kind: Road, hexes: ["0202", "0203"])]"#,
        1,
    );
    assert_eq!(game.refusal("move n"), Refusal::Wilderness(WildernessRefusal::Water));
    game.play("move s", &QUIET);
    assert_eq!(game.refusal("move s"), Refusal::Wilderness(WildernessRefusal::OffTheMap));
}

const TRAIL: &str = r#"ways: [(kind: Trail, hexes: ["0606", "0605", "0604", "0603", "0602"])]"#;

#[test]
fn a_journey_runs_by_the_day_and_camps_on_the_way() {
    let mut game = TestGame::of('s', TRAIL);
    let events = game.play("travel 0603", &QUIET.repeat(7));
    assert_eq!((game.view().at(), game.view().clock().day(), game.view().clock().hour()), (hex("0603"), 2, 10));
    assert!(kinds(&events).contains(&"slept") && !game.view().fatigue().exhausted);
    let mut journal = crate::journal::Journal::default();
    journal.record(&events, game.0.scenario(), JournalForm::Account);
    assert_eq!(journal.entries().len(), 2, "an entry a day");
}

#[test]
fn a_journey_stops_at_a_find_and_can_be_taken_up_again() {
    let mut game = TestGame::of('.', &format!(r#"{TRAIL}, hexes: {{"0604": (name: "Halt")}}"#));
    game.play("travel 0602", &QUIET.repeat(2));
    assert_eq!(game.view().at(), hex("0604"));
    assert!(game.view().choices().iter().any(|command| command.to_string() == "travel 0602"));
}

#[test]
fn a_route_prefers_a_road_round_to_a_swamp_across() {
    let road = r#"start: "0202", ways: [(kind: Road, hexes: ["0202", "0201", "0301", "0401"])]"#;
    let game = TestGame::on(&["....", "..s.", "...."].map(String::from), road, 1);
    assert_eq!(game.view().route(hex("0401")).unwrap(), ["0202", "0201", "0301", "0401"].map(hex));
}

#[test]
fn bearings_cannot_be_taken_in_fog() {
    let mut game = TestGame::of('.', "");
    game.weather("fog");
    assert_eq!(game.refusal("navigate"), Refusal::Wilderness(WildernessRefusal::NothingToTakeBearingsFrom));
}
