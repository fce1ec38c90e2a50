//! This module defines the colours, and the drawing primitives that both the window and the exports can render.

use ecolor::Color32;
use emath::Pos2;

pub const PARCHMENT: Color32 = Color32::from_rgb(0xe9, 0xdd, 0xbf);
pub const INK: Color32 = Color32::from_rgb(0x3a, 0x2f, 0x25);
pub const RED: Color32 = Color32::from_rgb(0x9b, 0x3b, 0x2a);
pub const GOLD: Color32 = Color32::from_rgb(0xd9, 0xb2, 0x5f);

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
