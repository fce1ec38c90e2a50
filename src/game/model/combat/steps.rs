//! The steps of a fight, and of wounds wherever they are taken.

use super::{
    actions::{Affliction, Blow, CombatAction, MightyDeed, Strike},
    state::FightEnding,
};
use crate::game::model::combat::state::StakeState;
use crate::region::HexNumber;
use crate::{
    content::{Id, Spell},
    game::model::common::{ActorId, Side},
};

#[derive(Debug, Clone, PartialEq)]
pub enum CombatStep {
    BeginFight,
    BeginRound,
    /// Asks for spells, for as long as anyone could declare one.
    OfferSpells,
    DeclareSpell(ActorId, Id<Spell>),
    Place(ActorId, HexNumber),
    RollInitiative,
    /// Lands the next blow or power that was wound up.
    Release,
    SettleStake(StakeState),
    /// A round ends for the stake.
    AdvanceStake,
    /// Calls the round's first actor. Morale was checked as the round began.
    FirstActs(Side),
    /// Checks morale, and calls the side's next actor.
    NextActs(Side),
    Act(ActorId, CombatAction),
    Strike(Strike),
    /// Offers a mighty deed or a deathblow after a fighter's hit.
    AfterHit {
        strike: Strike,
        mighty: bool,
    },
    MightyDeed(Strike, MightyDeed),
    Deathblow(Strike),
    TurnUndead(ActorId),
    Flee,
    AcceptTerms,
    GiveChase,
    LetGo,
    /// A round ends for the dying.
    Bleed,
    EndRound,
    EndFight(FightEnding),
    /// Asks about binding wounds, for as long as there are any to bind.
    OfferCare,
    /// A shield or a helmet may yet take this blow.
    OfferShield(Blow),
    SplinterShield(ActorId),
    SplitHelmet(ActorId),
    /// A magic shield may yet make a failed save good. What the save was against waits beneath this step.
    OfferPlus(ActorId),
    SpendPlus(ActorId),
    Wound(Blow),
    Afflict(Affliction),
    Heal(ActorId, u32),
    /// Gives first aid, outside a fight.
    TendTheDying,
    BindWounds(ActorId),
    TreatPoison(ActorId),
}
