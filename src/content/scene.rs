//! This module defines scenes, which are small situations that ask the player for a decision. They appear in features
//! and in `scenes.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Ability, Benefit, ClassSkill, Condition, Creature, Difficulty, Gold, Hours, Icon, Id, Item, Miles, Rations, Role,
    SaveKind, SceneCondition, Skill, Spell, StoryFact, Terrain, Treasure, Trigger,
};
use crate::{
    content::people::{Fortune, Quality, TieKind},
    dice::{DiceExpr, InSix},
};

/// A happening is a scene of `scenes.ron`, which belongs to no kind of site or room.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    pub title: String,
    pub icon: Icon,
    #[serde(default)]
    pub on: Trigger,
    /// Of the scenes that could open, each is drawn in proportion to this. For a situation, only those with the most
    /// conditions are in the draw.
    #[serde(default = "one")]
    pub weight: u16,
    /// It can come again after so many days. Without this it comes once in a campaign, unless it is for a situation.
    #[serde(default)]
    pub cooldown: Option<u16>,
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
    /// A sequel opens only here.
    #[serde(default)]
    pub comes: SequelPlace,
    /// While a sequel waits at a place, the list of leads has these words for it.
    #[serde(default)]
    pub lead: Option<String>,
    /// A scene that is on `Want` opens for a character who has this want.
    #[serde(default)]
    pub want: Option<Id<Quality>>,
    pub scene: Scene,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub enum SequelPlace {
    /// It comes anywhere outside a settlement, while the party is up and about.
    #[default]
    Wild,
    Camp,
    Town,
    /// It waits at the place in this role.
    At(String),
}

fn one() -> u16 {
    1
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(default)]
    pub when: Vec<SceneCondition>,
    /// Each text of the scene may name a role, as in `{guide}`. It may also use `{here}`, `{threat}` where the region
    /// has one, and `{count}` for the number of any `Foes`.
    #[serde(default)]
    pub roles: BTreeMap<String, Role>,
    pub text: String,
    /// These happen as the scene opens, whatever is chosen. None may begin a turn or an encounter.
    #[serde(default)]
    pub begins: Vec<StoryEffect>,
    pub choices: Vec<Choice>,
}

impl Scene {
    pub fn is_of_the_threat(&self) -> bool {
        self.when.iter().any(|condition| matches!(condition, SceneCondition::Threat(_)))
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: String,
    /// The choice is shown only if all of these hold.
    #[serde(default)]
    pub when: Vec<SceneCondition>,
    /// In a situation, a choice can be taken only once in each hex unless this is true.
    #[serde(default)]
    pub repeatable: bool,
    /// The character in this role acts, and makes any roll alone.
    #[serde(default)]
    pub by: Option<String>,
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
    /// Gold, food, dressings, torches and spikes are spent when the choice is taken.
    Gold(Gold),
    Food(Rations),
    Dressing,
    Torches(u32),
    Spikes(u32),
    /// Any one of these spells will do if it is prepared, and its slot is spent.
    Spell(Vec<Id<Spell>>),
    /// Any one of these items will do, and the party keeps it.
    Item(Vec<Id<Item>>),
    Missile,
    /// The party needs a divine caster.
    Priest,
    /// The choice is shown only if a character has one of these, and that character acts.
    Someone(Vec<Id<Quality>>),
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
    Story(StoryEffect),
}

/// An effect on the story or the map. Some name one of the scene's roles.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum StoryEffect {
    SetFact(Id<StoryFact>),
    ClearFact(Id<StoryFact>),
    /// The fact holds only in this hex.
    SetFactHere(Id<StoryFact>),
    /// The scene opens with the same cast, once so many days have passed and its conditions hold.
    Sequel(Id<Happening>, u16),
    /// A sequel that was scheduled will not come after all.
    CancelSequel(Id<Happening>),
    /// The party learns exactly where the place or lair in this role is.
    LeadTo(String),
    /// The nearest lead that is an area becomes smaller.
    NarrowLead,
    /// The dwellers of the lair in this role are gone, and their hoard with them.
    EmptyLair(String),
    /// The faction in this role is pleased, or for a negative number offended.
    Regard(String, i8),
    /// The threat's next stage is put back by so many days.
    DelayThreat(u8),
    /// The outpost in this hex is taken, which undoes its stage and puts back the next.
    TakeOutpost,
    WinAlly,
    /// The threat has this percentage fewer hit points in the last fight, or for a negative number more.
    WeakenThreat(i8),
    /// The threat is ended without a fight, and this text takes the place of its ending.
    EndThreat(String),
    /// This takes the place of any tie between the two.
    Tie(String, String, TieKind),
    Untie(String, String),
    Mark(String, Id<Quality>),
    Unmark(String, Id<Quality>),
    /// The campaign's ending says this of the person in the role.
    Remember(String, String),
    /// The settlement in the role fares better or worse for good, and this is said of it.
    Change(String, Fortune, String),
    /// The scene's `Fallen` has a cairn here, and can no longer be raised.
    Bury,
    /// The rival company thinks better or worse of the party.
    Rivals(i8),

