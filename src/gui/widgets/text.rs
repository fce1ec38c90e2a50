//! Lines of text, headings and labels on the map.

use bevy_egui::egui::Galley;
use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Painter, Pos2, Rect, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use std::sync::Arc;

use super::{pictures::label_backdrop, rule_links};
use crate::{
    game::describe::Preview,
    gui::theme::{ALERT, Face, GOLD, INK, MUTED, PARCHMENT},
};

/// Draws one line of text, cut short with an ellipsis if it must be. Returns where it went.
pub fn paint_line(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    (face, size, colour): (Face, f32, Color32),
    width: f32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.into(), face.at(size), colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(job);
    let place = anchor.anchor_size(at, galley.size());
    painter.galley(place.min, galley, colour);
    place
}

pub fn width_of(ui: &Ui, text: &str, face: Face, size: f32) -> f32 {
    ui.painter().layout_no_wrap(text.into(), face.at(size), INK).size().x
}

/// The text is centred, in two rows at most.
pub fn label_layout(painter: &Painter, text: &str, (face, size): (Face, f32), width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.into(), face.at(size), Color32::PLACEHOLDER, width);
    job.halign = Align::Center;
    job.wrap.max_rows = 2;
    for section in &mut job.sections {
        section.format.line_height = Some(size.round());
    }
    painter.layout_job(job)
}

/// The map's drawing is cleared from behind the text.
pub fn paint_label(painter: &Painter, top: Pos2, galley: Arc<Galley>, colour: Color32) {
    for row in &galley.rows {
        let row = row.rect().translate(top.to_vec2());
        label_backdrop(painter, row.expand2(vec2(6.0 + row.width() * 0.05, row.height() * 0.3)));
    }
    painter.galley(top, galley, colour);
}

pub fn map_label(painter: &Painter, top: Pos2, text: &str, (face, size, colour): (Face, f32, Color32), width: f32) {
    paint_label(painter, top, label_layout(painter, text, (face, size), width), colour);
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(Face::Display.text(text, 22.0, GOLD));
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(Face::Display.text(text, 18.0, GOLD));
}

pub fn key_value_row(ui: &mut Ui, name: &str, value: &str) {
    rule_links::mention(ui.ctx(), name);
    ui.horizontal(|ui| {
        ui.label(Face::Sans.text(name, 16.0, MUTED));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(Face::SansBold.text(value, 16.0, PARCHMENT))
        });
    });
}

pub fn remark(ui: &mut Ui, text: &str) {
    if !text.is_empty() {
        ui.label(Face::Italic.text(text, 14.0, MUTED));
    }
}

/// Shows a command's cost and odds, or why it cannot be given.
pub fn command_details(ui: &mut Ui, preview: &Preview, refusal: Option<&impl ToString>) {
    if !preview.about.is_empty() {
        ui.label(Face::Prose.text(&preview.about, 15.0, PARCHMENT));
    }
    if let Some(refusal) = refusal {
        ui.label(Face::SansBold.text(refusal.to_string(), 15.0, ALERT));
        return;
    }
    for (name, value) in &preview.figures {
        key_value_row(ui, name, value);
    }
    for reason in &preview.reasons {
        remark(ui, reason);
    }
}
