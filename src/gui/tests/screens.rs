//! Changing screens, and ending the program.

use std::fs;

use super::*;
use crate::{
    files,
    gui::session::{region_editor::RegionEditor, table_game::TableGame},
};

impl TestApp {
    fn at_the_table() -> Self {
        let mut app = Self::in_the_workshop();
        for label in ["Run", "A new party", "Close"] {
            app.press(label);
        }
        app
    }

    fn crash_reports(&self) -> usize {
        fs::read_dir(Folders::within(self.saves.path()).crashes).map_or(0, Iterator::count)
    }
}

#[test]
fn the_region_and_its_table_game_stay_open_until_the_gm_leaves() {
    let mut app = TestApp::at_the_table();
    assert_eq!(app.screen(), Screen::Table);
    for (label, screen) in [
        ("Edit the map", Screen::Workshop),
        ("Play from here", Screen::Play),
        ("Menu", Screen::Play),
        ("Back to the workshop", Screen::Workshop),
        ("Back to the table", Screen::Table),
        ("Leave", Screen::Title),
    ] {
        app.press(label);
        assert_eq!(app.screen(), screen, "after “{label}”");
    }
    let world = app.harness.state().world();
    assert!(!world.contains_resource::<RegionEditor>());
    assert!(!world.contains_resource::<TableGame>());
    assert!(!world.contains_resource::<SoloGame>());
}

#[test]
fn a_save_from_the_table_opens_at_the_table() {
    let mut app = TestApp::at_the_table().reopened();
    app.press("Continue");
    assert_eq!(app.screen(), Screen::Table);
}

#[test]
fn a_dropped_file_that_cannot_be_read_is_explained_over_the_game() {
    let mut app = TestApp::playing();
    let path = app.saves.path().join("letter.txt");
    fs::write(&path, "Dear all").unwrap();
    app.drop_file(path);
    assert_eq!(app.screen(), Screen::Play);
    assert!(app.shows("there is no hex in it"));
}

#[test]
fn a_region_dropped_on_the_workshop_opens_with_fresh_panels() {
    let mut app = TestApp::in_the_workshop();
    app.press("Stock");
    let path = app.saves.path().join("moor.ron");
    fs::write(&path, r#"(version: 2, name: "Moor", terrain: ["."])"#).unwrap();
    app.drop_file(path);
    assert_eq!(app.workshop().draft.region().name, "Moor");
    assert!(!app.shows("Stock it"));
}

#[test]
fn quit_asks_bevy_to_exit() {
    let mut app = TestApp::new();
    app.harness.key_down(Key::Q);
    app.harness.step();
    assert_eq!(app.harness.state().should_exit(), Some(bevy::app::AppExit::Success));
}

#[test]
fn clearing_the_world_finishes_the_autosave_and_leaves_no_report() {
    let mut app = TestApp::playing();
    app.key(Key::E);
    app.harness.state_mut().world_mut().clear_all();
    let save = files::saved_campaigns(&Folders::within(app.saves.path()).saves).next().unwrap();
    assert!(fs::read_to_string(save.path).unwrap().contains("move ne"));
    assert_eq!(app.crash_reports(), 0);
}

#[test]
fn a_crash_at_the_table_leaves_a_report() {
    assert_eq!(TestApp::at_the_table().crashed().crash_reports(), 1);
}

#[test]
fn a_crash_in_a_trial_game_keeps_the_draft_and_reports_only_that_game() {
    let mut app = TestApp::at_the_table();
    for label in ["Edit the map", "Draw", "Swamp"] {
        app.press(label);
    }
    app.drag("0907", "0910");
    app.press("Play from here");
    let app = app.crashed();
    assert_eq!(app.crash_reports(), 1);
    let drafts = files::unsaved_work(&Folders::within(app.saves.path()).saves);
    assert!(fs::read_to_string(&drafts[0].path).unwrap().contains("swamp"));
}

#[test]
fn real_dice_are_still_ticked_when_the_game_is_opened_again() {
    let mut app = TestApp::at_the_table();
    app.press("We roll real dice");
    let mut app = app.reopened();
    app.press("Continue");
    assert!(app.resource::<TableGame>().uses_real_dice());
}

#[test]
fn enter_does_not_march_the_party_to_the_chosen_hex() {
    let mut app = TestApp::at_the_table();
    let place = |app: &TestApp| app.resource::<TableGame>().game.campaign.view().at();
    let home = place(&app);
    let beside = app.resource::<TableGame>().game.campaign.view().layout().neighbours(home)[0];
    app.click(app.resource::<RegionEditor>().camera.place(beside));
    app.key(bevy_egui::egui::Key::Enter);
    assert_eq!((place(&app), app.resource::<RegionEditor>().selected), (home, beside));
}
