//! Rows of choices, numbers and sliders.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align2, DragValue, EventFilter, Key, Sense, Stroke, TextEdit, Ui, WidgetInfo, WidgetType, emath::Numeric, pos2,
    vec2,
};

use super::{
    button::{Button, focus_ring},
    text::paint_line,
};
use crate::gui::theme::{Face, GOLD, INSET, MUTED, PARCHMENT};

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(Face::SansBold.text(text, 15.0, MUTED));
}

/// Shows equal buttons in rows, and highlights the one for `value`. Returns whether one was pressed.
pub fn choice_buttons<T: PartialEq + Clone>(
    ui: &mut Ui,
    across: usize,
    height: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / across as f32 - gap - 0.1, height);
    let mut pressed = false;
    for row in choices.into_iter().collect::<Vec<_>>().chunks(across) {
        ui.horizontal(|ui| {
            for (choice, title) in row {
                if (Button { highlighted: choice == value, ..Button::new(title) }).pressed(ui, size) {
                    *value = choice.clone();
                    pressed = true;
                }
            }
        });
    }
    pressed
}

/// The number can be typed or dragged.
pub fn number<T: Numeric>(ui: &mut Ui, value: &mut T, range: RangeInclusive<T>, width: f32) -> bool {
    ui.add_sized(vec2(width, 28.0), DragValue::new(value).range(range).speed(0.1).update_while_editing(false)).changed()
}

/// Returns whether the text was sent, by the button or by Enter.
pub fn text_with_button(ui: &mut Ui, text: &mut String, hint: &str, button: Button) -> bool {
    ui.horizontal(|ui| {
        let field = TextEdit::singleline(text)
            .hint_text(Face::Italic.text(hint, 16.0, MUTED))
            .char_limit(crate::game::LONGEST_WRITING)
            .margin(7);
        let field = ui.add(field.desired_width(ui.available_width() - 106.0));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        button.pressed(ui, vec2(ui.available_width(), 35.0)) || entered && !button.disabled
    })
    .inner
}

/// The value runs from 0 to 100.
pub fn slider(ui: &mut Ui, name: &str, value: &mut u8) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, name));
    let from = row.left() + 104.0;
    let to = row.right() - 44.0;
    let middle = row.center().y;
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = ((pointer.x - from) / (to - from) * 100.0).round().clamp(0.0, 100.0) as u8;
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let step = ui
            .input(|input| i8::from(input.key_pressed(Key::ArrowRight)) - i8::from(input.key_pressed(Key::ArrowLeft)));
        *value = value.saturating_add_signed(5 * step).min(100);
        focus_ring(ui.painter(), row.expand2(vec2(4.0, 0.0)));
    }
    let painter = ui.painter();
    let knob = pos2(from + (to - from) * f32::from(*value) / 100.0, middle);
    paint_line(painter, row.left_center(), Align2::LEFT_CENTER, name, (Face::SansBold, 15.0, MUTED), 96.0);
    paint_line(
        painter,
        row.right_center(),
        Align2::RIGHT_CENTER,
        &value.to_string(),
        (Face::SansBold, 15.0, PARCHMENT),
        36.0,
    );
    painter.hline(from..=to, middle, Stroke::new(6.0, INSET));
    painter.hline(from..=knob.x, middle, Stroke::new(6.0, GOLD.gamma_multiply(0.6)));
    painter.circle_filled(knob, if response.hovered() { 9.0 } else { 8.0 }, GOLD);
}
