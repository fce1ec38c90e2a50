//! Setting out, and the play screen.

use super::*;
use crate::game::Mode;

#[test]
fn a_neighbour_takes_one_click_or_a_key_and_a_far_hex_takes_two_clicks() {
    let mut window = Window::playing();
    window.click_hex("0708");
    assert_eq!(window.at(), "0708");
    window.key(Key::A);
    assert_eq!(window.at(), "0608");
    window.click_hex("0807");
    assert!(window.at() == "0608" && window.shows("On to Crow Tower"));
    window.click_hex("0807");
    assert_ne!(window.at(), "0608");
}

#[test]
fn a_click_on_a_panel_or_a_key_behind_the_menu_does_not_reach_the_map() {
    let mut window = Window::playing();
    window.click(egui::pos2(170.0, 76.0));
    window.click(egui::pos2(1150.0, 400.0));
    window.press("Menu");
    window.key(Key::W);
    assert_eq!(window.play().revision, 0);
    window.press("Back to the game");
    window.key(Key::W);
    assert_eq!(window.play().revision, 1);
}

#[test]
fn a_disabled_action_says_why_and_an_open_one_gives_its_odds() {
    let mut window = Window::playing();
    window.press("Track");
    assert!(window.shows("There are no tracks here to follow.") && window.play().revision == 0);
    window.harness.get_by_label("Forage").hover();
    window.harness.run();
    assert!(window.shows("61%") && window.shows("Brother Osk 2-in-6"));
}

#[test]
fn a_campaign_left_for_the_title_continues_where_it_was() {
    let mut window = Window::playing();
    window.click_hex("0708");
    let before = window.play().game.campaign.snapshot();
    window.press("Menu");
    window.press("To the title screen");
    window.press("Continue");
    assert_eq!(window.play().game.campaign.snapshot(), before);
}

#[test]
fn a_bad_file_is_explained_in_the_window() {
    let mut window = Window::new();
    let path = window.saves.path().join("letter.txt");
    std::fs::write(&path, "Dear all").unwrap();
    window.press("Open a map or save");
    window.harness.get_by_role(egui::accesskit::Role::TextInput).focus();
    window.harness.run();
    window.harness.event(egui::Event::Text(path.display().to_string()));
    window.harness.run();
    window.press("Open");
    assert!(window.shows("letter.txt: there is no hex in it"));
}

#[test]
fn a_fight_can_be_found_and_fought_to_its_end_by_the_buttons() {
    let mut window = Window::playing();
    for key in [Key::S; 2] {
        window.key(key);
    }
    let mut modes = Vec::new();
    for _ in 0..40 {
        let view = window.play().game.campaign.view();
        modes.push(view.mode());
        match view.mode() {
            Mode::Wilderness if modes.contains(&Mode::Combat) => return,
            _ if matches!(view.prompt(), Some(crate::game::Prompt::Deed(_) | crate::game::Prompt::Deathblow(_))) => {
                window.key(Key::Num1)
            }
            _ if view.blow_landing().is_some() => window.press("Take the blow"),
            Mode::Wilderness => window.press("Enter the lair"),
            Mode::Encounter => window.press("Fight"),
            Mode::Combat => window.press("Fight on"),
            Mode::Aftermath => window.press("Move on"),
            Mode::Advancement | Mode::Succession | Mode::Scene | Mode::Dungeon => window.key(Key::Num1),
        }
    }
    panic!("the fight never ended: {modes:?}");
}

#[test]
fn a_spell_can_be_prepared_and_cast_from_the_tray() {
    let mut window = Window::playing();
    for label in ["Spells", "Prepare…", "Shield", "Light", "Cast…", "Light"] {
        window.press(label);
    }
    assert!(window.play().game.campaign.view().company.enjoys(crate::content::Condition::Lit));
}

