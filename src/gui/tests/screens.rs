//! Changing screens, and ending the program.

use std::fs;

use super::*;
use crate::{
    files,
    gui::session::{region_editor::RegionEditor, table_game::TableGame},
};

impl Window {
    fn at_the_table() -> Self {
        let mut window = Self::in_the_workshop();
        for label in ["Run", "A new party"] {
            window.press(label);
        }
        window
    }

    fn crash_reports(&self) -> usize {
        fs::read_dir(Folders::within(self.saves.path()).crashes).map_or(0, Iterator::count)
    }
}

#[test]
fn the_region_and_its_table_game_stay_open_until_the_gm_leaves() {
    let mut window = Window::at_the_table();
    assert_eq!(window.screen(), Screen::Table);
    for (label, screen) in [
        ("Edit the map", Screen::Workshop),
        ("Play from here", Screen::Play),
        ("Menu", Screen::Play),
        ("Back to the workshop", Screen::Workshop),
        ("Back to the table", Screen::Table),
        ("Leave", Screen::Title),
    ] {
        window.press(label);
        assert_eq!(window.screen(), screen, "after “{label}”");
    }
    let world = window.harness.state().world();
    assert!(!world.contains_resource::<RegionEditor>());
    assert!(!world.contains_resource::<TableGame>());
    assert!(!world.contains_resource::<SoloGame>());
}

#[test]
fn a_save_from_the_table_opens_at_the_table() {
    let mut window = Window::at_the_table().reopened();
    window.press("Continue");
    assert_eq!(window.screen(), Screen::Table);
}

#[test]
fn a_dropped_file_that_cannot_be_read_is_explained_over_the_game() {
    let mut window = Window::playing();
    let path = window.saves.path().join("letter.txt");
    fs::write(&path, "Dear all").unwrap();
    window.drop_file(path);
    assert_eq!(window.screen(), Screen::Play);
    assert!(window.shows("there is no hex in it"));
}

#[test]
fn a_region_dropped_on_the_workshop_opens_with_fresh_panels() {
    let mut window = Window::in_the_workshop();
    window.press("Stock");
    let path = window.saves.path().join("moor.ron");
    fs::write(&path, r#"(version: 2, name: "Moor", terrain: ["."])"#).unwrap();
    window.drop_file(path);
    assert_eq!(window.workshop().draft.region().name, "Moor");
    assert!(!window.shows("Stock it"));
}

#[test]
fn quit_asks_bevy_to_exit() {
    let mut window = Window::new();
    window.harness.key_down(Key::Q);
    window.harness.step();
    assert_eq!(window.harness.state().should_exit(), Some(bevy::app::AppExit::Success));
}

#[test]
fn clearing_the_world_finishes_the_autosave_and_leaves_no_report() {
    let mut window = Window::playing();
    window.key(Key::E);
    window.harness.state_mut().world_mut().clear_all();
    let save = files::saved_campaigns(&Folders::within(window.saves.path()).saves).next().unwrap();
    assert!(fs::read_to_string(save.path).unwrap().contains("move ne"));
    assert_eq!(window.crash_reports(), 0);
}

#[test]
fn a_crash_at_the_table_leaves_a_report() {
    assert_eq!(Window::at_the_table().crashed().crash_reports(), 1);
}

#[test]
fn a_crash_in_a_trial_game_keeps_the_draft_and_reports_only_that_game() {
    let mut window = Window::at_the_table();
    for label in ["Edit the map", "Draw", "Swamp"] {
        window.press(label);
    }
    window.drag("0907", "0910");
    window.press("Play from here");
    let window = window.crashed();
    assert_eq!(window.crash_reports(), 1);
    let drafts = files::unsaved_work(&Folders::within(window.saves.path()).saves);
    assert!(fs::read_to_string(&drafts[0].path).unwrap().contains("swamp"));
}
