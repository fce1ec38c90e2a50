//! Leads that are areas, and what narrows them.

use super::test_game::{QUIET, TestGame, hex, kinds};
use crate::{
    game::{
        model::{Informant, Journey, PartyMap, Refusal, SiteKnowledge, StoryStep, Tracks, WildernessRefusal},
        rules::country::areas,
    },
    region::{HexNumber, SiteRef},
};

fn seeking(place: &str, radius: u8, rows: &[String], seed: u64) -> TestGame {
    let mut game = TestGame::on(
        rows,
        &format!(r#"start: "0606", hexes: {{"{place}": (sites: [(kind: "den", lair: "ox", landmark: false)])}}"#),
        seed,
    );
    let area = areas::around(hex(place), radius, game.0.scenario());
    game.party(|map: &mut PartyMap| map.areas.extend([(hex(place), area)]));
    game
}

fn plains() -> Vec<String> {
    vec![".".repeat(11); 11]
}

fn possible(game: &TestGame) -> Vec<HexNumber> {
    let view = game.view();
    view.state.map.areas.values().flat_map(|area| view.possible_hexes(area)).collect()
}

#[test]
fn an_area_always_holds_its_place_and_each_narrowing_lies_within_the_last() {
    for seed in 0..30 {
        let mut game = seeking("0602", 3, &plains(), seed);
        let mut before = possible(&game);
        for _ in 0..2 {
            assert_eq!(kinds(&game.run(StoryStep::NarrowLeads(Informant::Talk), &[])), ["lead_narrowed"]);
            let after = possible(&game);
            assert!(after.contains(&hex("0602")), "seed {seed}");
            assert!(after.iter().all(|at| before.contains(at)), "seed {seed}");
            before = after;
        }
        game.run(StoryStep::NarrowLeads(Informant::Talk), &[]);
        assert_eq!(game.view().state.map.whereabouts(hex("0602")), (hex("0602"), 0));
    }
}

#[test]
fn ground_of_the_wrong_terrain_is_ruled_out_once_it_is_mapped() {
    let mut rows = plains();
    rows[2].replace_range(5..6, "f");
    let game = seeking("0603", 3, &rows, 1);
    let view = game.view();
    assert!(possible(&game).iter().all(|&at| view.known_terrain(at).is_none()));
    assert!(possible(&game).contains(&hex("0603")));
}

#[test]
fn scouting_rules_out_the_six_hexes_round_about_or_finds_the_place_among_them() {
    let mut game = seeking("0603", 4, &plains(), 1);
    game.play("scout", &[6, 6, 1, 6, 6, 6, 20]);
    assert!(possible(&game).iter().all(|&at| game.view().layout().distance(at, hex("0606")) > 1));
    game.go("0604", &[]);
    let told = kinds(&game.play("scout", &[6, 6, 1, 6, 6, 6, 20]));
    assert!(told.contains(&"site_sighted"), "{told:?}");
    assert!(told.contains(&"lead_narrowed"), "{told:?}");
    assert_eq!(game.view().state.map.sites.values().collect::<Vec<_>>(), [&SiteKnowledge::Sighted]);
    assert_eq!(possible(&game), []);
}

#[test]
fn following_tracks_tells_their_number_and_narrows_the_lead() {
    let mut game = seeking("0602", 3, &plains(), 1);
    let lair: SiteRef = game.0.scenario().sites(hex("0602"))[0].reference(hex("0602"));
    game.party(|journey: &mut Journey| {
        journey.tracks = Some(Tracks { creature: "ox".into(), count: 3, day: 1, lair: Some(lair) })
    });
    assert!(game.figure("track", "For").contains("a lead"));
    let told = kinds(&game.play("track", &[6, 6, 1, 6, 6, 6, 20]));
    assert!(told.contains(&"tracks_read"), "{told:?}");
    assert_eq!(game.view().state.map.whereabouts(hex("0602")).1, 2);
}

#[test]
fn bearings_that_are_taken_in_an_area_narrow_it_once() {
    let mut game = seeking("0606", 3, &plains(), 1);
    assert!(kinds(&game.rigged("navigate", &QUIET)).contains(&"lead_narrowed"));
    assert_eq!(game.view().state.map.whereabouts(hex("0606")).1, 2);
    assert_eq!(game.refusal("navigate"), Refusal::Wilderness(WildernessRefusal::HasBearings));
}
