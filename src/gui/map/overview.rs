//! This module draws a whole region, scaled to fit a rectangle.

use bevy_egui::egui::{ColorImage, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::camera::{Page, RADIUS};
use crate::{
    atlas::{
        country::Country,
        map::{art_of, colour_of},
        ways,
    },
    content::{Content, WayKind},
    gui::{
        theme::{Face, INK, PARCHMENT, RED},
        widgets::{
            marks::paint,
            pictures::{icon, terrain_art},
            text::map_label,
        },
    },
    region::{HexNumber, Layout, Region},
};

/// If a region has more hexes than this, they are too small to draw one by one.
pub const MAX_HEXES: usize = 8000;

pub fn fit_page(layout: Layout, hexes: &[HexNumber], area: Rect, largest: f32) -> Page {
    let unit = Page::new(layout, Pos2::ZERO, 1.0);
    let bounds = hexes
        .iter()
        .fold(Rect::NOTHING, |bounds, &at| bounds.union(Rect::from_center_size(unit.place(at), vec2(2.0, 2.0))));
    let radius = (area.size() / bounds.size()).min_elem().min(largest);
    Page::new(layout, area.center() - bounds.center().to_vec2() * radius, radius)
}

pub fn terrain(painter: &Painter, page: &Page, country: &dyn Country, hexes: &[HexNumber]) {
    let radius = page.radius();
    let known = || hexes.iter().filter_map(|&at| Some((at, country.terrain(at)?)));
    for (at, terrain) in known() {
        let colour = colour_of(terrain);
        painter.add(Shape::convex_polygon(
            page.outline(at, 1.0),
            colour,
            Stroke::new(0.6, colour.lerp_to_gamma(INK, 0.2)),
        ));
    }
    for (at, terrain) in known().filter(|&(at, _)| {
        radius >= 7.0 && country.site(at).is_none_or(|(kind, name)| !kind.settlement && !kind.notable && name.is_none())
    }) {
        terrain_art(painter, &art_of(terrain, at), page.place(at), radius);
    }
}

pub fn draw(
    painter: &Painter,
    area: Rect,
    country: &dyn Country,
    layout: Layout,
    hexes: &[HexNumber],
    banner: HexNumber,
) {
    let page = fit_page(layout, hexes, area, RADIUS);
    let radius = page.radius();
    terrain(painter, &page, country, hexes);
    paint(painter, ways::marks(country, &page, hexes), Default::default());
    let sites = || hexes.iter().filter_map(|&at| Some((page.place(at), country.site(at)?)));
    for (centre, (kind, _)) in sites() {
        if kind.settlement {
            painter.circle(centre, radius * 0.8, PARCHMENT, Stroke::new(1.0, INK));
        }
        icon(painter, &kind.icon, centre, radius * 1.15, INK);
    }
    painter.add(Shape::closed_line(page.outline(banner, 1.1), Stroke::new(2.5, RED)));
    let least_named = if radius >= 20.0 {
        1
    } else if radius >= 10.0 {
        2
    } else {
        4
    };
    for (centre, (kind, name)) in sites() {
        if let Some(name) = name.filter(|_| kind.size >= least_named) {
            map_label(painter, centre + vec2(0.0, radius * 0.75), name, (Face::Display, 13.0, INK), 130.0);
        }
    }
}

/// Draws one pixel for each hex, for a region larger than `MAX_HEXES`.
pub fn low_detail_image(region: &Region, content: &Content) -> ColorImage {
    let (columns, rows) = region.ground.size();
    let mut picture = ColorImage::filled([columns, rows], PARCHMENT);
    for (at, terrain) in region.ground.hexes() {
        let ground = colour_of(&content.terrains[terrain]);
        let colour = match () {
            () if at == region.start => RED,
            () if region.sites(at).iter().any(|site| content.features[&site.kind].size >= 3) => INK,
            () if region.ways.has(at, WayKind::River) => ground.lerp_to_gamma(ways::BANK, 0.6),

            () => ground,
        };
        if let Some(index) = region.ground.index(at) {
            picture.pixels[index] = colour;
        }
    }
    picture
}
