//! These tests drive the screens with clicks and keys, without a display.

mod data_loss;
mod help_and_settings;
mod play;
mod screens;
mod workshop;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::{App, Commands, Resource, State, Update};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Key, PointerButton, Pos2, vec2},
};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

use crate::{
    content::Content,
    files::Folders,
    gui::{
        app::headless_app, config::LaunchOptions, file_errors::LastFileError, requests::ScreenRequest, screen::Screen,
        session::solo_game::SoloGame,
    },
};

struct TestApp {
    harness: Harness<'static, App>,
    saves: TempDir,
}

#[derive(Debug)]
struct DroppedPath(PathBuf);

impl egui::DroppedFile for DroppedPath {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Does what bevy_egui does in a frame, with the harness's context in place of a window's.
fn run_frame(ui: &mut egui::Ui, app: &mut App) {
    let world = app.world_mut();
    *world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut() = ui.ctx().clone();
    app.update();
    app.world_mut().run_schedule(EguiPrimaryContextPass);
}

impl TestApp {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    /// Closes the app, and starts another on the same folder.
    fn reopened(self) -> Self {
        drop(self.harness);
        Self::in_folder(self.saves)
    }

    /// Panics in a system, and starts another app on the same folder. As in Bevy's runner, the panic drops the app.
    fn crashed(self) -> Self {
        let mut harness = self.harness;
        harness.state_mut().add_systems(Update, |_: Commands| -> () { panic!("a crash for the test") });
        let outcome = catch_unwind(AssertUnwindSafe(move || harness.step()));
        assert!(outcome.is_err());
        Self::in_folder(self.saves)
    }

    fn in_folder(saves: TempDir) -> Self {
        let content = Content::built_in();
        let launch = LaunchOptions { seed: Some(5), options: content.rules.options, content };
        let mut app = headless_app(launch, Folders::within(saves.path()));
        app.world_mut().spawn(PrimaryEguiContext);
        let builder = Harness::builder().with_size(vec2(1280.0, 720.0)).with_max_steps(60);
        Self { harness: builder.build_ui_state(run_frame, app), saves }
    }

    fn playing() -> Self {
        let mut app = Self::new();
        app.press("New campaign");
        app.press("Set out");
        app
    }

    fn open(&mut self, name: &str, text: &str) {
        let path = self.saves.path().join(name);
        std::fs::write(&path, text).unwrap();
        self.request(ScreenRequest::OpenFile(path));
    }

    fn drop_file(&mut self, path: PathBuf) {
        self.harness.input_mut().dropped_files.push(Arc::new(DroppedPath(path)));
        self.harness.run();
    }

    fn request(&mut self, request: ScreenRequest) {
        self.harness.state_mut().world_mut().write_message(request);
        self.harness.run();
        assert_eq!(self.resource::<LastFileError>().0.as_ref().map(ToString::to_string), None);
    }

    fn resource<R: Resource>(&self) -> &R {
        self.harness.state().world().resource()
    }

    fn press(&mut self, label: &str) {
        self.harness.get_by_role_and_label(egui::accesskit::Role::Button, label).scroll_to_me();
        self.harness.run();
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

    fn screen(&self) -> Screen {
        *self.resource::<State<Screen>>().get()
    }

    fn play(&self) -> &SoloGame {
        self.resource()
    }

    fn at(&self) -> String {
        self.play().game.campaign.view().at().to_string()
    }

    /// Words that are drawn on a picture belong to no control, so `shows` cannot find them.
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
