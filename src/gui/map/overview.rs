//! This module draws a whole region, scaled to fit a rectangle.

use super::lettering::Lettering;
use crate::art::{land::Land, landscape::Ground};
use crate::gui::widgets::artwork;
use bevy_egui::egui::{ColorImage, Painter, Pos2, Rect, Shape, Stroke, vec2};
use bevy_egui::egui::{Id, emath::TSTransform};

use super::camera::{Page, RADIUS};
use crate::art::country::Country;
use crate::art::ways;
use crate::content::Content;
use crate::content::WayKind;
use crate::gui::theme::Face;
use crate::gui::theme::INK;
use crate::gui::theme::PARCHMENT;
use crate::gui::theme::RED;
use crate::region::HexNumber;
use crate::region::Layout;
use crate::region::Region;

/// If a region has more hexes than this, they are too small to draw one by one.
pub const MAX_HEXES: usize = 8000;

pub const LARGEST_RADIUS: f32 = 1.5 * RADIUS;

pub fn fit_page(layout: Layout, hexes: &[HexNumber], area: Rect, largest: f32) -> Page {
    let unit = Page::new(layout, Pos2::ZERO, 1.0);
    let bounds = hexes
        .iter()
        .fold(Rect::NOTHING, |bounds, &at| bounds.union(Rect::from_center_size(unit.place(at), vec2(2.0, 2.0))));
    let radius = (area.size() / bounds.size()).min_elem().min(largest);
    Page::new(layout, area.center() - bounds.center().to_vec2() * radius, radius)
}

/// Draws the land of some hexes, or as much of it as the painter shows.
pub fn land(painter: &Painter, page: &Page, country: &dyn Country, hexes: &[HexNumber]) {
    let to_screen = TSTransform::new(page.origin().to_vec2(), page.radius() / RADIUS);
    let places: Vec<_> = hexes.iter().map(|&at| page.place(at)).collect();
    let frame = Rect::from_points(&places).expand(1.7 * page.radius()).intersect(painter.clip_rect());
    if frame.is_positive() {
        let land = Land::of(country, hexes.iter().copied(), to_screen.inverse() * frame);
        artwork::paint(painter, Some(Id::new("overview")), land, to_screen);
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
    let page = fit_page(layout, hexes, area, LARGEST_RADIUS);
    land(painter, &page, country, hexes);
    painter.add(Shape::closed_line(page.outline(banner, 1.1), Stroke::new(2.5, RED)));
    let least_named = match page.radius() {
        20.0.. => 1,
        10.0.. => 2,
        _ => 4,
    };
    let sites = hexes.iter().filter_map(|&at| Some((at, country.site(at)?)));
    let mut named: Vec<_> = sites.filter_map(|(at, (kind, name))| Some((kind.size, at, name?))).collect();
    named.sort_by_key(|&(size, ..)| std::cmp::Reverse(size));
    let mut lettering = Lettering::new(painter, &page, country);
    for (_, at, name) in named.into_iter().filter(|&(size, ..)| size >= least_named) {
        lettering.name(at, name, (Face::Display, (0.34 * page.radius()).clamp(13.0, 20.0), INK));
    }
}

/// Draws one pixel for each hex, for a region larger than `MAX_HEXES`.
pub fn low_detail_image(region: &Region, content: &Content) -> ColorImage {
    let (columns, rows) = region.ground.size();
    let mut picture = ColorImage::filled([columns, rows], PARCHMENT);
    for (at, terrain) in region.ground.hexes() {
        let ground = Ground::of(&content.terrains[terrain], Default::default()).colour;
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
