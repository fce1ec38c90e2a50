//! Text Mapper maps.

use serde_json::{Value, json};

use crate::support::{Desk, hex};

fn read(map: &str) -> Value {
    Desk::with("map.txt", map).export("map.txt")
}

#[test]
fn words_labels_and_repeats_add_up_to_a_hex() {
    let export = read(
        "# a map\n0305 green fir-hill \"Oakford\" 20 village\n0305 haunted\n0306 size=\"9\" name=\"Old Wood\" trees\n0307 “Tom’s “Big” Hill” hill\nforest attributes fill=\"red\"\n",
    );
    let summary = |at| ["terrain", "name", "tags"].map(|field| hex(&export, at)[field].clone());
    assert_eq!(json!(summary("0305")), json!(["hills", "Oakford", ["haunted"]]));
    assert_eq!(json!(summary("0306")), json!(["forest", "Old Wood", []]));
    assert_eq!(json!(summary("0307")), json!(["hills", "Tom’s “Big” Hill", []]));
    assert_eq!(export["start"], "0305");
}

#[test]
fn numbers_may_be_negative_dotted_or_on_a_level() {
    let export = read("-01-02 plain\n100.07 swamp\n000000 hill\n000001 cave\n100.08.00 sand");
    let numbers: Vec<_> = export["hexes"].as_array().unwrap().iter().map(|hex| hex["at"].as_str().unwrap()).collect();
    assert_eq!(numbers, ["-01-02", "0000", "100.07", "100.08"]);
}

#[test]
fn gaps_in_a_path_are_filled_as_text_mapper_fills_them() {
    let export = read("0101 plain\n0101-0604 river \"Wend\" left 20%\n0505-0102 trail\n0101--0101 road");
    assert_eq!(
        export["ways"][0],
        json!({"kind": "river", "name": "Wend", "hexes": ["0101", "0201", "0302", "0402", "0503", "0603", "0604"]})
    );
    assert_eq!(export["ways"][1]["hexes"], json!(["0505", "0404", "0304", "0203", "0103", "0102"]));
    assert_eq!(export["ways"][2]["hexes"], json!(["0101", "0001", "-0101"]));
}

#[test]
fn an_obsidian_note_gives_its_block_options_and_labels() {
    let note = "2024 was a good year\n```text-mapper\noption horizontal\noption swap-even-odd\n0101 town \"Places/Ur|Ur\"\n```\n0909 hill\n";
    let export = Desk::with("note.md", note).export("note.md");
    assert_eq!(
        json!([export["orientation"], export["shifted"], export["hexes"].as_array().unwrap().len()]),
        json!(["pointy", "odd", 1])
    );
    assert_eq!(hex(&export, "0101")["name"], "Ur");
}

#[test]
fn what_is_guessed_is_reported() {
    let desk = Desk::with(
        "map.txt",
        "include https://example.invalid/gnomeyland.txt\n0101 swamp\n0102 keep\n0201 dark-green zone\n0101-0102 canyon",
    );
    let report = desk.ok("check map.txt");
    for guess in [
        "starts in 0102",
        "colour alone in 1 hex",
        "round about for 0102",
        "tags: zone",
        "left out: canyon",
        "gnomeyland.txt was not opened",
    ] {
        assert!(report.contains(guess), "{guess}: {report}");
    }
    assert_ne!(hex(&desk.export("map.txt"), "0102")["terrain"], "plains");
}

#[test]
fn any_map_can_be_played_however_bare() {
    for map in ["0101 ocean\n0102 ocean", "0000 mystery", "0101 water\n0201 hill\n0301 water"] {
        let replies = Desk::with("map.txt", map).play("map.txt --seed 1", "forage\n");
        assert!(replies[1]["error"].is_null() && !replies[1]["choices"].as_array().unwrap().is_empty(), "{map}");
    }
}

#[test]
fn a_map_as_people_save_it_reads_as_a_clean_one() {
    let clean = read("0101 forest \"Лес\"\n0102 hill\n0101-0102 trail");
    for saved in [
        "\u{feff}  0101   Forest “Лес”  \r\n\r\n0102\thill\r\n0101-0102 trail\r\n",
        "0101 forest \"Лес\"\r0102\u{a0}hill\r0101-0102 trail",
    ] {
        assert_eq!(read(saved), clean);
    }
}
