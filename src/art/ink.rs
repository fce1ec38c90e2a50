//! This module defines the colours, and the drawing primitives that both the window and the exports can render.

use std::fmt::Write;

use ecolor::Color32;
use emath::Pos2;

use super::{rounded::tenths, tones::hex};
use crate::content::ArtPart;

pub const PARCHMENT: Color32 = Color32::from_rgb(0xe9, 0xdd, 0xbf);
pub const INK: Color32 = Color32::from_rgb(0x3a, 0x2f, 0x25);
pub const RED: Color32 = Color32::from_rgb(0x9b, 0x3b, 0x2a);
pub const GOLD: Color32 = Color32::from_rgb(0xd9, 0xb2, 0x5f);

/// The strokes of hatching are this long, this broad and this far apart.
pub const HATCH_LENGTH: f32 = 4.0;
pub const HATCH_PEN: f32 = 0.25;
pub const HATCH_GAP: f32 = 1.125;

#[derive(Clone)]
pub enum Mark<'a> {
    Line {
        points: Vec<Pos2>,
        width: f32,
        colour: Color32,
    },
    Dashes {
        points: Vec<Pos2>,
        width: f32,
        colour: Color32,
        dash: f32,
    },
    Strokes {
        ends: Vec<[Pos2; 2]>,
        width: f32,
        colour: Color32,
    },
    /// Each bundle is three strokes across the line between its ends: one at each end, and one in the middle.
    Hatching {
        bundles: Vec<[Pos2; 2]>,
        colour: Color32,
    },
    /// Every point of the polygon must be visible from its centre, so that it can be drawn as a fan of triangles.
    Fill {
        points: Vec<Pos2>,
        colour: Color32,
    },
    Disc {
        at: Pos2,
        radius: f32,
        colour: Color32,
    },
    /// It stands at `at`.
    Part {
        part: ArtPart,
        at: Pos2,
        scale: f32,
    },
    Icon {
        name: &'a str,
        at: Pos2,
        size: f32,
        colour: Color32,
    },
    Text {
        text: String,
        at: Pos2,
        size: f32,
        colour: Color32,
    },
}

/// Each point after the first is given from the one before, which takes fewer digits.
pub fn path(points: &[Pos2]) -> String {
    // They are rounded first, so that the errors of the steps do not add up.
    let rounded = |point: &Pos2| (*point * 10.0).round() / 10.0;
    let Some(first) = points.first().map(rounded) else { return String::new() };
    let mut path = format!("M{} {}", tenths(first.x), tenths(first.y));
    for (place, pair) in points.windows(2).enumerate() {
        let step = rounded(&pair[1]) - rounded(&pair[0]);
        _ = write!(path, "{}{} {}", if place == 0 { 'l' } else { ' ' }, tenths(step.x), tenths(step.y));
    }
    path
}

impl Mark<'_> {
    /// Gives a line or a shape as SVG. A part, an icon and text need more than one element, and have none.
    pub fn element(&self) -> Option<String> {
        Self::element_of_all(std::slice::from_ref(self))
    }

    /// Both are opaque lines that can be parts of one path.
    pub fn has_the_pen_of(&self, other: &Self) -> bool {
        let pen = |mark: &Self| match *mark {
            Mark::Line { ref points, width, colour } if colour.is_opaque() => {
                Some((width, colour, points.first() == points.last()))
            }
            _ => None,
        };
        pen(self).is_some_and(|own| Some(own) == pen(other))
    }

    /// There may be several only if they have the same pen.
    pub fn element_of_all(marks: &[Self]) -> Option<String> {
        let courses = |end: &str| {
            let lines = marks
                .iter()
                .filter_map(|mark| if let Mark::Line { points, .. } = mark { Some(path(points) + end) } else { None });
            lines.collect::<String>()
        };
        let line = |course: String, width: &f32, colour: &Color32, more: &str| {
            format!(r#"<path d="{course}" fill="none" stroke="{}" stroke-width="{width:.2}"{more}/>"#, hex(*colour))
        };
        Some(match marks.first()? {
            Mark::Line { points, width, colour } if points.first() == points.last() => {
                line(courses("Z"), width, colour, "")
            }
            Mark::Line { width, colour, .. } => {
                line(courses(""), width, colour, r#" stroke-linecap="round" stroke-linejoin="round""#)
            }
            Mark::Dashes { points, width, colour, dash } => {
                line(path(points), width, colour, &format!(r#" stroke-dasharray="{dash}""#))
            }
            Mark::Strokes { ends, width, colour } if !ends.is_empty() => {
                line(ends.iter().map(|ends| path(ends)).collect(), width, colour, "")
            }
            // One broad dashed line is a third as long in a file as its strokes would be.
            Mark::Hatching { bundles, colour } => {
                let overshoot = |&[from, to]: &[Pos2; 2]| {
                    let along = (to - from) * 1.25;
                    format!("M{} {}l{} {}", tenths(from.x), tenths(from.y), tenths(along.x), tenths(along.y))
                };
                let dashes = format!(r#" stroke-dasharray="{HATCH_PEN} {}""#, HATCH_GAP - HATCH_PEN);
                line(bundles.iter().map(overshoot).collect(), &HATCH_LENGTH, colour, &dashes)
            }
            Mark::Fill { points, colour } => format!(r#"<path d="{}" fill="{}"/>"#, path(points), hex(*colour)),
            Mark::Disc { at, radius, colour } => {
                format!(r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" fill="{}"/>"#, at.x, at.y, hex(*colour))
            }
            Mark::Strokes { .. } | Mark::Part { .. } | Mark::Icon { .. } | Mark::Text { .. } => return None,
        })
    }
}
