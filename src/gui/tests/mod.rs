//! The screens, driven by clicks and keys with no display.

mod comforts;
mod losses;
mod play;
mod workshop;

use bevy_egui::egui::{self, Key, PointerButton, Pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

use super::{play::Play, shell::Shell};
use crate::{content::Content, files::Folders};

struct Window {
    harness: Harness<'static, Shell>,
    saves: TempDir,
}

impl Window {
    fn new() -> Self {
        Self::over(TempDir::new().unwrap())
    }

    /// The game, started again.
    fn reopened(self) -> Self {
        drop(self.harness);
        Self::over(self.saves)
    }

    fn over(saves: TempDir) -> Self {
        let content = Content::built_in();
        let shell = Shell::new(content.clone(), Folders::within(saves.path()), Some(5), content.rules.options);
        let builder = Harness::builder().with_size(vec2(1280.0, 720.0)).with_max_steps(60);
        Self { harness: builder.build_ui_state(|ui, shell: &mut Shell| shell.show(ui), shell), saves }
    }

    fn playing() -> Self {
        let mut window = Self::new();
        window.press("New campaign");
        window.press("Set out");
        window
    }

    fn open(&mut self, name: &str, text: &str) {
        let path = self.saves.path().join(name);
        std::fs::write(&path, text).unwrap();
        self.harness.state_mut().open(&path).unwrap();
        self.harness.run();
    }

    fn press(&mut self, label: &str) {
        self.harness.get_by_role_and_label(egui::accesskit::Role::Button, label).click();
        self.harness.run();
    }

    fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run();
    }

    fn click(&mut self, pos: Pos2) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(egui::Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Default::default(),
            });
        }
        self.harness.run();
    }

    fn click_hex(&mut self, at: &str) {
        self.click(self.play().camera.place(at.parse().unwrap()));
    }

    fn play(&self) -> &Play {
        self.harness.state().play().unwrap()
    }

    fn at(&self) -> String {
        self.play().game.campaign.view().at().to_string()
    }

    /// For words that are drawn on a picture, and so belong to no control.
    fn paints(&self, text: &str) -> bool {
        self.harness
            .output()
            .shapes
            .iter()
            .any(|clipped| matches!(&clipped.shape, egui::Shape::Text(words) if words.galley.text().contains(text)))
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}
