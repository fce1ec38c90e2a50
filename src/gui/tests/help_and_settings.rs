//! Hints, the rules, settings, going back, and what happens when things go wrong.

use bevy_egui::egui::{Event, Modifiers, MouseWheelUnit, TouchPhase};

use super::*;
use crate::files;

#[test]
fn each_hint_comes_once_and_all_can_be_switched_off() {
    let mut app = TestApp::new();
    app.press("Learn to play");
    assert!(app.shows("Step 1 of 6"));
    assert!(app.shows("Look before you leap"));
    app.click_hex("0304");
    assert!(app.shows("Step 2 of 6"));
    assert!(app.shows("Roads are cheap"));
    app.press("Understood");
    let mut app = app.reopened();
    app.press("Continue");
    assert!(app.shows("Step 2 of 6"));
    assert!(!app.shows("Understood"));
    for _ in 0..2 {
        app.click_hex("0503");
    }
    assert!(app.shows("Press Find the way"));
    app.press("No more hints");
    app.key(Key::F);
    assert!(!app.shows("Understood"));
}

#[test]
fn the_rule_behind_a_button_opens_and_the_rest_can_be_searched() {
    let mut app = TestApp::playing();
    app.harness.get_by_label("Forage").hover();
    app.harness.run();
    app.key(Key::F1);
    assert!(app.shows("Foraging and hunting"));
    app.harness.event(Event::Text("troll".into()));
    app.key(Key::W);
    assert!(app.shows("morale"));
    assert_eq!(app.play().revision, 0);
}

#[test]
fn a_key_is_changed_and_stays_changed() {
    let mut app = TestApp::new();
    for label in ["Settings", "Off", "North"] {
        app.press(label);
    }
    app.key(Key::E);
    app.press("Close");
    let mut app = app.reopened();
    for label in ["New campaign", "Set out"] {
        app.press(label);
    }
    app.key(Key::E);
    assert_eq!(app.at(), "0607");
}

#[test]
fn the_keyboard_alone_works_any_button_and_points_at_any_hex() {
    let mut app = TestApp::new();
    for key in [Key::Tab, Key::Enter] {
        app.key(key);
    }
    for key in [Key::ArrowRight, Key::ArrowRight] {
        app.harness.key_press_modifiers(Modifiers::SHIFT, key);
        app.harness.run();
    }
    app.key(Key::Enter);
    assert!(app.shows("Step 1 of 6"));
    assert!(app.shows("On to forest 0404"));
}

#[test]
fn two_fingers_pan_and_a_wheel_zooms() {
    for (unit, pans) in [(MouseWheelUnit::Point, true), (MouseWheelUnit::Line, false)] {
        let mut app = TestApp::playing();
        let before = app.play().camera.zoom;
        let middle = app.play().camera.area.center();
        app.harness.hover_at(middle);
        app.harness.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, 3.0),
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        });
        app.harness.run();
        assert_eq!(app.play().camera.place("0608".parse().unwrap()).y > middle.y + 1.0, pans);
        assert_eq!(app.play().camera.zoom == before, pans);
    }
}

#[test]
fn a_purchase_is_taken_back_and_a_day_lived_again() {
    let mut app = TestApp::playing();
    let opening = app.play().game.campaign.snapshot();
    for label in ["Restock for 10 days", "Take that back"] {
        app.press(label);
    }
    assert_eq!(app.play().game.campaign.snapshot(), opening);
    assert!(!app.shows("Take that back"));
    for label in ["Camp", "Menu", "Go back to a dawn", "Day 1, at Harrowgate"] {
        app.press(label);
    }
    assert_eq!(app.play().game.campaign.snapshot(), opening);
}

#[test]
fn a_damaged_autosave_offers_the_one_before_it() {
    let mut app = TestApp::playing().reopened();
    for label in ["Continue", "Camp"] {
        app.press(label);
    }
    let mut app = app.reopened();
    let save = files::saved_campaigns(&app.saves.path().join("saves")).next().unwrap().path;
    std::fs::write(save, [0; 900]).unwrap();
    for label in ["Continue", "Open the save before it"] {
        app.press(label);
    }
    assert_eq!(app.play().game.campaign.view().clock().day(), 1);
}

#[test]
fn a_crash_leaves_the_last_save_and_a_report_that_replays() {
    let mut app = TestApp::playing();
    app.key(Key::E);
    let state = app.play().game.campaign.snapshot();
    let mut app = app.crashed();
    let files::crash::Replay { game: mut again, commands, .. } =
        files::crash::rewind(&files::crash::latest_report(&app.saves.path().join("crashes")).unwrap()).unwrap();
    for line in &commands {
        again.submit(&crate::game::Command::parse(line, |_| None).unwrap()).unwrap();
    }
    assert_eq!(again.campaign.snapshot(), state);

    app.press("Continue");
    assert_eq!(app.play().game.campaign.snapshot(), state);
}

#[test]
fn a_search_of_the_journal_waits_for_words_and_escape_closes_it() {
    let mut app = TestApp::playing();
    app.key(Key::F4);
    assert!(!app.shows("Nothing is found."));
    app.harness.event(Event::Text("zzz".into()));
    app.harness.run();
    assert!(app.shows("Nothing is found."));
    app.key(Key::Escape);
    assert!(!app.shows("Nothing is found."));
    assert!(!app.shows("Settings"), "the menu stays shut");
    app.key(Key::Escape);
    assert!(app.shows("Settings"));
}
