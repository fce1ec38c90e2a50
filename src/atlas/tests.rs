//! What each format keeps, and what it keeps from the players.

use std::io::Read;

use resvg::tiny_skia::{Color, Pixmap};
use strum::VariantArray;

use super::{Edition, Subject, raster};
use crate::{
    content::Content,
    files::{self, Format, Playthrough},
    game::Setting,
    region::{Picture, Region},
    source::Source,
};

/// Each kind of secret holds the marker, or is of a kind that is found nowhere else.
const SECRETS: &str = r#"(version: 1, stock: false, start: "0101", terrain: [".......M", "........"],
    hexes: {
        "0101": (name: "<b onclick=x>Salt & Ash</b>", text: "Château Ветер.", notes: "Qzx", tags: ["Qzx"], entry: [(text: "Qzx"), (text: "Gulls.", aloud: true)], sites: [
            (kind: "village", id: "Qzx"),
            (kind: "barrow", name: "Qzx", text: "Qzx", hidden: true, lair: "qzx", gold: 98765, items: ["crowbar"]),
        ]),
        "0702": (hazard: "flooded-ford", sites: [(kind: "mine", hidden: false, lair: "troll", treasure: "trove", dungeon: (kind: "mine", about: "Qzx", rooms: {1: (name: "Qzx", text: "Qzx")}))]),
        "0801": (name: "Farhold", text: "Unvisited.", sites: [(kind: "keep")]),
    },
    ways: [(kind: Road, name: "A | \"B\"", hexes: ["0101", "0201"]), (kind: Border, hexes: ["0702", "0802"])],
    creatures: {"qzx": (name: "Qzx", plural: "Qzx", icon: "rat", nature: Beast, hit_dice: "1d8", armour_class: 12, speed: 90, morale: 8, attacks: 1, damage: "1d4", most: 6)},
    tables: [(name: "Qzx", terrains: ["mountains"], dice: "1d1", entries: [(up_to: 1, text: "Qzx")])],
    rumours: [(to: "0801", text: "Qzx")],
    quests: [(title: "Qzx", patron: "Qzx", from: "0801", to: "0702", goal: Clear, reward: 98765)],
    factions: [(name: "Qzx", kind: "KIND", seat: "0801", leader: "Qzx", aim: "Qzx")],
    threat: (name: "Qzx", kind: "margrave", clues: ("0801", "0801", "0801"), lair: "0702"))"#;

fn secretive() -> Setting {
    let content = Content::built_in();
    let text = SECRETS.replace("KIND", content.factions.keys().next().unwrap().as_str());
    Setting::new(files::read_region(&Source::new("secrets.ron", text), &content).unwrap().region, &content, 1)
}

fn text_of(format: Format, subject: &Subject) -> String {
    let bytes = format.publish(subject, &Edition::default()).unwrap().bytes;
    String::from_utf8_lossy(&bytes).into()
}

/// A PDF's fonts hold only the letters that it uses, and no word but the marker has a Q.
fn prints_a_q(subject: &Subject) -> bool {
    let pdf = Format::Pdf.publish(subject, &Edition::default()).unwrap().bytes;
    let streams = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"stream\n")).map(|at| {
        let mut inflated = Vec::new();
        _ = flate2::read::ZlibDecoder::new(&pdf[at + 7..]).read_to_end(&mut inflated);
        inflated
    });
    streams.chain([pdf.clone()]).any(|bytes| bytes.windows(8).any(|letters| letters == b"> <0051>"))
}

