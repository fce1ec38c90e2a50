//! This module gives each of the game's units its own type.

use serde::{Deserialize, Serialize};

macro_rules! quantity {
    ($name:ident, $one:literal, $many:literal) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u32);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{} {}", self.0, if self.0 == 1 { $one } else { $many })
            }
        }

        impl std::ops::Add for $name {
            type Output = Self;
            fn add(self, more: Self) -> Self {
                Self(self.0.saturating_add(more.0))
            }
        }

        /// Subtraction stops at zero.
        impl std::ops::Sub for $name {
            type Output = Self;
            fn sub(self, less: Self) -> Self {
                Self(self.0.saturating_sub(less.0))
            }
        }

        impl std::ops::Mul<u32> for $name {
            type Output = Self;
            fn mul(self, times: u32) -> Self {
                Self(self.0.saturating_mul(times))
            }
        }

        impl std::ops::AddAssign for $name {
            fn add_assign(&mut self, more: Self) {
                *self = *self + more;
            }
        }

        impl std::ops::SubAssign for $name {
            fn sub_assign(&mut self, less: Self) {
                *self = *self - less;
            }
        }
    };
}

quantity!(Miles, "mile", "miles");
quantity!(Coins, "coin", "coins");
quantity!(Gold, "gp", "gp");
quantity!(Rations, "ration", "rations");

/// Speed is in feet for each turn in a dungeon, and in yards outdoors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Speed(pub u16);

impl Speed {
    pub const YARDS_A_HEX: u32 = 5;

    pub fn yards_a_round(self) -> u32 {
        u32::from(self.0) / 3
    }

    pub fn hexes_a_round(self) -> u32 {
        (self.yards_a_round() / Self::YARDS_A_HEX).max(1)
    }
}
