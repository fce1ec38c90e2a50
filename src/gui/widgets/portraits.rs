//! Portraits and whole figures, and the form that changes how someone looks.

use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    emath::TSTransform, epaint::RectShape, pos2, vec2,
};
use strum::VariantArray;

use super::{artwork, button::Button, fields::column_width, pictures::WHOLE, text::paint_line};
use crate::{
    art::figures::{Figure, Person, Portrait},
    content::{Looks, LooksPart},
    gui::theme::{Face, INK, MUTED, PARCHMENT},
};

/// A portrait that is drawn with this tint is of someone who is gone.
pub const FADED: Color32 = Color32::from_gray(110);

pub fn paint_portrait(painter: &Painter, place: Option<Id>, figure: Figure, square: Rect, tint: Color32) {
    let corner = (square.width() / 9.0).min(8.0);
    painter.rect_filled(square, corner, PARCHMENT * tint);
    if let Some(render) =
        artwork::render(painter.ctx(), place, &Portrait(figure).into(), square.width() / Portrait::SIDE)
    {
        painter.add(RectShape::filled(square, corner, tint).with_texture(render.texture.id(), WHOLE));
    }
    painter.rect_stroke(square, corner, Stroke::new(1.0, INK), StrokeKind::Inside);
}

pub fn portrait(ui: &mut Ui, figure: Figure, side: f32) {
    let (square, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_portrait(ui.painter(), Some(response.id), figure, square, Color32::WHITE);
}

/// Shows a portrait, and under it the whole figure in what is left of the height.
pub fn likeness(ui: &mut Ui, figure: Figure, size: Vec2) {
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    let square = Rect::from_min_size(area.min, Vec2::splat(size.x));
    paint_portrait(ui.painter(), Some(response.id), figure.clone(), square, Color32::WHITE);
    let below = area.with_min_y(square.bottom() + 6.0);
    ui.painter().rect_filled(below, 8, PARCHMENT);
    let bounds = figure.bounds();
    let scale = (below.shrink(12.0).size() / bounds.size().max(vec2(64.0, 80.0))).min_elem();
    let feet = pos2(below.center().x - bounds.center().x * scale, below.center().y - bounds.center().y * scale);
    artwork::paint(ui.painter(), Some(response.id.with("figure")), figure, TSTransform::new(feet.to_vec2(), scale));
}

/// Gives new looks if the player has changed any part.
pub fn looks_form(ui: &mut Ui, person: &Person, across: usize) -> Option<Looks> {
    let looks = person.looks;
    let width = column_width(ui, across);
    let mut changed = None;
    for row in LooksPart::VARIANTS.chunks(across) {
        ui.horizontal(|ui| {
            for &part in row {
                let mut step = |ui: &mut Ui, title, name, by| {
                    let response = Button::new(title).show(ui, vec2(30.0, 30.0));
                    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{name} {part}")));
                    changed = changed.or(response.clicked().then(|| looks.with(part, looks.of(part) + by)));
                };
                step(ui, "‹", "Earlier", part.choices() - 1);
                let label = vec2(width - 60.0 - 2.0 * ui.spacing().item_spacing.x, 30.0);
                let (label, _) = ui.allocate_exact_size(label, Sense::hover());
                let text = format!("{part} {}", looks.of(part) + 1);
                paint_line(
                    ui.painter(),
                    label.center(),
                    Align2::CENTER_CENTER,
                    &text,
                    (Face::SansBold, 15.0, MUTED),
                    label.width(),
                );
                step(ui, "›", "Next", 1);
            }
        });
    }
    changed
}
