//! These tests import Worldographer maps, which they build in the form that Worldographer writes.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::json;

use crate::support::{Desk, hex};

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn map(orientation: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let feature = |kind, secret, x, y, name| {
        format!(
            r#"<feature type="{kind}" isGMOnly="{secret}"><location x="{x}" y="{y}" /><label isGMOnly="false"><location x="0" y="0" />{name}</label></feature>"#
        )
    };
    let xml = format!(
        "\u{feff}<?xml version='1.1' encoding='utf-16'?>\n<map hexOrientation=\"{orientation}\"><gridandnumbering numberFirstCol=\"0\" numberFirstRow=\"0\"/>
        <terrainmap>Blank\t7\tClassic/Flat Forest Mixed Heavy\t2\tWater Sea\t0\tUnderdark Open\t1</terrainmap>
        <tiles tilesWide=\"2\" tilesHigh=\"2\"><tilerow>\n7\t1\t0\t0\t0\tZ\n2\t1\t1\t0\t0\tZ\n</tilerow><tilerow>\n0\t1\t0\t0\t0\tZ\n1\t1\t0\t0\t0\tZ\n</tilerow></tiles>
        <features>{}{}</features><labels><label><location x=\"150\" y=\"450\"/>Old Wood</label></labels><shapes><shape><p x=\"1\"/></shape></shapes></map>",
        feature("Classic/Building Church", false, 150, 150, "Salt &amp; Ash é"),
        feature("Natural Cave", true, 375, 600, "The Maw"),
    );
    packed(&edit(xml).encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>())
}

#[test]
fn terrain_features_labels_and_numbers_carry_over_with_a_report() {
    let desk = Desk::with("map.wxx", map("COLUMNS", |xml| xml));
    let export = desk.export("map.wxx");
    let report = desk.ok("check map.wxx");
    assert_eq!(
        ["0000", "0001", "0100"].map(|at| hex(&export, at)["terrain"].as_str().unwrap()),
        ["plains", "deep-forest", "sea"]
    );
    assert_eq!(
        (&hex(&export, "0000")["name"], &hex(&export, "0000")["sites"][0]["kind"]),
        (&"Salt & Ash é".into(), &"temple".into())
    );
    assert!(hex(&export, "0101")["sites"][0]["hidden"] == true && hex(&export, "0101")["tags"][0] == "underdark");
    assert!(export["shifted"] == "odd" && export["labels"]["0001"] == "Old Wood");
    assert!(["1 hex left blank", "underdark"].iter().all(|note| report.contains(note)), "{report}");
    assert_eq!(Desk::with("map.wxx", map("ROWS", |xml| xml)).export("map.wxx")["orientation"], "pointy");
}

