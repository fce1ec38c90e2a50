//! These tests check that the error for each bad file gives its name, its line where there is one, and the cause.

use crate::support::Desk;

fn assert_refused(name: &str, contents: impl AsRef<[u8]>, place: &str, cause: &str) {
    let desk = Desk::with(name, contents);
    for command in ["check", "play"].into_iter().chain(cfg!(feature = "gui").then_some("")) {
        let error = desk.refusal(&format!("{command} {name}"));
        assert!(error.contains(&format!("{name}{place}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn files_that_are_no_map_at_all() {
    assert!(Desk::new().refusal("check absent.ron").contains("absent.ron: cannot be read"));
    assert_refused("map.ron", " \r\n", "", "empty");
    assert_refused("map.txt", b"\x89PNG\r\n\x1a\n\0\0\0\r", "", "binary");
    assert_refused("map.txt", b"0101 hill\n0102 \"Ch\xe2teau\"", ":2", "UTF-8");
    assert_refused("map.txt", "Dear all,\nno map this week.", "", "no hex");
    assert_refused("map.ron", "(".repeat(100_000), ":1", "");
}

#[test]
fn mistakes_in_a_region_are_found_on_their_line() {
    let cases = [
        ("terrain: [\"..\",\n\".?\"])", ":3", "'?' at 0202"),
        ("terrain: [\"..\"],\nhexes: {\"0101\": (sites: [(kind: \"vilage\")])})", ":3", "did you mean \"village\""),
        ("terrain: [\"..\"],\nhexes: {\"0909\": ()})", ":3", "not on the map"),
        ("terrain: [\"..\"],\nhexes: {\"0101\": (), \"0101\": ()})", ":3", "duplicate"),
        ("terrain: [\"...\"],\nways: [(kind: Road, hexes: [\"0101\", \"0301\"])])", ":3", "do not touch"),
        ("terrain: [\".~\"],\nstart: \"0201\")", ":3", "open water"),
        ("terrain: [\"..\"],\nnmae: \"Vale\")", ":3", "nmae"),
        ("terrain: [\"..\",\n\"..", ":3", "cut off"),
    ];
    for (rest, line, cause) in cases {
        assert_refused("map.ron", format!("(version: 1,\n{rest}"), line, cause);
    }
    assert_refused("map.ron", "(version: 99, planets: 3)", ":1", "newer Sixmile");
}

#[test]
fn a_mistake_in_a_dungeon_names_its_room() {
    let cases = [
        ("2: (doors: {1: Door, 7: Door})", "a door leads to room 7, and there is no such"),
        ("2: ()", "it cannot be reached"),
        (r#"2: (doors: {1: Door}, dwellers: ("gobin", 2))"#, r#"unknown creature "gobin"; did you mean "goblin"?"#),
    ];
    for (room, cause) in cases {
        let site = format!("(kind: \"cave\", dungeon: (kind: \"cave\", rooms: {{\n1: (),\n{room}}}))");
        let map = format!(r#"(version: 1, terrain: [".."], hexes: {{"0201": (sites: [{site}])}})"#);
        assert_refused("map.ron", map, ":3", &format!("in room 2 of the dungeon of hex 0201: {cause}"));
    }
}

#[test]
fn maps_past_the_limits_are_refused_and_those_within_are_not() {
    assert_refused("map.txt", "0101 hill\n2049.01 hill", ":2", "2048 × 2048");
    assert_refused("map.ron", format!("(version: 1, terrain: [\"{}\"])", ".".repeat(2049)), ":1", "2048 × 2048");
    assert_refused("map.txt", format!("0101 hill\n{}", "0101-9999.9999 road\n".repeat(100)), ":68", "limit");
    assert!(Desk::with("map.txt", "0101 hill\n2000.2000 hill").ok("check map.txt").contains("2000 × 2000"));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.play("--seed 1 --save game", "");
    let save = desk.read("game");
    assert_refused(
        "game",
        &save[..save.find("journal").unwrap()],
        &format!(":{}", save[..save.find("journal").unwrap()].trim_end().lines().count()),
        "cut off",
    );
    assert_refused("game", save.replacen("\"fighter\"", "\"pirate\"", 1), "", "unknown class");
    assert_refused("game", save.replacen("at: \"0608\"", "at: \"9999\"", 1), "", "off the map");
    assert_refused("game", save.replacen("steps: []", "steps: [Ask(Encounter)]", 1), "", "do not fit");
    assert_refused("game", save.replacen("version: 2", "version: 99", 1), ":2", "newer Sixmile");
}
