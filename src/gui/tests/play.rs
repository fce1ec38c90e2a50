//! Setting out, and the play screen.

use super::*;
use crate::game::Mode;

#[test]
fn a_neighbour_takes_one_click_or_a_key_and_a_far_hex_takes_two_clicks() {
    let mut app = TestApp::playing();
    app.click_hex("0708");
    assert_eq!(app.at(), "0708");
    app.key(Key::A);
    assert_eq!(app.at(), "0608");
    app.click_hex("0807");
    assert_eq!(app.at(), "0608");
    assert!(app.shows("On to Crow Tower"));
    app.click_hex("0807");
    assert_ne!(app.at(), "0608");
}

#[test]
fn a_click_on_a_panel_or_a_key_behind_the_menu_does_not_reach_the_map() {
    let mut app = TestApp::playing();
    app.click(egui::pos2(170.0, 104.0));
    app.click(egui::pos2(1150.0, 400.0));
    app.press("Menu");
    app.key(Key::W);
    assert_eq!(app.play().revision, 0);
    app.press("Back to the game");
    app.key(Key::W);
    assert_eq!(app.play().revision, 1);
}

#[test]
fn a_disabled_action_says_why_and_an_open_one_gives_its_odds() {
    let mut app = TestApp::playing();
    app.press("Track");
    assert!(app.shows("There are no tracks here to follow."));
    assert_eq!(app.play().revision, 0);
    app.harness.get_by_label("Forage").hover();
    app.harness.run();
    assert!(app.shows("61%"));
    assert!(app.shows("Brother Osk 2-in-6"));
}

#[test]
fn a_campaign_left_for_the_title_continues_where_it_was() {
    let mut app = TestApp::playing();
    app.click_hex("0708");
    let before = app.play().game.campaign.snapshot();
    app.press("Menu");
    app.press("To the title screen");
    app.press("Continue");
    assert_eq!(app.play().game.campaign.snapshot(), before);
}

#[test]
fn a_bad_file_is_explained_in_the_window() {
    let mut app = TestApp::new();
    let path = app.saves.path().join("letter.txt");
    std::fs::write(&path, "Dear all").unwrap();
    app.press("Open a map or save");
    app.harness.get_by_role(egui::accesskit::Role::TextInput).focus();
    app.harness.run();
    app.harness.event(egui::Event::Text(path.display().to_string()));
    app.harness.run();
    app.press("Open");
    assert!(app.shows("letter.txt: there is no hex in it"));
}

#[test]
fn a_fight_can_be_found_and_fought_to_its_end_by_the_buttons() {
    let mut app = TestApp::playing();
    for key in [Key::S; 2] {
        app.key(key);
    }
    let mut modes = Vec::new();
    for _ in 0..40 {
        let view = app.play().game.campaign.view();
        modes.push(view.mode());
        match view.mode() {
            Mode::Wilderness if modes.contains(&Mode::Combat) => return,
            _ if matches!(
                view.question(),
                Some(crate::game::Question::MightyDeed { .. } | crate::game::Question::Deathblow { .. })
            ) =>
            {
                app.key(Key::Num1)
            }
            _ if view.blow_landing().is_some() => app.press("Take the blow"),
            Mode::Wilderness => app.press("Enter the lair"),
            Mode::Encounter => app.press("Fight"),
            Mode::Combat => app.press("Fight on"),
            Mode::Aftermath => app.press("Move on"),
            Mode::Advancement | Mode::Succession | Mode::Scene | Mode::Dungeon => app.key(Key::Num1),
        }
    }
    panic!("the fight never ended: {modes:?}");
}

#[test]
fn a_spell_can_be_prepared_and_cast_from_the_tray() {
    let mut app = TestApp::playing();
    for label in ["Spells", "Prepare…", "Shield", "Light", "Cast…", "Light"] {
        app.press(label);
    }
    assert!(app.play().game.campaign.view().actors.party_has_condition(crate::content::Condition::Lit));
}

#[test]
fn a_party_of_ones_own_sets_out() {
    let mut app = TestApp::new();
    for label in
        ["New campaign", "Make your own party", "Add one", "Add one", "Dismiss", "Take this party", "9", "Set out"]
    {
        app.press(label);
    }
    let view = app.play().game.campaign.view();
    assert_eq!(view.actors.len(), 5);
    assert!(view.actors.iter().all(|actor| actor.stats.level >= 8));
}

#[test]
fn a_sheet_explains_its_numbers_and_gear_changes_hands() {
    let mut app = TestApp::playing();
    app.press("Aldith");
    app.harness.get_by_label("Armour class").hover();
    app.harness.run();
    assert!(app.shows("; +1 shield."));
    for label in ["Gear", "Helmet", "To Brother Osk", "Brother Osk", "Helmet", "Equip"] {
        app.press(label);
    }
    let view = app.play().game.campaign.view();
    let helmed: Vec<_> =
        view.actors.iter().map(|actor| actor.wearing(crate::game::EquipSlot::Head).is_some()).collect();
    assert_eq!(helmed, [false, true, false, false]);
}

#[test]
fn a_player_sees_only_the_home_country_of_a_new_region_until_they_ask() {
    let mut app = TestApp::new();
    for label in ["New campaign", "New region"] {
        app.press(label);
    }
    let is_veiled = |app: &TestApp| app.paints("The rest is for the party to map");
    for _ in 0..6000 {
        if is_veiled(&app) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.harness.step();
    }
    assert!(is_veiled(&app));
    app.press("Show me all the land and its settlements");
    assert!(!is_veiled(&app));
}

