//! The marks that are laid on a battlefield. Each is drawn about its origin, and the white ones are there to be tinted.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    battlefield,
    drawing::{Drawable, Drawing, ellipse},
    ink::{GOLD, INK, PARCHMENT, path},
};
use crate::game::Field;

#[derive(Debug, Clone, Copy, Hash)]
pub enum FieldMark {
    Patch,
    HatchedPatch,
    /// A fighter stands on it.
    Stand,
    /// It points to the right.
    Arrow,
    Burst,
}

impl Drawable for FieldMark {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(Rect::from_center_size(Pos2::ZERO, vec2(84.0, 64.0)));
        let hexagon =
            path(&battlefield::page(Pos2::ZERO, 1.0).outline(Field::LAYOUT.number(hexx::Hex::ZERO), 0.93)) + "Z";
        match self {
            Self::Patch => {
                drawing.fill(&hexagon, Color32::WHITE, 0.55);
                drawing.line(&hexagon, Color32::WHITE, 2.0, 1.0);
            }
            Self::HatchedPatch => {
                let strokes: String =
                    (-6..=6_i8).map(|stroke| path(&[pos2(f32::from(stroke) * 11.0 - 30.0, 30.0)]) + "l60-60").collect();
                drawing.within(&hexagon, |drawing| drawing.line(&strokes, Color32::WHITE, 3.0, 0.8));
                drawing.line(&hexagon, Color32::WHITE, 3.0, 1.0);
            }
            Self::Stand => {
                let stand = ellipse(Pos2::ZERO, 24.0, 10.0);
                drawing.fill(&stand, Color32::WHITE, 0.45);
                drawing.line(&stand, Color32::WHITE, 2.6, 1.0);
            }
            Self::Arrow => {
                drawing.line("M-16 0H12M-16-3l4 3-4 3", INK, 2.0, 1.0);
                drawing.inked("M10-3l8 3-8 3Z", PARCHMENT, 1.2);
            }
            Self::Burst => {
                let spoke = |point: u8| {
                    Vec2::angled(f32::from(point) * std::f32::consts::TAU / 18.0)
                        * [27.0, 11.0, 20.0, 12.0][usize::from(point % 4)]
                };
                drawing.inked(
                    &(path(&(0..18).map(|point| spoke(point).to_pos2()).collect::<Vec<_>>()) + "Z"),
                    GOLD.lerp_to_gamma(Color32::WHITE, 0.6),
                    1.4,
                );
            }
        }
        drawing
    }
}
