//! The screen where the GM chooses a region to work on.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, Ui, vec2},
};

use crate::{
    content::Content,
    files::{self, UnsavedWork},
    gui::{
        config::{LaunchOptions, UserFolders},
        frame::FrameSystems,
        menu_panel::{MenuPanel, on_paper, title_picture},
        panels::region_generator::RegionGenerator,
        requests::{RegionSource, ScreenRequest},
        screen::Screen,
        theme::{ALERT, Face},
        widgets::{
            button::{Button, back_button, wide_button},
            dialogs::{Answer, confirm},
            fields::{buttons, parsed_field},
            file_paths::{FileDialogKind, path_line},
            forms::caption,
            text::{heading, remark},
        },
    },
    region::{HexNumber, Layout, Region, TerrainGrid},
    source::FileError,
    worldgen::Size,
};

#[derive(Resource)]
struct Lobby {
    generator: Option<RegionGenerator>,
    unsaved: Vec<UnsavedWork>,
    /// This is the index of the unsaved work that the GM is being asked about discarding.
    discarding: Option<usize>,
    discard_error: Option<FileError>,
    size: Size,
    path: String,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lobby), open_lobby);
    app.add_systems(OnExit(Screen::Lobby), |mut commands: Commands| commands.remove_resource::<Lobby>());
    app.add_systems(EguiPrimaryContextPass, show.in_set(FrameSystems::Screen).run_if(in_state(Screen::Lobby)));
}

fn open_lobby(folders: Res<UserFolders>, mut commands: Commands) {
    commands.insert_resource(Lobby::new(&folders.saves));
}

fn show(mut menu: MenuPanel, mut lobby: ResMut<Lobby>, launch: Res<LaunchOptions>) {
    menu.show(6.0, |ui| lobby.controls(ui, &launch.content));
    match &lobby.generator {
        Some(generator) => on_paper(&mut menu.ui, |ui| generator.preview(ui, &launch.content)),
        None => title_picture(&mut menu.ui),
    }
}

fn blank_region(size: Size, content: &Content) -> Option<Region> {
    let mut ground = TerrainGrid::new(HexNumber::new(1, 1), size.columns, size.rows).ok()?;
    (0..size.hexes()).try_for_each(|cell| ground.set(size.number(cell), &content.rules.finds.plain_land)).ok()?;
    Some(Region::bare(
        "New region".into(),
        Layout::default(),
        ground,
        HexNumber::new(1 + size.columns as i32 / 2, 1 + size.rows as i32 / 2),
    ))
}

impl Lobby {
    fn new(saves: &Path) -> Self {
        Self {
            generator: None,
            unsaved: files::unsaved_work(saves),
            discarding: None,
            discard_error: None,
            size: Size { columns: 20, rows: 15 },
            path: String::new(),
        }
    }

    fn ask_before_discarding(&mut self, ui: &mut Ui) {
        if let Some(discard_error) = &self.discard_error {
            ui.label(Face::SansBold.text(discard_error.to_string(), 15.0, ALERT));
        }
        let Some(place) = self.discarding.take() else { return };
        let warning = format!("The unsaved work on {} would be gone for good.", self.unsaved[place].name);
        match confirm(ui, "Discard this work?", &[warning], ["Discard it", "Keep it"]) {
            Some(Answer::Confirm) => self.discard_error = self.unsaved.remove(place).discard().err(),
            Some(Answer::Cancel) => {}
            None => self.discarding = Some(place),
        }
    }

    fn controls(&mut self, ui: &mut Ui, content: &Arc<Content>) -> Option<ScreenRequest> {
        if let Some(generator) = &mut self.generator {
            let answer = generator.controls(ui, content)?;
            return self
                .generator
                .take()?
                .finished()
                .filter(|_| matches!(answer, Answer::Confirm))
                .map(|made| ScreenRequest::EditRegion(RegionSource::New(made.0)));
        }
        heading(ui, "The GM's workshop");
        caption(ui, "The map that you have");
        remark(
            ui,
            "A region (.ron), a Text Mapper map (.txt, or in an Obsidian .md note), a sheet with a column of terrain, or a map from Worldographer, Hexfriend or Perilous Shores. An imported file is never written to.",
        );
        let mut work =
            path_line(ui, &mut self.path, "Where the map is", "Open", FileDialogKind::Open).map(RegionSource::File);
        caption(ui, "Or a new one");
        if wide_button(
            ui,
            Button {
                brief: "Land, rivers, towns and roads, from a seed",
                icon: Some("compass"),
                key: Some(Key::R),
                ..Button::new("From the generator")
            },
        ) {
            self.generator = Some(RegionGenerator::for_gm(crate::cli::fresh_seed(), content));
        }
        let has_a_size = parsed_field(ui, "Columns and rows", &mut self.size);
        let [empty, copy] = buttons(
            ui,
            [
                Button { brief: "to draw or trace", disabled: !has_a_size, ..Button::new("Blank") },
                Button { brief: "a copy, to learn from", ..Button::new("The Harrow Marches") },
            ],
        );
        let new = empty
            .then(|| blank_region(self.size, content).map(Arc::new))
            .or(copy.then(|| files::shipped_map(content).ok().map(|map| map.region)));
        if !self.unsaved.is_empty() {
            caption(ui, "Unsaved work");
        }
        let rows = self
            .unsaved
            .iter()
            .enumerate()
            .flat_map(|(place, unsaved)| {
                ui.horizontal(|ui| {
                    let taken = Button { icon: Some("quill-ink"), ..Button::new(&unsaved.name) }
                        .pressed(ui, vec2(ui.available_width() - 92.0, 34.0));
                    (Button::new("Discard").pressed(ui, vec2(84.0, 34.0)) || taken).then_some((place, taken))
                })
                .inner
            })
            .last();
        match rows {
            Some((place, true)) => work = Some(RegionSource::Unsaved(self.unsaved.remove(place))),
            Some((place, false)) => self.discarding = Some(place),
            None => {}
        }
        self.ask_before_discarding(ui);
        ui.add_space(8.0);
        work.or(new.flatten().map(RegionSource::New))
            .map(ScreenRequest::EditRegion)
            .or(back_button(ui).then_some(ScreenRequest::Leave))
    }
}
