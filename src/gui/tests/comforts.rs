//! Hints, the rules, settings, going back, and what happens when things go wrong.

use bevy_egui::egui::{Event, Modifiers, MouseWheelUnit, TouchPhase};

use super::*;
use crate::files;

#[test]
fn each_hint_comes_once_and_all_can_be_switched_off() {
    let mut window = Window::new();
    window.press("Learn to play");
    assert!(window.shows("Step 1 of 6") && window.shows("Look before you leap"));
    window.click_hex("0304");
    assert!(window.shows("Step 2 of 6") && window.shows("Roads are cheap"));
    window.press("Understood");
    let mut window = window.reopened();
    window.press("Continue");
    assert!(window.shows("Step 2 of 6") && !window.shows("Understood"));
    for _ in 0..2 {
        window.click_hex("0503");
    }
    assert!(window.shows("Press Find the way"));
    window.press("No more hints");
    window.key(Key::F);
    assert!(!window.shows("Understood"));
}

#[test]
fn the_rule_behind_a_button_opens_and_the_rest_can_be_searched() {
    let mut window = Window::playing();
    window.harness.get_by_label("Forage").hover();
    window.harness.run();
    window.key(Key::F1);
    assert!(window.shows("Foraging and hunting"));
    window.harness.event(Event::Text("troll".into()));
    window.key(Key::W);
    assert!(window.shows("morale") && window.play().revision == 0);
}

#[test]
fn a_key_is_changed_and_stays_changed() {
    let mut window = Window::new();
    for label in ["Settings", "Off", "North"] {
        window.press(label);
    }
    window.key(Key::E);
    window.press("Close");
    let mut window = window.reopened();
    for label in ["New campaign", "Set out"] {
        window.press(label);
    }
    window.key(Key::E);
    assert_eq!(window.at(), "0607");
}

#[test]
fn the_keyboard_alone_works_any_button_and_points_at_any_hex() {
    let mut window = Window::new();
    for key in [Key::Tab, Key::Enter] {
        window.key(key);
    }
    for key in [Key::ArrowRight, Key::ArrowRight] {
        window.harness.key_press_modifiers(Modifiers::SHIFT, key);
        window.harness.run();
    }
    window.key(Key::Enter);
    assert!(window.shows("Step 1 of 6") && window.shows("On to forest 0404"));
}

#[test]
fn two_fingers_pan_and_a_wheel_zooms() {
    for (unit, pans) in [(MouseWheelUnit::Point, true), (MouseWheelUnit::Line, false)] {
        let mut window = Window::playing();
        let (before, middle) = (window.play().camera.zoom, window.play().camera.area.center());
        window.harness.hover_at(middle);
        window.harness.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, 3.0),
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        });
        window.harness.run();
        assert_eq!(
            (
                window.play().camera.place("0608".parse().unwrap()).y > middle.y + 1.0,
                window.play().camera.zoom == before
            ),
            (pans, pans)
        );
    }
}

#[test]
fn a_purchase_is_taken_back_and_a_day_lived_again() {
    let mut window = Window::playing();
    let opening = window.play().game.campaign.snapshot();
    for label in ["Restock for 10 days", "Take that back"] {
        window.press(label);
    }
    assert!(window.play().game.campaign.snapshot() == opening && !window.shows("Take that back"));
    for label in ["Camp", "Menu", "Go back to a dawn", "Day 1, at Harrowgate"] {
        window.press(label);
    }
    assert_eq!(window.play().game.campaign.snapshot(), opening);
}

#[test]
fn a_damaged_autosave_offers_the_one_before_it() {
    let mut window = Window::playing().reopened();
    for label in ["Continue", "Camp"] {
        window.press(label);
    }
    let mut window = window.reopened();
    let save = files::saved_campaigns(&window.saves.path().join("saves")).next().unwrap().path;
    std::fs::write(save, [0; 900]).unwrap();
    for label in ["Continue", "Open the save before it"] {
        window.press(label);
    }
    assert_eq!(window.play().game.campaign.view().clock().day(), 1);
}

#[test]
fn a_crash_leaves_the_last_save_and_a_report_that_replays() {
    let mut window = Window::playing();
    window.key(Key::E);
    let state = window.play().game.campaign.snapshot();
    let mut window = window.crashed();
    let (mut again, commands) =
        files::crash::rewind(&files::crash::latest_report(&window.saves.path().join("crashes")).unwrap()).unwrap();
    for line in &commands {
        again.submit(&crate::game::Command::parse(line, |_| None).unwrap()).unwrap();
    }
    assert_eq!(again.campaign.snapshot(), state);

    window.press("Continue");
    assert_eq!(window.play().game.campaign.snapshot(), state);
}

#[test]
fn a_search_of_the_journal_waits_for_words_and_escape_closes_it() {
    let mut window = Window::playing();
    window.key(Key::F4);
    assert!(!window.shows("Nothing is found."));
    window.harness.event(Event::Text("zzz".into()));
    window.harness.run();
    assert!(window.shows("Nothing is found."));
    window.key(Key::Escape);
    assert!(!window.shows("Nothing is found."));
    assert!(!window.shows("Settings"), "the menu stays shut");
    window.key(Key::Escape);
    assert!(window.shows("Settings"));
}
