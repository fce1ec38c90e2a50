//! This module represents probabilities as exact fractions.

use std::fmt;

use num_rational::Ratio;
use serde::{Deserialize, Serialize};

/// This is an X-in-6 chance, which succeeds on that many faces of a d6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display)]
#[serde(transparent)]
#[display("{_0}-in-6")]
pub struct InSix(pub u8);

impl InSix {
    /// Adds to the odds, and clamps them from 1 to 5 so that both success and failure stay possible.
    pub fn adjusted(self, by: i32) -> Self {
        Self((i32::from(self.0) + by).clamp(1, 5) as u8)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(Ratio<u128>);

impl Chance {
    pub const NEVER: Self = Self(Ratio::new_raw(0, 1));
    pub const CERTAIN: Self = Self(Ratio::new_raw(1, 1));

    pub fn new(ways: u128, out_of: u128) -> Self {
        Self::shortened(Ratio::new(ways, out_of))
    }

    /// A large party's odds can have a huge denominator. It is cut to 60 bits, about 18 decimal places, so that any
    /// two chances can be multiplied without overflow.
    fn shortened(fraction: Ratio<u128>) -> Self {
        let (ways, out_of) = fraction.into_raw();
        match (u128::BITS - out_of.leading_zeros()).checked_sub(60) {
            Some(excess @ 1..) => Self(Ratio::new((ways >> excess).clamp(1, (out_of >> excess) - 1), out_of >> excess)),
            _ => Self(fraction),
        }
    }

    pub fn opposite(self) -> Self {
        Self(Self::CERTAIN.0 - self.0)
    }

    /// Returns the chance that two independent events both happen.
    pub fn and(self, other: Self) -> Self {
        Self::shortened(self.0 * other.0)
    }

    /// Returns the overall chance of an event whose chance is `then` if `self` happens, and `otherwise` if it does not.
    pub fn leads_to(self, then: Self, otherwise: Self) -> Self {
        Self::shortened(self.and(then).0 + self.opposite().and(otherwise).0)
    }

    /// Returns the chance that at least one of several independent events happens.
    pub fn any(chances: impl IntoIterator<Item = Self>) -> Self {
        chances.into_iter().map(Self::opposite).fold(Self::CERTAIN, Self::and).opposite()
    }

    /// The result is rounded, but it is 0 or 100 only if the outcome is certain.
    pub fn percent(self) -> u8 {
        let rounded = (self.0 * 100).round().to_integer() as u8;
        if self.0.is_integer() { rounded } else { rounded.clamp(1, 99) }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}
