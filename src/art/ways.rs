//! Rivers, roads, trails and borders, as curves from edge to edge of each hex.

use ecolor::Color32;
use emath::{Pos2, Vec2, vec2};

use super::{
    country::Country,
    ink::{INK, Mark, RED},
    page::Page,
    random::Random,
    tones::rgb,
};
use crate::{content::WayKind, region::HexNumber};

pub const WATER: Color32 = rgb(0x9dbfce);
pub const BANK: Color32 = rgb(0x4f7486);
pub const ROAD: Color32 = rgb(0xeeddb0);
pub const VERGE: Color32 = rgb(0x7d6446);

/// A river is at its widest from this many hexes below its source, and below any meeting of waters.
const FULL_GROWN: u8 = 9;

/// One way out of a hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Link {
    pub to: HexNumber,
    pub kind: WayKind,
    /// It counts a river's hexes from its source to here.
    growth: u8,
}

/// A stretch of one kind of way, with its breadth at each end.
pub struct Course {
    pub kind: WayKind,
    pub points: Vec<Pos2>,
    pub widths: [f32; 2],
    /// A river has no banks where it runs into open water.
    is_a_mouth: bool,
}

/// Counts the hexes to a spring, going from one hex into the next and on. Only known country can show a spring.
fn hexes_to_a_spring(country: &dyn Country, mut from: HexNumber, mut at: HexNumber) -> Option<u8> {
    let is_dry = |hex| country.ground(hex).is_some_and(|ground| !ground.is_water);
    for steps in 1..FULL_GROWN {
        let onward = country.ways_from(at).into_iter().filter(|&(to, kind)| kind == WayKind::River && to != from);
        match onward.collect::<Vec<_>>()[..] {
            _ if !is_dry(at) => return None,
            [] => return country.layout().neighbours(at).into_iter().all(is_dry).then_some(steps),
            [(next, _)] => (from, at) = (at, next),
            _ => return None,
        }
    }
    None
}

pub fn links(country: &dyn Country, at: HexNumber) -> Vec<Link> {
    let growth = |to| {
        hexes_to_a_spring(country, at, to)
            .into_iter()
            .chain(hexes_to_a_spring(country, to, at))
            .min()
            .unwrap_or(FULL_GROWN)
    };
    let each = country.ways_from(at).into_iter();
    each.map(|(to, kind)| Link { to, kind, growth: if kind == WayKind::River { growth(to) } else { 0 } }).collect()
}

/// Returns an offset that depends only on the hex and the kind of way, so that a way bends the same in every drawing.
fn way_offset(at: HexNumber, kind: WayKind) -> Vec2 {
    let turn = Vec2::angled(Random::of((at, kind as u8)).between(0.0, std::f32::consts::TAU));
    // A river keeps to one side of the hex, which leaves the centre for a road or a site.
    match kind {
        WayKind::River => turn * 0.3 + vec2(-0.2, 0.16),
        WayKind::Border => vec2(0.25, -0.25),
        _ => turn * 0.14 + vec2(0.0, 0.12),
    }
}

fn width_of(link: &Link) -> f32 {
    1.6 + 0.9 * f32::from(link.growth)
}

/// A way goes only a little into a hex that is unknown, and a river only a little into open water.
pub fn courses(page: &Page, at: HexNumber, links: &[Link], is_water: Option<bool>) -> Vec<Course> {
    let mut all = Vec::new();
    for kind in [WayKind::Border, WayKind::River, WayKind::Trail, WayKind::Road] {
        let links: Vec<_> = links.iter().filter(|link| link.kind == kind).collect();
        let heart = |hex| page.place(hex) + way_offset(hex, kind) * page.radius();
        let border = |link: &Link| heart(at).lerp(heart(link.to), 0.5);
        let sway = if kind == WayKind::River { Random::of(at).between(-0.24, 0.24) * page.radius() } else { 0.0 };
        let curve = |from: Pos2, to: Pos2| {
            let each = (0..=14_u8).map(|step| f32::from(step) / 14.0).map(|part| {
                let turn = part * std::f32::consts::PI;
                let meander = (to - from).normalized().rot90() * sway * turn.sin() * (2.0 * turn).sin();
                from.lerp(heart(at), part).lerp(heart(at).lerp(to, part), part) + meander
            });
            each.collect::<Vec<_>>()
        };
        let stubs = |reach, at_the_end: f32| {
            links.iter().map(move |link| Course {
                kind,
                points: vec![border(link), border(link).lerp(heart(at), reach)],
                widths: [width_of(link), width_of(link) * at_the_end],
                is_a_mouth: kind == WayKind::River && is_water == Some(true),
            })
        };
        match links[..] {
            _ if is_water.is_none() => all.extend(stubs(0.45, 0.6)),
            _ if kind == WayKind::River && is_water == Some(true) => all.extend(stubs(0.2, 2.2)),
            [first, second, ref branches @ ..] => {
                let points = curve(border(first), border(second));
                all.extend(branches.iter().map(|link| Course {
                    kind,
                    points: curve(border(link), points[7]),
                    widths: [width_of(link); 2],
                    is_a_mouth: false,
                }));
                all.push(Course { kind, points, widths: [width_of(first), width_of(second)], is_a_mouth: false });
            }
            _ => all.extend(stubs(1.0, 0.7)),
        }
    }
    all
}

/// Gives the marks from the bottom layer up. `zoom` multiplies every width.
pub fn marks<'c>(zoom: f32, courses: impl Iterator<Item = &'c Course> + Clone) -> Vec<Mark<'static>> {
    let of_kind = |kind| courses.clone().filter(move |course| course.kind == kind);
    let dashes = |kind, width: f32, colour, dash: f32| {
        of_kind(kind).map(move |course| Mark::Dashes {
            points: course.points.clone(),
            width: width * zoom,
            colour,
            dash: dash * zoom,
        })
    };
    let road = |width: f32, colour| {
        of_kind(WayKind::Road).map(move |course| Mark::Line {
            points: course.points.clone(),
            width: width * zoom,
            colour,
        })
    };
    // A river is drawn in a few lengths, each as wide as it is there.
    let river = |more: f32, colour| {
        of_kind(WayKind::River).filter(move |course| more == 0.0 || !course.is_a_mouth).flat_map(move |course| {
            let lengths = if course.widths[0] == course.widths[1] { 1 } else { 2 };
            (0..lengths).map(move |length| {
                let last = course.points.len() - 1;
                let mut points =
                    course.points[length * last / lengths..=((length + 1) * last).div_ceil(lengths)].to_vec();
                points[0] = if last == 1 && length == 1 { points[0].lerp(points[1], 0.5) } else { points[0] };
                let width = emath::lerp(course.widths[0]..=course.widths[1], (length as f32 + 0.5) / lengths as f32);
                Mark::Line { points, width: (width + more) * zoom, colour }
            })
        })
    };
    let banks = river(2.4, INK.lerp_to_gamma(BANK, 0.35));
    let under = dashes(WayKind::Border, 4.5, RED, 11.0).chain(banks).chain(river(0.0, WATER));
    under.chain(dashes(WayKind::Trail, 2.4, VERGE, 5.0)).chain(road(6.4, VERGE)).chain(road(4.2, ROAD)).collect()
}

/// Gives a way along some points, as a sample or a stroke that is being drawn.
pub fn sample(kind: WayKind, points: Vec<Pos2>, zoom: f32) -> Vec<Mark<'static>> {
    marks(zoom, [Course { kind, points, widths: [6.0; 2], is_a_mouth: false }].iter())
}
