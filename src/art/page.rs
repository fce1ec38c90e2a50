//! This module converts between hex numbers and positions on a surface. All drawing and picking goes through hexx.

use emath::{Pos2, Rect, pos2, vec2};
use hexx::HexLayout;

use crate::region::{HexNumber, Layout, Picture};

/// This is the distance from a hex's centre to a corner. It is in points at a zoom of 1.
pub const RADIUS: f32 = 50.0;

/// This is a grid of hexes on a surface whose y axis points down.
#[derive(Clone)]
pub struct Page {
    layout: Layout,
    grid: HexLayout,
}

impl Page {
    pub fn new(layout: Layout, origin: Pos2, radius: f32) -> Self {
        let grid = HexLayout::new(layout.hex_orientation())
            .with_hex_size(radius)
            .with_origin(hexx::Vec2::new(origin.x, origin.y));
        Self { layout, grid }
    }

    /// Gives the same grid as it looks from a slant, with its heights multiplied by `share`.
    pub fn squashed(mut self, share: f32) -> Self {
        self.grid.scale.y = self.grid.scale.x * share;
        self
    }

    pub fn squash(&self) -> f32 {
        self.grid.scale.y / self.grid.scale.x
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn radius(&self) -> f32 {
        self.grid.scale.x
    }

    pub fn origin(&self) -> Pos2 {
        pos2(self.grid.origin.x, self.grid.origin.y)
    }

    pub fn place(&self, at: HexNumber) -> Pos2 {
        self.grid.hex_to_world_pos(self.layout.axial(at)).to_array().into()
    }

    /// Returns the bounding box of all the hexes between two opposite corners of a map.
    pub fn bounds(&self, [first, last]: [HexNumber; 2]) -> Rect {
        let edges = |least: i32, most: i32| [least, (least + 1).min(most), (most - 1).max(least), most];
        let outermost = edges(first.column, last.column)
            .into_iter()
            .flat_map(|column| edges(first.row, last.row).map(|row| HexNumber::new(column, row)));
        Rect::from_points(&outermost.flat_map(|at| self.outline(at, 1.0)).collect::<Vec<_>>())
    }

    pub fn frame_of(&self, picture: &Picture) -> Rect {
        Rect::from_min_size(
            self.place(HexNumber::new(0, 0)) + emath::Vec2::from(picture.corner) * self.radius(),
            emath::Vec2::from(picture.size) * self.radius(),
        )
    }

    pub fn pick(&self, point: Pos2) -> HexNumber {
        self.layout.number(self.grid.world_pos_to_hex(hexx::Vec2::new(point.x, point.y)))
    }

    /// Returns the hex's corners, scaled about its centre by `scale`.
    pub fn outline(&self, at: HexNumber, scale: f32) -> Vec<Pos2> {
        self.grid.center_aligned_hex_corners().map(|corner| self.place(at) + vec2(corner.x, corner.y) * scale).to_vec()
    }
}
