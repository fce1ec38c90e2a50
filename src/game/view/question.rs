//! What the player is being asked, with only those parts of the prompt that may be seen.

use crate::game::model::{ActorId, Blow, Prompt, Strike};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames), strum(serialize_all = "kebab-case"))]
pub enum Question {
    Encounter,
    DeclareSpells,
    Act(ActorId),
    Shield(IncomingBlow),
    Plus(ActorId),
    MightyDeed { attacker: ActorId, target: ActorId },
    Deathblow { attacker: ActorId, target: ActorId },
    Chase,
    Aftermath,
    Level(ActorId),
    ClassSkillPoint(ActorId),
    Successor(ActorId),
    SwapAbility(ActorId),
    LearnSkill(ActorId),
    GmEncounter,
}

/// It does not say what else the blow carries, such as poison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IncomingBlow {
    pub target: ActorId,
    pub damage: u32,
    pub from: Option<ActorId>,
    pub critical: bool,
    /// It also poisons, paralyses or drains.
    pub does_more: bool,
}

impl Question {
    pub(super) fn of(prompt: &Prompt) -> Self {
        match *prompt {
            Prompt::Encounter => Self::Encounter,
            Prompt::DeclareSpells => Self::DeclareSpells,
            Prompt::Act(who) => Self::Act(who),
            Prompt::Shield(Blow { target, damage, from, critical, rider, .. }) => {
                Self::Shield(IncomingBlow { target, damage, from, critical, does_more: rider.is_some() })
            }
            Prompt::Plus(who) => Self::Plus(who),
            Prompt::MightyDeed(Strike { attacker, target, .. }) => Self::MightyDeed { attacker, target },
            Prompt::Deathblow(Strike { attacker, target, .. }) => Self::Deathblow { attacker, target },
            Prompt::Chase => Self::Chase,
            Prompt::Aftermath => Self::Aftermath,
            Prompt::Level(who) => Self::Level(who),
            Prompt::ClassSkillPoint(who) => Self::ClassSkillPoint(who),
            Prompt::Successor(seat, _) => Self::Successor(seat),
            Prompt::SwapAbility(who) => Self::SwapAbility(who),
            Prompt::LearnSkill(who) => Self::LearnSkill(who),
            Prompt::GmEncounter => Self::GmEncounter,
        }
    }
}
