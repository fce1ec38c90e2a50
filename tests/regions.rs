//! The region format.

use crate::support::{Desk, hex};

const SHIPPED: &str = include_str!("../maps/harrow-marches.ron");

#[test]
fn an_exported_region_reads_back_whole() {
    let desk = Desk::with("map.ron", SHIPPED);
    desk.ok("export map.ron -o once.ron");
    desk.ok("export once.ron -o twice.ron");
    assert_eq!(desk.read("once.ron"), desk.read("twice.ron"));
    assert_eq!(desk.export("map.ron"), desk.export("once.ron"));
    assert_eq!(
        desk.play("map.ron --seed 2", "move ne\nmove ne\n"),
        desk.play("once.ron --seed 2", "move ne\nmove ne\n")
    );
}

#[test]
fn the_manuals_example_is_sound() {
    let example = include_str!("../docs/formats.md").split("```").nth(1).unwrap().strip_prefix("ron").unwrap();
    assert_eq!(hex(&Desk::with("map.ron", example).export("map.ron"), "0202")["name"], "Otterby");
}

#[test]
fn a_legend_holes_an_origin_and_a_pointy_layout_are_honoured() {
    let desk = Desk::with(
        "map.ron",
        r#"(version: 1, origin: "-0199", orientation: Pointy, legend: {'w': "forest"}, start: "-0199", terrain: ["w.", "_s"])"#,
    );
    let export = desk.export("map.ron");
    assert_eq!(export["hexes"].as_array().unwrap().len(), 3);
    assert_eq!(
        (&hex(&export, "-0199")["terrain"], &hex(&export, "00.100")["terrain"]),
        (&"forest".into(), &"swamp".into())
    );
    assert_eq!(desk.play("map.ron", "")[0]["state"]["neighbours"][0]["direction"], "e");
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let clean =
        "(\nversion: 1, name: \"霧の谷 — Долина\",\nterrain: [\".f\"],\nhexes: {\"0101\": (name: \"Tom’s “Rest”\")})";
    let saved = "\u{feff} (\r\n  version :\u{a0}1 , name: “霧の谷 — Долина”,  \r\n\tterrain: [“. f”,],\r\nhexes: {“0101”: (name: \"Tom’s “Rest”\")})\r\n\r\n";
    assert_eq!(Desk::with("map.ron", clean).export("map.ron"), Desk::with("MAP.RON", saved).export("MAP.RON"));
}

#[test]
fn what_a_region_says_that_play_would_never_use_is_listed() {
    let desk = Desk::with(
        "map.ron",
        r#"(version: 2, start: "101", terrain: [".~"], hexes: {"B1": (sites: [(kind: "village")])},
        tables: [(name: "Fen", hexes: ["0909"], dice: "1d4", entries: [(up_to: 4, text: "Mist"), (up_to: 6, text: "Bells")])])"#,
    );
    let report = desk.ok("check map.ron");
    for note in ["partly read", "not on the map: 0909", "no roll of d4 gives “Bells”", "open water in 0201"] {
        assert!(report.contains(note), "{report}");
    }
}

#[test]
fn no_name_or_person_that_is_a_secret_is_in_the_players_edition() {
    let desk = Desk::with_case("hidden-names.ron");
    for format in ["json", "ron", "md", "txt", "html", "svg"] {
        desk.ok(&format!("export hidden-names.ron -o players.{format} --player"));
        let text = desk.read(&format!("players.{format}"));
        assert_eq!(
            ["Home", "Smugglers", "Sedge", "Hideout"].map(|name| text.contains(name)),
            [true, false, false, false],
            "{format}"
        );
    }
}
