//! These tests check that no progress is lost with damaged saves, full disks, two copies running at once, going back,
//! or any released format.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Child,
};

use serde_json::{Value, json};

use crate::support::{Desk, fixtures, kept_in};

fn state(desk: &Desk, save: &str) -> Value {
    desk.play(save, "").remove(0)["state"].take()
}

fn gold(desk: &Desk, save: &str) -> u64 {
    state(desk, save)["supplies"]["gold"].as_u64().unwrap()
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
    let newer = desk.read("game").replacen("version: 2,", "version: 3,\n    moons: 3,", 1);
    desk.put("game", &newer);
    let refusal = desk.refusal("play game");
    assert!(refusal.contains("version 3 needs a newer Sixmile") && !refusal.contains("previous"), "{refusal}");
    for line in ["play --save game", "play game --save game", "play --seed 2 --save game"] {
        assert!(desk.refusal(line).contains("from a newer Sixmile") && desk.read("game") == newer, "{line}");
    }
}

#[test]
fn two_copies_of_one_campaign_each_keep_their_own() {
    let desk = Desk::new();
    desk.play("--seed 1 --save game", "");
    let [mut first, mut second] = [(); 2].map(|()| begin(&desk, "game --save game"));
    tell(&mut first, "rule gold +1000");
    tell(&mut second, "rule gold +2000");
    let word = last_words(second);
    let _ = last_words(first);
    let aside = word.split("now saves to ").nth(1).unwrap().trim_end().trim_end_matches('.');
    assert_eq!(["game", aside].map(|save| state(&desk, save)["supplies"]["gold"].as_u64().unwrap() / 1000), [1, 2]);
}

#[test]
fn of_two_programs_that_save_in_the_same_instant_one_is_told() {
    for _ in 0..8 {
        let desk = Desk::new();
        desk.play("--seed 1 --save game", "");
        let mut games = [(); 2].map(|()| begin(&desk, "--save game"));
        for (game, gold) in games.iter_mut().zip([1000, 2000]) {
            writeln!(game.stdin.as_mut().unwrap(), "rule gold +{gold}").unwrap();
        }
        let told: Vec<_> = games.map(last_words).into_iter().filter(|words| !words.is_empty()).collect();
        assert_eq!(told.len(), 1);
        let aside = told[0].split("now saves to ").nth(1).unwrap().trim_end().trim_end_matches('.');
        let thousands = ["game", aside].map(|save| gold(&desk, save) / 1000);
        assert_eq!(thousands.iter().sum::<u64>(), 3);
        assert_eq!(desk.names().len(), 3, "{:?}", desk.names());
    }
}

#[test]
fn with_only_a_save_file_the_campaign_there_goes_on() {
    let desk = Desk::new();
    let first = desk.play("--save c.sixmile", "rule gold +1000\n");
    let second = desk.play("--save c.sixmile", "rule gold +1000\n");
    assert_eq!(second[0]["state"], first[1]["state"]);
    assert_eq!(gold(&desk, "c.sixmile") / 1000, 2);
    assert_eq!(desk.names(), ["c.sixmile", "c.sixmile.previous"]);
}

#[test]
fn a_new_game_sets_the_old_campaign_aside_for_good() {
    for asking in ["--seed 1", "--pace classic", "map.txt"] {
        let desk = Desk::with("map.txt", "0101 village");
        desk.play("--seed 1 --save c.sixmile", "rule gold +1000\nrule gold +1000\n");
        let said = desk.run(&format!("play {asking} --save c.sixmile"), "buy food\nbuy food\n").err;
        let kept = kept_in(&said);
        let thousands = ["c.sixmile", kept, &format!("{kept}.previous")].map(|save| gold(&desk, save) / 1000);
        assert_eq!(thousands, [0, 2, 1], "{asking}");
    }
}

#[test]
fn the_save_command_replaces_this_campaign_and_keeps_another() {
    let desk = Desk::new();
    desk.play("--seed 1", "save game\nrule gold +1000\nsave game\nsave copy\ndawn 1\nrule gold +2000\nsave copy\n");
    desk.play("game", "rule gold +1000\nsave other\n");
    desk.play("other", "rule gold +1000\nsave game\n");
    assert_eq!(desk.names(), ["copy", "game", "other"]);
    let replies = desk.play("--seed 1", "save game\n");
    let kept = kept_in(replies[1]["events"][0]["text"].as_str().unwrap());
    assert_eq!([gold(&desk, "game") / 1000, gold(&desk, kept) / 1000], [0, 3]);
}

#[test]
fn a_closed_campaign_keeps_its_journal_and_its_map() {
    let lost = fs::read(fixtures().join("v1/lost-campaign.sixmile")).unwrap();
    for (arguments, input, closing) in [
        ("--seed 1 --save game", "write We were here.\nretire\nnew-region 4\nbuy food\nbuy food\n", "retired"),
        ("--save lost", "write We were here.\nnew-party\nstranger 1 1\n", "lost"),
    ] {
        let desk = Desk::with("lost", &lost);
        let said = desk.run(&format!("play {arguments}"), input).err;
        let kept = kept_in(&said);
        assert_eq!(state(&desk, kept)["closing"], closing);
        desk.ok(&format!("export {kept} -o closed.md --player"));
        assert!(desk.read("closed.md").contains("We were here."));
    }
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
    let replayed = desk.ok("replay game");
    let last = replies[4]["events"].as_array().unwrap();
    assert!(replayed.contains("2 commands were played again"), "{replayed}");
    assert!(
        last.iter()
            .filter(|event| event["kind"] == "roll")
            .all(|roll| replayed.contains(roll["text"].as_str().unwrap()))
    );
}

