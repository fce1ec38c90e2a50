//! Tooltips, placed so that they do not cover their subject.

use bevy_egui::egui::{Align, Align2, Area, Context, Id, Order, Painter, Pos2, Rect, Ui, pos2, vec2};

use super::rule_links;
use crate::gui::theme::{self, Face, GOLD};

const WIDTH: f32 = 262.0;

/// The tooltip is shown at once beside `subject`, on whichever side has room.
pub fn tooltip(ctx: &Context, subject: Rect, contents: impl FnOnce(&mut Ui)) {
    place_tooltip(ctx, subject, subject.center(), ctx.viewport_rect().right() - 40.0, contents);
}

/// The tooltip stays within the map, so that it does not cover the hints over the journal.
pub fn tooltip_away_from(painter: &Painter, subject: Rect, keep_clear: Pos2, contents: impl FnOnce(&mut Ui)) {
    place_tooltip(painter.ctx(), subject, keep_clear, painter.clip_rect().right() - 30.0, contents);
}

fn place_tooltip(ctx: &Context, subject: Rect, keep_clear: Pos2, right_edge: f32, contents: impl FnOnce(&mut Ui)) {
    let screen = ctx.viewport_rect();
    let low = subject.center().y > screen.center().y;
    let (pivot, at) = if subject.bottom() > screen.bottom() - 130.0 {
        (Align2::CENTER_BOTTOM, subject.center_top() - vec2(0.0, 8.0))
    } else if subject.top() < 44.0 {
        (Align2::LEFT_TOP, subject.left_bottom() + vec2(0.0, 12.0))
    } else if subject.right() + WIDTH > right_edge && keep_clear.x < subject.center().x - 1.0 {
        // Neither side has room, so the tooltip goes above or below.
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
    tooltip_at(ctx, (pivot, at), contents);
}

pub fn tooltip_at(ctx: &Context, (pivot, at): (Align2, Pos2), contents: impl FnOnce(&mut Ui)) {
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
                if let Some(rule) = rule_links::rule_pointed_at(ctx) {
                    ui.label(Face::Sans.text(format!("F1: {rule}"), 13.0, GOLD));
                }
            });
        });
}

pub fn tooltip_title(ui: &mut Ui, title: &str) {
    rule_links::point_at(ui.ctx(), title);
    ui.label(Face::Bold.text(title, 18.0, GOLD));
}
