//! Evasion is a percentile roll, by the numbers on each side, their speeds, and the cover.

use crate::{
    content::{Condition, Content, Cover},
    dice::{Advantage, Check, DiceExpr, Goal},
    game::{
        model::{Pace, Side},
        rules::common::{actor_queries::Fighter, roster::Roster},
    },
};

pub fn odds(fighters: &Roster<Fighter>, pace: &Pace, cover: Cover, content: &Content) -> Check {
    let rules = &content.rules.encounters;
    let fleeing = fighters.living_party().count() as u32;
    let pursuers = fighters.able(Side::Foes).count() as u32;
    let row = rules.evasion.iter().rfind(|row| row.fleeing_from <= fleeing);
    let base = row.and_then(|row| row.pursuers.iter().rfind(|step| step.0 <= pursuers)).map_or(0, |step| step.1);
    let ours = u32::from(pace.speed.0);
    let theirs = fighters.able(Side::Foes).map(|foe| u32::from(foe.movement.0.0)).max().unwrap_or(0);
    let speed = (i32::from(ours >= 2 * theirs) - i32::from(theirs >= 2 * ours)) * i32::from(rules.evasion_for_speed);
    let percent = i32::from(base) + speed + i32::from(rules.evasion_for_cover.of(cover));
    Check::new(DiceExpr::new(1, 100), Goal::AtMost(percent.max(rules.least_evasion.into()).min(100)))
        .with(Advantage::ADVANTAGE.when(fighters.party_has_condition(Condition::Veiled)))
}
