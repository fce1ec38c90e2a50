//! What happens to characters.

use super::{
    experience::{Feat, XpSource},
    succession::Successor,
};
use crate::{
    content::{Ability, Class, ClassSkill, Condition, Gold, Id, Skill, Spell},
    game::model::common::Name,
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq)]
pub enum CharacterEvent {
    /// It has the marching order, and whether each keeps watch.
    MarchingOrderSet(Vec<(Name, bool)>),
    ConditionGained {
        who: Vec<Name>,
        condition: Condition,
    },
    ConditionGainedFor {
        who: Name,
        condition: Condition,
        hours: u16,
    },
    ConditionEnded {
        who: Vec<Name>,
        condition: Condition,
    },
    ClassSkillUsed {
        who: Name,
        skill: ClassSkill,
    },
    ClassSkillImproved {
        who: Name,
        skill: ClassSkill,
    },
    /// Each character has this share for a fight, before any bonus.
    FightExperience(u32),
    Earned {
        source: XpSource,
        share: u32,
    },
    /// The feat was paid for on an earlier visit to the region.
    FeatRepeated(Feat),
    Tithed {
        who: Name,
        tithe: Gold,
    },
    Advanced {
        who: Name,
        level: u8,
        hit_points: i32,
        raise: Option<Ability>,
        learnt: Vec<Id<Spell>>,
    },
    SpellPrepared {
        who: Name,
        spell: Id<Spell>,
        at_once: bool,
    },
    DrainRecovered {
        who: Name,
        ability: Ability,
    },
    SeatFilled {
        who: Name,
        whom: Name,
        class: Id<Class>,
        successor: Successor,
        /// A member of a new party has no place of joining.
        at: Option<HexNumber>,
        xp: u32,
        forfeit: Gold,
        brought: Gold,
    },
    AbilitySwapped {
        who: Name,
        raised: Ability,
        lowered: Ability,
    },
    SkillLearnt {
        who: Name,
        skill: Skill,
    },
    Hired {
        who: Name,
    },
    Payday {
        wages: Gold,
        paid: bool,
    },
    Dismissed {
        who: Name,
    },
    Deserted {
        who: Name,
    },
    Buried {
        who: Name,
    },
}
