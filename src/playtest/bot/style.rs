//! This module sets how much risk each style of play accepts, and compares the party's strength with that of its foes.

use super::Bot;
use crate::{
    content::Danger,
    game::{Task, View},
};

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    #[default]
    Cautious,
    Bold,
    Explorer,
    /// It goes as straight at the threat as it can.
    Rush,
}

/// The limits for fights give the foes' strength as a percentage of the party's.
pub struct RiskLimits {
    /// The bot attacks foes up to this strength on a raid. `ambushes` is the limit for foes that it meets by chance.
    pub raids: u32,
    pub ambushes: u32,
    /// The bot stands its ground against foes up to this strength, when it could try to get away.
    pub stands: u32,
    /// The bot runs from a fight once the foes' strength exceeds this.
    pub runs_at: u32,
    /// The bot rests when the party has less than this percentage of its hit points.
    pub rests_under: i32,
    /// The bot takes a risky choice only if its chance of safety is at least this percentage.
    pub least_chance: u8,
    /// These are the total party levels at which the bot enters places that sound dangerous, dire and deadly.
    pub levels_for_danger: [u32; 3],
    pub is_thorough: bool,
    /// The bot prefers exploring new country to following quests and other leads.
    pub roams: bool,
    /// It follows nothing but the threat's own leads, while it has any.
    pub rushes: bool,
    /// It goes to the last fight once the threat is no stronger than this.
    pub last_fight: u32,
}

/// It has one bit for each task.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TaskSet(u32);

impl TaskSet {
    pub const NONE: Self = Self(0);

    pub fn of(tasks: &[Task]) -> Self {
        Self(tasks.iter().fold(0, |bits, &task| bits | 1 << task as u32))
    }

    pub fn contains(self, task: Task) -> bool {
        self.0 & 1 << task as u32 != 0
    }
}

impl Style {
    pub(super) fn limits(self) -> RiskLimits {
        let cautious = RiskLimits {
            raids: 100,
            ambushes: 0,
            stands: 50,
            runs_at: 160,
            rests_under: 80,
            least_chance: 60,
            levels_for_danger: [14, 21, 27],
            is_thorough: true,
            roams: false,
            rushes: false,
            last_fight: 110,
        };
        match self {
            Self::Cautious => cautious,
            Self::Bold => RiskLimits {
                raids: 150,
                ambushes: 80,
                stands: 110,
                runs_at: 300,
                rests_under: 55,
                least_chance: 25,
                levels_for_danger: [9, 17, 23],
                is_thorough: false,
                roams: false,
                rushes: false,
                last_fight: 150,
            },
            Self::Rush => RiskLimits {
                raids: 250,
                stands: 90,
                runs_at: 400,
                rests_under: 75,
                levels_for_danger: [0; 3],
                is_thorough: false,
                rushes: true,
                last_fight: u32::MAX,
                ..cautious
            },
            Self::Explorer => RiskLimits { raids: 60, levels_for_danger: [9, 17, 23], roams: true, ..cautious },
        }
    }
}

pub fn levels(view: &View) -> u32 {
    view.actors.living_party().map(|actor| actor.stats.level).sum()
}

impl Bot {
    pub(super) fn needs_healing(&self, view: &View) -> bool {
        let (now, most) = view.actors.living_party().fold((0, 0), |(now, most), member| {
            (now + member.health.hit_points.now, most + member.health.hit_points.most)
        });
        100 * now < self.limits.rests_under * most
            || view.actors.living_party().any(|member| {
                !member.is_up()
                    || 200 * member.health.hit_points.now < self.limits.rests_under * member.health.hit_points.most
            })
    }

    pub(super) fn greatest_danger_accepted(&self, view: &View) -> Danger {
        let levels = levels(view) + self.idle_days;
        let levels = levels + if self.is_out_of_time(view) { 20 } else { 0 };
        Danger::Border.shifted(self.limits.levels_for_danger.iter().filter(|&&least| levels >= least).count() as isize)
    }
}
