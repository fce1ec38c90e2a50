//! These tests check what each export format preserves.

use super::{ExportOptions, Subject};
use crate::{
    content::Content,
    files::{self, Format},
    game::Scenario,
    region::Region,
    source::Source,
};

/// This region has something in every field, and markup in its names.
const KEYED: &str = r#"(version: 1, stock: false, start: "0101", terrain: [".......M", "........"],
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

fn keyed() -> Scenario {
    let content = Content::built_in();
    let text = KEYED.replace("KIND", content.factions.keys().next().unwrap().as_str());
    Scenario::new(files::read_region(&Source::new("secrets.ron", text), &content).unwrap().region, &content, 1)
}

fn text_of(format: Format, subject: &Subject) -> String {
    let bytes = format.publish(subject, &ExportOptions::default()).unwrap().bytes;
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn a_gms_text_stays_text() {
    let scenario = keyed();
    let subject = Subject::whole(scenario.region.clone(), &scenario.content);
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
        .chain([keyed().region, generated.into()])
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
            Scenario::new(files::shipped_map(&content).unwrap().region, &content, 1).stocked().region,
            &content,
        ),
    );
    let links: std::collections::BTreeSet<_> =
        markdown.split("](#").skip(1).filter_map(|rest| rest.split(')').next()).collect();
    assert!(links.len() > 50 && links.contains("0806"));
    assert_eq!(links.into_iter().find(|link| !markdown.contains(&format!("\n### {link}\n"))), None);
}

#[test]
fn a_thing_is_printed_with_the_numbers_that_it_works_by() {
    let content = Content::built_in();
    for (id, wanted) in [
        ("shield-2", "+3 to armour class in all"),
        ("blade-venom", "saves against death"),
        ("scroll-of-striking", "for one fight"),
        ("scroll-of-sleep", "HD in all"),
    ] {
        let printed = super::stats::thing(&id.into(), 1, &content);
        assert!(printed.contains(wanted), "{printed}");
    }
}

#[test]
fn a_booklets_dungeons_have_something_going_on_and_repeat_no_puzzle() {
    let content = Content::built_in();
    let region =
        crate::worldgen::generate(6, "40x30".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
    let markdown = text_of(Format::Md, &Subject::whole(region.into(), &content));
    let dungeons = markdown.split("\n## ").find(|chapter| chapter.starts_with("Dungeons")).unwrap();
    let going_on: std::collections::BTreeSet<_> =
        dungeons.lines().filter(|line| line.starts_with("**Going on.**") && line.contains("(room ")).collect();
    assert!(going_on.len() >= 5, "{going_on:?}");
    assert!(!dungeons.contains("It is as in room"));
    assert!(!dungeons.contains('{'));
}

#[test]
fn a_region_without_its_stories_has_the_same_map() {
    let content = Content::built_in();
    let [whole, bare] = [crate::worldgen::generate, crate::worldgen::generate_map].map(|generate| {
        let region = generate(2, "44x20".parse().unwrap(), content.generation.usual(), &content, &mut |_| {});
        text_of(Format::Svg, &Subject::whole(region.into(), &content))
    });
    assert!(whole == bare);
}
