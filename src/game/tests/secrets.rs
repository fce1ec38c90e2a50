//! Two worlds that differ only in what the party does not know must look the same to it.

use super::scene::*;
use crate::{cli::state_json, game::Command};

fn all_that_shows(scene: &Scene) -> String {
    let view = scene.view();
    let far = [Command::Travel(hex("0601"))];
    let previews = view
        .offers()
        .into_iter()
        .map(|offer| offer.command)
        .chain(far)
        .map(|command| (view.preview(&command), view.check(&command)));
    let hexes = view
        .known_hexes()
        .filter_map(|at| view.hex(at))
        .map(|hex| (hex.at, hex.name, hex.sites.len(), hex.hinted, hex.hazard.is_some(), view.ways(hex.at).count()));
    format!("{} {:?} {:?}", state_json(&view), previews.collect::<Vec<_>>(), hexes.collect::<Vec<_>>())
}

fn two_hexes_north(rows: &[String], more: &str) -> Scene {
    let mut scene = Scene::on(rows, &format!(r#"start: "0606", {more}"#), 1);
    scene.play("move n", &SAFE);
    scene.play("move n", &SAFE);
    scene
}

#[test]
fn an_unknown_hex_gives_away_nothing() {
    let plain = vec![".".repeat(11); 11];
    let mut swampy = plain.clone();
    swampy[..3].fill("s".repeat(11));
    swampy[2].replace_range(5..6, "M");
    assert_eq!(all_that_shows(&two_hexes_north(&plain, "")), all_that_shows(&two_hexes_north(&swampy, "")));
}

#[test]
fn a_scouted_hex_gives_away_its_terrain_and_nothing_that_it_hides() {
    let keyed = r#"hexes: {"0603": (name: "Secret", hazard: "scarp", sites: [(kind: "village", landmark: false), (kind: "den", lair: "ox")])},
        ways: [(kind: Road, hexes: ["0603", "0602"])]"#;
    let [bare, keyed] = ["", keyed].map(|more| {
        let mut scene = two_hexes_north(&vec![".".repeat(11); 11], more);
        scene.play("scout", &[6, 6, 1, 6, 6, 6, 20]);
        all_that_shows(&scene)
    });
    assert_eq!(bare, keyed);
}
