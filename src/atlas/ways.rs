//! This module draws rivers, roads, trails and borders as curves from edge to edge of each hex.

use std::collections::BTreeSet;

use ecolor::Color32;
use emath::{Pos2, Vec2, vec2};

use super::{
    country::Country,
    ink::{Mark, RED},
    page::{Page, RADIUS},
};
use crate::{content::WayKind, region::HexNumber};

const WATER: Color32 = Color32::from_rgb(0x9c, 0xc2, 0xcf);
pub const BANK: Color32 = Color32::from_rgb(0x4f, 0x74, 0x86);
const EARTH: Color32 = Color32::from_rgb(0x86, 0x52, 0x30);

/// The pens are listed from the bottom layer up. Each has a kind of way, a width, a colour, and a dash length if it is
/// dashed.
const PENS: [(WayKind, f32, Color32, Option<f32>); 5] = [
    (WayKind::Border, 4.5, RED, Some(11.0)),
    (WayKind::River, 8.5, BANK, None),
    (WayKind::River, 5.8, WATER, None),
    (WayKind::Trail, 2.4, EARTH, Some(5.0)),
    (WayKind::Road, 3.6, EARTH, None),
];

/// Returns an offset that depends only on the hex and the kind of way, so that a way bends the same in every drawing.
fn way_offset(at: HexNumber, kind: WayKind) -> Vec2 {
    let turn = Vec2::angled((at.column * 73 + at.row * 151 + kind as i32 * 31).rem_euclid(360) as f32);
    // A river keeps to one side of the hex, which leaves the centre for a road or a site.
    match kind {
        WayKind::River => turn * 0.2 + vec2(-0.2, 0.16),
        WayKind::Border => vec2(0.25, -0.25),
        _ => turn * 0.1,
    }
}

fn curves(country: &dyn Country, page: &Page, at: HexNumber, kind: WayKind) -> Vec<Vec<Pos2>> {
    let heart = |hex| page.place(hex) + way_offset(hex, kind) * page.radius();
    let border = |hex| heart(at).lerp(heart(hex), 0.5);
    let links: Vec<_> = country.ways_from(at).into_iter().filter(|link| link.1 == kind).map(|link| link.0).collect();
    let curve = |from: Pos2, to| {
        (0..=10)
            .map(|step| step as f32 / 10.0)
            .map(|part| from.lerp(heart(at), part).lerp(heart(at).lerp(to, part), part))
            .collect::<Vec<_>>()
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

pub fn way_marks(zoom: f32, curves: impl Fn(WayKind) -> Vec<Vec<Pos2>>) -> Vec<Mark<'static>> {
    let marks = PENS.into_iter().flat_map(|(kind, width, colour, dash)| {
        let width = (width * zoom).max(1.2);
        curves(kind).into_iter().map(move |points| match dash {
            Some(dash) => Mark::Dashes { points, width, colour, dash: dash * zoom },
            None => Mark::Line { points, width, colour },
        })
    });
    marks.collect()
}

pub fn marks(country: &dyn Country, page: &Page, known: &[HexNumber]) -> Vec<Mark<'static>> {
    let touched: BTreeSet<_> =
        known.iter().flat_map(|&at| country.ways_from(at).into_iter().flat_map(move |(to, _)| [at, to])).collect();
    way_marks((page.radius() / RADIUS).max(0.3), |kind| {
        touched.iter().flat_map(|&at| curves(country, page, at, kind)).collect()
    })
}
