//! Scouting, searching, foraging, hunting and tracking.

use super::test_game::*;
use crate::{
    content::{Miles, Rations},
    game::model::{HexKnowledge, Journey, Mode, Refusal, RollPurpose, Tracks, WildernessRefusal},
    region::SiteRef,
};

/// Returns a game whose party is two hexes from home, at the edge of the known map.
fn at_the_edge(letter: char) -> TestGame {
    let mut game = TestGame::of(letter, "");
    game.play("move n", &SAFE);
    game.play("move n", &SAFE);
    game.party(|journey: &mut Journey| journey.miles_today = Miles(0));
    game
}

#[test]
fn a_task_costs_a_turn_and_the_hexs_miles_and_may_be_tried_again_at_that_price() {
    let mut game = TestGame::of('f', "");
    for left in [15, 6] {
        let events = game.play("forage", &[6, 6, 2, 3, 2, 2, 20]);
        assert_eq!((kinds(&events), game.view().miles_left()), (vec!["turn_began", "task_failed"], Miles(left)));
    }
    assert_eq!(game.view().clock().hour(), 14);
}

#[test]
fn a_task_can_lose_the_way_and_then_fails() {
    let mut game = TestGame::of('f', "");
    assert!(!kinds(&game.play("forage", &[6, 1, 6, 6, 6, 6, 20])).contains(&"gained"));
    assert!(game.view().is_lost());
}

#[test]
fn only_the_able_roll() {
    let mut game = TestGame::of('f', "");
    game.set_hp("3", 0);
    assert_eq!(
        rolls(&game.play("forage", &[6, 6, 6, 6, 6, 20]), RollPurpose::Skill(crate::content::Skill::Foraging)).len(),
        3
    );
}

#[test]
fn scouting_reveals_the_terrain_of_six_hexes() {
    let mut game = at_the_edge('f');
    assert!(game.view().hex(hex("0603")).is_none());
    game.play("scout", &[6, 6, 6, 6, 2, 6, 20]);
    assert_eq!(game.view().hex(hex("0603")).unwrap().knowledge, HexKnowledge::Scouted);
    assert_eq!(game.refusal("scout"), Refusal::Wilderness(WildernessRefusal::NothingToScout));
}

#[test]
fn high_ground_in_clear_weather_is_scouted_without_a_roll() {
    let mut game = at_the_edge('h');
    assert_eq!(game.figure("scout", "Success"), "54%");
    game.weather("clear");
    game.play("scout", &SAFE);
    assert!(game.view().hex(hex("0603")).is_some());
}

#[test]
fn an_open_feature_is_met_and_a_hidden_one_leaves_a_sign_until_a_search_finds_it() {
    let mut game = TestGame::of(
        '.',
        r#"hexes: {"0605": (sites: [(kind: "cave", hidden: true, lair: "ox"), (kind: "den", hidden: false, lair: "ox")])}"#,
    );
    assert_eq!(kinds(&game.play("move n", &SAFE))[3..], ["hinted", "found", "lair_found", "earned"]);
    assert_eq!(game.view().hex(hex("0605")).map(|hex| (hex.sites.len(), hex.hinted)), Some((1, true)));
    game.play("search", &[6, 6, 1, 6, 6, 6, 20]);
    assert_eq!(game.view().hex(hex("0605")).map(|hex| (hex.sites.len(), hex.hinted)), Some((2, false)));
}

#[test]
fn a_successful_search_tells_when_nothing_is_left() {
    let mut game = TestGame::of('.', "");
    assert!(kinds(&game.play("search", &[6, 6, 1, 6, 6, 6, 20])).contains(&"nothing_hidden"));
    assert_eq!(game.refusal("search"), Refusal::SearchedOut);
}

#[test]
fn each_forager_who_succeeds_finds_two_dice_of_rations() {
    let mut game = TestGame::of('f', "");
    game.play("forage", &[6, 6, 1, 2, 6, 6, 20, 3, 4, 1, 2]);
    assert_eq!(game.view().supplies.food, Rations(28 + 10));
}

#[test]
fn a_hunt_gives_eight_dice_rolls_twice_for_encounters_and_needs_a_missile() {
    let mut game = TestGame::of('f', "");
    game.play("hunt", &[6, 6, 1, 1, 6, 6, 20, 20, 1, 2, 3, 4, 1, 2, 3, 4]);
    assert_eq!(game.view().supplies.food, Rations(28 + 20));
    assert_eq!(game.refusal("hunt"), Refusal::Wilderness(WildernessRefusal::HuntedOut(15)));
    game.go("0605", &[]);
    game.set_hp("3", 0);
    game.set_hp("4", 0);
    assert_eq!(game.refusal("hunt"), Refusal::Wilderness(WildernessRefusal::NoHunter));
}

#[test]
fn barren_ground_gives_disadvantage() {
    let mut game = TestGame::of('b', "");
    assert!(kinds(&game.play("forage", &[6, 6, 1, 6, 1, 6, 1, 6, 1, 6, 20])).contains(&"task_failed"));
}

fn with_tracks(lair: Option<&str>) -> TestGame {
    let mut game = TestGame::of('.', r#"hexes: {"0604": (sites: [(kind: "den", hidden: true, lair: "ox")])}"#);
    assert_eq!(game.refusal("track"), Refusal::Wilderness(WildernessRefusal::NoTracks));
    let lair = lair.map(|at| SiteRef(hex(at), "den".into()));
    game.party(|journey: &mut Journey| journey.tracks = Some(Tracks { creature: "ox".into(), count: 1, day: 1, lair }));
    game
}

const TRACKED: [u32; 7] = [6, 6, 1, 6, 6, 6, 20];

#[test]
fn tracks_lead_to_the_creature_which_alone_rolls_for_surprise() {
    let mut game = with_tracks(None);
    let events = game.play("track", &[&TRACKED[..], &[8, 10, 3, 3, 3, 3, 4, 4]].concat());
    assert_eq!((game.view().mode(), rolls(&events, RollPurpose::Surprise).len()), (Mode::Encounter, 1));
}

#[test]
fn tracks_lead_hex_by_hex_to_a_lair_however_hidden() {
    let mut game = with_tracks(Some("0604"));
    game.play("track", &TRACKED);
    assert_eq!(game.view().at(), hex("0605"));
    game.play("track", &TRACKED);
    assert!(kinds(&game.play("track", &TRACKED)).contains(&"lair_found"));
}