    /// This and those below it begin something, so an outcome may have only one of them, or one `Meet`.
    PassHours(u8),
    /// The party meets the `Foes` in this role. If it beats them, the scene that is named opens.
    Fight(String, Opening, Option<Id<Happening>>),
    /// The party enters the lair here, which takes a turn.
    Raid(Opening),
    /// The party tries to find the way, for the usual turn and miles and at the usual odds.
    FindWay,
    /// The party tries the hazard, for the usual turn and miles and at the usual odds.
    Cross(Crossing),
}

/// How an encounter that a scene brings about begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    /// The party cannot be surprised, and the foes may be.
    Ready,
    /// Every foe is surprised.
    Ambush,
    /// It is as `Ready`, but a third of the foes are away.
    Scattered,
    /// The foes attack at once, and the party may be surprised.
    Caught,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crossing {
    /// A failure brings the hazard's harm.
    Exposed,
    /// A failure costs only the turn and the miles.
    Protected,
}

impl StoryEffect {
    /// Gives the scene that it may lead to.
    pub fn sequel(&self) -> Option<&Id<Happening>> {
        match self {
            Self::Sequel(id, _) | Self::Fight(_, _, Some(id)) => Some(id),
            _ => None,
        }
    }

    /// It begins a turn or an encounter, or lets time pass. Nothing may wait beneath that, so it comes last.
    pub fn begins_something(&self) -> bool {
        matches!(self, Self::PassHours(_) | Self::Fight(..) | Self::Raid(_) | Self::FindWay | Self::Cross(_))
    }
}

impl SceneEffect {
    pub fn begins_something(&self) -> bool {
        matches!(self, Self::Meet(..)) || matches!(self, Self::Story(effect) if effect.begins_something())
    }
}

impl Scene {
    /// Gives the story effects of its opening, and of every outcome.
    pub fn story_effects(&self) -> impl Iterator<Item = &StoryEffect> {
        self.begins.iter().chain(self.choices.iter().flat_map(Choice::outcomes).flat_map(Outcome::story_effects))
    }

    /// Gives its own conditions, and those of every choice.
    pub fn conditions(&self) -> impl Iterator<Item = &SceneCondition> {
        self.when.iter().chain(self.choices.iter().flat_map(|choice| &choice.when))
    }
}

impl Outcome {
    pub fn story_effects(&self) -> impl Iterator<Item = &StoryEffect> {
        self.1.iter().filter_map(|effect| if let SceneEffect::Story(effect) = effect { Some(effect) } else { None })
    }
}

impl Choice {
    pub fn outcome(&self, went_well: bool) -> &Outcome {
        self.bad.as_ref().filter(|_| !went_well).unwrap_or(&self.good)
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        [&self.good].into_iter().chain(&self.bad)
    }
}
