//! Why something cannot be had in a settlement.

use super::state::Trade;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TownRefusal {
    #[error("That takes a settlement.")]
    NoMarket,
    #[error("Nobody here sells that.")]
    NotForSale,
    #[error("Nobody will buy it without knowing what it is.")]
    Unidentified,
    #[error("This place is too small for that: it has no {0}.")]
    TooSmall(Trade),
    #[error("The priests here cannot work a spell of that level.")]
    BeyondTheTemple,
    #[error("That must be 1 to {0} days.")]
    TooLong(u16),
    #[error("The party has that much food already.")]
    Stocked,
    #[error("There is no more food to spare here until next week. The party can forage or hunt.")]
    NoFoodToSpare,
    #[error("The talk here is used up, for this week at least.")]
    NoMoreTalk,
    #[error("The party has that already.")]
    HasOne,
    #[error("There is no water here to put a boat on.")]
    NoLanding,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BuildRefusal {
    #[error("Nothing can be built where the threat's creatures hold the ground.")]
    Held,
    #[error("That is here already.")]
    Built,
    #[error("A base takes a cleared lair or a notable place, outside any settlement.")]
    NothingToClaim,
    #[error("That is built at a base. Claim one first.")]
    NoBase,
    #[error("A trail is cut back to the hex that the party came from, where there is no way yet.")]
    NoTrailToCut,
    #[error("There is no hazard here to bridge.")]
    NothingToBridge,
    #[error("A cache is laid on land, outside any settlement.")]
    NoPlaceForACache,
    #[error("A garrison is raised at home, or in the settlement that the threat will take next.")]
    NothingToGarrison,
}
