//! The workshop, and play at the table.

use super::*;
use crate::gui::session::{region_editor::RegionEditor, table_game::TableGame};

impl Window {
    pub(super) fn in_the_workshop() -> Self {
        let mut window = Self::new();
        for label in ["The GM's workshop", "Blank"] {
            window.press(label);
        }
        window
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
    let mut window = Window::in_the_workshop();
    window.press("Swamp");
    window.drag("0907", "0910");
    window.press("River");
    window.drag("1006", "1009");
    assert_eq!(
        (window.terrain("0908"), window.workshop().draft.region().ways.all()[0].hexes.len()),
        ("swamp".into(), 4)
    );
    for label in ["Undo", "Undo"] {
        window.press(label);
    }
    assert_eq!([window.terrain("0907"), window.terrain("0910")], ["plains", "plains"]);
    for label in ["Redo", "Leave", "The GM's workshop", "New region"] {
        window.press(label);
    }
    assert!(window.terrain("0910") == "swamp" && window.workshop().draft.region().ways.all().is_empty());
}

#[test]
fn a_region_is_tried_and_run_at_the_table_and_an_edit_keeps_what_is_explored() {
    let mut window = Window::in_the_workshop();
    for label in ["Stock", "Stock it", "Play from here", "Menu", "Back to the workshop", "Run", "A new party", "Reveal"]
    {
        window.press(label);
    }
    let known = |window: &mut Window| window.resource::<TableGame>().shown.subject.region.ground.hexes().count();
    let before = known(&mut window);
    window.drag("1406", "1408");
    window.drag("0806", "0807");
    window.press("Take back");
    assert_eq!(known(&mut window), before + 3);
    for label in ["Edit the map", "Draw", "Sea"] {
        window.press(label);
    }
    window.drag("1406", "1407");
    for label in ["Run", "Back to the table"] {
        window.press(label);
    }
    let shown = window.resource::<TableGame>().shown.subject.region.clone();
    assert_eq!((known(&mut window), shown.ground.get("1407".parse().unwrap()).unwrap().as_str()), (before + 3, "sea"));
}

#[test]
fn a_play_test_fills_in_as_it_runs() {
    let mut window = Window::in_the_workshop();
    window.press("Test");
    window.harness.get_by_label("Play-test it").click();
    // It asks for frames for as long as it runs, so they are taken one at a time.
    while !window.shows("Read the worst run") {
        window.harness.step();
    }
    assert!(window.shows("Each with its 95% interval."));
}

#[test]
fn a_picture_wider_than_egui_expects_is_laid_under_the_map() {
    let mut window = Window::in_the_workshop();
    let path = window.saves.path().join("wide.png");
    let mut picture = resvg::tiny_skia::Pixmap::new(2400, 90).unwrap();
    picture.fill(resvg::tiny_skia::Color::WHITE);
    picture.save_png(&path).unwrap();
    window.drop_file(path);
    assert!(window.workshop().draft.region().picture.is_some());
}
