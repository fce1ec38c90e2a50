//! This module draws a region's contents over its terrain, for the GM or for the players' window.

use bevy_egui::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, emath::RectTransform, epaint::Vertex, pos2, vec2,
};

use super::camera::{Page, RADIUS};
use crate::{
    atlas::{ink::Mark, map::marks_of, ways},
    content::Content,
    gui::{
        theme::{Face, GOLD, INK},
        widgets::{marks::paint, pictures, text::map_label},
    },
    region::{HexNumber, Picture, Region},
};

/// Below this radius, small text would be unreadable.
const SMALL_PRINT: f32 = 26.0;

pub fn picture(painter: &Painter, page: &Page, picture: &Picture, within: Option<&[HexNumber]>, strength: f32) {
    let Some(texture) = pictures::region_picture(painter, picture) else { return };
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

pub fn draw(painter: &Painter, page: &Page, region: &Region, content: &Content, hexes: &[HexNumber]) {
    let radius = page.radius();
    let size = (17.0 * page.radius() / RADIUS).clamp(12.0, 24.0);
    paint(painter, ways::marks(&(region, content), page, hexes), Default::default());
    for &at in hexes {
        if radius >= SMALL_PRINT {
            painter.text(
                page.place(at) - vec2(0.0, radius * 0.7),
                Align2::CENTER_CENTER,
                at,
                Face::Sans.at((size * 0.7).max(10.0)),
                INK.gamma_multiply(0.75),
            );
        }
    }
    paint(painter, marks_by_layer(region, page, content, hexes), Default::default());
    for &at in hexes {
        if let Some(label) = region.labels.get(&at) {
            map_label(painter, page.place(at), label, (Face::Italic, size, INK), radius * 4.0);
        }
        let key = region
            .keys
            .get(&at)
            .filter(|key| radius >= 1.5 * SMALL_PRINT || key.has_settlement(content) && radius >= 0.7 * SMALL_PRINT);
        if let Some(name) = key.and_then(|key| key.any_name()) {
            map_label(
                painter,
                page.place(at) + vec2(0.0, radius * 0.42),
                &crate::english::capitalised(name),
                (Face::Display, size * 0.9, INK),
                (radius * 2.2).max(90.0),
            );
        }
    }
}
