//! This module holds the region that the workshop edits and the table runs. It saves the region, and keeps a draft of
//! unsaved work.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Response, Shape, Stroke, Ui},
};

use super::{key_readings::KeyReadings, region_files::RegionFiles};
use crate::{
    english::capitalised,
    files::{self, Consent, Outcome, RegionFile, Unknown},
    gui::{
        frame::{FrameSystems, RootUi},
        map::{camera::MapCamera, land_layer::LandLayer, region_layer},
        screen::{Screen, region_is_shown},
        theme::RED,
        widgets::{fonts::Fonts, pictures::paper_grain},
    },
    region::HexNumber,
    report::Report,
    source::FileError,
    workshop::Draft,
};

/// Unsaved work is kept after a pause of this many seconds, and no later than `LONGEST_WAIT` after it was last kept.
const PAUSE: f64 = 1.0;
const LONGEST_WAIT: f64 = 10.0;

#[derive(Resource)]
pub struct RegionEditor {
    pub draft: Draft,
    pub files: RegionFiles,
    /// This lists what the reader of the region's file left out or guessed.
    pub import_report: Report,
    pub unknown_words: Unknown,
    pub keys: KeyReadings,
    pub camera: MapCamera,
    land: LandLayer,
    pub selected: HexNumber,
    pub notice: Option<String>,
    /// Text has come from a file, and the fonts may not cover it yet.
    pub needs_fonts: bool,
    /// While this is false, the next frame fits the camera to the region.
    pub is_framed: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (dismiss_notice, keep_draft).chain().in_set(FrameSystems::BeforeScreen),
            cover_new_text.in_set(FrameSystems::Finish),
        )
            .run_if(region_is_shown),
    );
}

fn dismiss_notice(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>) {
    editor.notice.take_if(|_| ui.input(|input| input.pointer.any_pressed()));
}

fn keep_draft(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>) {
    editor.keep_draft_when_due(ui.ctx());
}

fn cover_new_text(mut editor: ResMut<RegionEditor>, mut fonts: ResMut<Fonts>) {
    if std::mem::take(&mut editor.needs_fonts) {
        fonts.cover(editor.draft.region().words());
    }
}

impl RegionEditor {
    pub(super) fn new(draft: Draft, files: RegionFiles) -> Self {
        Self {
            camera: MapCamera::new(draft.region()),
            land: LandLayer::default(),
            selected: draft.region().start,
            draft,
            files,
            import_report: Report::default(),
            unknown_words: Unknown::default(),
            keys: KeyReadings::default(),
            notice: None,
            needs_fonts: false,
            is_framed: false,
        }
    }

    pub fn go_to(&mut self, at: HexNumber) {
        self.selected = at;
        self.camera.look_at(at);
    }

    /// Shows the error as a notice, or clears the notice if there is none.
    pub fn report(&mut self, outcome: Result<(), impl ToString>) {
        self.notice = outcome.err().map(|cause| capitalised(&cause.to_string()));
    }

    /// Returns the hexes in view.
    pub fn draw_background(
        &mut self,
        ui: &Ui,
        response: &Response,
        is_drawing: bool,
        screen: Screen,
    ) -> Vec<HexNumber> {
        let region = self.draft.region();
        let painter = ui.painter_at(response.rect);
        self.camera.refit(region);
        self.camera.area = response.rect;
        if !std::mem::replace(&mut self.is_framed, true) {
            self.camera.show_all();
            if self.camera.zoom < 0.45 || screen == Screen::Table {
                self.camera.zoom = 0.8;
                self.camera.look_at(self.selected);
            }
        }
        self.camera.handle_input(ui, response, is_drawing);
        let page = self.camera.page();
        let hexes: Vec<_> = self.camera.hexes_in_view().filter(|&at| region.ground.get(at).is_some()).collect();
        let country = (&**region, &**self.draft.content());
        self.land.show(ui.ctx(), &country, self.draft.revision(), &self.camera);
        paper_grain(&painter, response.rect, page.origin(), self.camera.zoom);
        if let Some(picture) = region.picture.as_ref().filter(|picture| picture.is_the_map || screen != Screen::Table) {
            region_layer::picture(&painter, &page, picture, None, if picture.is_the_map { 1.0 } else { 0.55 });
            for &at in &hexes {
                _ = painter.add(Shape::closed_line(page.outline(at, 1.0), Stroke::new(1.0, RED.gamma_multiply(0.5))));
            }
            region_layer::ways_and_sites(&painter, &page, &country, &hexes);
        }
        hexes
    }

