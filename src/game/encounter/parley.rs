//! What the party may try before it comes to blows, and the odds of each.

use serde::{Deserialize, Serialize};

use super::{Encounter, Mood, meet::temper};
use crate::{
    content::{Ability, ClassSkill, Condition, Content, Cover, Creature, Gold, Nature, Rations},
    dice::{Check, DiceExpr, Edge, Goal, Modifier},
    game::{
        Actor, Refusal, Side,
        character::{Company, Pace, Supplies},
        table::Trial,
    },
};

/// Nearer than this there is no hiding.
const HIDING_YARDS: u32 = 60;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Approach {
    Leave,
    Talk,
    Bribe,
    Hide,
    #[strum(serialize = "drop food")]
    DropFood,
    #[strum(serialize = "drop coin")]
    DropCoin,
    Evade,
    Steal,
}

pub struct Parley<'a> {
    pub encounter: &'a Encounter,
    pub company: &'a Company<'a>,
    pub content: &'a Content,
    pub supplies: Supplies,
    pub pace: &'a Pace,
    pub cover: Cover,
    pub dark: bool,
}

/// The percentile roll to get away from those who can give chase.
pub fn evasion(company: &Company, pace: &Pace, cover: Cover, content: &Content) -> Check {
    let rules = &content.rules.encounters;
    let (fleeing, pursuers) = (company.living_party().count() as u32, company.able(Side::Foes).count() as u32);
    let row = rules.evasion.iter().rfind(|row| row.fleeing_from <= fleeing);
    let base = row.and_then(|row| row.pursuers.iter().rfind(|step| step.0 <= pursuers)).map_or(0, |step| step.1);
    let ours = u32::from(pace.speed.0);
    let theirs = company.able(Side::Foes).map(|foe| u32::from(foe.speed.0)).max().unwrap_or(0);
    let speed = (i32::from(ours >= 2 * theirs) - i32::from(theirs >= 2 * ours)) * i32::from(rules.evasion_for_speed);
    let percent = i32::from(base) + speed + i32::from(rules.evasion_for_cover.of(cover));
    Check::new(DiceExpr::new(1, 100), Goal::AtMost(percent.max(rules.least_evasion.into()).min(100)))
        .with(Edge::ADVANTAGE.when(company.enjoys(Condition::Veiled)))
}

impl<'a> Parley<'a> {
    pub fn kind(&self) -> &'a Creature {
        &self.content.creatures[&self.encounter.creature]
    }

    fn favoured_by(&self, charm: Condition) -> Edge {
        Edge::ADVANTAGE.when(self.company.enjoys(charm))
    }

    fn is_threatened(&self) -> bool {
        self.encounter.mood.is_some_and(|mood| mood <= Mood::Hostile)
    }

    pub fn will_trade(&self) -> bool {
        self.kind().trades && self.encounter.mood >= Some(Mood::Unsure)
    }

    pub fn price(&self) -> Gold {
        self.encounter.toll(self.content)
    }

    /// A ration for each of them.
    pub fn bait(&self) -> Rations {
        Rations(self.encounter.count.into())
    }

    /// The able character with the best charisma.
    pub fn speaker(&self) -> Option<(&'a Actor<'a>, Modifier)> {
        let charisma = |actor: &'a Actor| Some((actor, actor.sheet?.modifier(Ability::Charisma, &self.content.rules)));
        self.company.able_party().filter_map(charisma).min_by_key(|(_, charisma)| -charisma.0)
    }

    /// None where there is nothing to roll.
    pub fn roll(&self, approach: Approach) -> Option<Check> {
        let rules = &self.content.rules.encounters;
        let charisma = self.speaker().map_or(Modifier(0), |speaker| speaker.1);
        let persuasion = Check::new(DiceExpr::TWO_D6, Goal::AtLeast(Mood::WILLING_FROM))
            .plus(charisma + temper(self.kind(), self.content) + self.encounter.regard)
            .with(self.favoured_by(Condition::Charming));
        match approach {
            Approach::Leave | Approach::Steal => None,
            Approach::Talk => self.encounter.mood.filter(|&mood| mood < Mood::Willing).map(|_| persuasion),
            Approach::Bribe => (!self.kind().bargains).then(|| persuasion.plus(rules.bribe_bonus)),
            Approach::Hide => Some(
                Check::in_six(rules.hiding.of(self.cover).adjusted(self.dark.into()))
                    .with(self.favoured_by(Condition::Veiled)),
            ),
            Approach::DropFood | Approach::DropCoin => Some(Check::in_six(rules.distraction)),
            Approach::Evade => self.is_threatened().then(|| evasion(self.company, self.pace, self.cover, self.content)),
        }
    }

    /// The class skills that can cancel a failure, or that alone can do it, with who rolls each.
    pub fn second_chances(&self, approach: Approach) -> Vec<(ClassSkill, Trial)> {
        let skills: &[_] = match approach {
            Approach::Steal => &[ClassSkill::PickPockets],
            _ if self.roll(approach).is_none() => &[],
            Approach::Talk | Approach::Bribe => &[ClassSkill::KnowAlignment, ClassSkill::Suggestion],
            Approach::Hide => &[ClassSkill::Hide],
            Approach::Evade => &[ClassSkill::Sneak],
            _ => &[],
        };
        skills
            .iter()
            .map(|&skill| (skill, self.company.class_trial(skill, self.content)))
            .filter(|(_, trial)| !trial.0.is_empty())
            .collect()
    }

    pub fn check(&self, approach: Approach) -> Result<(), Refusal> {
        let (kind, tried) = (self.kind(), self.encounter.tried.contains(&approach));
        let attacking = self.encounter.mood == Some(Mood::Attacking);
        Err(match approach {
            Approach::Leave if self.is_threatened() => Refusal::NotLetGo,
            Approach::Leave => return Ok(()),
            Approach::Steal if self.second_chances(approach).is_empty() => Refusal::NoPickpocket,
            Approach::Steal if kind.nature != Nature::People || kind.purse.is_none() || self.is_threatened() => {
                Refusal::NoPockets
            }
            Approach::Steal => return Ok(()),
            Approach::Talk | Approach::Bribe if !kind.speaks() => Refusal::Speechless,
            Approach::Talk | Approach::Bribe if attacking => Refusal::UnderAttack,
            Approach::Talk if tried => Refusal::TalkedOut,
            Approach::Talk => return Ok(()),
            // An unnoticed party always gets away.
            Approach::Evade if self.encounter.mood.is_none() => return Ok(()),
            _ if !self.is_threatened() => Refusal::NoThreat,
            _ if tried => Refusal::Tried,
            Approach::Hide if self.encounter.yards < HIDING_YARDS => Refusal::TooClose,
            Approach::DropFood if !kind.eats() => Refusal::NotTempted,
            Approach::DropFood if self.supplies.food < self.bait() => Refusal::NoFood,
            Approach::DropCoin if kind.nature != Nature::People => Refusal::NotTempted,
            Approach::Bribe | Approach::DropCoin if self.supplies.gold < self.price() => Refusal::TooPoor(self.price()),
            Approach::Evade if self.pace.stranded => Refusal::TooFewBearers,
            _ => return Ok(()),
        })
    }
}
