//! Nothing that a player or a GM has made is lost without a question.

use std::{fs, path::PathBuf};

use egui::accesskit::Role;

use super::*;
use crate::{files, game::Mode, gui::requests::RegionSource};

const COMMENTED: &str = r#"// The valley, as I first drew it.
(version: 1, stock: false, start: "0101", terrain: ["....", "...."], hexes: {
    "0101": (sites: [(kind: "cave", dungeon: (kind: "cave", rooms: {1: (text: "A drowned organ.")}))]),
    "0301": (name: "Otterby", sites: [(kind: "village")]),
})"#;

impl Window {
    fn editing(text: &str) -> (Self, PathBuf) {
        let mut window = Self::new();
        let path = window.saves.path().join("work/valley.ron");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        window.edit(&path);
        (window, path)
    }

    fn edit(&mut self, path: &std::path::Path) {
        self.request(ScreenRequest::EditRegion(RegionSource::File(path.into())));
    }

    /// Over what the field holds, and then leaves it.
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

    /// For work on another thread, which asks for frames as long as it runs.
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
    let (mut window, path) = Window::editing(COMMENTED);
    for label in ["Save", "Write nothing"] {
        window.press(label);
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), COMMENTED);
    for label in ["Save", "Keep it, and write the new one"] {
        window.press(label);
    }
    let mut window = window.reopened();
    window.edit(&path);
    window.press("Swamp");
    window.drag("0202", "0302");
    window.press("Save");
    assert!(fs::read_to_string(&path).unwrap().contains("swamp"));
    assert_eq!(texts_beside(&path), [COMMENTED]);

    let changed = fs::read_to_string(&path).unwrap().replace("Otterby", "Ottery");
    fs::write(&path, &changed).unwrap();
    window.press("Save");
    assert!(window.shows("changes from outside the workshop"));
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
}

#[test]
fn publishing_asks_before_it_moves_a_gms_file_and_not_before_it_replaces_its_own() {
    let (mut window, path) = Window::editing(COMMENTED);
    let key = path.with_file_name("valley-gm.md");
    fs::write(&key, "My key.").unwrap();
    for label in ["Publish", "MD"] {
        window.press(label);
    }
    window.harness.get_by_label("Publish it").click();
    window.wait_for("A file has that name");
    assert_eq!(fs::read_to_string(&key).unwrap(), "My key.");
    window.harness.get_by_label("Keep it, and write the new one").click();
    window.wait_for("is kept as");
    window.press("Roll again");
    window.press("Throw it away");
    window.harness.get_by_label("Publish it").click();
    window.harness.run_steps(2);
    window.wait_for("Written to");
    assert!(!fs::read_to_string(&key).unwrap().contains("organ"));
    assert_eq!(texts_beside(&key).into_iter().filter(|text| text != COMMENTED).collect::<Vec<_>>(), ["My key."]);
}

#[test]
fn rolling_again_asks_about_an_edited_dungeon_and_not_about_what_the_dice_wrote() {
    let (mut window, _) = Window::editing(COMMENTED);
    let has_the_organ =
        |window: &mut Window| window.workshop().draft.region().words().any(|words| words.contains("organ"));
    window.press("Roll again");
    assert!(window.shows("Throw away these rooms") && has_the_organ(&mut window));
    window.press("Keep it");
    assert!(has_the_organ(&mut window));
    assert_eq!(window.workshop().draft.to_redo(), None);
    assert!(!window.workshop().has_changes());
    for label in ["Roll again", "Throw it away"] {
        window.press(label);
    }
    assert!(!has_the_organ(&mut window));
    window.press("Roll again");
    assert!(!window.shows("Throw away"));
}

