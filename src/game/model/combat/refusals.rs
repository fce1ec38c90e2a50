//! Why something cannot be done in a fight or after it.

use crate::game::model::common::Name;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CombatRefusal {
    #[error("A blow is landing: give something up to it, or take it.")]
    BlowLanding,
    #[error("That cannot take this blow.")]
    CannotAbsorb,
    #[error("Spells are being declared. Begin the round first.")]
    StillDeclaring,
    #[error("Spells are declared at the start of a round.")]
    NotDeclared,
    #[error("The party flees together, before any of it has acted in a round.")]
    AlreadyActed,
    #[error("The party flees together, and the surprised cannot move in the first round.")]
    Surprised,
    #[error("That is out of reach this round.")]
    OutOfReach,
    #[error("{0} can get no closer this round.")]
    NoCloser(Name),
    #[error("{0} has no missile weapon.")]
    NoMissile(Name),
    #[error("{0} is caught up in melee, and cannot shoot.")]
    InMelee(Name),
    #[error("That is out of range.")]
    OutOfRange,
    #[error("Something blocks the line of sight.")]
    NoSight,
    #[error("The arrows are spent.")]
    NoArrows,
    #[error("An aimed shot allows no move that round.")]
    HasMoved,
    #[error("{0} is casting, and cannot move or fight this round.")]
    Casting(Name),
    #[error("Only magic can harm it.")]
    NeedsMagic,
    #[error("Only silver or magic can harm it.")]
    NeedsSilver,
    #[error("No weapon in hand can harm them. Draw one that can, try a spell, or flee.")]
    CannotHarm,
    #[error("{0} cannot turn undead.")]
    CannotTurnUndead(Name),
    #[error("There are no undead here left to turn.")]
    NoUndead,
    #[error("After a failure, there is no new try for ten minutes.")]
    TurningFailed,
    #[error("The field does not allow that deed.")]
    NoSuchDeed,
    #[error("The party places itself only when it has surprised them all, before anyone has acted.")]
    NotPlacing,
    #[error("That must be an empty hex, three or more from any foe.")]
    NoPlaceThere,
    #[error("There is nothing here to free, take or break.")]
    NothingToSeize,
    #[error("They have offered no terms.")]
    NoTerms,
    #[error("{0} is not bleeding.")]
    NotBleeding(Name),
    #[error("{0} has no wound from this fight left to bind.")]
    NothingToBind(Name),
    #[error("The healer's kit is used up.")]
    NoDressings,
}
