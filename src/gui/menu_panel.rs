//! The layout of the screens before play: a panel of choices on the left, and a page beside it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::{
    file_errors::LastFileError,
    frame::RootUi,
    requests::ScreenRequest,
    theme::{self, ALERT, Face, PARCHMENT},
    widgets::{
        button::{Button, wide_button},
        pictures,
    },
};
use crate::source::FileError;

#[derive(SystemParam)]
pub struct MenuPanel<'w> {
    pub ui: ResMut<'w, RootUi>,
    last_error: Res<'w, LastFileError>,
    requests: MessageWriter<'w, ScreenRequest>,
}

impl MenuPanel<'_> {
    /// Sends the request that `choices` returns.
    pub fn show(&mut self, row_gap: f32, choices: impl FnOnce(&mut Ui) -> Option<ScreenRequest>) {
        self.show_under(|_| {}, row_gap, choices);
    }

    /// The last file error is shown between the banner and the choices.
    pub fn show_under(
        &mut self,
        banner: impl FnOnce(&mut Ui),
        row_gap: f32,
        choices: impl FnOnce(&mut Ui) -> Option<ScreenRequest>,
    ) {
        let error = self.last_error.0.as_ref();
        let contents = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = row_gap;
            banner(ui);
            error.and_then(|error| show_error(ui, error)).or_else(|| choices(ui))
        };
        let request = Panel::left("title")
            .exact_size(440.0)
            .resizable(false)
            .show_separator_line(false)
            .frame(theme::panel().inner_margin(Margin::symmetric(36, 24)))
            .show(&mut self.ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner);
        self.requests.write_batch(request.inner);
    }
}

fn show_error(ui: &mut Ui, error: &FileError) -> Option<ScreenRequest> {
    ui.label(Face::SansBold.text(error.to_string(), 16.0, ALERT));
    let earlier = error.earlier_save()?;
    let button =
        Button { icon: Some("anticlockwise-rotation"), highlighted: true, ..Button::new("Open the save before it") };
    wide_button(ui, button).then(|| ScreenRequest::OpenFile(earlier.into()))
}

pub fn title_picture(ui: &mut Ui) {
    on_paper(ui, |ui| pictures::title_art(ui.painter(), ui.max_rect().shrink(20.0)));
}

pub fn on_paper(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().frame(Frame::new().fill(PARCHMENT)).show(ui, |ui| {
        let area = ui.max_rect();
        contents(ui);
        pictures::paper_grain(ui.painter(), area, area.min, 1.0);
    });
}
