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
        "a colour alone in 0",
        "round about for 0102",
        "tags: zone",
        "left out: canyon (line 5)",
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

#[test]
fn each_line_of_a_typed_map_is_read_or_listed() {
    let desk = Desk::with_case("typed-numbers.txt");
    let export = desk.export("typed-numbers.txt");
    let terrains = ["0301", "0202", "0203", "0302", "0102"].map(|at| hex(&export, at)["terrain"].clone());
    assert_eq!(json!(terrains), json!(["hills", "hills", "swamp", "hills", "hills"]));
    assert_eq!(hex(&export, "0301")["name"], "Zeros Gone");
    assert_eq!(export["ways"], json!([{"kind": "road", "name": null, "hexes": ["0101", "0201"]}]));
    let check = desk.run("check typed-numbers.txt", "");
    assert!(!check.succeeded, "a number past the limit is an error");
    assert!(!check.out.contains("sound"));
    let listed: Vec<_> = check.out.lines().filter(|line| line.starts_with("- ")).collect();
    assert_eq!(
        listed,
        [
            "- Line 9, “999999999.999999999 forest”: \"999999999.999999999\" is past the limit of 9999 for a column or a row.",
            "- Line 10, “ask Sam about the east”: it does not begin with a hex number.",
        ]
    );
}

#[test]
fn every_command_gives_the_same_notes() {
    let desk = Desk::with("map.txt", "0101 village\n0102 forest zone\nask Sam\n");
    let check = desk.ok("check map.txt");
    let notes = check.split_once('\n').unwrap().1;
    assert!(notes.contains("Line 3") && notes.contains("zone"), "{notes}");
    for command in [
        "export map.txt -o a.ron",
        "generate --from map.txt -o b.ron",
        "play map.txt",
        "simulate map.txt --runs 1 --days 1",
    ] {
        let said = desk.run(command, "").err;
        assert!(said.contains(notes), "{command}: {said}");
    }
    assert!(desk.run("play --seed 1", "retire\nnew-region map.txt\n").err.contains(notes));
    assert_eq!(sixmile::Region::load(desk.path("map.txt")).unwrap().notes().join("\n"), notes.trim_end());
}

#[test]
fn what_is_not_a_hex_is_listed_and_what_is_for_the_drawing_is_not() {
    let drawing = "# a remark\nforest attributes fill=\"red\"\nroad path attributes fill=\"none\"\nhut path M 0,0 1,1\n<g/>\n\
        text font-size=\"9\"\nlicense <text>CC0</text>\nurl http://example.invalid/\noption no-coordinates\n";
    assert!(Desk::with("map.txt", format!("0101 hill\n{drawing}")).ok("check map.txt").contains("a sound map"));
    for (line, cause) in [
        ("100 orcs are coming", "could be hex 0100"),
        ("03045 hill", "could be 030.45 or 03.045"),
        ("0101 0201 road", "no dash"),
        ("0101-0201x road", "joined to its numbers"),
        ("the path to the mill", "does not begin with a hex number"),
        ("text Sam about it", "does not begin with a hex number"),
        ("option horizontle", "no option of that name"),
        ("010101 cave", "Only level 00 was read, and not the others: line 2"),
    ] {
        let report = Desk::with("map.txt", format!("0101 hill\n{line}\n")).ok("check map.txt");
        assert!(report.contains("partly read") && report.contains(cause), "{report}");
    }
    let two_maps = "```text-mapper\n0101 hill\n```\n\n```text-mapper\n0101 sea\n```\n";
    assert!(Desk::with("note.md", two_maps).ok("check note.md").contains("what begins on line 5"));
    let prose = Desk::with("map.txt", format!("0101 hill\n{}", "and so on\n".repeat(5000))).ok("check map.txt");
    assert!(prose.contains("4960 more lines were not read: lines 42–5001."), "{prose}");
}

#[test]
fn words_joined_by_underscores_are_read_by_their_parts() {
    let export = Desk::with_case("underscores.txt").export("underscores.txt");
    assert_eq!([&hex(&export, "0102")["terrain"], &hex(&export, "0201")["terrain"]], ["plains", "forest"]);
    assert_eq!(hex(&export, "0202")["sites"][0]["kind"], "city");
}

