//! Buttons, tooltips and lettering.

use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, CursorIcon, Id, Key, Layout, Order, Painter, Pos2, Rect, Response, Sense,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{
    asking,
    input::{in_place_of, is_pointed_at, pressed},
    pictures::{clearing, icon},
    theme::{self, CARD, CARD_LIT, EMBER, FAINT, Face, GOLD, INK, MUTED, PARCHMENT, RULE},
};
use crate::game::Preview;

/// One line of text, cut short with an ellipsis if it must be. Returns where it went.
pub fn line(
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

/// Lettering on the map, in a clearing of the drawing.
pub fn lettering(painter: &Painter, top: Pos2, text: &str, (face, size, colour): (Face, f32, Color32), width: f32) {
    let mut job = LayoutJob::simple(text.into(), face.at(size), Color32::PLACEHOLDER, width);
    job.halign = Align::Center;
    job.wrap.max_rows = 2;
    for section in &mut job.sections {
        section.format.line_height = Some(size.round());
    }
    let galley = painter.layout_job(job);
    for row in &galley.rows {
        let row = row.rect().translate(top.to_vec2());
        clearing(painter, row.expand2(vec2(6.0 + row.width() * 0.05, size * 0.3)));
    }
    painter.galley(top, galley, colour);
}

pub fn focus_ring(painter: &Painter, rect: Rect) {
    painter.rect_stroke(rect, 6, Stroke::new(2.5, PARCHMENT), StrokeKind::Inside);
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(Face::Display.text(text, 22.0, GOLD));
}

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(Face::Display.text(text, 18.0, GOLD));
}

/// A button narrower than this sets its icon and title smaller.
const NARROW: f32 = 116.0;

#[derive(Default)]
pub struct Button<'a> {
    pub title: &'a str,
    /// A second line, in smaller type.
    pub brief: &'a str,
    pub icon: Option<&'a str>,
    pub key: Option<Key>,
    pub disabled: bool,
    /// The one that is chosen, or most likely wanted.
    pub lit: bool,
}

impl<'a> Button<'a> {
    pub fn new(title: &'a str) -> Self {
        Self { title, ..Self::default() }
    }

    /// The width at which nothing is cut short.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let text = width_of(ui, self.title, Face::Bold, 17.0).max(width_of(ui, self.brief, Face::Sans, 14.0));
        (text + 22.0 + self.icon.map_or(0.0, |_| 30.0) + self.key.map_or(0.0, |_| 8.0)).max(NARROW)
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        asking::link(&response, self.title);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.title));
        let hovered = is_pointed_at(&response) && !self.disabled;
        let painter = ui.painter();
        let edge = if hovered || self.lit && !self.disabled { GOLD } else { RULE };
        painter.rect(rect, 6, if hovered { CARD_LIT } else { CARD }, Stroke::new(1.0, edge), StrokeKind::Inside);
        // The one that is lit has a bar too, so that it is not told by colour alone.
        if self.lit && !self.disabled {
            painter.hline(rect.x_range().shrink(7.0), rect.bottom() - 2.0, Stroke::new(2.0, GOLD));
        }
        if response.has_focus() {
            focus_ring(painter, rect);
        }
        let (accent, strong, weak) = if self.disabled { (FAINT, FAINT, FAINT) } else { (GOLD, PARCHMENT, MUTED) };
        let cramped = size.x < NARROW && self.icon.is_some();
        let mut left = rect.left() + if cramped { 6.0 } else { 10.0 };
        if let Some(name) = self.icon {
            let side = if cramped { 19.0 } else { 24.0 };
            icon(painter, name, pos2(left + side / 2.0, rect.center().y), side, accent);
            left += side + if cramped { 4.0 } else { 7.0 };
        }
        let (room, middle) = (rect.right() - left - 4.0, rect.center().y);
        let fits = |&size: &f32| width_of(ui, self.title, Face::Bold, size) <= room;
        let title =
            (Face::Bold, [17.0, 15.0, 14.0].into_iter().skip(cramped.into()).find(fits).unwrap_or(13.0), strong);
        if self.brief.is_empty() {
            line(painter, pos2(left, middle), Align2::LEFT_CENTER, self.title, title, room);
        } else {
            line(painter, pos2(left, middle - 8.0), Align2::LEFT_CENTER, self.title, title, room);
            line(painter, pos2(left, middle + 11.0), Align2::LEFT_CENTER, self.brief, (Face::Sans, 14.0, weak), room);
        }
        if let Some(key) = self.key {
            line(
                painter,
                rect.right_top() + vec2(-5.0, 1.0),
                Align2::RIGHT_TOP,
                in_place_of(ui.ctx(), key).symbol_or_name(),
                (Face::Sans, 12.0, weak),
                64.0,
            );
        }
        if hovered { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// By the mouse or by its key.
    pub fn is_pressed(&self, ui: &Ui, response: &Response) -> bool {
        response.clicked() || self.key.is_some_and(|key| pressed(ui, key))
    }

    pub fn pressed(&self, ui: &mut Ui, size: Vec2) -> bool {
        let response = self.show(ui, size);
        self.is_pressed(ui, &response) && !self.disabled
    }
}

