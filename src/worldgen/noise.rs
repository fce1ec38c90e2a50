//! This module generates smooth noise with integer arithmetic.

use crate::{content::Percent, dice::Dice};

/// Noise values run from 0 to this number.
pub const NOISE_MAX: i64 = 4096;

#[derive(Clone, Copy)]
pub struct Noise {
    salt: u64,
    /// The wavelength is in the units of `Size::position`.
    wavelength: i64,
}

/// Returns the wavelength of a patch of terrain, which runs from three hexes to twelve.
pub fn patch(patches: Percent) -> i64 {
    90 + i64::from(patches.0) * 27 / 10
}

impl Noise {
    pub fn new(wavelength: i64, dice: &mut Dice) -> Self {
        Self { salt: dice.die(u32::MAX).into(), wavelength }
    }

    fn corner(self, x: i64, y: i64) -> i64 {
        let mixed = (self.salt ^ (x as u64) << 40 ^ (y as u64) << 20).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 52) as i64
    }

    pub fn at(self, [east, south]: [i64; 2]) -> i64 {
        // The point is rotated and shifted, so that the noise lattice lines up with neither the hexes nor other noise.
        let x = (4 * east + 3 * south) / 5 + (self.salt % 9973) as i64;
        let y = (4 * south - 3 * east) / 5 + 100_000;
        let eased = |along: i64| {
            let part = along % self.wavelength * NOISE_MAX / self.wavelength;
            part * part * (3 * NOISE_MAX - 2 * part) / (NOISE_MAX * NOISE_MAX)
        };
        let blend = |from: i64, to: i64, part: i64| from + (to - from) * part / NOISE_MAX;
        let left = x / self.wavelength;
        let top = y / self.wavelength;
        let row = |y| blend(self.corner(left, y), self.corner(left + 1, y), eased(x));
        blend(row(top), row(top + 1), eased(y))
    }

    /// Returns the noise with two octaves of finer detail added.
    pub fn rough(self, position: [i64; 2]) -> i64 {
        let finer = |by: i64| Self { salt: self.salt + by as u64, wavelength: self.wavelength * 10 / by }.at(position);
        (4 * self.at(position) + 2 * finer(21) + finer(43)) / 7
    }

    /// Returns noise that is highest along winding lines, like ridges.
    pub fn ridged(self, position: [i64; 2]) -> i64 {
        (NOISE_MAX - 4 * (self.at(position) - NOISE_MAX / 2).abs()).max(0)
    }
}
