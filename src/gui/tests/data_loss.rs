//! These tests check that nothing a player or a GM has made is lost without confirmation.

use crate::gui::settings::{Animation, Settings};
use std::{fs, path::PathBuf};

use egui::accesskit::Role;

use super::*;
use crate::{files, game::Mode, gui::requests::RegionSource};

const COMMENTED: &str = r#"// The valley, as I first drew it.
(version: 1, stock: false, start: "0101", terrain: ["....", "...."], hexes: {
    "0101": (sites: [(kind: "cave", dungeon: (kind: "cave", rooms: {1: (text: "A drowned organ.")}))]),
    "0301": (name: "Otterby", sites: [(kind: "village")]),
})"#;

impl TestApp {
    fn editing(text: &str) -> (Self, PathBuf) {
        let mut app = Self::new();
        let path = app.saves.path().join("work/valley.ron");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        app.edit(&path);
        (app, path)
    }

    fn edit(&mut self, path: &std::path::Path) {
        self.request(ScreenRequest::EditRegion(RegionSource::File(path.into())));
    }

    /// Replaces the text of the field that holds `old`, and then leaves the field.
    fn type_over(&mut self, old: &str, new: &str) {
        let fields = self.harness.query_all_by_value(old);
        fields.into_iter().find(|field| field.is_a_text_field()).unwrap().focus();
        self.harness.run();
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(new.into()));
        self.harness.run();
        self.harness.ctx.memory_mut(|memory| memory.stop_text_input());
        self.harness.run();
    }

    /// Work on another thread requests frames for as long as it runs, so the frames are stepped one at a time.
    fn wait_for(&mut self, text: &str) {
        for _ in 0..6000 {
            if self.shows(text) {
                return self.harness.run_steps(2);
            }
            self.harness.step();
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("“{text}” was never shown");
    }
}

trait TextField {
    fn is_a_text_field(&self) -> bool;
}

impl TextField for egui_kittest::Node<'_> {
    fn is_a_text_field(&self) -> bool {
        use egui_kittest::kittest::NodeT;
        matches!(self.accesskit_node().role(), Role::TextInput | Role::MultilineTextInput)
    }
}

fn texts_beside(path: &std::path::Path) -> Vec<String> {
    let others = path.parent().unwrap().read_dir().unwrap().map(|entry| entry.unwrap().path());
    others.filter(|other| other != path).map(|other| fs::read_to_string(other).unwrap()).collect()
}

#[test]
fn a_commented_region_survives_being_saved_on_two_days() {
    let (mut app, path) = TestApp::editing(COMMENTED);
    for label in ["Save", "Write nothing"] {
        app.press(label);
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), COMMENTED);
    for label in ["Save", "Keep it, and write the new one"] {
        app.press(label);
    }
    let mut app = app.reopened();
    app.edit(&path);
    app.press("Swamp");
    app.drag("0202", "0302");
    app.press("Save");
    assert!(fs::read_to_string(&path).unwrap().contains("swamp"));
    assert_eq!(texts_beside(&path), [COMMENTED]);

    let changed = fs::read_to_string(&path).unwrap().replace("Otterby", "Ottery");
    fs::write(&path, &changed).unwrap();
    app.press("Save");
    assert!(app.shows("changes from outside the workshop"));
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
}

#[test]
fn publishing_asks_before_it_moves_a_gms_file_and_not_before_it_replaces_its_own() {
    let (mut app, path) = TestApp::editing(COMMENTED);
    let key = path.with_file_name("valley-gm.md");
    fs::write(&key, "My key.").unwrap();
    for label in ["Publish", "MD"] {
        app.press(label);
    }
    app.harness.get_by_label("Publish it").click();
    app.wait_for("A file has that name");
    assert_eq!(fs::read_to_string(&key).unwrap(), "My key.");
    app.harness.get_by_label("Keep it, and write the new one").click();
    app.wait_for("is kept as");
    app.press("Roll again");
    app.press("Throw it away");
    app.harness.get_by_label("Publish it").click();
    app.harness.run_steps(2);
    app.wait_for("Written to");
    assert!(!fs::read_to_string(&key).unwrap().contains("organ"));
    assert_eq!(texts_beside(&key).into_iter().filter(|text| text != COMMENTED).collect::<Vec<_>>(), ["My key."]);
}

#[test]
fn rolling_again_asks_about_an_edited_dungeon_and_not_about_what_the_dice_wrote() {
    let (mut app, _) = TestApp::editing(COMMENTED);
    let has_the_organ = |app: &mut TestApp| app.workshop().draft.region().words().any(|words| words.contains("organ"));
    app.press("Roll again");
    assert!(app.shows("Throw away these rooms"));
    assert!(has_the_organ(&mut app));
    app.press("Keep it");
    assert!(has_the_organ(&mut app));
    assert_eq!(app.workshop().draft.to_redo(), None);
    assert!(!app.workshop().has_changes());
    for label in ["Roll again", "Throw it away"] {
        app.press(label);
    }
    assert!(!has_the_organ(&mut app));
    app.press("Roll again");
    assert!(!app.shows("Throw away"));
}

