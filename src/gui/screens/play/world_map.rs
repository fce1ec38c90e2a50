//! The wilderness map, as far as the party knows it.

use bevy_egui::egui::{Sense, Ui, Vec2};

use super::map_pointer;
use crate::{
    atlas::ways,
    game::{Mode, View},
    gui::{
        map::{
            atmosphere, camera::MapCamera, campaign_marks, fog, markers, party_animation::PartyAnimation, region_layer,
            zoom_buttons::zoom_buttons,
        },
        panels::commands::PendingCommands,
        theme::RED,
        widgets::{
            input::{arrow_step, pointed_hex},
            marks::paint,
            pictures,
        },
    },
    region::HexNumber,
};

/// `pinned` is the far hex whose route is shown. Returns the hex that was right-clicked.
pub fn show(
    ui: &mut Ui,
    view: &View,
    (camera, party_movement): (&mut MapCamera, &mut PartyAnimation),
    covered: bool,
    pinned: &mut Option<HexNumber>,
    pending: &mut PendingCommands,
) -> Option<HexNumber> {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    camera.frame(area, view.at());
    camera.handle_input(ui, &response, false);
    let painter = ui.painter_at(area);
    let in_view: Vec<_> =
        view.known_hexes().filter(|&at| area.expand(2.0 * camera.radius()).contains(camera.place(at))).collect();

    atmosphere::season(&painter, view, camera, &in_view);
    fog::edges(&painter, view, camera, &in_view);
    pictures::paper_grain(&painter, area, camera.page().origin(), camera.zoom);
    if let Some(picture) = view.picture() {
        region_layer::picture(&painter, &camera.page(), picture, Some(&in_view), 1.0);
    }
    paint(&painter, ways::marks(view, &camera.page(), &in_view), Default::default());
    campaign_marks::areas(&painter, view, camera);
    markers::numbers(&painter, view, camera);
    let moving_at = party_movement.place(ui.ctx(), camera);
    atmosphere::weather(&painter, view, camera);
    region_layer::outline(&painter, &camera.page(), view.at(), 2.0, RED);
    let step = arrow_step(ui, true);
    let (hovered, chosen) = pointed_hex(ui, &response, &camera.page(), (view.at(), step), |at| view.is_on_map(at));
    if let Some(at) =
        hovered.filter(|&at| step != Vec2::ZERO && !area.shrink(camera.radius()).contains(camera.place(at)))
    {
        camera.look_at(at);
    }
    if !covered && view.mode() == Mode::Wilderness && !view.is_over() {
        map_pointer::handle_pointer(&painter, view, camera, (hovered, chosen), pinned, pending);
    }
    markers::places(&painter, view, camera, &in_view);
    campaign_marks::works(&painter, view, camera);
    campaign_marks::stories(&painter, view, camera);
    atmosphere::darkness(&painter, view, camera, moving_at.unwrap_or(camera.place(view.at())));
    markers::party(&painter, view, camera, moving_at);

    if !covered {
        zoom_buttons(ui, camera, view.at());
    }
    hovered.filter(|&at| response.secondary_clicked() && view.is_on_map(at))
}
