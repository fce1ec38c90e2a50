//! Small situations that ask for a decision: those of features, and those of `scenes.ron`.

use serde::{Deserialize, Serialize};

use super::{
    Ability, Boon, ClassSkill, Condition, Creature, Difficulty, Gold, Hours, Icon, Id, Item, Miles, Rations, SaveKind,
    Skill, Spell, Terrain, Treasure,
};
use crate::dice::{DiceExpr, InSix};

/// A scene that the party comes upon as it travels or camps.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    pub title: String,
    pub icon: Icon,
    /// With none, any land.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hours: Hours,
    /// Only in a hex with a road or a trail.
    #[serde(default)]
    pub on_a_way: bool,
    /// Only in a hex with a river.
    #[serde(default)]
    pub by_a_river: bool,
    /// The party cannot simply walk on.
    #[serde(default)]
    pub pressing: bool,
    pub scene: Scene,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: String,
    #[serde(default)]
    pub needs: Option<Need>,
    /// With none, the outcome is `good`.
    #[serde(default)]
    pub test: Option<Test>,
    pub good: Outcome,
    #[serde(default)]
    pub bad: Option<Outcome>,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Need {
    /// Spent, as are the three that follow.
    Gold(Gold),
    Food(Rations),
    Dressing,
    /// Any one of these that is ready.
    Spell(Vec<Id<Spell>>),
    /// Any one of these, which is kept.
    Item(Vec<Id<Item>>),
    Missile,
    /// Someone who prays.
    Priest,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Test {
    /// Everyone able rolls, and one success is enough.
    Skill(Skill),
    /// The likeliest character rolls, as for a save.
    Check(Ability, Difficulty),
    Save(SaveKind),
    /// Only those who have it can try.
    ClassSkill(ClassSkill),
    Luck(InSix),
}

/// What is told, in which `{who}` is whoever acted, and what comes of it.
#[derive(Debug, Clone, Deserialize)]
pub struct Outcome(pub String, pub Vec<Upshot>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Upshot {
    Gain(Boon),
    Treasure(Id<Treasure>),
    Item(Id<Item>),
    /// A condition for whoever acted, for so many hours.
    Charm(Condition, u16),
    /// The experience of a minor feat.
    Feat,
    /// Standing with the nearest faction.
    Favour(i8),
    /// To whoever acted.
    Hurt(DiceExpr),
    HurtAll(DiceExpr),
    /// Whoever acted saves against it.
    Poison,
    LoseFood(DiceExpr),
    LoseGold(DiceExpr),
    LoseMiles(Miles),
    Exhaust,
    Lost,
    Meet(Id<Creature>, u8),
}

impl Choice {
    pub fn outcome(&self, went_well: bool) -> &Outcome {
        self.bad.as_ref().filter(|_| !went_well).unwrap_or(&self.good)
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        [&self.good].into_iter().chain(&self.bad)
    }
}
