//! The panels that frame a screen.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui, vec2};

use crate::gui::theme;

pub fn docked(panel: Panel, size: f32) -> Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(theme::panel())
}

pub fn scrolled(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(&name).auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 8.0);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.push_id(name, contents);
    });
}

/// The footer has room for one row of buttons.
pub fn footer<R>(ui: &mut Ui, name: &'static str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO });
    docked(Panel::bottom(name), 40.0).frame(frame).show(ui, contents).inner
}
