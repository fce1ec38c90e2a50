//! This module stores the terrain of every hex, in one byte each.

use super::HexNumber;
use crate::content::{Id, Terrain};

pub const LONGEST_SIDE: usize = 2048;
const HOLE: u8 = u8::MAX;

#[derive(Debug, Clone)]
pub struct TerrainGrid {
    origin: HexNumber,
    columns: usize,
    rows: usize,
    palette: Vec<Id<Terrain>>,
    cells: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum TerrainGridError {
    #[error("the map spans {0} × {1} hexes, past the limit of {LONGEST_SIDE} × {LONGEST_SIDE}")]
    TooLarge(usize, usize),
    #[error("the map has more than {HOLE} kinds of terrain")]
    TooVaried,
}

impl TerrainGrid {
    pub fn check_size(columns: usize, rows: usize) -> Result<(), TerrainGridError> {
        if columns.max(rows) > LONGEST_SIDE { Err(TerrainGridError::TooLarge(columns, rows)) } else { Ok(()) }
    }

    /// Makes the smallest grid that has room for some hexes.
    pub fn around(hexes: &[HexNumber]) -> Result<Self, TerrainGridError> {
        let span = |of: fn(&HexNumber) -> i32| {
            let least = hexes.iter().map(of).min().unwrap_or(1);
            (least, hexes.iter().map(of).max().unwrap_or(1).abs_diff(least) as usize + 1)
        };
        let ((column, columns), (row, rows)) = (span(|at| at.column), span(|at| at.row));
        Self::new(HexNumber::new(column, row), columns, rows)
    }

    /// Every hex starts as a hole, which is a hex with no terrain that is not part of the map.
    pub fn new(origin: HexNumber, columns: usize, rows: usize) -> Result<Self, TerrainGridError> {
        Self::check_size(columns, rows)?;
        Ok(Self { origin, columns, rows, palette: Vec::new(), cells: vec![HOLE; columns * rows] })
    }

    pub fn origin(&self) -> HexNumber {
        self.origin
    }

    /// Returns the number of columns and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    /// Returns a hex's index in row-major order, or `None` if it is outside the bounds.
    pub fn index(&self, at: HexNumber) -> Option<usize> {
        let column = usize::try_from(at.column - self.origin.column).ok()?;
        let row = usize::try_from(at.row - self.origin.row).ok()?;
        (column < self.columns && row < self.rows).then_some(row * self.columns + column)
    }

    pub fn get(&self, at: HexNumber) -> Option<&Id<Terrain>> {
        self.palette.get(usize::from(self.cells[self.index(at)?]))
    }

    /// No hex changes if `at` is outside the bounds.
    pub fn set(&mut self, at: HexNumber, terrain: &Id<Terrain>) -> Result<(), TerrainGridError> {
        let entry = self.palette.iter().position(|known| known == terrain).unwrap_or_else(|| {
            self.palette.push(terrain.clone());
            self.palette.len() - 1
        });
        let entry = u8::try_from(entry).ok().filter(|&entry| entry != HOLE).ok_or(TerrainGridError::TooVaried)?;
        if let Some(index) = self.index(at) {
            self.cells[index] = entry;
        }
        Ok(())
    }

    pub fn erase(&mut self, at: HexNumber) {
        if let Some(index) = self.index(at) {
            self.cells[index] = HOLE;
        }
    }

    /// Returns a copy in which the hexes that `keep` rejects are holes. Their terrain is not kept anywhere, even in the
    /// palette.
    pub fn only(&self, keep: impl Fn(HexNumber) -> bool) -> Self {
        let mut kept = Self { palette: Vec::new(), cells: vec![HOLE; self.cells.len()], ..*self };
        for (at, terrain) in self.hexes().filter(|hex| keep(hex.0)) {
            _ = kept.set(at, terrain);
        }
        kept
    }

    pub fn far_corner(&self) -> HexNumber {
        HexNumber::new(self.origin.column + self.columns as i32 - 1, self.origin.row + self.rows as i32 - 1)
    }

    pub fn renumber(&mut self, origin: HexNumber) {
        self.origin = origin;
    }

    pub fn palette(&self) -> &[Id<Terrain>] {
        &self.palette
    }

    /// Returns every hex that is not a hole, column by column.
    pub fn hexes(&self) -> impl Iterator<Item = (HexNumber, &Id<Terrain>)> {
        let HexNumber { column, row } = self.origin;
        let numbers = (column..column + self.columns as i32)
            .flat_map(move |column| (row..row + self.rows as i32).map(move |row| HexNumber { column, row }));
        numbers.filter_map(|at| Some((at, self.get(at)?)))
    }
}

/// Two maps are equal whatever the order of their palettes.
impl PartialEq for TerrainGrid {
    fn eq(&self, other: &Self) -> bool {
        (self.origin, self.size()) == (other.origin, other.size()) && self.hexes().eq(other.hexes())
    }
}
