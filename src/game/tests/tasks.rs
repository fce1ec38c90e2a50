//! Scouting, searching, foraging, hunting and tracking.

use super::scene::*;
use crate::{
    content::{Miles, Rations},
    game::{
        Mode, Purpose, Refusal, Sight,
        wilderness::{Journey, Tracks},
    },
    region::SiteRef,
};

/// Two hexes from home, at the edge of what is known.
fn at_the_edge(letter: char) -> Scene {
    let mut scene = Scene::of(letter, "");
    scene.play("move n", &SAFE);
    scene.play("move n", &SAFE);
    scene.party(|journey: &mut Journey| journey.miles_today = Miles(0));
    scene
}

#[test]
fn a_task_costs_a_turn_and_the_hexs_miles_and_may_be_tried_again_at_that_price() {
    let mut scene = Scene::of('f', "");
    for left in [15, 6] {
        let events = scene.play("forage", &[6, 6, 2, 3, 2, 2, 20]);
        assert_eq!((kinds(&events), scene.view().miles_left()), (vec!["turn_began", "task_failed"], Miles(left)));
    }
    assert_eq!(scene.view().clock().hour(), 14);
}

#[test]
fn a_task_can_lose_the_way_and_then_fails() {
    let mut scene = Scene::of('f', "");
    assert!(!kinds(&scene.play("forage", &[6, 1, 6, 6, 6, 6, 20])).contains(&"gained"));
    assert!(scene.view().journey().lost);
}

#[test]
fn only_the_able_roll() {
    let mut scene = Scene::of('f', "");
    scene.set_hp("3", 0);
    assert_eq!(
        rolls(&scene.play("forage", &[6, 6, 6, 6, 6, 20]), Purpose::Skill(crate::content::Skill::Foraging)).len(),
        3
    );
}

#[test]
fn scouting_reveals_the_terrain_of_six_hexes() {
    let mut scene = at_the_edge('f');
    assert!(scene.view().hex(hex("0603")).is_none());
    scene.play("scout", &[6, 6, 6, 6, 2, 6, 20]);
    assert_eq!(scene.view().hex(hex("0603")).unwrap().sight, Sight::Scouted);
    assert_eq!(scene.refusal("scout"), Refusal::NothingToScout);
}

#[test]
fn high_ground_in_clear_weather_is_scouted_without_a_roll() {
    let mut scene = at_the_edge('h');
    assert_eq!(scene.figure("scout", "Success"), "54%");
    scene.weather("clear");
    scene.play("scout", &SAFE);
    assert!(scene.view().hex(hex("0603")).is_some());
}

#[test]
fn an_open_feature_is_met_and_a_hidden_one_leaves_a_sign_until_a_search_finds_it() {
    let mut scene = Scene::of(
        '.',
        r#"hexes: {"0605": (sites: [(kind: "cave", hidden: true, lair: "ox"), (kind: "den", hidden: false, lair: "ox")])}"#,
    );
    assert_eq!(kinds(&scene.play("move n", &SAFE))[3..], ["hinted", "found", "lair_found", "earned"]);
    assert_eq!(scene.view().hex(hex("0605")).map(|hex| (hex.sites.len(), hex.hinted)), Some((1, true)));
    scene.play("search", &[6, 6, 1, 6, 6, 6, 20]);
    assert_eq!(scene.view().hex(hex("0605")).map(|hex| (hex.sites.len(), hex.hinted)), Some((2, false)));
}

#[test]
fn a_successful_search_tells_when_nothing_is_left() {
    let mut scene = Scene::of('.', "");
    assert!(kinds(&scene.play("search", &[6, 6, 1, 6, 6, 6, 20])).contains(&"nothing_hidden"));
    assert_eq!(scene.refusal("search"), Refusal::SearchedOut);
}

#[test]
fn each_forager_who_succeeds_finds_a_die_of_rations() {
    let mut scene = Scene::of('f', "");
    scene.play("forage", &[6, 6, 1, 2, 6, 6, 20, 3, 4]);
    assert_eq!(scene.view().supplies.food, Rations(28 + 7));
}

#[test]
fn a_hunt_gives_four_dice_rolls_twice_for_encounters_and_needs_a_missile() {
    let mut scene = Scene::of('f', "");
    scene.play("hunt", &[6, 6, 1, 1, 6, 6, 20, 20, 1, 2, 3, 4]);
    assert_eq!(scene.view().supplies.food, Rations(28 + 10));
    scene.set_hp("3", 0);
    scene.set_hp("4", 0);
    assert_eq!(scene.refusal("hunt"), Refusal::NoHunter);
}

#[test]
fn barren_ground_gives_disadvantage() {
    let mut scene = Scene::of('b', "");
    assert!(kinds(&scene.play("forage", &[6, 6, 1, 6, 1, 6, 1, 6, 1, 6, 20])).contains(&"task_failed"));
}

fn with_tracks(lair: Option<&str>) -> Scene {
    let mut scene = Scene::of('.', r#"hexes: {"0604": (sites: [(kind: "den", hidden: true, lair: "ox")])}"#);
    assert_eq!(scene.refusal("track"), Refusal::NoTracks);
    let lair = lair.map(|at| SiteRef(hex(at), "den".into()));
    scene
        .party(|journey: &mut Journey| journey.tracks = Some(Tracks { creature: "ox".into(), count: 1, day: 1, lair }));
    scene
}

const TRACKED: [u32; 7] = [6, 6, 1, 6, 6, 6, 20];

#[test]
fn tracks_lead_to_the_creature_which_alone_rolls_for_surprise() {
    let mut scene = with_tracks(None);
    let events = scene.play("track", &[&TRACKED[..], &[8, 10, 3, 3, 3, 3, 4, 4]].concat());
    assert_eq!((scene.view().mode(), rolls(&events, Purpose::Surprise).len()), (Mode::Encounter, 1));
}

#[test]
fn tracks_lead_hex_by_hex_to_a_lair_however_hidden() {
    let mut scene = with_tracks(Some("0604"));
    scene.play("track", &TRACKED);
    assert_eq!(scene.view().at(), hex("0605"));
    scene.play("track", &TRACKED);
    assert!(kinds(&scene.play("track", &TRACKED)).contains(&"lair_found"));
}
