//! The buttons in the corner of a map.

use bevy_egui::egui::{Align2, Area, Id, Key, Ui, vec2};

use super::camera::MapCamera;
use crate::{
    gui::widgets::{button::Button, input::bound_key_pressed},
    region::HexNumber,
};

pub fn zoom_buttons(ui: &Ui, camera: &mut MapCamera, home: HexNumber) {
    let area = camera.area;
    Area::new(Id::new("zoom"))
        .order(bevy_egui::egui::Order::Background)
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(area.right_top() + vec2(-10.0, 10.0))
        .show(ui.ctx(), |buttons| {
            let mut button = |icon, key| {
                Button { icon: Some(icon), ..Button::new("") }.pressed(buttons, vec2(31.0, 31.0))
                    || bound_key_pressed(ui, key)
            };
            if button("zoom-in", Key::Plus) || bound_key_pressed(ui, Key::Equals) {
                camera.zoom_about(area.center(), 1.25);
            }
            if button("zoom-out", Key::Minus) {
                camera.zoom_about(area.center(), 0.8);
            }
            if button("knight-banner", Key::Home) {
                camera.look_at(home);
            }
        });
}
