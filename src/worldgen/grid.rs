//! This module numbers a new region's hexes as cells, which are indexes into a list that runs column by column.

use std::{fmt, str::FromStr};

use rayon::prelude::*;

use crate::{content::Percent, region::HexNumber};

const LONGEST_SIDE: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        let size = text
            .split_once(['x', 'X', '×', '*'])
            .and_then(|(columns, rows)| Some(Self { columns: side(columns)?, rows: side(rows)? }));
        size.ok_or(format!("a size is columns and rows, as in 40x30, each from 1 to {LONGEST_SIDE}"))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl Size {
    pub const USUAL: Self = Self { columns: 40, rows: 30 };

    pub fn hexes(self) -> usize {
        self.columns * self.rows
    }

    pub(super) fn cells(self) -> std::ops::Range<usize> {
        0..self.hexes()
    }

    /// A small map is worked through on one thread.
    pub(super) fn cells_in_parallel(self) -> impl IndexedParallelIterator<Item = usize> {
        const LEAST_SHARE: usize = 10_000;
        self.cells().into_par_iter().with_min_len(LEAST_SHARE)
    }

    pub fn number(self, cell: usize) -> HexNumber {
        HexNumber::new((cell / self.rows) as i32 + 1, (cell % self.rows) as i32 + 1)
    }

    pub(super) fn cell(self, at: HexNumber) -> Option<usize> {
        let column = usize::try_from(at.column - 1).ok()?;
        let row = usize::try_from(at.row - 1).ok()?;
        (column < self.columns && row < self.rows).then_some(column * self.rows + row)
    }

    /// Returns the cell's neighbours under the default layout, leaving out any that are off the map.
    pub(super) fn around(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let HexNumber { column, row } = self.number(cell);
        let upper = row - column % 2;
        let sides = [
            (column - 1, upper),
            (column, row - 1),
            (column + 1, upper),
            (column + 1, upper + 1),
            (column, row + 1),
            (column - 1, upper + 1),
        ];
        sides.into_iter().filter_map(move |(column, row)| self.cell(HexNumber::new(column, row)))
    }

    pub(super) fn is_on_the_edge(self, cell: usize) -> bool {
        self.around(cell).count() < 6
    }

    /// Returns the cell's position east and south, in thirtieths of a hex.
    pub(super) fn position(self, cell: usize) -> [i64; 2] {
        let HexNumber { column, row } = self.number(cell);
        [26 * column, 30 * row + 15 * (1 - column % 2)].map(i64::from)
    }

    /// Returns the connected groups of cells that have the same `kind`.
    pub(super) fn tracts<K: PartialEq>(self, kind: impl Fn(usize) -> Option<K>) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.hexes()];
        let mut tracts = Vec::new();
        for first in self.cells() {
            let Some(wanted) = kind(first).filter(|_| !seen[first]) else { continue };
            seen[first] = true;
            let mut tract = vec![first];
            let mut next = 0;
            while let Some(&cell) = tract.get(next) {
                next += 1;
                let alike = self.around(cell).filter(|&beside| kind(beside).as_ref() == Some(&wanted));
                tract.extend(alike.filter(|&beside| !std::mem::replace(&mut seen[beside], true)));
            }
            tracts.push(tract);
        }
        tracts
    }
}

/// Returns the value that `share` of the values fall below.
pub fn percentile(values: impl Iterator<Item = i64>, share: Percent) -> i64 {
    let mut values: Vec<_> = values.collect();
    let place = share.of(values.len());
    if place < values.len() { *values.select_nth_unstable(place).1 } else { i64::MAX }
}
