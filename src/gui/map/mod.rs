//! The inked map: terrain tiles, all that is drawn over them, and the pointer.

pub mod camera;

mod fog;
pub mod keyed;
pub mod march;
pub mod marks;
pub mod pointer;
pub mod sketch;
mod sky;
pub mod tilemap;
mod tiles;

use crate::gui::look::input::{arrows, pointed_hex, pressed};
use bevy_egui::egui::{Align2, Area, Id, Key, Sense, Ui, Vec2, vec2};

use super::{
    look::{marks::paint, pictures, theme::RED, widgets::Button},
    play::Orders,
};
use crate::{
    atlas::ways,
    game::{Mode, View},
    region::HexNumber,
};
use camera::MapCamera;

/// `pinned` is the far hex whose route is on show. Gives the hex that was right-clicked.
pub fn show(
    ui: &mut Ui,
    view: &View,
    (camera, march): (&mut MapCamera, &mut march::March),
    covered: bool,
    pinned: &mut Option<HexNumber>,
    orders: &mut Orders,
) -> Option<HexNumber> {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    camera.frame(area, view.at());
    camera.steer(ui, &response, false);
    let painter = ui.painter_at(area);
    let in_view: Vec<_> =
        view.known_hexes().filter(|&at| area.expand(2.0 * camera.radius()).contains(camera.place(at))).collect();

    sky::season(&painter, view, camera, &in_view);
    fog::edges(&painter, view, camera, &in_view);
    pictures::paper(&painter, area, camera.page().origin(), camera.zoom);
    if let Some(picture) = view.picture() {
        keyed::picture(&painter, &camera.page(), picture, Some(&in_view), 1.0);
    }
    paint(&painter, ways::marks(view, &camera.page(), &in_view), Default::default());
    marks::numbers(&painter, view, camera);
    let afield = march.place(ui.ctx(), camera);
    sky::weather(&painter, view, camera);
    keyed::outline(&painter, &camera.page(), view.at(), 2.0, RED);
    let step = arrows(ui, true);
    let (hovered, chosen) = pointed_hex(ui, &response, &camera.page(), (view.at(), step), |at| view.is_on_map(at));
    if let Some(at) =
        hovered.filter(|&at| step != Vec2::ZERO && !area.shrink(camera.radius()).contains(camera.place(at)))
    {
        camera.look_at(at);
    }
    if !covered && view.mode() == Mode::Wilderness && !view.is_over() {
        pointer::answer(&painter, view, camera, (hovered, chosen), pinned, orders);
    }
    marks::places(&painter, view, camera, &in_view);
    sky::hour(&painter, view, camera, afield.unwrap_or(camera.place(view.at())));
    marks::party(&painter, view, camera, afield);

    if !covered {
        zoom_buttons(ui, camera, view.at());
    }
    hovered.filter(|&at| response.secondary_clicked() && view.is_on_map(at))
}

pub fn zoom_buttons(ui: &Ui, camera: &mut MapCamera, home: HexNumber) {
    let area = camera.area;
    Area::new(Id::new("zoom")).pivot(Align2::RIGHT_TOP).fixed_pos(area.right_top() + vec2(-10.0, 10.0)).show(
        ui.ctx(),
        |buttons| {
            let mut button = |icon, key| {
                Button { icon: Some(icon), ..Button::new("") }.pressed(buttons, vec2(31.0, 31.0)) || pressed(ui, key)
            };
            if button("zoom-in", Key::Plus) || pressed(ui, Key::Equals) {
                camera.zoom_about(area.center(), 1.25);
            }
            if button("zoom-out", Key::Minus) {
                camera.zoom_about(area.center(), 0.8);
            }
            if button("knight-banner", Key::Home) {
                camera.look_at(home);
            }
        },
    );
}
