//! What is done to characters outside a fight.

use super::{
    experience::XpSource,
    sheet::MarchingPlace,
    succession::{Inheritance, Successor},
};
use crate::{
    content::{Ability, ClassSkill, Id, Skill, Spell},
    game::model::common::ActorId,
};

#[derive(Debug, Clone, PartialEq)]
pub enum CharacterStep {
    Earn(XpSource),
    /// Asks about each level and class skill point that is due.
    OfferLevels,
    GainLevel(ActorId, Option<Ability>),
    ImproveClassSkill(ActorId, ClassSkill),
    /// Asks about each of a newcomer's skill points.
    OfferSkills(ActorId),
    LearnSkill(ActorId, Skill),
    SwapAbility(ActorId, Ability),
    PrepareSpell {
        caster: ActorId,
        slot: usize,
        spell: Id<Spell>,
    },
    TakePlace(ActorId, MarchingPlace),
    PayWages,
    Dismiss {
        who: ActorId,
        willingly: bool,
    },
    FillSeat(Succession),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Succession {
    pub seat: ActorId,
    pub successor: Successor,
    /// Only the members of a new party have one.
    pub inheritance: Option<Inheritance>,
}