#[test]
fn a_party_of_ones_own_sets_out() {
    let mut window = Window::new();
    for label in
        ["New campaign", "Make your own party", "Add one", "Add one", "Dismiss", "Take this party", "9", "Set out"]
    {
        window.press(label);
    }
    let view = window.play().game.campaign.view();
    assert!(view.company.len() == 5 && view.company.iter().all(|actor| actor.prowess.level >= 8));
}

#[test]
fn a_sheet_explains_its_numbers_and_gear_changes_hands() {
    let mut window = Window::playing();
    window.press("Aldith");
    window.harness.get_by_label("Armour class").hover();
    window.harness.run();
    assert!(window.shows("; +1 shield."));
    for label in ["Gear", "Helmet", "To Brother Osk", "Brother Osk", "Helmet", "Equip"] {
        window.press(label);
    }
    let view = window.play().game.campaign.view();
    let helmed: Vec<_> = view.company.iter().map(|actor| actor.wearing(crate::game::Place::Head).is_some()).collect();
    assert_eq!(helmed, [false, true, false, false]);
}

#[test]
fn a_player_sees_only_the_home_country_of_a_new_region_until_they_ask() {
    let mut window = Window::new();
    for label in ["New campaign", "New region"] {
        window.press(label);
    }
    let is_veiled = |window: &Window| window.paints("The rest is for the party to map");
    for _ in 0..6000 {
        if is_veiled(&window) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        window.harness.step();
    }
    assert!(is_veiled(&window));
    window.press("Show me all the land and its settlements");
    assert!(!is_veiled(&window));
}

#[test]
fn a_new_region_is_previewed_and_played() {
    let mut window = Window::new();
    for label in ["New campaign", "New region", "Isles", "20 × 15"] {
        window.press(label);
    }
    // The preview is made on another thread, and until then the button does nothing.
    while window.shows("Take this region") {
        window.press("Take this region");
    }
    window.press("Set out");
    let setting = window.play().game.campaign.setting();
    assert!(setting.region.ground.size() == (20, 15) && setting.region.threat.is_some());
}

#[test]
fn a_town_restocks_gives_work_and_lets_the_party_retire_to_another_region() {
    let mut window = Window::playing();
    for label in ["Restock for 10 days", "In town"] {
        window.press(label);
    }
    window.key(Key::Num1);
    assert!(window.shows("Taken on:"));
    for label in ["Retire", "To a new region", "The Salt Road", "Set out"] {
        window.press(label);
    }
    let campaign = &window.play().game.campaign;
    assert_eq!((campaign.setting().region.name.as_str(), campaign.view().days_of_food()), ("The Salt Road", 10));
}

#[test]
fn a_ruling_kills_and_an_heir_takes_the_place() {
    let mut window = Window::playing();
    window.press("Tell your own story");
    window.harness.get_all_by_role(egui::accesskit::Role::TextInput).last().unwrap().focus();
    window.harness.run();
    window.harness.event(egui::Event::Text("-40".into()));
    window.harness.run();
    for label in ["Rule", "Close", "A successor"] {
        window.press(label);
    }
    window.key(Key::Num1);
    let view = window.play().game.campaign.view();
    assert!(!view.company[0].dead && &**view.company[0].name != "Aldith");
}

#[test]
fn a_dungeon_is_entered_walked_and_retreated_from() {
    let mut window = Window::new();
    let site =
        r#"(kind: "cave", hidden: false, dungeon: (kind: "cave", rooms: {1: (doors: {2: Door}), 2: (name: "crypt")}))"#;
    window.open(
        "delve.ron",
        &format!(r#"(version: 1, stock: false, terrain: ["h"], hexes: {{"0101": (sites: [{site}])}})"#),
    );
    for label in ["Set out", "Go below"] {
        window.press(label);
    }
    window.key(Key::W);
    assert!(window.shows("The crypt") && window.shows("Spike room 2.") && window.shows("5-in-6"));
    window.press("Spike doors");
    assert!(!window.shows("Spike room 2."));
    window.press("Retreat");
    assert!(!window.play().game.campaign.view().is_below());
}
