//! This module implements dice, advantage, the ladder of die sizes, and exact odds.

mod chance;
mod check;
mod expr;
mod roller;
#[cfg(test)]
mod tests;

pub use chance::{Chance, InSix};
pub use check::{Advantage, Check, Goal, Modifier, Roll};
pub use expr::{DiceExpr, DieSteps, ParseDiceError};
pub use roller::{Dice, Stream};
