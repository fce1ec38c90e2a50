//! This module draws a region's contents over its terrain, for the GM or for the players' window.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, emath::RectTransform, epaint::Vertex, pos2};

use super::{
    camera::{Page, RADIUS},
    lettering::{Lettering, SMALL_PRINT},
};
use crate::{
    art::{country::Country, figures::Figure, ink::Mark, land::arranged, ways},
    atlas::map::marks_of,
    content::Content,
    gui::{
        theme::{Face, GOLD, INK},
        widgets::{artwork, marks::paint, pictures},
    },
    region::{HexNumber, Picture, Region},
};

pub fn picture(painter: &Painter, page: &Page, picture: &Picture, within: Option<&[HexNumber]>, strength: f32) {
    let Some(texture) = pictures::own_picture(painter, "map", &picture.data) else { return };
    let frame = page.frame_of(picture);
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let mut mesh = Mesh::with_texture(texture.id());
    let color = Color32::WHITE.linear_multiply(strength);
    let to_picture = RectTransform::from_to(frame, whole);
    if within.is_none() {
        mesh.add_rect_with_uv(frame, whole, color);
    }
    for &at in within.unwrap_or_default() {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend(page.outline(at, 1.0).into_iter().map(|pos| Vertex { pos, uv: to_picture * pos, color }));
        for corner in 1..5 {
            mesh.add_triangle(first, first + corner, first + corner + 1);
        }
    }
    painter.with_clip_rect(frame).add(mesh);
}

pub fn outline(painter: &Painter, page: &Page, at: HexNumber, width: f32, colour: Color32) {
    painter.add(Shape::closed_line(page.outline(at, 0.97), Stroke::new(width, colour)));
}

/// Call this before the names are drawn, or the outline strikes through them.
pub fn selection_outline(painter: &Painter, page: &Page, at: HexNumber) {
    for (width, colour) in [(5.0, INK), (2.5, GOLD)] {
        outline(painter, page, at, width, colour);
    }
}

pub fn tint_hex(painter: &Painter, page: &Page, at: HexNumber, colour: Color32) {
    painter.add(Shape::convex_polygon(page.outline(at, 1.0), colour, Stroke::NONE));
}

/// Each hex's marks keep their order, and like marks are grouped across the map so that they are drawn in one batch.
fn marks_by_layer<'a>(region: &'a Region, page: &Page, content: &'a Content, hexes: &[HexNumber]) -> Vec<Mark<'a>> {
    let keyed =
        hexes.iter().filter_map(|&at| Some(marks_of(region.keys.get(&at)?, page.place(at), page.radius(), content)));
    let mut marks: Vec<_> = keyed.flat_map(|marks| marks.into_iter().enumerate()).collect();
    marks.sort_by_key(|(layer, mark)| match *mark {
        Mark::Icon { name, size, .. } => (*layer, name, size as u32),
        _ => (*layer, "", 0),
    });
    marks.into_iter().map(|(_, mark)| mark).collect()
}

/// Draws the GM's marks, the names and the numbers. The land is drawn already.
pub fn draw(painter: &Painter, page: &Page, region: &Region, content: &Content, hexes: &[HexNumber]) {
    let radius = page.radius();
    let size = (17.0 * radius / RADIUS).clamp(13.0, 24.0);
    if radius >= 0.7 * SMALL_PRINT {
        paint(painter, marks_by_layer(region, page, content, hexes), Default::default());
    }
    let country = (region, content);
    let mut lettering = Lettering::new(painter, page, &country);
    let keys = || hexes.iter().filter_map(|&at| Some((at, region.keys.get(&at)?)));
    for (is_settled, share, least_radius) in [(true, 1.05, 0.0), (false, 0.85, 1.5 * SMALL_PRINT)] {
        for (at, key) in keys().filter(|(_, key)| radius >= least_radius && key.has_settlement(content) == is_settled) {
            if let Some(name) = key.any_name() {
                lettering.name(at, &crate::english::capitalised(name), (Face::Display, size * share, INK));
            }
        }
    }
    for (at, label) in hexes.iter().filter_map(|&at| Some((at, region.labels.get(&at)?))) {
        lettering.name(at, label, (Face::Italic, size, INK));
    }
    lettering.numbers(hexes.iter().copied());
}

/// Over a GM's own picture, which hides the land, this draws the ways and the sites again.
pub fn ways_and_sites(painter: &Painter, page: &Page, country: &dyn Country, hexes: &[HexNumber]) {
    let zoom = page.radius() / RADIUS;
    let courses: Vec<_> =
        hexes.iter().flat_map(|&at| ways::courses(page, at, &ways::links(country, at), Some(false))).collect();
    paint(painter, ways::marks(zoom, courses.iter()), Default::default());
    for &at in hexes {
        for (each, offset, scale) in arranged(&country.vignettes(at)) {
            artwork::stand(painter, Figure::Creature(each.part), page.place(at) + offset * zoom, scale * zoom);
        }
    }
}
