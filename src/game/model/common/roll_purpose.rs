//! What a roll decides.

use super::actor_id::Name;
use crate::{
    content::{Ability, ClassSkill, SaveKind, Skill},
    dice::{Chance, Check, DiceExpr},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollPurpose {
    Weather,
    Straying,
    Encounter,
    /// It is the event die of a GM's procedure.
    Event,
    Skill(Skill),
    ClassSkill(ClassSkill),
    Hazard,
    Save(SaveKind),
    Check(Ability),
    Rations,
    Gold,
    Dressings,
    Healing,
    Surprise,
    Distance,
    Reaction,
    Talk,
    Bribe,
    Distraction,
    Hiding,
    Evasion,
    Initiative,
    Attack,
    Damage,
    FirstAid,
    Morale,
    HitDice,
    MightyDeed,
    Turning,
    TurnsAway,
    Drain,
    Shield,
    Luck,
    Climbing,
    Retreat,
    Fate,
    Days,
    Training,
    Dice,
    Oracle,
    Twist,
    /// Showing this roll would give something away.
    Secret,
    /// This roll is secret, but a GM at the table is shown it under this name.
    GmOnly(&'static str),
}

impl RollPurpose {
    /// At the table it is made for each creature that is met.
    pub fn is_for_one_creature(self) -> bool {
        matches!(self, Self::GmOnly("Hit points" | "Alert" | "Gold"))
    }

    /// It is a draw by weights, on a die that nobody owns.
    pub fn is_a_draw(self) -> bool {
        matches!(
            self,
            Self::Secret | Self::GmOnly("Next weather" | "Which lair" | "Which creature" | "Size of the group")
        )
    }
}

/// The faces that the GM gives for one roll. Its dice are still thrown, so that the others fall as they would have.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GivenRoll {
    pub purpose: RollPurpose,
    /// So many rolls for that purpose come before it.
    pub earlier: usize,
    /// It is for no roll of other dice, since the GM's other changes may have made this another roll.
    pub dice: DiceExpr,
    /// With none, the roll is skipped, and counts as one that failed.
    pub faces: Vec<u32>,
}

/// A roll that several characters each make, where one success is enough.
#[derive(Debug, Clone, Default)]
pub struct GroupCheck(pub Vec<(Name, Check)>);

impl GroupCheck {
    pub fn chance(&self) -> Chance {
        Chance::any(self.0.iter().map(|(_, check)| check.chance()))
    }

    /// Keeps only so many of the likeliest, in their order.
    pub fn best(mut self, most: usize) -> Self {
        while self.0.len() > most {
            let worst = (0..self.0.len()).rev().min_by_key(|&place| self.0[place].1.chance());
            self.0.remove(worst.unwrap_or(0));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Name, Check)> for GroupCheck {
    fn from_iter<I: IntoIterator<Item = (Name, Check)>>(checks: I) -> Self {
        Self(checks.into_iter().collect())
    }
}