#[test]
fn a_new_region_is_previewed_and_played() {
    let mut app = TestApp::new();
    for label in ["New campaign", "New region", "Isles", "20 × 15"] {
        app.press(label);
    }
    // The preview is made on another thread, and until then the button does nothing.
    while app.shows("Take this region") {
        app.press("Take this region");
    }
    app.press("Set out");
    let scenario = app.play().game.campaign.scenario();
    assert_eq!(scenario.region.ground.size(), (20, 15));
    assert!(scenario.region.threat.is_some());
}

#[test]
fn a_town_restocks_gives_work_and_lets_the_party_retire_to_another_region() {
    let mut app = TestApp::playing();
    for label in ["Restock for 10 days", "In town"] {
        app.press(label);
    }
    app.key(Key::Num1);
    assert!(app.shows("Taken on:"));
    for label in ["Retire", "A new region", "The Salt Road", "Set out"] {
        app.press(label);
    }
    let campaign = &app.play().game.campaign;
    assert_eq!(campaign.scenario().region.name.as_str(), "The Salt Road");
    assert_eq!(campaign.view().days_of_food(), 10);
}

#[test]
fn a_ruling_kills_and_an_heir_takes_the_place() {
    let mut app = TestApp::playing();
    app.press("Tell your own story");
    app.harness.get_all_by_role(egui::accesskit::Role::TextInput).last().unwrap().focus();
    app.harness.run();
    app.harness.event(egui::Event::Text("-40".into()));
    app.harness.run();
    for label in ["Rule", "Close", "A successor"] {
        app.press(label);
    }
    app.key(Key::Num1);
    let view = app.play().game.campaign.view();
    assert!(view.actors[0].is_up());
    assert_ne!(&**view.actors[0].name, "Aldith");
}

#[test]
fn a_dungeon_is_entered_walked_and_retreated_from() {
    let mut app = TestApp::new();
    let site =
        r#"(kind: "cave", hidden: false, dungeon: (kind: "cave", rooms: {1: (doors: {2: Door}), 2: (name: "crypt")}))"#;
    app.open(
        "delve.ron",
        &format!(r#"(version: 1, stock: false, terrain: ["h"], hexes: {{"0101": (sites: [{site}])}})"#),
    );
    for label in ["Set out", "Go below"] {
        app.press(label);
    }
    app.key(Key::W);
    assert!(app.shows("The crypt"));
    assert!(app.shows("5-in-6"));
    app.press("Spike doors");
    assert!(!app.shows("Spike room 2."));
    app.press("Retreat");
    assert!(!app.play().game.campaign.view().is_below());
}

#[test]
fn a_characters_story_page_changes_their_pronouns_and_the_menu_offers_the_book() {
    let mut app = TestApp::playing();
    app.click(egui::pos2(170.0, 140.0));
    app.press("Story");
    app.press("they / them");
    assert_eq!(app.play().game.campaign.view().whole_company()[0].pronouns, crate::content::Pronouns::They);
    app.key(Key::Escape);
    for label in ["Menu", "Make a book of it"] {
        app.press(label);
    }
    assert!(app.shows("The book of the campaign"));
}

#[test]
fn a_click_on_a_building_of_the_plan_goes_in() {
    let mut app = TestApp::playing();
    app.press("In town");
    assert!(!app.shows("For the road"));
    let is_the_sign =
        |shape: &egui::Shape| matches!(shape, egui::Shape::Text(words) if words.galley.text() == "Stables");
    let signs = app.harness.output().shapes.iter().filter(|clipped| is_the_sign(&clipped.shape));
    let highest = signs.map(|clipped| clipped.shape.visual_bounding_rect().center()).min_by_key(|at| at.y as i32);
    app.click(highest.unwrap() - egui::vec2(0.0, 16.0));
    assert!(app.shows("For the road"));
}

#[test]
fn a_portrait_can_be_changed_part_by_part() {
    let mut app = TestApp::playing();
    let hair = |app: &TestApp| {
        let view = app.play().game.campaign.view();
        let crate::art::figures::Figure::Person(person) = crate::art::views::figure(&view.actors[0], &view) else {
            panic!()
        };
        person.looks.of(crate::content::LooksPart::Hair)
    };
    let before = hair(&app);
    for label in ["Aldith", "Looks", "Next Hair"] {
        app.press(label);
    }
    assert_eq!(hair(&app), (before + 1) % crate::content::LooksPart::Hair.choices());
}

#[test]
fn a_fight_is_staged_as_sprites_with_its_spells_under_the_field() {
    let mut app = TestApp::new();
    app.open("game.sixmile", include_str!("../../../tests/fixtures/v1/encounter.sixmile"));
    app.press("Fight");
    let fighters = app.play().game.campaign.view().actors.len();
    let sprites = crate::gui::widgets::stage::StagedSprite::take_all(&app.harness.ctx);
    assert!(sprites.len() > 2 * fighters, "{} sprites", sprites.len());
    let begin = app.harness.get_by_label("Begin the round").rect();
    assert!(sprites.iter().all(|sprite| sprite.at.y < begin.top()));
}