#[test]
fn a_damaged_or_swollen_map_is_refused_with_the_cause() {
    let whole = map("COLUMNS", |xml| xml);
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "not a whole Worldographer map"),
        (map("COLUMNS", |xml| xml.replace("</tiles>", "")), "damaged"),
        (map("COLUMNS", |xml| xml.replace("tilesHigh=\"2\"", "tilesHigh=\"3\"")), "says that it is 2 × 3"),
        (map("COLUMNS", |xml| xml.replace("tilesHigh=\"2\"", "tilesHigh=\"99999\"")), "past the limit"),
        (map("COLUMNS", |xml| xml.replace("Sea\t0", "Sea\t5")), "terrain of 0100"),
        (packed(&vec![0; 129 << 20]), "more than the limit of 128 MB"),
    ];
    for (bytes, cause) in cases {
        let refusal = Desk::with("map.wxx", bytes).refusal("check map.wxx");
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn standard_features_are_sites() {
    let export = Desk::with_case("wxx-capital.wxx").export("wxx-capital.wxx");
    let kinds = ["0202", "0400", "0403", "0003"].map(|at| &hex(&export, at)["sites"][0]["kind"]);
    assert_eq!(kinds, ["city", "house", "castle", "hamlet"]);
    assert_eq!(export["start"], "0202");
    for (name, site) in [
        ("Classic/Settlement City Ruined", json!("ruin")),
        ("Settlement Port", json!("town")),
        ("Classic/Symbol White Tree", json!("great-tree")),
        ("Classic/Resource Stone", json!(null)),
        ("Classic Water/Shore Lake Inner A", json!(null)),
        ("Isometric Region/Shore Forest", json!(null)),
    ] {
        let export =
            Desk::with("map.wxx", map("COLUMNS", |xml| xml.replace("Classic/Building Church", name))).export("map.wxx");
        assert_eq!(hex(&export, "0000")["sites"][0]["kind"], site, "{name}");
        assert_eq!(hex(&export, "0000")["terrain"], "plains", "{name}");
    }
}

#[test]
fn in_a_terrains_name_the_relief_comes_first() {
    let desk = Desk::with_case("wxx-terrains.wxx");
    let export = desk.export("wxx-terrains.wxx");
    let row: Vec<_> = (0..9).map(|column| &hex(&export, &format!("0{column}01"))["terrain"]).collect();
    assert_eq!(row, ["sea", "sea", "plains", "swamp", "desert", "swamp", "jungle", "hills", "mountains"]);
    let report = desk.ok("check wxx-terrains.wxx");
    assert!(report.contains("a sound map") && !report.contains("Unknown"), "{report}");
}

#[test]
fn nothing_for_the_gm_or_on_a_hidden_layer_reaches_the_players() {
    let desk = Desk::with_case("wxx-hidden-layer.wxx");
    let whole = desk.export("wxx-hidden-layer.wxx").to_string();
    assert_eq!(whole.matches("ZZ").count(), 7, "the five secrets, two of which also name their hexes: {whole}");
    for format in ["json", "ron", "md", "txt"] {
        desk.ok(&format!("export wxx-hidden-layer.wxx -o players.{format} --player"));
        let text = desk.read(&format!("players.{format}"));
        assert!(text.contains("Home") && !text.contains("ZZ") && !text.contains("ruin"), "{text}");
    }

    let desk = Desk::with("map.wxx", map("COLUMNS", |xml| xml.replace("\n0\t1\t0\t0\t0\tZ", "\n0\t1\t0\t1\t0\tZ")));
    assert_eq!(hex(&desk.export("map.wxx"), "0100")["terrain"], "sea");
    desk.ok("export map.wxx -o players.json --player");
    assert!(!desk.read("players.json").contains("0100"));
}

#[test]
fn a_square_grid_is_refused_and_what_is_not_read_is_counted() {
    assert!(Desk::with_case("wxx-battlemat.wxx").refusal("check wxx-battlemat.wxx").contains("square grid"));
    let report = Desk::with_case("wxx-ways-and-notes.wxx").ok("check wxx-ways-and-notes.wxx");
    assert!(report.contains("a sound map") && report.contains("2 ways"), "{report}");
    let desk = Desk::with("map.wxx", map("COLUMNS", |xml| xml.replace("<features>", "<moons/><features>")));
    assert!(desk.ok("check map.wxx").contains("unknown kind: moons"));
}

#[test]
fn high_numbers_extra_terrain_and_the_finest_level_are_read() {
    let read = |edit: &dyn Fn(String) -> String| {
        let desk = Desk::with("map.wxx", map("COLUMNS", edit));
        (desk.export("map.wxx"), desk.ok("check map.wxx"))
    };
    let (export, _) = read(&|xml| xml.replace("numberFirstCol=\"0\"", "numberFirstCol=\"128\""));
    assert_eq!(hex(&export, "129.00")["terrain"], "sea");

    let extra = r#"<extraTerrain><mapLayer name="Land"><terrainAndLocation name="Classic/Hills" location="225.0,150.0"/></mapLayer></extraTerrain>"#;
    let (export, _) = read(&|xml| xml.replace("<labels>", &format!("{extra}<labels>")));
    assert_eq!(hex(&export, "0100")["terrain"], "hills");

    let world =
        "<tiles viewLevel=\"WORLD\" tilesWide=\"1\" tilesHigh=\"1\"><tilerow>\n0\t1\t0\t0\t0\tZ\n</tilerow></tiles>";
    let (export, report) = read(&|xml| {
        xml.replace("<tiles ", &format!("{world}<tiles viewLevel=\"KINGDOM\" "))
            .replace("<location x=\"150\" y=\"450\"/>", "<location viewLevel=\"WORLD\" x=\"150\" y=\"150\"/>")
    });
    assert_eq!(export["hexes"].as_array().unwrap().len(), 4);
    assert!(
        report.contains("The finest level, Kingdom, was read") && report.contains("not given: Old Wood"),
        "{report}"
    );
}

#[test]
fn a_note_that_is_nested_very_deeply_is_kept_as_it_is() {
    let note = format!(
        r#"<notes><note key="WORLD,150.0,150.0" title="Deep"><notetext><![CDATA[{}Eels]]></notetext></note></notes><features>"#,
        "<div>".repeat(30_000)
    );
    let desk = Desk::with("map.wxx", map("COLUMNS", |xml| xml.replace("<features>", &note)));
    assert!(desk.ok("check map.wxx").contains("is kept as its HTML"));
}
