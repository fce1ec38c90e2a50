//! Why something cannot be done below ground.

use crate::content::DoorKind;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DungeonRefusal {
    #[error("The party knows of no way down here.")]
    NoWayDown,
    #[error("There is no way out of the dungeon from this room. Walk to one, or retreat.")]
    NoExit,
    #[error("The party knows of no such door here.")]
    NoSuchDoor,
    #[error("It is a {0}, and must be opened first.")]
    Shut(DoorKind),
    #[error("That takes the class skill locks.")]
    NoLockPicker,
    #[error("It is dark: {0}.")]
    Dark(DarkCause),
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
    NothingToWedge,
    #[error("No trap has been found here.")]
    NoTrap,
    #[error("No treasure has been found here.")]
    NoHoard,
    #[error("Those who live here would have something to say about that.")]
    Guarded,
    #[error("A captive is ransomed from a settlement, or at the place where they are held.")]
    NoRansomHere,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display)]
pub enum DarkCause {
    #[display("there is nothing left to burn")]
    NoFuel,
    #[display("the light has been put out")]
    Doused,
    #[display("nobody has a hand free for a torch")]
    NoFreeHand,
}
