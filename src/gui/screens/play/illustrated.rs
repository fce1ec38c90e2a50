//! A picture in place of the map, with a card under it.

use bevy_egui::egui::{Align2, Area, Frame, Id, Margin, Rect, ScrollArea, Sense, Stroke, Ui};

use crate::{
    art::scene::ScenePicture,
    gui::{
        theme::{GOLD, PANEL},
        widgets::{artwork, pictures::paper_grain},
    },
};

/// Longer lines of text would be hard to read.
const WIDEST_TEXT: f32 = 960.0;
const LEAST_PICTURE: f32 = 130.0;

/// Shows a card along the foot of an area, no higher than `tallest`. It gives the room that is left above the card.
pub fn card<R>(ui: &Ui, area: Rect, tallest: f32, contents: impl FnOnce(&mut Ui) -> R) -> (Rect, R) {
    let across = ((area.width() - WIDEST_TEXT) / 2.0).clamp(16.0, 120.0);
    let frame = Frame::new().fill(PANEL).inner_margin(Margin::symmetric(across as i8, 12));
    let card = Area::new(Id::new("card"))
        .fade_in(false)
        .constrain(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom());
    let shown = card.default_height(tallest).show(ui.ctx(), |ui| {
        let inner = frame.show(ui, |ui| {
            ui.set_width(area.width() - 2.0 * across.floor());
            let height = tallest - 24.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents).inner
        });
        ui.painter().hline(area.x_range(), inner.response.rect.top(), Stroke::new(2.0, GOLD));
        (inner.response.rect.height(), inner.inner)
    });
    // The card is placed by the height that it had in the frame before.
    let id = Id::new("the card's height");
    let (height, inner) = shown.inner;
    if ui.data(|data| data.get_temp(id)) != Some(height) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("a card has changed its height");
    }
    (area.with_max_y(area.bottom() - height), inner)
}

/// Covers the map. `paint` is given the `Ui` of the cover.
pub fn cover<R>(ui: &Ui, area: Rect, paint: impl FnOnce(&mut Ui) -> R) -> R {
    let cover =
        Area::new(Id::new("cover")).fade_in(false).constrain(false).fixed_pos(area.min).default_size(area.size());
    let contents = |ui: &mut Ui| {
        ui.set_min_size(area.size());
        ui.set_max_size(area.size());
        paint(ui)
    };
    cover.show(ui.ctx(), contents).inner
}

/// Gives what `contents` does, and whether the picture was clicked.
pub fn show<R>(ui: &Ui, area: Rect, picture: ScenePicture, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let (above, inner) = card(ui, area, area.height() - LEAST_PICTURE, contents);
    let is_clicked = cover(ui, above, |ui| {
        let painter = ui.painter_at(above);
        artwork::scene(&painter, Id::new("illustration"), picture, above);
        paper_grain(&painter, above, above.min, 1.0);
        ui.interact(above, Id::new("illustration"), Sense::CLICK).clicked()
    });
    (inner, is_clicked)
}
