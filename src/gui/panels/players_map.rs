//! This module draws the players' window. It is given only a copy of the region that has no secrets in it.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::{
    atlas::{PlayersTable, Subject, map::badge},
    english::capitalised,
    gui::{
        map::{overview, region_layer},
        theme::{Face, GOLD, INK, PANEL, PARCHMENT, RED},
        widgets::{marks::paint, pictures::paper_grain, text::paint_line},
    },
};

/// These are the smallest and largest hex radii, in points. A map that does not fit is centred on the party.
const HEX_RADIUS_RANGE: [f32; 2] = [27.0, 90.0];

pub struct PlayersMap {
    pub subject: Subject,
    caption: String,
}

impl PlayersMap {
    pub fn of(table: &PlayersTable) -> Self {
        let caption = format!("{} · {} · {}", table.date, table.weather, table.stores);
        let mut subject = table.map.clone();
        // The players' own notes would otherwise be marked with the GM's badge.
        for key in std::sync::Arc::make_mut(&mut subject.region).keys.values_mut() {
            key.text = None;
        }
        Self { subject, caption }
    }
}

pub fn show(ui: &Ui, PlayersMap { subject: Subject { region, content, party, .. }, caption, .. }: &PlayersMap) {
    let painter = ui.painter();
    let area = ui.max_rect();
    let party = party.unwrap_or(region.start);
    let frame = area.with_min_y(area.top() + 40.0).shrink(16.0);
    let near = || region.layout.within(party, 40);
    let known: Vec<_> = near().filter(|&at| region.ground.get(at).is_some()).collect();
    let mut page = overview::fit_page(region.layout, &known, frame, HEX_RADIUS_RANGE[1]);
    if page.radius() < HEX_RADIUS_RANGE[0] {
        page = overview::fit_page(region.layout, &[party], frame, HEX_RADIUS_RANGE[0]);
    }
    painter.rect_filled(area, 0, PARCHMENT);
    let country = (&**region, &**content);
    let known: Vec<_> =
        known.into_iter().filter(|&at| area.expand(3.0 * page.radius()).contains(page.place(at))).collect();
    overview::land(painter, &page, &country, &known);
    for at in near().filter(|&at| {
        region.ground.index(at).is_some()
            && region.ground.get(at).is_none()
            && area.expand(page.radius()).contains(page.place(at))
    }) {
        _ = painter.add(bevy_egui::egui::Shape::closed_line(page.outline(at, 1.0), (1.0, INK.gamma_multiply(0.15))));
    }
    paper_grain(painter, area, area.min, 1.0);
    if let Some(picture) = &region.picture {
        region_layer::picture(painter, &page, picture, Some(&known), 1.0);
        region_layer::ways_and_sites(painter, &page, &country, &known);
    }
    region_layer::draw(painter, &page, region, content, &known);
    paint(
        painter,
        badge("knight-banner", page.place(party) + vec2(0.5, 0.2) * page.radius(), 0.34 * page.radius(), RED).into(),
        Default::default(),
    );
    painter.rect_filled(area.with_max_y(area.top() + 40.0), 0, PANEL);
    paint_line(
        painter,
        area.min + vec2(14.0, 20.0),
        Align2::LEFT_CENTER,
        &capitalised(&region.name),
        (Face::Display, 25.0, GOLD),
        area.width() * 0.35,
    );
    paint_line(
        painter,
        area.right_top() + vec2(-14.0, 20.0),
        Align2::RIGHT_CENTER,
        caption,
        (Face::Bold, 19.0, PARCHMENT),
        area.width() * 0.65 - 30.0,
    );
}