/// Shown at once beside `subject`, on whichever side has room.
pub fn tooltip(ctx: &Context, subject: Rect, contents: impl FnOnce(&mut Ui)) {
    place_a_tooltip(ctx, subject, subject.center(), ctx.viewport_rect().right() - 40.0, contents);
}

/// For something on a map. It keeps off the journal, where the hints are.
pub fn tooltip_away_from(painter: &Painter, subject: Rect, keep_clear: Pos2, contents: impl FnOnce(&mut Ui)) {
    place_a_tooltip(painter.ctx(), subject, keep_clear, painter.clip_rect().right() - 30.0, contents);
}

fn place_a_tooltip(ctx: &Context, subject: Rect, keep_clear: Pos2, right_edge: f32, contents: impl FnOnce(&mut Ui)) {
    const WIDTH: f32 = 262.0;
    let screen = ctx.viewport_rect();
    let low = subject.center().y > screen.center().y;
    let (pivot, at) = if subject.bottom() > screen.bottom() - 130.0 {
        (Align2::CENTER_BOTTOM, subject.center_top() - vec2(0.0, 8.0))
    } else if subject.top() < 44.0 {
        (Align2::LEFT_TOP, subject.left_bottom() + vec2(0.0, 12.0))
    } else if subject.right() + WIDTH > right_edge && keep_clear.x < subject.center().x - 1.0 {
        // Neither side will do.
        let is_above = keep_clear.y >= subject.center().y && subject.top() > 170.0;
        if is_above {
            (Align2::RIGHT_BOTTOM, pos2(right_edge + 24.0, subject.top()))
        } else {
            (Align2::RIGHT_TOP, pos2(right_edge + 24.0, subject.bottom()))
        }
    } else {
        let leftward = subject.right() + WIDTH > right_edge
            || keep_clear.x > subject.center().x + 1.0 && subject.left() > WIDTH + 40.0;
        let (across, x) =
            if leftward { (Align::Max, subject.left() - 8.0) } else { (Align::Min, subject.right() + 8.0) };
        (
            Align2([across, if low { Align::Center } else { Align::Min }]),
            pos2(x, if low { subject.center().y } else { subject.top() }),
        )
    };
    Area::new(Id::new("tooltip"))
        .order(Order::Tooltip)
        .interactable(false)
        .fade_in(false)
        .pivot(pivot)
        .fixed_pos(at)
        .show(ctx, |ui| {
            theme::card().inner_margin(12).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 3.0;
                contents(ui);
                if let Some(rule) = asking::rule_pointed_at(ctx) {
                    ui.label(Face::Sans.text(format!("F1: {rule}"), 13.0, GOLD));
                }
            });
        });
}

pub fn tip_title(ui: &mut Ui, title: &str) {
    asking::point_at(ui.ctx(), title);
    ui.label(Face::Bold.text(title, 18.0, GOLD));
}

pub fn figure(ui: &mut Ui, name: &str, value: &str) {
    asking::mention(ui.ctx(), name);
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

/// A command's cost and odds, or why it cannot be given.
pub fn explain(ui: &mut Ui, preview: &Preview, refusal: Option<&impl ToString>) {
    if !preview.about.is_empty() {
        ui.label(Face::Prose.text(&preview.about, 15.0, PARCHMENT));
    }
    if let Some(refusal) = refusal {
        ui.label(Face::SansBold.text(refusal.to_string(), 15.0, EMBER));
        return;
    }
    for (name, value) in &preview.figures {
        figure(ui, name, value);
    }
    for reason in &preview.reasons {
        remark(ui, reason);
    }
}
