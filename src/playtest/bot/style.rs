//! How much each style of play dares, and how a party sizes up itself and its foes.

use super::Bot;
use crate::{
    content::Danger,
    game::{Side, View},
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
}

/// Foes are weighed as a percentage of the party's own strength.
pub struct RiskLimits {
    /// The most that it starts a fight with when it has come for them, and when it has only met them.
    pub raids: u32,
    pub ambushes: u32,
    /// The most that it stands its ground against, when it could try to get away.
    pub stands: u32,
    /// It runs from a fight once the foes outweigh it by this much.
    pub runs_at: u32,
    /// It rests under this percentage of its hit points.
    pub rests_under: i32,
    /// In percent, for a choice that may hurt.
    pub least_chance: u8,
    /// The party's levels, in all, at which it goes where things sound dangerous, dire and deadly.
    pub levels_for_danger: [u32; 3],
    pub is_thorough: bool,
    /// It would rather see new country than run errands.
    pub roams: bool,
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
            levels_for_danger: [12, 17, 22],
            is_thorough: true,
            roams: false,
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
                levels_for_danger: [8, 13, 18],
                is_thorough: false,
                roams: false,
            },
            Self::Explorer => RiskLimits { raids: 60, levels_for_danger: [8, 13, 18], roams: true, ..cautious },
        }
    }
}

pub fn levels(view: &View) -> u32 {
    view.actors.living_party().map(|actor| actor.stats.level).sum()
}

/// By hit dice, which anyone may look up. A character counts for less when hurt, down to a half.
pub fn odds_against(view: &View) -> u32 {
    let theirs: u32 =
        view.actors.able(Side::Foes).filter_map(|foe| foe.kind(view.content())).map(|kind| kind.threat()).sum();
    let ours: i32 = view
        .actors
        .able_party()
        .map(|member| {
            member.stats.level as i32
                * (100 + 100 * member.health.hit_points.now / member.health.hit_points.most.max(1))
        })
        .sum();
    10_000 * theirs / ours.max(1).unsigned_abs()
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
        Danger::Border.shifted(self.limits.levels_for_danger.iter().filter(|&&least| levels >= least).count() as isize)
    }
}
