//! This module defines the tunable numbers of the rules. `rules.ron` explains each field.

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Attack, Class, Coins, Cover, Gold, HazardGrade, Id, Item, Miles, Rations, Speed, Spell, Terrain, Treasure,
};
use crate::dice::{DiceExpr, InSix, Modifier};

/// These options are chosen when a campaign starts, and are saved with it.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub pace: PaceOption,
    /// First aid without a healer's kit needs a Hard check.
    pub hard_first_aid: bool,
    pub drain: DrainOption,
    /// A paladin turns undead as if two levels lower.
    pub lesser_paladins: bool,
    /// The ready-made party starts at this level. If this is `None`, it starts as `party.ron` describes it.
    #[serde(default)]
    pub level: Option<u8>,
    /// If this is true, the player cannot go back to an earlier dawn.
    #[serde(default)]
    pub is_final: bool,
    /// In a sandbox the threat has no clock.
    #[serde(default)]
    pub sandbox: bool,
}

/// This decides whether energy drain takes ability points or experience.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum DrainOption {
    Ability,
    Experience,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PaceOption {
    Brisk,
    Classic,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub options: Options,
    pub characters: CharacterRules,
    pub wilderness: WildernessRules,
    pub encounters: EncounterRules,
    pub fights: FightRules,
    pub prices: Prices,
    pub towns: TownRules,
    pub story: StoryRules,
    pub dungeons: DungeonRules,
    pub finds: FindRules,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterRules {
    modifier_steps: [u8; 6],
    pub xp_percent_a_point: u8,
    pub speed_steps: [SpeedStep; 4],
    pub significant_load: Coins,
    pub greatest_load: Coins,
    pub in_every_book: Id<Spell>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpeedStep {
    pub speed: Speed,
    pub brisk: Miles,
    pub classic: Miles,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WildernessRules {
    pub days_a_season: std::num::NonZeroU16,
    pub weather_change: InSix,
    pub road_cost_percent: u8,
    pub home_known_within: u8,
    pub landmarks_seen_within: u8,
    pub forage: DiceExpr,
    pub hunt: DiceExpr,
    hazard_miles: [Miles; 3],
    pub starving_from_day: u8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterRules {
    pub danger_by_day: u8,
    pub scenes: InSix,
    pub only_signs: InSix,
    pub lairs_roam: u8,
    pub from_a_lair: InSix,
    pub pacified: u8,

    pub starting_levels: u8,
    bands: [Band; 5],
    pub hoard_a_hit_die: DiceExpr,
    pub yards: DiceExpr,
    pub yards_with_surprise: DiceExpr,
    pub predator_reaction: Modifier,
    pub bribe_a_hit_die: Gold,
    pub bribe_bonus: Modifier,
    pub distraction: InSix,
    pub hiding: ByCover<InSix>,
    pub evasion: Vec<EvasionRow>,
    pub evasion_for_speed: u8,
    pub evasion_for_cover: ByCover<u8>,
    pub least_evasion: u8,
}

/// Danger increases with the distance from home.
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
    strum::Display,
    strum::VariantArray,
)]
pub enum Danger {
    #[default]
    #[strum(to_string = "tame")]
    Home,
    #[strum(to_string = "risky")]
    Border,
    #[strum(to_string = "dangerous")]
    Wild,
    #[strum(to_string = "dire")]
    Dire,
    #[strum(to_string = "deadly")]
    Deadly,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub from: u8,
    pub wandering: PercentRange,
    pub lair: PercentRange,
    pub riches: u8,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PercentRange(pub u8, pub u8);

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByCover<T> {
    open: T,
    broken: T,
    dense: T,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EvasionRow {
    pub fleeing_from: u32,
    /// Each pair is a minimum number of pursuers, and the percent chance of escaping that many.
    pub pursuers: Vec<(u32, u8)>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightRules {
    pub monsters_save_as: Id<Class>,
    pub cover_bonus: u8,
    pub obstacles: ByCover<u8>,
    pub screens: ByCover<u8>,
    pub danger_percent: u8,

    pub unarmed: Attack,
    pub tolls_for_terms: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub ration: Gold,

    pub quiver: Gold,
    pub torches: Gold,
    pub oil: Gold,
    pub spikes: Gold,
    pub food_a_head: Rations,
    pub resale_percent: u32,
    pub study_a_level: Gold,
    pub identifying: Fees,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fees {
    pub potion: Gold,
    pub scroll: Gold,
    pub arms: Gold,
    pub ring_or_wand: Gold,
    pub other: Gold,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownRules {
    pub dearest_ware: [Gold; 4],
    pub temple_level: [u8; 4],
    pub smith_from: u8,
    pub sage_from: u8,
    pub stables_from: u8,
    pub trainer_from: u8,

    pub round: Gold,
    pub guide: Gold,
    pub guide_knows: u8,
    pub mule: Gold,
    pub mule_carries: Coins,
    pub mount: Gold,
    pub mounted: [Miles; 2],
    pub boat: Gold,
    pub hiring_fee: Gold,
    pub wage: Gold,
    pub friends_percent: u8,
    pub enemies_percent: u8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryRules {
    pub feat_thousandths: [u8; 3],
    pub garbled: InSix,
    pub reward_to_clear: Gold,
    pub reward_to_find: Gold,
    pub reward_a_hex: Gold,
    pub strangers_purse: Id<Treasure>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DungeonRules {
    pub torch_turns: std::num::NonZeroU8,
    pub lantern_turns: std::num::NonZeroU8,
    pub wandering: InSix,
    pub springs: InSix,
    pub refills: InSix,
    pub mapped_at_once: u8,
    pub ransom_a_level: Gold,
    pub hoard_gold: DiceExpr,
    pub hoard: Id<Treasure>,
    pub deep_hoard: Id<Treasure>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FindRules {
    pub plain_land: Id<Terrain>,
    pub gold: Id<Item>,
    pub small_hoard: Id<Treasure>,
    pub curio: Id<Treasure>,
}

impl Rules {
    /// Every ability and every kind of roll uses this one scale of modifiers.
    pub fn modifier(&self, score: u8) -> Modifier {
        let steps = self.characters.modifier_steps.iter().filter(|&&step| score >= step).count();
        Modifier(steps as i32 - 3)
    }

    pub fn skill_points(&self, intelligence: u8) -> usize {
        self.modifier(intelligence).0.max(1) as usize
    }

    pub fn danger(&self, hexes_from_home: u32) -> Danger {
        let reached = self.encounters.bands.iter().rposition(|band| u32::from(band.from) <= hexes_from_home);
        <Danger as strum::VariantArray>::VARIANTS[reached.unwrap_or(0)]
    }

    pub fn band(&self, danger: Danger) -> Band {
        self.encounters.bands[danger as usize]
    }

    /// Returns a percentage of a starting party's total levels, measured in half hit dice.
    pub fn half_hit_dice(&self, percent: u32) -> u32 {
        (u32::from(self.encounters.starting_levels) * 2 * percent + 50) / 100
    }

    pub fn hazard_miles(&self, grade: HazardGrade) -> Miles {
        self.wilderness.hazard_miles[grade as usize]
    }
}

impl SpeedStep {
    pub fn miles(self, pace: PaceOption) -> Miles {
        match pace {
            PaceOption::Brisk => self.brisk,
            PaceOption::Classic => self.classic,
        }
    }
}

impl<T: Copy> ByCover<T> {
    pub fn of(&self, cover: Cover) -> T {
        match cover {
            Cover::Open => self.open,
            Cover::Broken => self.broken,
            Cover::Dense => self.dense,
        }
    }
}

impl Danger {
    pub fn shifted(self, by: isize) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all[(self as usize).saturating_add_signed(by).min(all.len() - 1)]
    }
}
