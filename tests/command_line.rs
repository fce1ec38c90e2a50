//! `play`, its JSON, its saves, and data folders.

use serde_json::json;

use crate::support::Desk;

#[test]
fn json_play_prints_an_object_at_the_start_and_after_each_line() {
    let replies = Desk::new().play("--seed 1", "move ne\n\nhelp\n");
    assert_eq!(replies.len(), 4);
    let state = &replies[0]["state"];
    let fields = ["mode", "day", "hour", "hex", "lost", "over"].map(|field| state[field].clone());
    assert_eq!(json!(fields), json!(["wilderness", 1, 6, "0608", false, false]));
    let aldith = ["name", "hp", "max_hp", "status"].map(|field| state["party"][0][field].clone());
    assert_eq!(json!(aldith), json!(["Aldith", 15, 15, "well"]));
    assert!(
        replies[0]["choices"]
            .as_array()
            .unwrap()
            .iter()
            .any(|choice| choice["command"] == "move ne" && choice["label"].is_string())
    );
    assert!(
        replies[1]["events"]
            .as_array()
            .unwrap()
            .iter()
            .any(|event| event["kind"] == "roll" && event["text"].is_string())
    );
    assert_eq!((&replies[1]["state"]["hex"], &replies[1]["error"]), (&json!("0708"), &json!(null)));
}

#[test]
fn a_mistyped_command_changes_nothing_and_says_what_is_possible() {
    let desk = Desk::new();
    let replies = desk.play("--seed 1", b"forrage\nmove up\nattack a\ncast x y\n\xff\xfe\ntravel 9999\nmove ne\n");
    for reply in &replies[1..7] {
        assert!(reply["error"].as_str().unwrap().contains("Possible now: move nw"), "{reply}");
        assert_eq!(reply["state"], replies[0]["state"]);
    }
    assert!(replies[1]["error"].as_str().unwrap().contains("did you mean “forage”"));
    assert_eq!(replies[7], desk.play("--seed 1", "move ne\n")[1]);
}

#[test]
fn commands_may_be_typed_loosely() {
    let desk = Desk::new();
    assert_eq!(desk.play("--seed 1", "\u{feff}  Move   North-East \r\n"), desk.play("--seed 1", "move ne"));
}

#[test]
fn a_saved_game_goes_on_as_the_unbroken_one() {
    let desk = Desk::new();
    desk.play("--seed 4 --pace classic --save game", "move s\nforage\n");
    assert!(desk.ok("check game").contains("a sound save"));
    assert_eq!(
        desk.play("game", "camp\nmove n\n")[1..],
        desk.play("--seed 4 --pace classic", "move s\nforage\ncamp\nmove n\n")[3..]
    );
}

#[test]
fn neither_a_save_nor_an_export_overwrites_the_map() {
    let map = "(version: 1, terrain: [\"..\"]) // mine";
    let desk = Desk::with("map.ron", map);
    assert!(desk.refusal("play map.ron --save map.ron").contains("not a save"));
    assert!(desk.refusal("export map.ron -o ./map.ron").contains("the file that was read"));
    assert_eq!(desk.read("map.ron"), map);
}

#[test]
fn plain_play_tells_the_story_and_keeps_a_maps_names_from_steering_the_terminal() {
    let told = Desk::with("map.txt", "0101 village \"Red\x1b[31mford\"\n0102 forest")
        .run("play map.txt --seed 1", "move s\nmap\nquit\nmove n\n")
        .out;
    assert!(told.contains("Red [31mford") && told.contains("== Day 1 ==") && told.contains("Weather, d6"), "{told}");
    assert!(told.matches("Weather, d6").count() == 1);
}

#[test]
fn a_data_folder_overrides_the_game_and_travels_in_its_saves() {
    let desk = Desk::with("data/party.ron", include_str!("../assets/data/party.ron").replace("Aldith", "Þóra"));
    assert!(desk.ok("check data").contains("a sound data folder"));
    desk.play("--data data --save game", "");
    assert_eq!(desk.play("game", "")[0]["state"]["party"][0]["name"], "Þóra");
    desk.put("data/party.ron", include_str!("../assets/data/party.ron").replace("\"mace\"", "\"maze\""));
    let error = desk.refusal("check data");
    assert!(error.contains("party.ron:") && error.contains("did you mean \"mace\""), "{error}");
}

#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn with_no_display_a_plain_message_points_to_the_terminal_game() {
    let error = Desk::new().refusal("");
    assert!(error.contains("sixmile play") && error.lines().count() == 2, "{error}");
}

#[test]
fn a_hex_is_typed_in_any_form_and_a_doubt_is_named() {
    let desk = Desk::new();
    let clean = desk.play("--seed 1", "note 0607 Wolves\ntravel 0607\n");
    for number in ["607", "6.7", "6, 7", "Hex 0607:", "f7"] {
        assert_eq!(desk.play("--seed 1", format!("note {number} Wolves\ntravel {number}\n")), clean, "{number}");
    }
    let replies = desk.play("--seed 1", "travel 06007\nnote 99999.1 Far\n");
    assert!(replies[1]["error"].as_str().unwrap().contains("could be 060.07 or 06.007"));
    assert!(replies[2]["error"].as_str().unwrap().contains("past the limit"));
}
