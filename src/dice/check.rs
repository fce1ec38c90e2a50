//! A check is a roll against a target number. The same `Check` gives both the odds and the roll, so the two always
//! agree.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Chance, DiceExpr, InSix};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    derive_more::Add,
    derive_more::Display,
)]
#[serde(transparent)]
#[display("{_0:+}")]
pub struct Modifier(pub i32);

impl Modifier {
    /// Returns the mean, which is used as a party's modifier. It is rounded to the nearest whole number, and halves
    /// round toward zero.
    pub fn average(each: impl IntoIterator<Item = Self>) -> Self {
        let (sum, count) = each.into_iter().fold((0, 0), |(sum, n), one| (sum + one.0, n + 1));
        if count == 0 {
            return Self(0);
        }
        Self(sum.signum() * ((sum.abs() * 2 + count - 1) / (count * 2)))
    }
}

/// This is the number of advantages minus the number of disadvantages. Each one that is not cancelled adds a die to the
/// roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Add)]
#[serde(transparent)]
pub struct Advantage(pub i8);

impl Advantage {
    pub const NONE: Self = Self(0);
    pub const ADVANTAGE: Self = Self(1);
    pub const DISADVANTAGE: Self = Self(-1);

    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::NONE }
    }

    pub(super) fn extra_dice(self) -> u32 {
        self.0.unsigned_abs().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AtLeast(i32),
    AtMost(i32),
}

impl Goal {
    fn is_met_by(self, total: i32) -> bool {
        match self {
            Self::AtLeast(least) => total >= least,
            Self::AtMost(most) => total <= most,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Check {
    pub dice: DiceExpr,
    pub modifier: Modifier,
    pub edge: Advantage,
    pub goal: Goal,
}

impl Check {
    pub const fn new(dice: DiceExpr, goal: Goal) -> Self {
        Self { dice, modifier: Modifier(0), edge: Advantage::NONE, goal }
    }

    pub fn in_six(InSix(faces): InSix) -> Self {
        Self::new(DiceExpr::D6, Goal::AtMost(faces.into()))
    }

    pub fn d20(modifier: Modifier, target: i32) -> Self {
        Self::new(DiceExpr::D20, Goal::AtLeast(target)).plus(modifier)
    }

    pub fn plus(self, modifier: Modifier) -> Self {
        Self { modifier: self.modifier + modifier, ..self }
    }

    pub fn with(self, edge: Advantage) -> Self {
        Self { edge: self.edge + edge, ..self }
    }

    /// Computes the exact chance of success by trying every way that the dice can fall.
    pub fn chance(self) -> Chance {
        let sides = self.dice.sides();
        let thrown = self.dice.count() + self.edge.extra_dice();
        let outcomes = u128::from(sides).pow(thrown);
        let mut faces = Faces::from_elem(1, thrown as usize);
        let mut successes = 0;
        for _ in 0..outcomes {
            let kept = kept_sum(&faces, self.dice, self.edge, Some(self.goal));
            successes += u128::from(self.goal.is_met_by(self.dice.total(kept) + self.modifier.0));
            for face in &mut faces {
                *face = *face % sides + 1;
                if *face != 1 {
                    break;
                }
            }
        }
        Chance::new(successes, outcomes)
    }
}

/// Returns the sum of the dice that are kept after advantage or disadvantage. The goal decides whether high or low dice
/// are better.
fn kept_sum(faces: &[u32], dice: DiceExpr, edge: Advantage, goal: Option<Goal>) -> u32 {
    if edge == Advantage::NONE {
        return faces.iter().sum();
    }
    let mut best_first = Faces::from_slice(faces);
    best_first.sort_unstable();
    let low_is_better = matches!(goal, Some(Goal::AtMost(_)));
    if low_is_better != (edge.0 > 0) {
        best_first.reverse();
    }
    best_first.iter().take(dice.count() as usize).sum()
}

/// Most rolls have few dice, and so need no allocation.
type Faces = SmallVec<[u32; 4]>;

/// This records a roll that has been made, with the face of each die.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roll {
    pub dice: DiceExpr,
    pub faces: Faces,
    pub modifier: Modifier,
    pub edge: Advantage,
    pub goal: Option<Goal>,
}

impl Roll {
    /// Returns the sum of the kept dice, before any bonus or modifier.
    pub fn natural(&self) -> u32 {
        kept_sum(&self.faces, self.dice, self.edge, self.goal)
    }

    pub fn total(&self) -> i32 {
        self.dice.total(self.natural()) + self.modifier.0
    }

    pub fn succeeded(&self) -> bool {
        self.goal.is_some_and(|goal| goal.is_met_by(self.total()))
    }
}
