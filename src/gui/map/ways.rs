//! Rivers, roads and trails, as curves from edge to edge of each hex.

use std::collections::BTreeSet;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, epaint::QuadraticBezierShape, vec2};

use super::{
    camera::{Page, RADIUS},
    country::Country,
};
use crate::{content::WayKind, region::HexNumber};

const WATER: Color32 = Color32::from_rgb(0x9c, 0xc2, 0xcf);
pub const BANK: Color32 = Color32::from_rgb(0x4f, 0x74, 0x86);
const EARTH: Color32 = Color32::from_rgb(0x86, 0x52, 0x30);

/// A nudge that belongs to the hex, so that a way bends alike in every frame.
fn waver(at: HexNumber, kind: WayKind) -> Vec2 {
    let turn = Vec2::angled((at.column * 73 + at.row * 151 + kind as i32 * 31).rem_euclid(360) as f32);
    // A river keeps to one side, and leaves the middle to a road or a site.
    if kind == WayKind::River { turn * 0.2 + vec2(-0.2, 0.16) } else { turn * 0.1 }
}

fn curves(country: &dyn Country, page: &Page, at: HexNumber, kind: WayKind) -> Vec<Vec<Pos2>> {
    let heart = |hex| page.place(hex) + waver(hex, kind) * page.radius();
    let border = |hex| heart(at).lerp(heart(hex), 0.5);
    let links: Vec<_> = country.ways_from(at).into_iter().filter(|link| link.1 == kind).map(|link| link.0).collect();
    let curve = |from, to| {
        let bend =
            QuadraticBezierShape::from_points_stroke([from, heart(at), to], false, Color32::TRANSPARENT, Stroke::NONE);
        (0..=10).map(|step| bend.sample(step as f32 / 10.0)).collect::<Vec<_>>()
    };
    let known = country.terrain(at);
    let stubs = |reach| links.iter().map(|&link| vec![border(link), border(link).lerp(heart(at), reach)]).collect();
    match links[..] {
        _ if known.is_none() => stubs(0.45),
        _ if kind == WayKind::River && known.is_some_and(|terrain| terrain.water) => stubs(0.2),
        [first, second, ref branches @ ..] => {
            let main = curve(border(first), border(second));
            let branches = branches.iter().map(|&branch| curve(border(branch), main[5]));
            branches.chain([main.clone()]).collect()
        }
        _ => stubs(1.0),
    }
}

pub fn draw(painter: &Painter, country: &dyn Country, page: &Page, known: &[HexNumber]) {
    let zoom = (page.radius() / RADIUS).max(0.3);
    let touched: BTreeSet<_> =
        known.iter().flat_map(|&at| country.ways_from(at).into_iter().flat_map(move |(to, _)| [at, to])).collect();
    let all = |kind| touched.iter().flat_map(move |&at| curves(country, page, at, kind));
    let stroke = |width: f32, colour| Stroke::new((width * zoom).max(1.2), colour);
    for (width, colour) in [(8.5, BANK), (5.8, WATER)] {
        let stroke = stroke(width, colour);
        for curve in all(WayKind::River) {
            // Round ends hide the joins from hex to hex.
            painter.extend(
                [curve[0], curve[curve.len() - 1]].map(|end| Shape::circle_filled(end, stroke.width / 2.0, colour)),
            );
            painter.line(curve, stroke);
        }
    }
    for curve in all(WayKind::Trail) {
        painter.extend(Shape::dashed_line(&curve, stroke(2.4, EARTH), 5.0 * zoom, 5.0 * zoom));
    }
    for curve in all(WayKind::Road) {
        painter.line(curve, stroke(3.6, EARTH));
    }
}