#[test]
fn typing_over_words_needs_no_question_and_clearing_them_does() {
    let (mut window, _) = Window::editing(&COMMENTED.replace(r#"start: "0101""#, r#"start: "0301""#));
    window.press("Edit");
    window.type_over("Otterby", "Ottery");
    assert!(!window.shows("Throw away"));
    window.harness.get_by_label("Clear the hex").scroll_to_me();
    window.harness.run();
    for label in ["Clear the hex", "Keep it"] {
        window.press(label);
    }
    assert!(window.workshop().draft.region().words().any(|words| words == "Ottery"));
}

#[test]
fn a_stat_line_is_understood_or_stays_with_its_error() {
    let mut window = Window::in_the_workshop();
    for label in ["World", "Creatures", "Add a creature"] {
        window.press(label);
    }
    window.type_over("2d8", "3+1");
    window.type_over("1d6", "1d4/1d4/1d8");
    let creature = window.workshop().draft.content().creatures["own-1"].clone();
    assert_eq!(creature.hit_dice.to_string(), "3d8+1");
    assert_eq!(
        creature.attacks.iter().map(|attack| attack.damage.to_string()).collect::<Vec<_>>(),
        ["1d4", "1d4", "1d8"]
    );
    window.type_over("3d8+1", "lots");
    assert!(window.shows("“lots” is not hit dice") && window.shows("It is still 3d8+1."));
}

#[test]
fn a_list_that_cannot_be_read_is_kept_as_it_was_typed() {
    let table = r#"tables: [(name: "Fen", dice: "1d1", entries: [(up_to: 1, text: "Mist")])],"#;
    let (mut window, _) = Window::editing(&COMMENTED.replace("hexes:", &format!("{table} hexes:")));
    for label in ["World", "Tables", "Fen"] {
        window.press(label);
    }
    window.type_over("1. Mist\n", "1. Mist\n3. Bells");
    for label in ["Done", "Fen"] {
        window.press(label);
    }
    assert!(window.shows("after 1 comes 3"));
    assert_eq!(window.workshop().draft.region().tables[0].list.as_deref(), Some("1. Mist\n3. Bells"));
}

#[test]
fn the_sea_spares_a_settlement_and_says_so() {
    let (mut window, _) = Window::editing(COMMENTED);
    window.press("Sea");
    window.drag("0301", "0302");
    assert_eq!([window.terrain("0301"), window.terrain("0302")], ["plains", "sea"]);
    assert!(window.shows("Otterby is left on dry land."));
}

#[test]
fn clearing_the_world_as_cmd_q_does_finishes_the_draft() {
    let mut window = Window::in_the_workshop();
    window.workshop().draft.paint(["0101".parse().unwrap()], Some(&"swamp".into()));
    window.harness.state_mut().world_mut().clear_all();
    let drafts = files::unsaved_work(&Folders::within(window.saves.path()).saves);
    assert!(fs::read_to_string(&drafts[0].path).unwrap().contains("swamp"));
}

#[test]
fn a_lost_campaign_is_still_on_the_title_screen_after_a_new_party_sets_out() {
    let mut window = Window::new();
    fs::create_dir(window.saves.path().join("saves")).unwrap();
    window.open("saves/lost.sixmile", include_str!("../../../tests/fixtures/v1/lost-campaign.sixmile"));
    window.key(Key::Enter);
    assert_eq!(window.play().game.campaign.view().mode(), Mode::Succession);
    let mut window = window.reopened();
    window.press("Open a map or save");
    window.harness.get_by_label_contains(", ended").click();
    window.harness.run();
    assert!(window.shows("Nobody came back"));
}

#[test]
fn the_key_that_ends_a_fight_does_not_answer_what_follows() {
    let mut window = Window::new();
    window.open("game.sixmile", include_str!("../../../tests/fixtures/v1/combat.sixmile"));
    let is_fighting = |window: &Window| window.play().game.campaign.view().mode() == Mode::Combat;
    for _ in 0..400 {
        if is_fighting(&window) {
            window.key(Key::Num1);
        }
    }
    assert!(!is_fighting(&window));
    let revision = window.play().revision;
    for _ in 0..12 {
        window.key(Key::Num1);
    }
    assert_eq!(window.play().revision, revision);
    window.harness.run_steps(150);
    window.key(Key::Num1);
    assert_eq!(window.play().revision, revision + 1);
}

#[test]
fn fight_is_on_one_key_whoever_is_met() {
    let mut window = Window::new();
    window.open("game.sixmile", include_str!("../../../tests/fixtures/v1/encounter.sixmile"));
    window.key(Key::Num0);
    assert_ne!(window.play().game.campaign.view().mode(), Mode::Encounter);
    assert!(window.shows("Initiative") || window.play().game.campaign.view().battle().is_some());
}

#[test]
fn a_new_name_is_written_into_other_words_only_if_the_gm_agrees() {
    let region = r#"(version: 2, terrain: ["."], hexes: {"0101": (name: "Ash", text: "Ash trees line the green.")})"#;
    for (answer, text) in [("Leave them", "Ash trees line the green."), ("Change them", "Oak trees line the green.")] {
        let (mut window, _) = Window::editing(region);
        window.press("Edit");
        window.type_over("Ash", "Oak");
        window.harness.run();
        assert!(window.shows("“Ash trees line the green.”"));
        window.press(answer);
        let key = window.workshop().draft.region().keys.values().next().unwrap().clone();
        assert_eq!([key.name.as_deref(), key.text.as_deref()], [Some("Oak"), Some(text)]);
    }
}
