//! Nothing is ever lost: damaged saves, full disks, two copies at once, going back, and every released format.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Child,
};

use serde_json::Value;

use crate::support::Desk;

fn state(desk: &Desk, save: &str) -> Value {
    desk.play(save, "").remove(0)["state"].take()
}

fn tell(game: &mut Child, line: &str) {
    writeln!(game.stdin.as_mut().unwrap(), "{line}").unwrap();
    hear(game);
}

fn hear(game: &mut Child) {
    BufReader::new(game.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
}

fn begin(desk: &Desk, arguments: &str) -> Child {
    let mut game = desk.start(&format!("play --json {arguments}"));
    hear(&mut game);
    game
}

fn last_words(game: Child) -> String {
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_damaged_save_offers_the_one_before_it() {
    let desk = Desk::new();
    let replies = desk.play("--seed 1 --save game", "buy food\nbuy kit\n");
    desk.put("game", &desk.bytes("game")[..900]);
    assert!(desk.refusal("play game").contains("The save before it is sound: game.previous"));
    assert_eq!(state(&desk, "game.previous"), replies[1]["state"]);
}

#[test]
fn a_save_from_a_newer_version_is_refused_by_name_and_left_untouched() {
    let desk = Desk::new();
    desk.play("--seed 1 --save game", "buy food\n");
    let newer = desk.read("game").replacen("version: 1,", "version: 2,\n    moons: 3,", 1);
    desk.put("game", &newer);
    let refusal = desk.refusal("play game --save game");
    assert!(refusal.contains("version 2 needs a newer Sixmile") && !refusal.contains("previous"), "{refusal}");
    assert!(desk.refusal("play --save game").contains("from a newer Sixmile") && desk.read("game") == newer);
}

#[test]
fn two_copies_of_one_campaign_each_keep_their_own() {
    let desk = Desk::new();
    desk.play("--seed 1 --save game", "");
    let [mut first, mut second] = [(); 2].map(|()| begin(&desk, "game --save game"));
    tell(&mut first, "rule gold +1000");
    tell(&mut second, "rule gold +2000");
    let (word, _) = (last_words(second), last_words(first));
    let aside = word.split("now saves to ").nth(1).unwrap().trim_end().trim_end_matches('.');
    assert_eq!(["game", aside].map(|save| state(&desk, save)["supplies"]["gold"].as_u64().unwrap() / 1000), [1, 2]);
}

#[test]
fn a_save_that_cannot_be_written_gives_a_message_and_play_goes_on() {
    let desk = Desk::with("folder/empty", "");
    let mut game = begin(&desk, "--seed 1 --save folder/game");
    fs::rename(desk.path("folder"), desk.path("away")).unwrap();
    tell(&mut game, "rule gold +1000");
    assert!(state(&desk, "away/game")["supplies"]["gold"].as_u64() < Some(1000));
    fs::rename(desk.path("away"), desk.path("folder")).unwrap();
    tell(&mut game, "buy food");
    assert!(
        last_words(game).contains("Play goes on")
            && state(&desk, "folder/game")["supplies"]["gold"].as_u64() > Some(900)
    );
}

#[test]
fn a_purchase_is_taken_back_and_a_move_is_not() {
    let replies = Desk::new()
        .play("--seed 1", "buy food\nbuy rope\ntake-back\ntake-back\ntake-back\nbuy food\nmove n\ntake-back\n");
    assert!(
        replies[2]["state"] != replies[1]["state"]
            && replies[3]["state"] == replies[1]["state"]
            && replies[4]["state"] == replies[0]["state"]
    );
    assert!(replies[5]["error"].is_string() && replies[8]["error"].is_string());
}

#[test]
fn a_forgiving_campaign_goes_back_to_any_dawn_and_a_final_one_to_none() {
    let desk = Desk::new();
    let replies = desk.play("--seed 1 --save game", "camp\nbuy kit\ncamp\ncamp\n");
    let again = desk.play("game --save game", "dawn 2\ndawn 3\ndawn 1\n");
    assert!(
        again[1]["state"] == replies[1]["state"]
            && again[2]["error"].is_string()
            && again[3]["state"] == replies[0]["state"]
    );
    assert!(desk.play("--seed 1 --final", "camp\ndawn 1\n")[2]["error"].as_str().unwrap().contains("final"));
}

#[test]
fn seventy_dawns_take_little_room_and_each_series_of_them_unpacks() {
    let desk = Desk::new();
    let replies = desk.play("--seed 1", format!("rule food +400\n{}save game\n", "camp\n".repeat(70)));
    let again = desk.play("game", "dawn 70\ndawn 65\ndawn 64\n");
    assert!([(1, 70), (2, 65), (3, 64)].into_iter().all(|(step, day)| again[step]["state"] == replies[day]["state"]));
    let packed = desk.read("game").lines().filter(|line| line.contains("moment:")).map(str::len).sum::<usize>();
    assert!((7_000..70_000).contains(&packed), "{packed}");
}

#[test]
fn a_save_is_replayed_to_the_same_words() {
    let desk = Desk::new();
    let replies = desk.play("--seed 5 --roll-party 3 --save game", "buy food\ntake-back\nmove s\nforage\n");
    let (replayed, last) = (desk.ok("replay game"), replies[4]["events"].as_array().unwrap());
    assert!(replayed.contains("2 commands were played again"), "{replayed}");
    assert!(
        last.iter()
            .filter(|event| event["kind"] == "roll")
            .all(|roll| replayed.contains(roll["text"].as_str().unwrap()))
    );
}

#[test]
fn a_path_may_have_spaces_and_accents() {
    let (folder, region) =
        (tempfile::Builder::new().prefix("Mes années ").tempdir().unwrap(), sixmile::Region::shipped());
    let (path, campaign) = (folder.path().join("été à Ærø.sixmile"), sixmile::Campaign::new(&region, 1));
    campaign.save(&path).unwrap();
    assert_eq!(sixmile::Campaign::load(&path).unwrap().view().to_json(), campaign.view().to_json());
}

/// These files are never changed. Their map and data folder are not where they were when the saves were made.
#[test]
fn all_that_version_one_wrote_opens_and_plays_on() {
    let (desk, fixtures) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    for name in ["region.ron", "data/creatures.ron", "data/items.ron", "data/rules.ron"] {
        desk.put(name, fs::read(fixtures.join(name)).unwrap());
    }
    assert!(desk.ok("check region.ron --data data").contains("64 hexes") && desk.ok("check data").contains("3 files"));
    let modes = ["wilderness", "scene", "encounter", "combat", "aftermath", "advancement", "dungeon", "succession"];
    let on_the_map = ["town", "modded", "retired", "guided", "table"].map(|name| (name, "wilderness"));
    let questions = [("chase", "combat"), ("newcomer", "advancement")];
    for (name, mode) in modes.map(|mode| (mode, mode)).into_iter().chain(on_the_map).chain(questions) {
        desk.put("game", fs::read(fixtures.join(format!("{name}.sixmile"))).unwrap());
        let opening = desk.play("game", "").remove(0);
        let next = opening["choices"][0]["command"].as_str().unwrap_or("carry-on");
        let going_back = if name == "table" { "" } else { "dawn 1\n" };
        let replies = desk.play("game", format!("{next}\n{going_back}"));
        assert!(opening["state"]["mode"] == mode && replies.iter().all(|reply| reply["error"].is_null()), "{name}");
    }
}
