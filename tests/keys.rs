//! These tests lay a GM's own key on a map, through the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, fixtures, hex};

fn case(name: &str) -> Vec<u8> {
    fs::read(fixtures().join("cases").join(name)).unwrap()
}

fn desk_with(key: &str) -> Desk {
    let desk = Desk::with_case("map.txt");
    desk.put(key, case(key));
    desk
}

fn keyed(key: &str) -> Value {
    desk_with(key).export(&format!("map.txt --key {key}"))
}

fn texts<'a>(export: &'a Value, at: &str) -> Vec<&'a str> {
    hex(export, at)["entry"].as_array().into_iter().flatten().map(|passage| passage["text"].as_str().unwrap()).collect()
}

fn with_entries(export: &Value) -> Vec<&str> {
    let hexes = export["hexes"].as_array().unwrap().iter();
    hexes.filter(|hex| hex["entry"].is_array()).map(|hex| hex["at"].as_str().unwrap()).collect()
}

#[test]
fn a_sheet_is_a_key_in_each_format_and_is_a_map_by_itself() {
    for name in ["key-sheet.csv", "key-sheet.xlsx", "key-sheet.ods"] {
        let export = keyed(name);
        assert_eq!(
            (&hex(&export, "0101")["name"], &hex(&export, "0101")["tags"]),
            (&json!("Tansy"), &json!(["Home"])),
            "{name}"
        );
        assert_eq!(
            texts(&export, "0102"),
            ["A punt with no pole.", "Six goblins sell \"eels\".  \nThey bank at [[0101]]."],
            "{name}"
        );
        let alone = desk_with(name).export(name);
        assert_eq!(
            ["0101", "0102", "0201"].map(|at| hex(&alone, at)["terrain"].as_str().unwrap()),
            ["plains", "swamp", "hills"]
        );
    }
}

#[test]
fn a_sheet_needs_no_header_and_may_have_another_separator() {
    let desk = Desk::with_case("map.txt");
    for rows in
        ["0203;Heron Pool;Reeds, and a long way round them.", "203\tHeron Pool\tReeds, and a long way round them."]
    {
        desk.put("key.csv", rows);
        let export = desk.export("map.txt --key key.csv");
        assert_eq!(
            (hex(&export, "0203")["name"].as_str(), texts(&export, "0203")),
            (Some("Heron Pool"), vec!["Reeds, and a long way round them."])
        );
    }
}

#[test]
fn a_folder_has_a_note_for_each_hex() {
    let desk = desk_with("key-vault/3_4.md");
    desk.put("key-vault/0203 Heron Pool.md", case("key-vault/0203 Heron Pool.md"));
    let export = desk.export("map.txt --key key-vault");
    assert_eq!(
        (with_entries(&export), hex(&export, "0203")["name"].as_str()),
        (vec!["0203", "0304"], Some("Heron Pool"))
    );
}

