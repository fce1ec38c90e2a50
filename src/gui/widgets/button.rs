//! The button that every screen uses.

use bevy_egui::egui::{
    Align2, CursorIcon, Key, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::{
    input::{bound_key, bound_key_pressed, is_pointed_at},
    pictures::icon,
    rule_links,
    text::{paint_line, width_of},
};
use crate::gui::theme::{BORDER, CARD, CARD_HOVERED, FAINT, Face, GOLD, MUTED, PARCHMENT};

/// A button narrower than this sets its icon and title smaller.
const NARROW: f32 = 116.0;

#[derive(Default)]
pub struct Button<'a> {
    pub title: &'a str,
    /// This is a second line, in smaller type.
    pub brief: &'a str,
    pub icon: Option<&'a str>,
    pub key: Option<Key>,
    pub disabled: bool,
    /// A button is highlighted if it is the chosen one, or the one most likely wanted.
    pub highlighted: bool,
}

impl<'a> Button<'a> {
    pub fn new(title: &'a str) -> Self {
        Self { title, ..Self::default() }
    }

    /// Returns the width at which nothing is cut short.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let text = width_of(ui, self.title, Face::Bold, 17.0).max(width_of(ui, self.brief, Face::Sans, 14.0));
        (text + 22.0 + self.icon.map_or(0.0, |_| 30.0) + self.key.map_or(0.0, |_| 8.0)).max(NARROW)
    }

    pub fn show(&self, ui: &mut Ui, size: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        rule_links::link(&response, self.title);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.title));
        let hovered = is_pointed_at(&response) && !self.disabled;
        let painter = ui.painter();
        let edge = if hovered || self.highlighted && !self.disabled { GOLD } else { BORDER };
        painter.rect(rect, 6, if hovered { CARD_HOVERED } else { CARD }, Stroke::new(1.0, edge), StrokeKind::Inside);
        // A highlighted button also has a bar, so that it is not marked by colour alone.
        if self.highlighted && !self.disabled {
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
        let room = rect.right() - left - 4.0;
        let middle = rect.center().y;
        let fits = |&size: &f32| width_of(ui, self.title, Face::Bold, size) <= room;
        let title =
            (Face::Bold, [17.0, 15.0, 14.0].into_iter().skip(cramped.into()).find(fits).unwrap_or(13.0), strong);
        if self.brief.is_empty() {
            paint_line(painter, pos2(left, middle), Align2::LEFT_CENTER, self.title, title, room);
        } else {
            paint_line(painter, pos2(left, middle - 8.0), Align2::LEFT_CENTER, self.title, title, room);
            paint_line(
                painter,
                pos2(left, middle + 11.0),
                Align2::LEFT_CENTER,
                self.brief,
                (Face::Sans, 14.0, weak),
                room,
            );
        }
        if let Some(key) = self.key {
            paint_line(
                painter,
                rect.right_top() + vec2(-5.0, 1.0),
                Align2::RIGHT_TOP,
                bound_key(ui.ctx(), key).symbol_or_name(),
                (Face::Sans, 12.0, weak),
                64.0,
            );
        }
        if hovered { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// A click and the button's key both count.
    pub fn is_pressed(&self, ui: &Ui, response: &Response) -> bool {
        response.clicked() || self.key.is_some_and(|key| bound_key_pressed(ui, key))
    }

    pub fn pressed(&self, ui: &mut Ui, size: Vec2) -> bool {
        let response = self.show(ui, size);
        self.is_pressed(ui, &response) && !self.disabled
    }
}

pub fn focus_ring(painter: &Painter, rect: Rect) {
    painter.rect_stroke(rect, 6, Stroke::new(2.5, PARCHMENT), StrokeKind::Inside);
}

/// Shows a button as wide as its panel, and returns whether it was pressed.
pub fn wide_button(ui: &mut Ui, button: Button) -> bool {
    button.pressed(ui, vec2(ui.available_width(), if button.brief.is_empty() { 42.0 } else { 52.0 }))
}

pub fn back_button(ui: &mut Ui) -> bool {
    wide_button(ui, Button { key: Some(Key::Escape), ..Button::new("Back") })
}
