//! The ground that a fight is on.

use std::collections::BTreeMap;

use crate::{
    content::{Furnishing, Id, Prop, Terrain},
    region::{HexNumber, Layout, Orientation, Parity},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Tile {
    /// It blocks movement and sight.
    #[strum(to_string = "obstacle")]
    Obstacle,
    /// It shelters whoever stands in it from missiles.
    #[strum(to_string = "cover")]
    Cover,
    #[strum(to_string = "{0}")]
    Prop(Prop),
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Obstacle | Self::Prop(Prop::Ledge))
    }
}

/// What a hex of the field is, indoors. Its `Tile` says what it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Fitting {
    #[strum(to_string = "wall")]
    Wall,
    #[strum(to_string = "doorway")]
    Doorway,
    #[strum(to_string = "{0}")]
    Furniture(Furnishing),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub terrain: Id<Terrain>,
    pub tiles: BTreeMap<HexNumber, Tile>,
    /// There are none out of doors.
    pub fittings: BTreeMap<HexNumber, Fitting>,
}

impl Field {
    pub const COLUMNS: i32 = 17;
    pub const ROWS: i32 = 11;
    pub const LAYOUT: Layout = Layout { orientation: Orientation::Flat, shifted: Parity::Even };

    pub fn hexes() -> impl Iterator<Item = HexNumber> {
        (1..=Self::COLUMNS).flat_map(|column| (1..=Self::ROWS).map(move |row| HexNumber::new(column, row)))
    }

    pub fn contains(at: HexNumber) -> bool {
        (1..=Self::COLUMNS).contains(&at.column) && (1..=Self::ROWS).contains(&at.row)
    }

    pub fn distance(from: HexNumber, to: HexNumber) -> u32 {
        Self::LAYOUT.distance(from, to)
    }

    pub fn has(&self, tile: Tile, at: HexNumber) -> bool {
        self.tiles.get(&at) == Some(&tile)
    }

    pub fn is_open(&self, at: HexNumber) -> bool {
        Self::contains(at) && !self.tiles.get(&at).is_some_and(|tile| tile.is_solid())
    }

    pub fn is_open_all_round(&self, at: HexNumber) -> bool {
        Self::LAYOUT.neighbours(at).into_iter().all(|beside| self.is_open(beside))
    }

    /// The answer is the same from either end.
    pub fn has_sight(&self, a: HexNumber, b: HexNumber) -> bool {
        let mut line = Self::LAYOUT.axial(a.min(b)).line_to(Self::LAYOUT.axial(a.max(b)));
        line.all(|hex| !self.has(Tile::Obstacle, Self::LAYOUT.number(hex)))
    }
}
