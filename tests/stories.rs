//! The book of a campaign, the roll of past companies, and the people in old saves.

use crate::support::{Desk, fixtures};

#[test]
fn a_book_has_the_company_the_players_writing_as_text_and_the_ending() {
    let desk = Desk::new();
    desk.play("--seed 3 --save game", "describe 1 name Maud\nwrite <b>We</b> set *out*\nmove n\nmove s\nretire\n");
    for name in ["book.md", "book.html", "book.pdf"] {
        desk.ok(&format!("export game --book -o {name}"));
    }
    let [markdown, html] = ["book.md", "book.html"].map(|name| desk.read(name));
    for words in ["Maud", "The company", "Day 1", "Score: "] {
        assert!(markdown.contains(words) && html.contains(words), "{words}");
    }
    assert!(html.contains("&lt;b&gt;We") && !html.contains("<b>We") && html.contains("<svg"));
    assert!(!markdown.contains("set *out*"));
    assert!(desk.bytes("book.pdf").starts_with(b"%PDF"));
    assert!(desk.refusal("export game --book -o book.png").contains("pdf"));
}

#[test]
fn a_book_needs_a_save() {
    let desk = Desk::new();
    desk.ok("generate --size 5x5 --seed 1 -o map.ron");
    assert!(desk.refusal("export map.ron --book -o book.md").contains("save"));
}

#[test]
fn a_character_from_version_one_is_given_the_same_story_each_time_and_the_old_pages_keep_their_words() {
    let old = std::fs::read_to_string(fixtures().join("v1/combat.sixmile")).unwrap();
    let desk = Desk::with("old", &old);
    let [first, second] = [(); 2].map(|()| desk.play("old", "")[0]["state"]["party"][0]["person"].clone());
    assert!(first["background"].as_str().is_some_and(|background| !background.is_empty()));
    assert_eq!(first, second);
    desk.ok("export old --book -o book.html");
    assert!(desk.read("book.html").contains("Day 1, 06:00"));
}

#[test]
fn simulate_prints_rolls_only_when_asked() {
    let desk = Desk::new();
    desk.ok("generate --size 12x10 --seed 1 -o map.ron");
    let [plain, with_dice] =
        ["", "--dice"].map(|more| desk.ok(&format!("simulate map.ron --seed 1 --days 3 --journal 1 {more}")));
    assert!(plain.contains("== Day 1") && !plain.contains("Weather, d6"));
    assert!(with_dice.contains("Weather, d6"));
}

#[test]
fn the_booklet_has_the_first_stage_on_the_day_that_play_does() {
    let desk = Desk::with("salt.ron", include_str!("../maps/salt-road.ron"));
    let next = desk.play("salt.ron --seed 1", "")[0]["state"]["threat"]["next"].clone();
    desk.ok("export salt.ron -o salt.md");
    let heading = format!("Day {}: {}", 1 + next["days"].as_u64().unwrap(), next["title"].as_str().unwrap());
    assert!(desk.read("salt.md").contains(&heading), "{heading}");
}