#[test]
fn markdown_is_shown_as_such_and_a_comment_is_never_printed() {
    let desk = desk_with("key-markup.md");
    let export = desk.export("map.txt --key key-markup.md");
    assert_eq!(
        ["0201", "0202"].map(|at| hex(&export, at)["name"].as_str().unwrap()),
        ["The Leaning Mill", "Crow Stile"]
    );
    assert_eq!(hex(&export, "0201")["text"], "The sails turn against the wind.");
    for (format, marks) in [
        ("html", ["<i>Hob Tarry</i>", r#"<li value="2">Cellar</li>"#, "<td>teeth</td>", "<blockquote><p>The sails"]),
        ("md", ["*Hob Tarry* grinds for [[Tansy Cross|the village]]", "\n2. Cellar", "| 4 | teeth |", "> The sails"]),
    ] {
        desk.ok(&format!("export map.txt --key key-markup.md -o out.{format}"));
        let text = desk.read(&format!("out.{format}"));
        assert!(marks.iter().all(|mark| text.contains(mark)) && !text.contains("never tell"), "{format}");
    }
}

#[test]
fn raw_html_in_a_key_stays_text() {
    let desk = Desk::with_case("map.txt");
    desk.put("key.md", "## 0102 <b>Mill\n<script>alert(1)</script>\n\n[go](javascript:alert(2)) <img src=x onerror=y>");
    desk.ok("export map.txt --key key.md -o out.html");
    let page = desk.read("out.html");
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && ["<script>alert", "<img src=x", "javascript:"].iter().all(|raw| !page.contains(raw))
    );
}

#[test]
fn each_entry_has_its_own_hexes_and_the_rest_is_a_chapter() {
    let export = keyed("key-subheading.md");
    assert_eq!(texts(&export, "0501"), ["A ruined toll house.", "#### Cellar", "Three ghouls and 400 gp."]);
    assert_eq!((texts(&export, "0502"), &export["chapters"][0]["title"]), (vec!["A beech wood."], &json!("Spells")));
    for (key, hexes) in [
        ("key-several-hexes.md", &["0601", "0602", "0603", "0604", "0605"][..]),
        ("key-other-numbers.md", &["0203", "0304", "0405"]),
        ("key-wrapped.txt", &["0301", "0302"]),
        ("key-year-title.md", &["0401", "0402"]),
    ] {
        assert_eq!(with_entries(&keyed(key)), hexes, "{key}");
    }
    assert!(
        desk_with("key-other-numbers.md").ok("check map.txt --key key-other-numbers.md").contains("0405 on line 9")
    );
}

#[test]
fn a_key_reads_the_same_however_it_was_saved() {
    for key in ["key-markup.md", "key-subheading.md", "key-wrapped.txt", "key-several-hexes.md", "key-sheet.csv"] {
        let (desk, text) = (desk_with(key), String::from_utf8(case(key)).unwrap());
        let clean = desk.export(&format!("map.txt --key {key}"));
        let windows = text.replace('\n', "\r\n");
        let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in
            [format!("\u{feff}{windows}").into_bytes(), utf16, text.trim_end().into(), format!("{text}\n\n\n").into()]
        {
            desk.put(key, bytes);
            assert_eq!(desk.export(&format!("map.txt --key {key}")), clean, "{key}");
        }
    }
}

#[test]
fn paragraphs_of_the_first_release_and_a_link_on_a_map_reach_markdown() {
    for (name, wanted) in [
        ("entry-paragraphs.ron", "nobody keeps birds.\n\n- The reeve is away.\n- The well is salt."),
        ("text-mapper-link.md", "[[Places/Tansy Cross]]"),
    ] {
        let desk = Desk::with_case(name);
        desk.ok(&format!("export {name} -o out.md"));
        assert!(desk.read("out.md").contains(wanted), "{name}");
    }
}

#[test]
fn a_keyed_region_has_few_dull_days_and_gains_no_sites() {
    let desk = Desk::with_case("keyed-is-empty.ron");
    let report: Value = serde_json::from_str(&desk.ok("simulate keyed-is-empty.ron --runs 8 --seed 1 --json")).unwrap();
    assert!(
        report["figures"]["dull_days"]["value"].as_f64().unwrap() < 0.1
            && report["figures"]["fights"]["value"].as_f64().unwrap() > 2.0,
        "{report}"
    );
    desk.ok("generate --from keyed-is-empty.ron --seed 1 -o stocked.json");
    let stocked: Value = serde_json::from_str(&desk.read("stocked.json")).unwrap();
    assert!(with_entries(&stocked).into_iter().all(|at| hex(&stocked, at)["sites"].is_null()));
}

#[test]
fn a_solo_player_can_open_the_key_and_its_secrets_reach_no_players_file() {
    let desk = Desk::with_case("map.txt");
    desk.put("key.md", "## 0101\n> Smoke rises.\n\nThe reeve is a doppelganger.");
    let states = desk.play("map.txt --key key.md --seed 1 --save game", "peek\n");
    let [before, after] = [0, 1].map(|place| states[place].to_string());
    assert!(before.contains("Smoke rises.") && !before.contains("doppelganger"));
    assert!(after.contains("doppelganger") && after.contains("The key is opened"));
    for output in [
        "--player -o out.md",
        "--player -o out.json",
        "--player -o out.ron",
        "--player -o out.html",
        "--book -o book.md",
    ] {
        desk.ok(&format!("export game {output}"));
        let text = desk.read(output.rsplit(' ').next().unwrap());
        assert!(text.contains("Smoke rises") && !text.contains("doppelganger") && !text.contains("key.md"), "{output}");
    }
}

#[test]
fn a_lettered_key_gives_the_region_its_style_of_numbers() {
    let desk = Desk::with_case("map.txt");
    desk.put("key.txt", "B2. A mill. The miller lodges in C4.\n\nC4. An inn.");
    desk.ok("export map.txt --key key.txt -o out.html");
    let page = desk.read("out.html");
    assert!(
        page.contains(r##"<a href="#key-0304">C4</a>"##) && page.contains(">F6</text>") && !page.contains(">0606<")
    );
}

#[test]
fn a_key_is_never_written_over_and_needs_a_map() {
    let desk = desk_with("key-markup.md");
    desk.refusal("export map.txt --key key-markup.md -o key-markup.md");
    assert_eq!(desk.bytes("key-markup.md"), case("key-markup.md"));
    assert!(desk.refusal("play --key key-markup.md").contains("needs a map"));
    desk.put("page.html", "<p>Nothing here.</p>");
    assert!(desk.refusal("check map.txt --key page.html").contains("starts with a hex number"));
}

#[test]
fn worldographers_ways_and_notes_arrive() {
    let export = Desk::with_case("wxx-ways-and-notes.wxx").export("wxx-ways-and-notes.wxx");
    let ways = export["ways"].as_array().unwrap();
    let hexes = |kind: &str| ways.iter().find(|way| way["kind"] == kind).unwrap()["hexes"].as_array().unwrap();
    assert_eq!((ways.len(), &hexes("road")[0], hexes("road").last()), (2, &json!("0001"), Some(&json!("0403"))));
    assert!(hexes("river").iter().all(|at| at.as_str().unwrap().starts_with("03")));
    assert_eq!(with_entries(&export), ["0001"]);
}

#[test]
fn maps_from_hexfriend_and_perilous_shores_are_read() {
    for (name, hexes, ways) in [("other-tools/hexfriend.hexfriend", 6, 1), ("other-tools/perilous-shores.json", 12, 2)]
    {
        let export = Desk::with_case(name).export(name);
        assert_eq!([&export["hexes"], &export["ways"]].map(|all| all.as_array().unwrap().len()), [hexes, ways]);
        assert_eq!(hex(&export, export["start"].as_str().unwrap())["name"], "Gullhaven");
    }
}

fn keyed_with(name: &str, key: &str) -> Value {
    let desk = Desk::with_case("map.txt");
    desk.put(name, key);
    desk.export(&format!("map.txt --key {}", name.split('/').next().unwrap()))
}

#[test]
fn a_quotation_is_secret_under_any_subheading_of_a_secret() {
    let key =
        "## 0203 Mill\n\n### Secrets\n\n#### Cellar\n\n> A body.\n\n### Yard\n\n> Geese.\n\n> [!caution]\n> A pit.\n";
    let export = keyed_with("key.md", key);
    let aloud = hex(&export, "0203")["entry"].as_array().unwrap().iter().filter(|passage| passage["aloud"] == true);
    assert_eq!(aloud.map(|passage| &passage["text"]).collect::<Vec<_>>(), ["> Geese."]);
}

#[test]
fn a_quotation_mark_in_tabbed_text_is_kept() {
    let export = keyed_with("key.tsv", "Hex\tText\n0203\t\"Halt!\" says he.\n0304\t\"Never closed\n0101\tHome.\n");
    assert_eq!(texts(&export, "0203"), ["\"Halt!\" says he."]);
    assert_eq!(texts(&export, "0101"), ["Home."]);
}

#[test]
fn front_matter_gives_the_hex_and_its_inner_fields_give_nothing() {
    let export = keyed_with("vault/B2 Keep.md", "---\nhex: \"0304\"\nmonster:\n  name: Goblin\n---\nWalls.\n");
    assert_eq!(hex(&export, "0304")["name"], "B2 Keep");
}

#[test]
fn two_keys_of_one_name_are_refused_and_an_open_comment_is_named() {
    let desk = Desk::with_case("map.txt");
    desk.put("north/key.md", "## 0203 Mill\n\nIt is 50%% off.\n");
    desk.put("south/key.md", "## 0304 Tower\n\nTall.\n");
    assert!(desk.refusal("check map.txt --key north/key.md --key south/key.md").contains("Rename either"));
    assert!(desk.ok("check map.txt --key north/key.md").contains("The %% in line 3 is never closed"));
}

#[test]
fn a_workbook_keeps_its_numbers_and_dates_and_a_sheet_of_prices_is_a_chapter() {
    let desk = Desk::with("map.txt", "0301 forest\n0304 forest\n0305 forest\n0310 forest\n");
    desk.put("key.xlsx", case("key-numbers.xlsx"));
    let export = desk.export("map.txt --key key.xlsx");
    assert_eq!(with_entries(&export), ["0304", "0310"]);
    assert_eq!(texts(&export, "0310"), ["A ford.", "**Seen:** 2026-01-06"]);
}

#[test]
fn a_cell_far_from_the_rest_is_refused() {
    assert!(desk_with("key-far-cell.xlsx").refusal("check map.txt --key key-far-cell.xlsx").contains("over the limit"));
}

#[test]
fn a_square_hexfriend_map_stays_square() {
    for (raised, shift) in [("odd", 0), ("even", 1)] {
        let mut map: Value = serde_json::from_slice(&case("other-tools/hexfriend.hexfriend")).unwrap();
        let cubes = (0..4).flat_map(|q: i32| (0..3).map(move |row| (q, row - (q + shift) / 2)));
        let hexes =
            cubes.map(|(q, r)| (format!("{q}:{r}:{}", -q - r), json!({"q": q, "r": r, "tile": {"id": "forest"}})));
        map["TerrainField"]["hexes"] = Value::Object(hexes.collect());
        map["TerrainField"]["raised"] = raised.into();
        assert!(Desk::with("m.hexfriend", map.to_string()).ok("check m.hexfriend").contains("12 hexes (4 × 3)"));
    }
}

#[test]
fn a_name_that_is_marked_as_hidden_is_not_told_on_entering() {
    for mark in ["(hidden)", "(spoiler)", "(referee)", "(GM only)"] {
        let desk = Desk::with_case("map.txt");
        desk.put("key.md", format!("## 0102 Crashed Aircar {mark}\n\n> It is under the vines.\n"));
        let replies = desk.play("map.txt --key key.md --seed 1", "move s\n");
        assert_eq!(replies[1]["state"]["hex"], "0102");
        let told = json!(replies).to_string();
        assert!(!told.contains("Aircar") && !told.contains("vines"), "{mark}");
        assert_eq!(texts(&desk.export("map.txt --key key.md"), "0102")[0], format!("#### Crashed Aircar {mark}"));
    }
}

#[test]
fn the_booklet_has_a_keyed_hex_and_its_creature_as_they_were_written() {
    let desk = Desk::with("map.txt", "0101 village\n0102 tower\n0103 tower");
    desk.put(
        "key.md",
        "## 0102 Glass Tower\n\nSnakeman: AC 5 [14], HD 2+1, Att 1 x spear (1d6), THAC0 15 [+4], ML 9\n",
    );
    desk.ok("export map.txt --key key.md -o booklet.md");
    let booklet = desk.read("booklet.md");
    let entry = booklet.split("\n#").find(|part| part.contains("0102") && part.contains("Snakeman:")).unwrap();
    assert!(!entry.contains("Failing"), "{entry}");
    assert!(booklet.contains(r"1 × spear (1d6), THAC0 15 \[+4\]"));
}

#[test]
fn a_file_of_wrapped_stat_lines_with_no_hex_number_gives_its_creatures() {
    let desk = Desk::with_case("map.txt");
    let wrapped = "# Beasts\n\n* 1d4 reed-men\n  AC 6 [13], HD 1–1 (4hp), Att 1 × spear\n  (1d8 or by weapon), MV\n  60’ (20’),\n  ML 9\n";
    desk.put("beasts.md", wrapped);
    desk.ok("export map.txt --key beasts.md -o booklet.md");
    let booklet = desk.read("booklet.md");
    assert!(booklet.contains("Att 1 × spear (1d8)") && booklet.contains("MV 60′"), "{booklet}");
}

#[test]
fn a_gms_goblin_wanders_in_place_of_ours_and_keeps_its_saves() {
    let desk = Desk::with("map.txt", "0101 hill village\n0102 hill\n0201 forest\n");
    desk.put("beasts.md", "Goblin: AC 6 [13], HD 1-1, Att 1 × spear (1d6), SV D14 W15 P16 B17 S18, XP 5\n");
    desk.ok("export map.txt --key beasts.md -o booklet.md");
    let booklet = desk.read("booklet.md");
    assert!(booklet.contains("[Stats](#own-goblin)") && !booklet.contains("[Stats](#goblin)"));
    let line = booklet.split("### own-goblin").nth(1).unwrap().lines().find(|line| line.starts_with("AC")).unwrap();
    assert_eq!(line.matches("SV D").count(), 1);
    assert!(line.contains("SV D14 W15"), "{line}");
}

#[test]
fn an_introduction_in_a_file_of_its_own_becomes_a_chapter() {
    let desk = Desk::with_case("map.txt");
    desk.put("intro.md", "# The fen\n\nIt rains.\n");
    assert_eq!(desk.export("map.txt --key intro.md")["chapters"][0]["text"], "It rains.");
}
