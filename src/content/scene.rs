//! This module defines scenes, which are small situations that ask the player for a decision. They appear in features
//! and in `scenes.ron`.

use serde::{Deserialize, Serialize};

use super::{
    Ability, Benefit, ClassSkill, Condition, Creature, Difficulty, Gold, Hours, Icon, Id, Item, Miles, Rations,
    SaveKind, Skill, Spell, Terrain, Treasure,
};
use crate::dice::{DiceExpr, InSix};

/// A happening is a scene that the party meets at random while it travels or camps.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    pub title: String,
    pub icon: Icon,
    /// If this list is empty, the scene can happen on any land.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hours: Hours,
    /// The scene happens only in a hex with a road or a trail.
    #[serde(default)]
    pub on_a_way: bool,
    /// The scene happens only in a hex with a river.
    #[serde(default)]
    pub by_a_river: bool,
    /// The party has to take one of the choices, and cannot just leave.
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
    pub needs: Option<Requirement>,
    /// If there is no test, the outcome is always `good`.
    #[serde(default)]
    pub test: Option<Test>,
    pub good: Outcome,
    #[serde(default)]
    pub bad: Option<Outcome>,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Requirement {
    /// Gold, food and dressings are spent when the choice is taken.
    Gold(Gold),
    Food(Rations),
    Dressing,
    /// Any one of these spells will do if it is prepared, and its slot is spent.
    Spell(Vec<Id<Spell>>),
    /// Any one of these items will do, and the party keeps it.
    Item(Vec<Id<Item>>),
    Missile,
    /// The party needs a divine caster.
    Priest,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Test {
    /// Every character who is able rolls, and one success is enough.
    Skill(Skill),
    /// For a check or a save, the character with the best chance rolls.
    Check(Ability, Difficulty),
    Save(SaveKind),
    /// Only characters who have the class skill can try.
    ClassSkill(ClassSkill),
    Luck(InSix),
}

/// An outcome is the text to show and the effects to apply. In the text, `{who}` is the character who acted.
#[derive(Debug, Clone, Deserialize)]
pub struct Outcome(pub String, pub Vec<SceneEffect>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SceneEffect {
    Gain(Benefit),
    Treasure(Id<Treasure>),
    Item(Id<Item>),
    /// The character who acted gains this condition for this many hours.
    Charm(Condition, u16),
    /// The party earns the experience for a minor feat.
    Feat,
    /// The party's standing with the nearest faction changes by this much.
    Favour(i8),
    /// The character who acted takes this damage.
    Hurt(DiceExpr),
    HurtAll(DiceExpr),
    /// The character who acted must save against poison.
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
