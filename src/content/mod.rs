//! This module loads the game data from `assets/data` and the user's data folder into checked types.

mod battlefield;
mod campaign;
mod catalog;
mod character;
mod check_lore;
mod check_roles;
mod check_scenes;
mod class;
mod creature;
mod cross_check;
mod details;
mod dungeon;
mod feature;
mod generation;
mod hazard;
mod homebrew;
mod image;
mod item;
mod leader;
mod load;
mod looks;
mod lore;
mod own_kinds;
mod people;
mod power;
mod prose;
mod rules;
mod scene;
mod scene_conditions;
mod spell;
mod terrain;
mod treasure;
mod truth;
mod units;
mod vocabulary;
mod weather;

use std::collections::BTreeMap;

pub use battlefield::{FIELD_COLUMNS, FIELD_ROWS, FieldLayout, FieldOccasion, SceneryEffect, SceneryKind, Surface};
pub use campaign::{CampaignRules, Reliance, Strengths, ThreatAct, ThreatStage, Work};
pub use catalog::{ArtPart, Catalog, Icon, Id, TextVariants, UnknownId};
pub use character::{Abilities, Ability, Difficulty, PremadeCharacter, PremadeParty, SaveKind, Saves, Skill};
pub use class::{Class, ClassAbility, ClassSkill, EquipmentBan};
pub use creature::{Attack, BOTH_SCALES, Creature, CreatureType, HitEffect, Hours, Tactics, WeaponMaterial};
pub use details::{Habits, Particulars, SiteClass, Situation, Thread};
pub use dungeon::{
    Chamber, DoorKind, DungeonKind, Furnishing, LevelLayout, MOST_LEVELS, MOST_ROOMS_A_LEVEL, Shape, Trap,
};
pub use feature::{Benefit, Feature};
pub use generation::{Generation, Percent, Recipe};
pub use hazard::{AvoidanceRoll, Hazard, HazardGrade, HazardHarm, Victims};
pub use homebrew::{Damage, HitDice, Homebrew, HomebrewBlow, Sting};
pub use image::EncodedImage;
pub use item::{ArmourWeight, Form, Item, Uses};
pub use leader::Leader;
pub use looks::{Looks, LooksPart};
pub use lore::{FactionKind, Goal, NameTables, QuestKind, Retelling, SettlementLocation, ThreatKind};
pub use own_kinds::{MOST_OWN_KINDS, OWN_PICTURE_PIXELS, OwnKinds, OwnSite, OwnTerrain, SiteSort};
pub use people::{Fortune, Knack, Ordeal, Pronouns, Quality, QualityKind, Recent, TieKind};
pub use power::{Aim, Condition, ConditionDuration, Effect, Element, Power};
pub use prose::Topic;
pub use rules::{Band, Danger, DrainOption, Options, PaceOption, PercentRange, Rules};
pub use scene::{
    Choice, Crossing, Happening, Opening, Requirement, Scene, SceneEffect, SequelPlace, StoryEffect, Test,
};
pub use scene_conditions::{Role, SceneCondition, StoryFact, Trigger};
pub use spell::{Spell, Tradition};
pub use terrain::{Cover, Landscape, Prop, Terrain};
pub use treasure::{Treasure, TreasureLot};
pub use truth::Surroundings;
pub use units::{Coins, Gold, Miles, Rations, Speed};
pub use vocabulary::{Meaning, WayKind};
pub use weather::{Season, Weather, WeatherOverlay};

use self::load::Deferred;
use crate::source::Source;

#[derive(Debug, Clone)]
pub struct Content {
    pub rules: Rules,
    pub campaign: CampaignRules,
    pub terrains: Catalog<Terrain>,
    pub weathers: Catalog<Weather>,
    pub classes: Catalog<Class>,
    pub items: Catalog<Item>,
    pub treasures: Catalog<Treasure>,
    pub spells: Catalog<Spell>,
    pub creatures: Catalog<Creature>,
    pub leaders: Catalog<Leader>,
    /// It has each leader as it fights, under the leader's id.
    pub leaders_as_creatures: Catalog<Creature>,
    pub battlefields: Deferred<FieldLayout>,
    pub scenery: Catalog<SceneryKind>,
    pub hazards: Catalog<Hazard>,
    pub features: Catalog<Feature>,
    pub happenings: Deferred<Happening>,
    pub factions: Catalog<FactionKind>,
    pub threats: Catalog<ThreatKind>,
    pub qualities: Deferred<Quality>,
    pub quests: Deferred<QuestKind>,
    pub dungeons: Catalog<DungeonKind>,
    pub traps: Deferred<Trap>,
    pub chambers: Deferred<Chamber>,
    pub gazetteer: NameTables,
    pub generation: Generation,
    pub threads: Deferred<Thread>,
    pub situations: Deferred<Situation>,
    /// They are by the id of a creature.
    pub habits: Deferred<Habits>,
    pub particulars: Particulars,
    pub vocabulary: Catalog<Meaning>,
    pub prose: BTreeMap<Topic, TextVariants>,
    /// This lists what was in the data folder but was not read.
    pub report: crate::report::Report,
    pub party: PremadeParty,
    /// These are the names given to randomly rolled characters.
    pub names: TextVariants,
    /// These are the user's own data files. A save includes a copy of them.
    pub custom: Vec<Source>,
}