    pub fn has_changes(&self) -> bool {
        self.files.saved != Some(self.draft.state())
    }

    pub fn save_status(&self) -> String {
        let file = self.files.region().and_then(Path::file_name).map(|name| name.to_string_lossy());
        file.map_or("not saved yet".into(), |name| {
            format!("{name}{}", if self.has_changes() { ", with changes" } else { "" })
        })
    }

    pub fn save(&mut self, under_another_name: bool) {
        match self.files.region.clone().filter(|_| !under_another_name) {
            Some(file) => {
                if let Err(error) = self.save_to(file, Consent::NotAsked) {
                    self.report(Err(error));
                }
            }
            None => {
                self.files.save_as_form = Some((
                    self.files.suggested_path(&self.draft.region().name).with_extension("ron").display().to_string(),
                    String::new(),
                ))
            }
        }
    }

    pub fn save_as(&mut self, path: PathBuf) -> Result<(), FileError> {
        let path = if path.extension().is_none() { path.with_extension("ron") } else { path };
        let path = std::path::absolute(&path).unwrap_or(path);
        let own = self.files.region.clone().filter(|file| file.path == path);
        self.files
            .imported
            .iter()
            .chain(self.keys.by_path.keys())
            .try_for_each(|source| files::refuse_to_overwrite(source, &path))?;
        self.save_to(own.unwrap_or(RegionFile::unread(path)), Consent::NotAsked)
    }

    pub fn save_to(&mut self, mut file: RegionFile, consent: Consent) -> Result<(), FileError> {
        let outcome = file.save(self.draft.region(), self.draft.base(), consent)?;
        if outcome == Outcome::NotWritten {
            self.files.conflicting_file = Some(file);
            return Ok(());
        }
        self.notice = outcome.notice(&file.path);
        self.files.keeper.forget();
        self.files.sources.push(file.path.clone());
        self.files.region = Some(file);
        self.files.saved = Some(self.draft.state());
        self.files.kept.0 = self.draft.revision();
        self.files.times_saved += 1;
        Ok(())
    }

    fn keep_draft_when_due(&mut self, ctx: &Context) {
        let revision = self.draft.revision();
        let now = ctx.input(|input| input.time);
        let files = &mut self.files;
        if files.seen.0 != revision {
            files.seen = (revision, now);
        }
        if files.kept.0 == revision {
            files.kept.1 = now;
        } else if now - files.seen.1 >= PAUSE || now - files.kept.1 >= LONGEST_WAIT {
            self.keep_draft_now();
        } else {
            ctx.request_repaint_after(Duration::from_secs_f64(PAUSE));
        }
    }

    fn keep_draft_now(&mut self) {
        if std::mem::replace(&mut self.files.kept.0, self.draft.revision()) == self.draft.revision() {
            return;
        }
        if self.has_changes() {
            self.files.keeper.keep(
                self.draft.region().clone(),
                self.draft.content().clone(),
                self.files.region().map(Path::to_owned),
            );
        } else {
            self.files.keeper.forget();
        }
    }
}

/// Unsaved work is kept as a draft, so leaving needs no question.
impl Drop for RegionEditor {
    fn drop(&mut self) {
        self.keep_draft_now();
    }
}
