//! This module represents probabilities as exact fractions.

use std::{cmp::Ordering, fmt};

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

/// A chance is a fraction in its lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chance {
    ways: u128,
    out_of: u128,
}

impl Chance {
    pub const NEVER: Self = Self { ways: 0, out_of: 1 };
    pub const CERTAIN: Self = Self { ways: 1, out_of: 1 };

    pub fn new(ways: u128, out_of: u128) -> Self {
        let mut divisor = out_of;
        let mut rest = ways;
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let ways = ways / divisor;
        let out_of = out_of / divisor;
        // A large party's odds can have a huge denominator. It is cut to 60 bits, about 18 decimal places, so that any
        // two chances can be multiplied without overflow.
        match (u128::BITS - out_of.leading_zeros()).checked_sub(60) {
            Some(excess @ 1..) => {
                Self { ways: (ways >> excess).clamp(1, (out_of >> excess) - 1), out_of: out_of >> excess }
            }
            _ => Self { ways, out_of },
        }
    }

    pub fn opposite(self) -> Self {
        Self { ways: self.out_of - self.ways, ..self }
    }

    /// Returns the chance that two independent events both happen.
    pub fn and(self, other: Self) -> Self {
        Self::new(self.ways * other.ways, self.out_of * other.out_of)
    }

    /// Returns the overall chance of an event whose chance is `then` if `self` happens, and `otherwise` if it does not.
    pub fn leads_to(self, then: Self, otherwise: Self) -> Self {
        let a = self.and(then);
        let b = self.opposite().and(otherwise);
        Self::new(a.ways * b.out_of + b.ways * a.out_of, a.out_of * b.out_of)
    }

    /// Returns the chance that at least one of several independent events happens.
    pub fn any(chances: impl IntoIterator<Item = Self>) -> Self {
        chances.into_iter().map(Self::opposite).fold(Self::CERTAIN, Self::and).opposite()
    }

    /// The result is rounded, but it is 0 or 100 only if the outcome is certain.
    pub fn percent(self) -> u8 {
        let rounded = ((self.ways * 200 + self.out_of) / (self.out_of * 2)) as u8;
        if self.out_of == 1 { rounded } else { rounded.clamp(1, 99) }
    }
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.ways * other.out_of).cmp(&(other.ways * self.out_of))
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}
