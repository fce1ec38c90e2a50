//! Why a command cannot be carried out.

use super::{LONGEST_NAME, LONGEST_WRITING, Mode, Name, Trade, aside::LARGEST_RULING};
use crate::content::{Ban, DoorKind, Gold};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The campaign is over.")]
    Over,
    #[error("That cannot be done {}.", .0.when())]
    NotNow(Mode),
    #[error("A blow is landing: give something up to it, or take it.")]
    BlowLanding,
    #[error("Spells are being declared. Begin the round first.")]
    StillDeclaring,
    #[error("Spells are declared at the start of a round.")]
    NotDeclared,

    #[error("No hex lies that way on this map.")]
    NoSuchNeighbour,
    #[error("The map ends there.")]
    OffTheMap,
    #[error("That is open water, and the party has no boat.")]
    Water,
    #[error("The party is lost, and must find the way first.")]
    Lost,
    #[error("The party is not lost.")]
    NotLost,
    #[error("The {0} bars the way on. Cross it, or go back.")]
    Barred(String),
    #[error("Nothing bars the way here.")]
    NoHazard,
    #[error("The day's miles are spent. Camp until dawn.")]
    NoMiles,
    #[error("Too few are standing to carry the fallen. Rest until someone wakes.")]
    TooFewBearers,
    #[error("The party is there already.")]
    AlreadyThere,
    #[error("No way there is known.")]
    NoRoute,
    #[error("That is too far for one journey. Choose a hex within {0}.")]
    TooFar(u32),
    #[error("The party already has its bearings for the next move.")]
    HasBearings,
    #[error("All six hexes round about are already known.")]
    NothingToScout,
    #[error("This place has been searched, and nothing is left to find.")]
    SearchedOut,
    #[error("Nobody standing has a missile weapon.")]
    NoHunter,
    #[error("There are no tracks here to follow.")]
    NoTracks,
    #[error("No lair is known here.")]
    NoLair,
    #[error("The march cannot be forced again until the party has had a day's rest.")]
    MarchForced,
    #[error("Nobody here sells that.")]
    NotForSale,
    #[error("That takes {0}, and the party has less.")]
    TooPoor(Gold),

    #[error("They have no speech.")]
    Speechless,
    #[error("There is no more to be said.")]
    TalkedOut,
    #[error("They are already attacking.")]
    UnderAttack,
    #[error("They mean no harm. The party can simply leave.")]
    NoThreat,
    #[error("They will not let the party walk away.")]
    NotLetGo,
    #[error("They are too close to hide from.")]
    TooClose,
    #[error("That has been tried.")]
    Tried,
    #[error("That would not tempt them.")]
    NotTempted,
    #[error("There is too little food to drop.")]
    NoFood,

    #[error("There is nobody like that here to choose.")]
    NoSuchTarget,
    #[error("{0} cannot act now.")]
    CannotAct(Name),
    #[error("The party flees together, before any of it has acted in a round.")]
    AlreadyActed,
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
    #[error("{0} is casting, and cannot move or fight this round.")]
    Casting(Name),
    #[error("{0} is not bleeding.")]
    NotBleeding(Name),
    #[error("{0} has no need of it.")]
    NoNeed(Name),
    #[error("That spell is of no use {}.", .0.when())]
    WrongTime(Mode),
    #[error("That caster has no such slot, or knows no such spell of its level.")]
    CannotPrepare,
    #[error("Only {0} can harm it.")]
    NeedsBetter(&'static str),
    #[error("No weapon in hand can harm them. Draw one that can, try a spell, or flee.")]
    CannotHarm,
    #[error("Nobody standing can pick a pocket.")]
    NoPickpocket,
    #[error("Only people who mean no harm can be robbed so.")]
    NoPockets,
    #[error("The arrows are spent.")]
    NoArrows,
    #[error("An aimed shot allows no move that round.")]
    HasMoved,
    #[error("{0} cannot turn undead.")]
    NoPriest(Name),
    #[error("There are no undead here left to turn.")]
    NoUndead,
    #[error("After a failure, there is no new try for ten minutes.")]
    TurningFailed,
    #[error("The field does not allow that deed.")]
    NoSuchDeed,
    #[error("That cannot take this blow.")]
    CannotAbsorb,
    #[error("This level raises one ability that has not been raised before, at every third level only.")]
    CannotRaise,
    #[error("No skill of that class can take the point.")]
    CannotImprove,
    #[error("The party has no such thing, and none lies here.")]
    NoSuchThing,
    #[error("It must be picked up first.")]
    NotCarried,
    #[error("There is no call to do that with it.")]
    Pointless,
    #[error("That is more than can be carried.")]
    TooHeavy,
    #[error("{0} may not use {1}.")]
    Banned(Name, Ban),
    #[error("The {0} is cursed, and will not let go.")]
    Cursed(String),
    #[error("That takes a settlement.")]
    NoMarket,
    #[error("Nobody will buy it without knowing what it is.")]
    Unidentified,
    #[error("Only a magic-user can sense magic, or an acolyte or a mage by skill.")]
    NoSenser,
    #[error("It has yet to be read. A cipher takes the spell read magic.")]
    Unread,
    #[error("That takes a caster of the right kind.")]
    WrongKindOfCaster,
    #[error("Copying takes a writing kit.")]
    NoWritingKit,
    #[error("No such spell is kept in books.")]
    NotInBooks,
    #[error("{0} has that spell already.")]
    AlreadyInBook(Name),
    #[error("{0} cannot yet cast spells of that level.")]
    BeyondReach(Name),
    #[error("{0} has failed at that spell, and cannot try again until the next level.")]
    FailedToLearn(Name),
    #[error("It will not work again until dawn.")]
    SpentForToday,
    #[error("They have offered no terms.")]
    NoTerms,
    #[error("Nobody who can cast now has that spell ready.")]
    NoSuchSpell,
    #[error("{0} has no wound from this fight left to bind.")]
    NothingToBind(Name),
    #[error("The healer's kit is used up.")]
    NoDressings,
    #[error("The party knows of no way down here.")]
    NoWayDown,
    #[error("There is no way out of the dungeon from this room. Walk to one, or retreat.")]
    NoExit,
    #[error("The party knows of no such door here.")]
    NoSuchDoor,
    #[error("It is a {0}, and must be opened first.")]
    Shut(DoorKind),
    #[error("It is dark: {0}.")]
    Dark(&'static str),
    #[error(
        "Mapping takes someone with free hands, other than whoever has the light. Stow a shield or a two-handed weapon."
    )]
    NoMapper,
    #[error("This room and those just behind it are on the map already.")]
    Mapped,
    #[error("Nothing next door is left to listen for.")]
    NothingToHear,
    #[error("There are no spikes left.")]
    NoSpikes,
    #[error("No door here is left to spike.")]
    Secured,
    #[error("No trap has been found here.")]
    NoTrap,
    #[error("No treasure has been found here.")]
    NoHoard,
    #[error("Those who live here would have something to say about that.")]
    Guarded,
    #[error("A captive is ransomed from a settlement, or at the place where they are held.")]
    NoRansom,
    #[error("That takes {0}.")]
    Lacks(String),
    #[error("This cannot be walked away from. Choose what to do.")]
    Pressing,
    #[error("There is no such choice here.")]
    NoSuchChoice,
    #[error("Nobody here is asking for that.")]
    NoSuchQuest,
    #[error("This place is too small for that: it has no {0}.")]
    TooSmall(Trade),
    #[error("The priests here cannot work a spell of that level.")]
    BeyondTheTemple,
    #[error("That must be 1 to {0} days.")]
    TooLong(u16),
    #[error("The party has that much food already.")]
    Stocked,
    #[error("The talk here is used up, for this week at least.")]
    NoMoreTalk,
    #[error("No skill passes 5-in-6.")]
    NothingToLearn,
    #[error("The party has that already.")]
    HasOne,
    #[error("There is no water here to put a boat on.")]
    NoLanding,
    #[error("No more than {0} will follow this party's best charisma.")]
    TooManyRetainers(usize),
    #[error("Only a dead character's place can be taken.")]
    NotVacant,
    #[error("An heir can be sent for only in a settlement.")]
    NoHeirHere,
    #[error("That retainer has more experience than there is to invest.")]
    TooSeasoned,
    #[error("A character needs a name of up to {LONGEST_NAME} letters, scores of 3 to 18, and one of the classes.")]
    UnfitCharacter,
    #[error("A name has 1 to {LONGEST_NAME} letters.")]
    UnfitName,
    #[error("That ability cannot go higher, or no other can pay for it.")]
    CannotSwap,
    #[error("That class needs {0}.")]
    ClassBarred(String),
    #[error("Nobody else is standing.")]
    LastStanding,
    #[error("The campaign has not closed in a way that allows that.")]
    NotClosed,
    #[error("That must be 1 to {LONGEST_WRITING} characters long.")]
    TooWordy,
    #[error("A ruling adds or takes 1 to {LARGEST_RULING}, or gives an item by its id, and only to the living.")]
    BadRuling,
}

pub fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

pub fn refuse_if(flawed: bool, refusal: Refusal) -> Result<(), Refusal> {
    require(!flawed, refusal)
}
