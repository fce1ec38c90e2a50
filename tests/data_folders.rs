//! These tests check the manual's examples of custom data, both as written and with mistakes added.

use crate::support::Desk;

const MANUAL: &str = include_str!("../docs/data.md");

/// Each example begins with its file's name, in a comment.
fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let blocks = MANUAL.split("```ron").skip(1).filter_map(|block| block.split("```").next());
    blocks
        .filter_map(|block| block.trim_start().strip_prefix("// ")?.split_once('\n'))
        .map(|(name, text)| (name.trim(), text))
}

fn desk(spoil: impl Fn(&str) -> String) -> Desk {
    let desk = Desk::new();
    for (name, text) in examples() {
        desk.put(&format!("data/{name}"), spoil(text));
    }
    desk
}

#[test]
fn the_manuals_creature_spell_item_and_class_all_reach_play() {
    let desk = desk(str::to_owned);
    assert!(desk.ok("check data").contains("of 7 files"));
    let party = include_str!("../assets/data/party.ron");
    let party = party
        .replace("\"fighter\"", "\"ranger\"")
        .replace("\"sleep\"", "\"hailstones\"")
        .replace("\"mace\"", "\"bell-clapper\"");
    desk.put("data/party.ron", party);
    desk.put(
        "map.ron",
        r#"(version: 1, terrain: ["s"], hexes: {"0101": (sites: [(kind: "cave", lair: "bog-hound")])})"#,
    );
    let replies = desk.play("map.ron --data data --seed 1", "raid\n");
    let state = &replies[1]["state"];
    assert_eq!([&state["party"][0]["class"], &state["party"][2]["spells"][0]], ["ranger", "hailstones"]);
    assert_eq!([&state["party"][1]["gear"][0]["name"], &state["encounter"]["creature"]], ["iron club", "bog hound"]);
}

#[test]
fn a_mistake_is_named_with_its_file_its_entry_and_its_cause() {
    let cases = [
        ("\"swamp\"", "\"swmap\"", ["creatures.ron:", "bog-hound", "did you mean \"swamp\"?"]),
        ("\"2d8+1\"", "\"2d\"", ["creatures.ron:", "bog-hound", "not a dice expression"]),
        ("\"2d8+1\"", "\"500d8\"", ["creatures.ron:", "bog-hound", "past the limits"]),
        ("most: 6", "most: 60", ["creatures.ron:", "bog-hound", "1 to 26"]),
        ("[Damage(\"1d6\", Cold)]", "[]", ["spells.ron:", "hailstones", "at least one"]),
        ("[\"{who} calls hail down on {whom}.\"]", "[]", ["spells.ron:", "hailstones", "at least one"]),
        ("\"flanged-mace\"", "\"flanged-mase\"", ["items.ron:", "bell-clapper", "did you mean \"flanged-mace\"?"]),
        ("\"short-bow\"", "\"shortbow\"", ["classes.ron:", "ranger", "did you mean \"short-bow\"?"]),
    ];
    for (sound, spoilt, wanted) in cases {
        let error = desk(|text| text.replace(sound, spoilt)).refusal("check data");
        assert!(wanted.iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn whatever_a_folder_holds_that_is_not_read_is_listed_by_every_command() {
    let desk = desk(str::to_owned);
    let party = include_str!("../assets/data/party.ron");
    for (name, text) in
        [("creatures.ron.txt", "{}"), ("more/items.ron", "{}"), ("party-a.ron", party), ("party-b.ron", party)]
    {
        desk.put(&format!("data/{name}"), text);
    }
    desk.put("data/creatures-again.ron", desk.read("data/creatures.ron"));
    desk.put("data/.DS_Store", "");
    let check = desk.ok("check data");
    let (verdict, notes) = check.split_once('\n').unwrap();
    assert!(verdict.contains("a partly read data folder"), "{verdict}");
    for note in [
        "creatures.ron.txt: its name does not end in .ron",
        "more: folders",
        "party-b.ron takes its place",
        "“bog-hound” is given again",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
    assert_eq!(notes.lines().count(), 5);
    assert_eq!(desk.run("play --data data", "").err, notes);
    assert!(Desk::with("data/creatures.ron.txt", "{}").refusal("check data").contains("creatures.ron.txt"));
}
