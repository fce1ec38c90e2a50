//! The wilderness map, as far as the party knows it.

use bevy_egui::egui::{Sense, Ui, Vec2};

use super::map_pointer;
use crate::{
    game::{Mode, View},
    gui::{
        map::{
            atmosphere, camera::MapCamera, campaign_marks, land_layer::LandLayer, lettering::Lettering, markers,
            party_animation::PartyAnimation, region_layer, zoom_buttons::zoom_buttons,
        },
        panels::commands::PendingCommands,
        theme::{Face, RED},
        widgets::{
            input::{arrow_step, pointed_hex},
            pictures,
        },
    },
    region::HexNumber,
};

/// `pinned` is the far hex whose route is shown. Returns the hex that was right-clicked.
pub fn show(
    ui: &mut Ui,
    view: &View,
    (camera, party_movement, land, revision): (&mut MapCamera, &mut PartyAnimation, &mut LandLayer, u64),
    covered: bool,
    pinned: &mut Option<HexNumber>,
    pending: &mut PendingCommands,
) -> Option<HexNumber> {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    camera.frame(area, view.at());
    camera.handle_input(ui, &response, false);
    let painter = ui.painter_at(area);
    let page = camera.page();
    let on_the_map: Vec<_> = camera.hexes_in_view().filter(|&at| view.is_on_map(at)).collect();
    let in_view: Vec<_> = on_the_map.iter().copied().filter(|&at| view.known_terrain(at).is_some()).collect();
    land.show(ui.ctx(), view, revision, camera);
    pictures::paper_grain(&painter, area, page.origin(), camera.zoom);
    if let Some(picture) = view.picture() {
        region_layer::picture(&painter, &page, picture, Some(&in_view), 1.0);
        region_layer::ways_and_sites(&painter, &page, view, &in_view);
    }
    campaign_marks::spread_of_the_threat(&painter, view, camera, &in_view);
    campaign_marks::areas(&painter, view, camera);
    campaign_marks::route_so_far(&painter, view, camera);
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
    let at_rest = markers::place_of_party(view, camera);
    let party = moving_at.map_or(at_rest, |at| at_rest.translate(at - camera.place(view.at())));
    atmosphere::darkness(&painter, view, camera, party.center());
    let mut lettering = Lettering::new(&painter, &page, view);
    lettering.keep_clear(at_rest);
    markers::badges(&painter, view, camera, &in_view, &mut lettering);
    campaign_marks::stories(&painter, view, camera, &mut lettering);
    if view.is_lost() {
        lettering.name_beside(at_rest, "Lost", (Face::Bold, 20.0, RED));
    }
    markers::names(&painter, view, camera, &in_view, &mut lettering);
    lettering.numbers(on_the_map);
    markers::party(&painter, view, party);

    if !covered {
        zoom_buttons(ui, camera, view.at());
    }
    hovered.filter(|&at| response.secondary_clicked() && view.is_on_map(at))
}