#[test]
fn a_replay_has_every_word_of_the_game_even_after_going_back() {
    for seed in 1..=6 {
        let desk = Desk::new();
        let undone = "rumours\ncamp\nrumours\ncamp\ndawn 2\n";
        let replies = desk.play(&format!("--seed {seed} --save game"), undone);
        let later = desk.play("--save game", "stay 8\nrumours\ncamp\nmove s\n");
        let texts = replies[1..3].iter().chain(&later[1..]).flat_map(|reply| reply["events"].as_array().unwrap());
        let played: Vec<_> = texts.map(|event| event["text"].as_str().unwrap()).collect();
        let replayed = desk.ok("replay game");
        let told: Vec<_> =
            replayed.lines().filter(|line| !line.starts_with("> ") && !line.contains("played again")).collect();
        assert_eq!(told, played, "seed {seed}");
    }
}

#[test]
fn a_save_whose_commands_lead_to_another_game_is_not_replayed() {
    let desk = Desk::new();
    desk.play("--seed 5 --save game", "camp\ncamp\n");
    let save = desk.read("game");
    for (command, cause) in
        [("\"forage\",\n\"camp\"", "they lead to another game"), ("\"flee\"", "command 1 is refused")]
    {
        let commands = save.find("\n    commands: [").unwrap();
        desk.put("altered", format!("{}{}", &save[..commands], save[commands..].replacen("\"camp\"", command, 1)));
        let refusal = desk.refusal("replay altered");
        assert!(refusal.contains("no longer play as they did"), "{refusal}");
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_crash_report_of_version_one_is_replayed_as_its_commands_alone() {
    let desk = Desk::with("crash.report", fs::read(fixtures().join("v1/crash.report")).unwrap());
    let replayed = desk.ok("replay crash.report");
    let (commands, rest): (Vec<_>, Vec<_>) = replayed.lines().partition(|line| line.starts_with("> "));
    assert_eq!(commands.len(), 3);
    assert_eq!(rest.len(), 2, "{replayed}");
    assert!(rest[0].contains("only its commands are shown"), "{replayed}");
}

#[test]
fn a_path_may_have_spaces_and_accents() {
    let folder = tempfile::Builder::new().prefix("Mes années ").tempdir().unwrap();
    let region = sixmile::Region::shipped();
    let path = folder.path().join("été à Ærø.sixmile");
    let campaign = sixmile::Campaign::new(&region, 1);
    campaign.save(&path).unwrap();
    assert_eq!(sixmile::Campaign::load(&path).unwrap().view().to_json(), campaign.view().to_json());
}

/// The fixtures must never be changed. Their map and data folder are no longer at the paths that the saves record.
#[test]
fn all_that_version_one_wrote_opens_and_plays_on() {
    let desk = Desk::new();
    let fixtures = fixtures().join("v1");
    for name in ["region.ron", "crash.report", "data/creatures.ron", "data/items.ron", "data/rules.ron"] {
        desk.put(name, fs::read(fixtures.join(name)).unwrap());
    }
    assert!(desk.ok("check region.ron --data data").contains("a sound map: "));
    assert!(desk.ok("check data").contains("a sound data folder of 3 files"));
    assert!(desk.ok("replay crash.report").contains("3 commands were played again"));
    // This file records what version 1 showed on opening each save.
    let expected: Value = serde_json::from_slice(&fs::read(fixtures.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        desk.put(name, fs::read(fixtures.join(format!("{name}.sixmile"))).unwrap());
        let going_on = if name == "lost-campaign" { "new-party" } else { "carry-on" };
        let next = expected["choices"][0].as_str().unwrap_or(going_on);
        let going_back = if ["table", "settle", "final"].contains(&&**name) { "" } else { "dawn 1\n" };
        let replies = desk.play(name, format!("{next}\nsave {name}-again\n{going_back}"));
        let opening = &replies[0]["state"];
        let choices = replies[0]["choices"].as_array().unwrap();
        let hp: Vec<_> = opening["party"].as_array().unwrap().iter().map(|member| &member["hp"]).collect();
        let shown = json!([opening["mode"], opening["hex"], opening["day"], hp, opening["supplies"]["gold"]]);
        assert_eq!(shown, json!(["mode", "hex", "day", "hp", "gold"].map(|field| &expected[field])), "{name}");
        // A cave with a dungeon offers its scene in the dungeon's heart, whereas version 1 offered it on the surface.
        let is_below_now = |command: &&Value| {
            ["captive", "missing"].contains(&&**name) && command.as_str().unwrap().starts_with("choose")
        };
        for command in expected["choices"].as_array().unwrap().iter().filter(|command| !is_below_now(command)) {
            assert!(choices.iter().any(|choice| choice["command"] == *command), "{name}: {command}");
        }
        assert_eq!(replies.iter().find(|reply| !reply["error"].is_null()), None, "{name}");
        assert_eq!(state(&desk, &format!("{name}-again")), replies[1]["state"], "{name}");
    }
}

#[test]
fn a_day_that_is_out_of_range_in_an_edited_save_does_not_stop_a_scene() {
    let scene = r#"{"welcome": (title: "Welcome", icon: "rock", scene: (roles: {"new": Newcomer}, text: "It is {new}.",
        choices: [(label: "Nod", good: ("They nod.", []))]))}"#;
    let desk = Desk::with("data/scenes.ron", scene);
    desk.play("--seed 1 --data data --save game", "");
    desk.put("game", desk.read("game").replace("joined_on: 1,", &format!("joined_on: {},", u32::MAX)));
    let replies = desk.play("game", "rule scene welcome\nchoose 1\n");
    assert!(replies[2]["events"].to_string().contains("They nod."));
}
