//! Where a fighter can get to.

use super::Field;
use crate::region::HexNumber;

/// The steps to each hex of the field.
#[derive(Default)]
pub struct Moves([[Option<u8>; Field::ROWS as usize]; Field::COLUMNS as usize]);

impl Moves {
    pub fn set(&mut self, at: HexNumber, steps: u32) {
        if Field::contains(at) {
            self.0[at.column as usize - 1][at.row as usize - 1] = u8::try_from(steps).ok();
        }
    }

    pub fn steps_to(&self, at: HexNumber) -> Option<u32> {
        Field::contains(at).then(|| self.0[at.column as usize - 1][at.row as usize - 1])?.map(u32::from)
    }

    pub fn iter(&self) -> impl Iterator<Item = (HexNumber, u32)> {
        Field::hexes().filter_map(|at| Some((at, self.steps_to(at)?)))
    }
}
