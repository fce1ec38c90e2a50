//! This module parses dice notation, and steps dice along the ladder of sizes from d4 to d12.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

use super::Advantage;

const MOST_DICE: u32 = 100;
const MOST_SIDES: u32 = 1000;
const LARGEST_TERM: i32 = 10_000;
const DIE_SIZES: [u32; 5] = [4, 6, 8, 10, 12];

/// A dice expression is written like `2d6`, `1d4+1` or `4d6x10`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct DiceExpr {
    count: u32,
    sides: u32,
    bonus: i32,
    times: i32,
}

/// This counts steps on the ladder of die sizes. Each *enhanced* is one step up, and each *impaired* is one step down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, derive_more::Add)]
pub struct DieSteps(pub i8);

impl DieSteps {
    pub const ENHANCED: Self = Self(1);
    pub const IMPAIRED: Self = Self(-1);
}

impl DiceExpr {
    pub const D6: Self = Self::new(1, 6);
    pub const D20: Self = Self::new(1, 20);
    pub const TWO_D6: Self = Self::new(2, 6);

    pub const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides, bonus: 0, times: 1 }
    }

    /// Parses dice that are written as a range, as older books do. For example, `2-8` is 2d4 and `2-7` is 1d6+1.
    pub fn from_range(text: &str) -> Option<Self> {
        let (least, most) = text.split_once(['-', '–'])?;
        let least: u8 = least.trim().parse().ok()?;
        let most: u8 = most.trim().parse().ok().filter(|&most| most > least)?;
        let least = u32::from(least);
        let most = u32::from(most);
        Some(if least > 0 && most.is_multiple_of(least) && DIE_SIZES.contains(&(most / least)) {
            Self::new(least, most / least)
        } else {
            Self { bonus: least.cast_signed() - 1, ..Self::new(1, most - least + 1) }
        })
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn sides(self) -> u32 {
        self.sides
    }

    pub(super) fn total(self, sum_of_faces: u32) -> i32 {
        (sum_of_faces as i32 + self.bonus) * self.times
    }

    /// Formats the dice without a leading 1, so 1d6 becomes "d6".
    pub fn short(self) -> String {
        let text = self.to_string();
        if self.count == 1 { text[1..].into() } else { text }
    }

    /// Formats the dice as a quantity. One-sided dice need no roll, so 3d1 becomes "3".
    pub fn amount(self) -> String {
        if self.sides == 1 { self.greatest().to_string() } else { self.to_string() }
    }

    /// Returns a phrase such as "1 ration", "3 rations" or "1d6 rations".
    pub fn counted(self, one: &str, many: &str) -> String {
        format!("{} {}", self.amount(), if (self.least(), self.greatest()) == (1, 1) { one } else { many })
    }

    /// Splits the text into the dice and the arithmetic that follows them, such as "d4" and "×10".
    pub fn parts(self) -> (String, String) {
        let dice = Self::new(self.count, self.sides).short();
        let rest = self.short()[dice.len()..].into();
        (dice, rest)
    }

    pub fn has_a_plus(self) -> bool {
        self.bonus > 0
    }

    pub fn least(self) -> i32 {
        self.total(self.count)
    }

    pub fn greatest(self) -> i32 {
        self.total(self.count * self.sides)
    }

    /// Moves the die along the ladder of sizes. Steps past either end become advantage or disadvantage. If the die is
    /// not on the ladder, all the steps do.
    pub fn shifted(self, DieSteps(rungs): DieSteps) -> (Self, Advantage) {
        let Some(rung) = DIE_SIZES.iter().position(|&sides| sides == self.sides) else {
            return (self, Advantage(rungs));
        };
        let wanted = rung as i8 + rungs;
        let reached = wanted.clamp(0, DIE_SIZES.len() as i8 - 1);
        (Self { sides: DIE_SIZES[reached as usize], ..self }, Advantage(wanted - reached))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseDiceError {
    #[error("\"{0}\" is not a dice expression such as 2d6, 1d4+1 or 4d6x10")]
    Malformed(String),
    #[error(
        "\"{0}\" is past the limits of 1 to {MOST_DICE} dice, 1 to {MOST_SIDES} sides, and {LARGEST_TERM} added or multiplied"
    )]
    TooLarge(String),
}

impl FromStr for DiceExpr {
    type Err = ParseDiceError;

    fn from_str(text: &str) -> Result<Self, ParseDiceError> {
        let tidy = text.to_lowercase().replace(' ', "");
        let parse = || {
            let (sum, times) = tidy.split_once(['x', '×', '*']).unwrap_or((&tidy, "1"));
            let (dice, bonus) = sum.find(['+', '-']).map_or((sum, "0"), |sign| sum.split_at(sign));
            let (count, sides) = dice.split_once('d')?;
            Some(Self {
                count: if count.is_empty() { 1 } else { count.parse().ok()? },
                sides: sides.parse().ok()?,
                bonus: bonus.parse().ok()?,
                times: times.parse().ok()?,
            })
        };
        let dice = parse().ok_or_else(|| ParseDiceError::Malformed(text.into()))?;
        let within_limits = (1..=MOST_DICE).contains(&dice.count)
            && (1..=MOST_SIDES).contains(&dice.sides)
            && (-LARGEST_TERM..=LARGEST_TERM).contains(&dice.bonus)
            && (1..=LARGEST_TERM).contains(&dice.times);
        if within_limits { Ok(dice) } else { Err(ParseDiceError::TooLarge(text.into())) }
    }
}

impl fmt::Display for DiceExpr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.bonus != 0 {
            write!(f, "{:+}", self.bonus)?;
        }
        if self.times != 1 {
            write!(f, "×{}", self.times)?;
        }
        Ok(())
    }
}
