//! The workshop, and play at the table.

use super::*;
use crate::gui::session::{region_editor::RegionEditor, table_game::TableGame};

impl TestApp {
    pub(super) fn in_the_workshop() -> Self {
        let mut app = Self::new();
        for label in ["The GM's workshop", "Blank"] {
            app.press(label);
        }
        app
    }

    pub(super) fn workshop(&mut self) -> &mut RegionEditor {
        self.harness.state_mut().world_mut().resource_mut::<RegionEditor>().into_inner()
    }

    pub(super) fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|at| self.workshop().camera.place(at.parse().unwrap()));
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        for event in [
            egui::Event::PointerMoved(from),
            button(from, true),
            egui::Event::PointerMoved(from.lerp(to, 0.5)),
            egui::Event::PointerMoved(to),
            button(to, false),
        ] {
            self.harness.event(event);
            self.harness.step();
        }
        self.harness.run();
    }

    pub(super) fn terrain(&mut self, at: &str) -> String {
        self.workshop().draft.region().ground.get(at.parse().unwrap()).unwrap().to_string()
    }
}

#[test]
fn a_stroke_and_a_river_are_dragged_undone_and_brought_back_after_leaving() {
    let mut app = TestApp::in_the_workshop();
    app.press("Swamp");
    app.drag("0907", "0910");
    app.press("River");
    app.drag("1006", "1009");
    assert_eq!(app.terrain("0908"), "swamp");
    assert_eq!(app.workshop().draft.region().ways.all()[0].hexes.len(), 4);
    for label in ["Undo", "Undo"] {
        app.press(label);
    }
    assert_eq!(app.terrain("0907"), "plains");
    assert_eq!(app.terrain("0910"), "plains");
    for label in ["Redo", "Leave", "The GM's workshop", "New region"] {
        app.press(label);
    }
    assert_eq!(app.terrain("0910"), "swamp");
    assert!(app.workshop().draft.region().ways.all().is_empty());
}

#[test]
fn a_region_is_tried_and_run_at_the_table_and_an_edit_keeps_what_is_explored() {
    let mut app = TestApp::in_the_workshop();
    for label in
        ["Stock", "Stock it", "Play from here", "Menu", "Back to the workshop", "Run", "A new party", "Close", "Reveal"]
    {
        app.press(label);
    }
    let known = |app: &mut TestApp| app.resource::<TableGame>().shown.map().subject.region.ground.hexes().count();
    let before = known(&mut app);
    app.drag("1406", "1408");
    app.drag("0806", "0807");
    app.press("Take back");
    assert_eq!(known(&mut app), before + 3);
    for label in ["Edit the map", "Draw", "Sea"] {
        app.press(label);
    }
    app.drag("1406", "1407");
    for label in ["Run", "Back to the table"] {
        app.press(label);
    }
    let shown = app.resource::<TableGame>().shown.map().subject.region.clone();
    assert_eq!(known(&mut app), before + 3);
    assert_eq!(shown.ground.get("1407".parse().unwrap()).unwrap().as_str(), "sea");
}

#[test]
fn a_play_test_fills_in_as_it_runs() {
    let mut app = TestApp::in_the_workshop();
    app.press("Test");
    app.harness.get_by_label("Play-test it").click();
    // The play-test requests frames for as long as it runs, so the frames are stepped one at a time.
    while !app.shows("Read the worst run") {
        app.harness.step();
    }
    assert!(app.shows("Each with its 95% interval."));
}

#[test]
fn a_picture_wider_than_egui_expects_is_laid_under_the_map() {
    let mut app = TestApp::in_the_workshop();
    let path = app.saves.path().join("wide.png");
    let mut picture = resvg::tiny_skia::Pixmap::new(2400, 90).unwrap();
    picture.fill(resvg::tiny_skia::Color::WHITE);
    picture.save_png(&path).unwrap();
    app.drop_file(path);
    assert!(app.workshop().draft.region().picture.is_some());
}

#[test]
fn the_procedure_is_edited_on_a_page_of_its_own() {
    let mut app = TestApp::in_the_workshop();
    for label in ["Run", "Procedure", "Event die", "The watches have names"] {
        app.press(label);
    }
    assert_eq!(app.workshop().draft.region().procedure.watch_names.len(), 4);
}

#[test]
fn a_chapter_of_numbered_rows_becomes_a_table() {
    let mut app = TestApp::in_the_workshop();
    let text = "| d6 | Met |\n|-|-|\n| 1-2 | 2d4 wolves |\n| 3 | Bells |\n| 4-6 | 1d6 bandits |".into();
    let chapter = crate::region::Chapter { title: "On the moor".into(), text, from: None };
    app.workshop().draft.edit_except_keys("a chapter", |region| region.chapters.push(chapter));
    for label in ["World", "Tables", "On the moor"] {
        app.press(label);
    }
    assert_eq!(app.workshop().draft.region().tables[0].entries[0].creature, Some("wolf".into()));
}
