//! This module paints a drawing's marks on the screen.

use bevy_egui::egui::{Align2, Mesh, Painter, Rect, Shape, Stroke, emath::TSTransform, epaint::PathShape};

use super::{artwork, pictures::icon};
use crate::{
    art::{
        figures::Figure,
        ink::{HATCH_LENGTH, HATCH_PEN, Mark},
    },
    gui::theme::Face,
};

pub fn paint(painter: &Painter, marks: Vec<Mark>, to_screen: TSTransform) {
    let scale = to_screen.scaling;
    let stroke = |width: f32, colour| Stroke::new(width * scale, colour);
    for mark in marks {
        match mark {
            Mark::Line { points, width, colour } => {
                let mut points: Vec<_> = points.into_iter().map(|point| to_screen * point).collect();
                let closed = points.first() == points.last();
                // Round ends hide the joins of a broad line.
                let ends =
                    [points.first(), points.last()].into_iter().flatten().filter(|_| !closed && width * scale > 3.0);
                painter.extend(ends.map(|&end| Shape::circle_filled(end, width * scale / 2.0, colour)));
                points.truncate(points.len() - usize::from(closed));
                painter.add(PathShape { closed, ..PathShape::line(points, stroke(width, colour)) });
            }
            Mark::Dashes { points, width, colour, dash } => painter.extend(Shape::dashed_line(
                &points.into_iter().map(|point| to_screen * point).collect::<Vec<_>>(),
                stroke(width, colour),
                dash * scale,
                dash * scale,
            )),
            Mark::Strokes { ends, width, colour } => {
                for ends in ends {
                    painter.line_segment(ends.map(|end| to_screen * end), stroke(width, colour));
                }
            }
            Mark::Hatching { bundles, colour } => {
                for [from, to] in bundles {
                    let half = (to - from).normalized().rot90() * HATCH_LENGTH / 2.0;
                    for at in [from, from.lerp(to, 0.5), to] {
                        painter.line_segment(
                            [to_screen * (at - half), to_screen * (at + half)],
                            stroke(HATCH_PEN, colour),
                        );
                    }
                }
            }
            Mark::Fill { points, colour } => {
                let mut fan = Mesh::default();
                for &point in [Rect::from_points(&points).center()].iter().chain(&points) {
                    fan.colored_vertex(to_screen * point, colour);
                }
                for corner in 1..points.len() as u32 {
                    fan.add_triangle(0, corner, corner + 1);
                }
                painter.add(fan);
            }
            Mark::Disc { at, radius, colour } => _ = painter.circle_filled(to_screen * at, radius * scale, colour),
            Mark::Part { part, at, scale: size } => {
                artwork::stand(painter, Figure::Creature(part), to_screen * at, size * scale)
            }
            Mark::Icon { name, at, size, colour } => icon(painter, name, to_screen * at, size * scale, colour),
            Mark::Text { text, at, size, colour } => {
                _ = painter.text(
                    to_screen * at,
                    Align2::CENTER_CENTER,
                    text,
                    Face::Bold.at((size * scale).max(10.0)),
                    colour,
                )
            }
        }
    }
}