#[test]
fn a_turned_label_names_the_land_and_never_the_hex() {
    let export = Desk::with_case("labels-and-road.txt").export("labels-and-road.txt");
    assert_eq!([&hex(&export, "0201")["name"], &export["labels"]["0201"]], ["Otterby", "Great Wood"]);
}

#[test]
fn only_the_names_of_woods_and_lakes_are_common_knowledge() {
    let desk = Desk::with(
        "map.txt",
        "0101 village\n0102 forest \"Old Wood\"\n0103 water \"Lake Ur\"\n0104 forest \"Witch\"\n0105 swamp \"Vampire grass\"",
    );
    desk.ok("export map.txt -o players.txt --player");
    assert_eq!(
        ["Old Wood", "Lake Ur", "Witch", "Vampire"].map(|name| desk.read("players.txt").contains(name)),
        [true, true, false, false]
    );
}

#[test]
fn an_export_is_in_the_form_that_text_mapper_draws() {
    let desk = Desk::with(
        "map.ron",
        r#"(version: 2, origin: "9801", terrain: ["...."], labels: {"9901": "Great Wood"},
        hexes: {"9801": (name: "Crook & \"Fleece\" <100%>", sites: [(kind: "hamlet"), (kind: "gibbet")])},
        ways: [(kind: Road, hexes: ["9801", "9901", "100.01"]), (kind: Border, hexes: ["9801", "9901"])])"#,
    );
    desk.ok("export map.ron -o map.txt");
    let text = desk.read("map.txt");
    for line in [
        r#"9801 light-green grass thorp gibbet "Crook &amp; &#34;Fleece&#34; &#60;100&#37;&#62;""#,
        r#"9901 light-green grass "Great Wood" 30 rotate(0)"#,
        "98.01.00-99.01.00-100.01.00 road",
        "9801-9901 border",
    ] {
        assert!(text.lines().any(|written| written == line), "{line}: {text}");
    }
    for kind in ["road", "border"] {
        assert!(
            text.lines()
                .any(|line| line.starts_with(&format!("{kind} path attributes ")) && line.contains("fill=\"none\""))
        );
    }
    assert!(text.contains("\ngibbet path M"));
    assert!(desk.ok("check map.txt").contains("a sound map"));
    let [ours, read] = ["map.ron", "map.txt"].map(|name| desk.export(name));
    assert_eq!([&read["hexes"], &read["ways"], &read["labels"]], [&ours["hexes"], &ours["ways"], &ours["labels"]]);

    desk.put("pointy.ron", r#"(version: 2, orientation: Pointy, terrain: ["."])"#);
    assert!(
        desk.run("export pointy.ron -o pointy.txt", "").err.contains("only by the Text Mapper plugin for Obsidian")
    );
}

#[test]
fn a_key_in_sentences_is_not_called_a_sound_map() {
    let desk = Desk::new();
    desk.put("key.txt", "0301. A shepherd's hut, with tracks that lead east to\n0402 and stop at the water.\n");
    let verdict = desk.ok("check key.txt");
    assert!(verdict.contains("a partly read map") && verdict.matches("reads as a sentence").count() == 2, "{verdict}");
    desk.put("map.txt", "0101 forest and hills, a tower\n");
    assert!(desk.ok("check map.txt").contains("a sound map"));
}

#[test]
fn a_letter_for_a_digit_and_a_second_terrain_are_pointed_out() {
    let desk = Desk::with("map.txt", "0101 hills\nO201 hills\n0101 desert\n");
    let verdict = desk.ok("check map.txt");
    assert!(verdict.contains("(1 × 1)") && verdict.contains("Line 2, “O201 hills”"), "{verdict}");
    assert!(verdict.contains("A second terrain is given for 0101 on line 3"), "{verdict}");
}

#[test]
fn what_a_map_calls_hidden_is_kept_from_the_players() {
    let desk = Desk::with(
        "map.txt",
        "0101 grass town\n0201 forest village \"Cult Hideout\" hidden\n0301 hill \"Cult Hill\" secret\n",
    );
    desk.ok("export map.txt --player -o players.json");
    assert!(!desk.read("players.json").contains("Cult") && !desk.read("players.json").contains("village"));
}