#[test]
fn no_secret_is_in_any_players_export_or_in_their_view() {
    let setting = secretive();
    let game = Playthrough::at_the_table(setting.clone());
    let [whole, in_sight, known] = [
        Subject::whole(setting.region.clone(), &setting.content),
        Subject::in_plain_sight(&setting.region, &setting.content),
        Subject::known_to(&game.campaign, game.journal.clone()),
    ];
    let markers = ["Qzx", "98765", "crowbar", "troll", "trove", "flooded", "barrow", "margrave"];
    let without_fonts = |text: String| {
        text.split("base64,")
            .map(|part| {
                part.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "+/=".contains(letter))
            })
            .collect::<String>()
    };
    assert!(
        markers.iter().all(|marker| text_of(Format::Ron, &whole).contains(marker))
            && prints_a_q(&whole)
            && text_of(Format::Html, &whole).contains("98765")
    );
    for (subject, unseen) in [(&in_sight, &[][..]), (&known, &["Farhold", "Unvisited", "mountains", "kind: Border"])] {
        let texts = Format::VARIANTS
            .iter()
            .filter(|format| !matches!(format, Format::Pdf | Format::Png))
            .map(|&format| without_fonts(text_of(format, subject)));
        // The players' window is drawn from the same region.
        for text in texts.chain([format!("{:?}", subject.region)]) {
            assert_eq!(markers.iter().chain(unseen).find(|marker| text.contains(*marker)), None);
        }
        assert!(!prints_a_q(subject) && text_of(Format::Md, subject).contains("Gulls."));
    }
    assert!(!crate::cli::state_json(&game.campaign.view()).to_string().contains("Qzx"));

    let mut innocent = Region::clone(&setting.region);
    for key in innocent.keys.values_mut() {
        key.sites.retain(|site| !site.is_hidden(&setting.content));
        for site in &mut key.sites {
            (site.lair, site.dungeon) = (None, None);
        }
        (key.hazard, key.notes) = (None, None);
    }
    assert!(
        text_of(Format::Png, &in_sight) == text_of(Format::Png, &Subject::in_plain_sight(&innocent, &setting.content))
    );
}

#[test]
fn a_picture_reaches_the_players_only_as_the_map_and_only_where_they_have_been() {
    let (mut setting, mut red) = (secretive(), Pixmap::new(130, 40).unwrap());
    red.fill(Color::from_rgba8(255, 0, 0, 255));
    let mut picture = Picture {
        corner: [0.5, 0.0],
        size: [13.0, 4.0],
        is_the_map: false,
        data: Picture::encode(&red.encode_png().unwrap()),
    };
    let mut shown = |picture: &Picture| {
        std::sync::Arc::make_mut(&mut setting.region).picture = Some(picture.clone());
        Subject::known_to(&Playthrough::at_the_table(setting.clone()).campaign, Default::default())
            .with_its_picture_cut()
            .unwrap()
            .region
            .picture
            .clone()
    };
    assert_eq!(shown(&picture), None);
    picture.is_the_map = true;
    let pixels = raster::pixels_of(&shown(&picture).unwrap(), None).unwrap();
    assert_eq!([10, 110].map(|x| pixels.pixel(x, 12).unwrap().red()), [255, 0]);
}

#[test]
fn a_gms_text_stays_text() {
    let setting = secretive();
    let subject = Subject::whole(setting.region.clone(), &setting.content);
    for format in [Format::Svg, Format::Html, Format::Md] {
        let text = text_of(format, &subject);
        assert!(
            !text.replace("\\<", "").contains("<b onclick")
                && text.contains("onclick")
                && (format == Format::Svg || text.contains("Château Ветер")),
            "{format}"
        );
    }
    assert!(resvg::usvg::Tree::from_str(&text_of(Format::Svg, &subject), &Default::default()).is_ok());
}

#[test]
fn a_text_mapper_map_reads_back_with_the_same_hexes_names_and_ways() {
    let content = Content::built_in();
    let generated =
        crate::worldgen::generate(3, "104x6".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
    for region in files::shipped_maps(&content)
        .unwrap()
        .into_iter()
        .map(|map| map.region)
        .chain([secretive().region, generated.into()])
    {
        let text = text_of(Format::Txt, &Subject::whole(region.clone(), &content));
        let Ok(files::Opened::Map(files::Map { region: read, .. })) =
            files::read("map.txt", text.as_bytes().into(), &content)
        else {
            panic!("{text}")
        };
        let names = |region: &Region| {
            region.keys.iter().filter_map(|(&at, key)| Some((at, key.any_name()?.to_owned()))).collect::<Vec<_>>()
        };
        assert!(
            read.ground == region.ground && read.ways == region.ways && names(&read) == names(&region),
            "{}",
            region.name
        );
    }
}

#[test]
fn every_link_of_a_booklet_has_its_heading() {
    let content = Content::built_in();
    let markdown = text_of(
        Format::Md,
        &Subject::whole(
            Setting::new(files::shipped_map(&content).unwrap().region, &content, 1).stocked().region,
            &content,
        ),
    );
    let links: std::collections::BTreeSet<_> =
        markdown.split("](#").skip(1).filter_map(|rest| rest.split(')').next()).collect();
    assert!(links.len() > 150 && links.contains("0806"));
    assert_eq!(links.into_iter().find(|link| !markdown.contains(&format!("\n### {link}\n"))), None);
}