#[test]
fn typing_over_words_needs_no_question_and_clearing_them_does() {
    let (mut app, _) = TestApp::editing(&COMMENTED.replace(r#"start: "0101""#, r#"start: "0301""#));
    app.press("Edit");
    app.type_over("Otterby", "Ottery");
    assert!(!app.shows("Throw away"));
    app.harness.get_by_label("Clear the hex").scroll_to_me();
    app.harness.run();
    for label in ["Clear the hex", "Keep it"] {
        app.press(label);
    }
    assert!(app.workshop().draft.region().words().any(|words| words == "Ottery"));
}

#[test]
fn a_stat_line_is_understood_or_stays_with_its_error() {
    let mut app = TestApp::in_the_workshop();
    for label in ["World", "Creatures", "Add a creature"] {
        app.press(label);
    }
    app.type_over("2d8", "3+1");
    app.type_over("1d6", "1d4/1d4/1d8");
    let creature = app.workshop().draft.content().creatures["own-1"].clone();
    assert_eq!(creature.hit_dice.to_string(), "3d8+1");
    assert_eq!(
        creature.attacks.iter().map(|attack| attack.damage.to_string()).collect::<Vec<_>>(),
        ["1d4", "1d4", "1d8"]
    );
    app.type_over("3d8+1", "lots");
    assert!(app.shows("“lots” is not hit dice"));
    assert!(app.shows("It is still 3d8+1."));
}

#[test]
fn a_list_that_cannot_be_read_is_kept_as_it_was_typed() {
    let table = r#"tables: [(name: "Fen", dice: "1d1", entries: [(up_to: 1, text: "Mist")])],"#;
    let (mut app, _) = TestApp::editing(&COMMENTED.replace("hexes:", &format!("{table} hexes:")));
    for label in ["World", "Tables", "Fen"] {
        app.press(label);
    }
    app.type_over("1. Mist\n", "1. Mist\n3. Bells");
    for label in ["Done", "Fen"] {
        app.press(label);
    }
    assert!(app.shows("after 1 comes 3"));
    assert_eq!(app.workshop().draft.region().tables[0].list.as_deref(), Some("1. Mist\n3. Bells"));
}

#[test]
fn the_sea_spares_a_settlement_and_says_so() {
    let (mut app, _) = TestApp::editing(COMMENTED);
    app.press("Sea");
    app.drag("0301", "0302");
    assert_eq!(app.terrain("0301"), "plains");
    assert_eq!(app.terrain("0302"), "sea");
    assert!(app.shows("Otterby is left on dry land."));
}

#[test]
fn clearing_the_world_as_cmd_q_does_finishes_the_draft() {
    let mut app = TestApp::in_the_workshop();
    app.workshop().draft.paint(["0101".parse().unwrap()], Some(&"swamp".into()));
    app.harness.state_mut().world_mut().clear_all();
    let drafts = files::unsaved_work(&Folders::within(app.saves.path()).saves);
    assert!(fs::read_to_string(&drafts[0].path).unwrap().contains("swamp"));
}

#[test]
fn a_lost_campaign_is_still_on_the_title_screen_after_a_new_party_sets_out() {
    let mut app = TestApp::new();
    fs::create_dir(app.saves.path().join("saves")).unwrap();
    app.open("saves/lost.sixmile", include_str!("../../../tests/fixtures/v1/lost-campaign.sixmile"));
    app.key(Key::Enter);
    assert_eq!(app.play().game.campaign.view().mode(), Mode::Succession);
    let mut app = app.reopened();
    app.press("Open a map or save");
    app.harness.get_by_label_contains(", ended").click();
    app.harness.run();
    assert!(app.shows("Nobody came back"));
}

#[test]
fn the_key_that_ends_a_fight_does_not_answer_what_follows() {
    let mut app = TestApp::new();
    app.harness.run();
    Settings::change(&app.harness.ctx, |settings| settings.animation = Animation::Off);
    app.open("game.sixmile", include_str!("../../../tests/fixtures/v1/combat.sixmile"));
    let is_fighting = |app: &TestApp| app.play().game.campaign.view().mode() == Mode::Combat;
    for _ in 0..400 {
        if is_fighting(&app) {
            app.key(Key::Num1);
        }
    }
    assert!(!is_fighting(&app));
    let revision = app.play().revision;
    for _ in 0..12 {
        app.key(Key::Num1);
    }
    assert_eq!(app.play().revision, revision);
    let notice = app.play().notice.clone();
    app.harness.run_steps(150);
    app.key(Key::Num1);
    assert_ne!((app.play().revision, &app.play().notice), (revision, &notice), "it is neither obeyed nor refused");
}

#[test]
fn fight_is_on_one_key_whoever_is_met() {
    let mut app = TestApp::new();
    app.open("game.sixmile", include_str!("../../../tests/fixtures/v1/encounter.sixmile"));
    app.key(Key::Num0);
    assert_ne!(app.play().game.campaign.view().mode(), Mode::Encounter);
    assert!(app.shows("Initiative") || app.play().game.campaign.view().is_fighting());
}

#[test]
fn a_new_name_is_written_into_other_words_only_if_the_gm_agrees() {
    let region = r#"(version: 2, terrain: ["."], hexes: {"0101": (name: "Ash", text: "Ash trees line the green.")})"#;
    for (answer, text) in [("Leave them", "Ash trees line the green."), ("Change them", "Oak trees line the green.")] {
        let (mut app, _) = TestApp::editing(region);
        app.press("Edit");
        app.type_over("Ash", "Oak");
        app.harness.run();
        assert!(app.shows("“Ash trees line the green.”"));
        app.press(answer);
        let key = app.workshop().draft.region().keys.values().next().unwrap().clone();
        assert_eq!(key.name.as_deref(), Some("Oak"));
        assert_eq!(key.text.as_deref(), Some(text));
    }
}
