//! Why a turn cannot be spent so.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WildernessRefusal {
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
    #[error("The day's travel is spent. Camp until dawn.")]
    NoMiles,
    #[error("Too few are standing to carry the fallen. Rest until someone wakes.")]
    TooFewBearers,
    #[error("No way there is known.")]
    NoRoute,
    #[error("That is too far for one journey. Choose a hex within {0}.")]
    TooFar(u32),
    #[error("The party has its bearings, for as long as the weather holds.")]
    HasBearings,
    #[error("Nothing can be seen to take bearings from in this weather.")]
    NothingToTakeBearingsFrom,
    #[error("All six hexes round about have been looked over already.")]
    NothingToScout,
    #[error("Nobody standing has a missile weapon.")]
    NoHunter,
    #[error("This hex is hunted out until day {0}.")]
    HuntedOut(u32),
    #[error("There are no tracks here to follow.")]
    NoTracks,
    #[error("No lair is known here.")]
    NoLair,
    #[error("The march cannot be forced again until the party has had a day's rest.")]
    MarchForced,
}
