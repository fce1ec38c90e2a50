//! Worldographer's maps, written here as that program writes them.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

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
    let (export, report) = (desk.export("map.wxx"), desk.ok("check map.wxx"));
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
    assert!(["1 hex left blank", "free shapes", "underdark"].iter().all(|note| report.contains(note)), "{report}");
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
