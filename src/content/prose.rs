//! The journal's stock of sentences, from `prose.ron`.
//!
//! A line may use the slots listed for its topic. `{who}` and `{whom}` are one character or
//! creature ("Wren", "Wolf B", "the bear"). `{them}` is a group of one or many ("the wolves", "the
//! bear"), so no verb may have to agree with it. A slot that opens a sentence is capitalised.

use serde::Deserialize;

macro_rules! topics {
    ($($(#[$doc:meta])* $topic:ident [$($slot:ident),*],)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
        pub enum Topic { $($(#[$doc])* $topic,)* }

        impl Topic {
            pub fn slots(self) -> &'static [&'static str] {
                match self { $(Self::$topic => &[$(stringify!($slot)),*],)* }
            }
        }
    };
}

topics! {
    /// The campaign opens at `{place}`: "Harrowgate", or "hex 0304".
    SetOut [place],
    /// The turn from 06:00, in any weather and terrain, as are the five that follow.
    Dawn [],
    /// From 10:00.
    Midday [],
    /// From 14:00.
    Afternoon [],
    /// From 18:00.
    Dusk [],
    /// From 22:00.
    Night [],
    /// From 02:00.
    SmallHours [],
    /// A move along a road; `{way}` is a compass direction, "north-east".
    ByRoad [way],
    ByTrail [way],
    /// A move with no way to follow, in any terrain, or by boat.
    Overland [way],
    /// `{who}` reads old writing at a notable place, and has a lead from it.
    Deciphered [who],
    /// `{who}`'s trained ear saves them from surprise.
    HeardInTime [who],
    /// A move along a river's bank.
    ByRiver [way],
    /// Coming back to a named `{place}`.
    Return [place],
    /// The day's miles run out with the move or task part done.
    Unfinished [],
    /// The party nearly strays, and `{who}` keeps it on course.
    KeptCourse [who],
    BecameLost [],
    /// An attempt to find the way fails.
    StillLost [],
    /// `{who}` finds the way again.
    FoundWay [who],
    /// While lost, the party makes out `{what}` ("hills", "deep forest") toward the `{way}`.
    Glimpse [what, way],
    TookBearings [who],
    /// `{who}` gets a view of the country round about, which is listed afterwards.
    Scouted [who],
    ScoutFailed [],
    /// `{who}` turns up something hidden, which is described afterwards.
    Searched [who],
    /// A thorough search proves that nothing is left to find.
    NothingHidden [],
    /// A search proves nothing either way.
    SearchFailed [],
    ForageFailed [],
    HuntFailed [],
    /// `{who}` follows the tracks.
    Tracked [who],
    TrackFailed [],
    /// `{what}` ("a ruined tower") comes into sight far off toward the `{way}`.
    LandmarkSeen [what, way],
    /// Added to the signs of something too strong for the party.
    Warning [],
    /// Bedding down in a settlement.
    Lodging [],
    /// Eight unbroken hours of sleep, at any time of day.
    Slept [],
    Exhausted [],
    ForcedMarch [],
    /// The day after a forced march begins, and nobody can travel.
    RestDay [],
    /// There is not food enough to go round.
    Hungry [],
    /// `{who}` is losing hit points to hunger.
    Starving [who],
    /// `{who}` is on watch when something nears the camp.
    OnWatch [who],
    /// The party has not been seen.
    Unnoticed [them],
    /// The five reactions, of people and animals alike.
    Attacking [them],
    Hostile [them],
    Unsure [them],
    Willing [them],
    Friendly [them],
    /// `{who}` speaks for the party, and it goes well.
    TalkedWell [who, them],
    /// Talk changes nothing.
    TalkedInVain [who, them],
    TalkedBadly [who, them],
    BribeTaken [them],
    /// They keep the money and attack.
    BribeScorned [them],
    /// Dropped food or coin stops the pursuit.
    Distracted [them],
    Hid [them],
    Discovered [them],
    Evaded [them],
    Caught [them],
    /// Both sides go their ways in peace.
    Parted [them],
    /// A melee attack, by weapon or by tooth, misses.
    Missed [who, whom],
    ShotMissed [who, whom],
    /// Follows the line for a critical hit.
    Critical [],
/// Follows "Deathblow:".
CarriedOn [who],
    /// `{who}` gives up a shield and takes no damage.
    Splintered [who],
    /// A character drops, dying, in a fight or out of one.
    Fell [who],
    /// A creature of any kind drops.
    FoeFell [who],
    /// A character dies, of any cause.
    Died [who],
    /// `{who}` stops the bleeding of `{whom}`, who stays unconscious.
    Aided [who, whom],
    /// A healer's kit is used on `{who}` after a fight.
    Bound [who],
    /// `{who}` comes round.
    Woke [who],
    /// `{who}` is hit and loses the spell `{what}`.
    SpellLost [who, what],
    /// The foes' morale breaks and they run.
    Routed [them],
    Surrendered [them],
    /// No foe is left standing.
    Victory [],
    /// The party runs from a fight and gets away.
    Fled [them],
    /// People beat the party, stop its bleeding, and rob it.
    Robbed [them],
    /// `{who}`, a local, tells of `{what}` ("wolves"), which lair at `{place}`.
RumourOfALair [who, what, place],
/// `{who}` tells of `{what}` ("a bell that rings under the hill"), at `{place}`.
RumourOfAPlace [who, what, place],
/// `{who}` speaks of `{place}`, which is `{what}` ("a village").
RumourOfATown [who, what, place],
/// A rumoured place is not here after all, but one hex toward the `{way}`.
RumourAstray [way],
/// The first step into each band of danger, by signs that hold in any terrain.
EnteringBorder [],
EnteringWild [],
EnteringDire [],
EnteringDeadly [],
/// `{who}`, heir to the dead `{whom}`, joins the party in a settlement.
HeirArrives [who, whom],
/// `{who}`, a retainer, takes the place of the dead `{whom}`.
RetainerStepsUp [who, whom],
/// `{who}` joins in place of the dead `{whom}`: in a settlement, on a road or trail, or far from both.
StrangerInTown [who, whom],
StrangerOnTheWay [who, whom],
StrangerInTheWild [who, whom],
/// After a total loss, a new party sets out from `{place}`.
NewParty [place],
Hired [who],
/// A retainer has had enough, and goes.
Deserted [who],
/// Days or weeks pass at `{place}`.
Downtime [place],
/// A week's training in `{what}` ("foraging") goes well, or badly.
Trained [who, what],
TrainedInVain [who, what],
/// `{who}`, one of those met, gives a name.
Introduced [who],
/// The party has met `{who}` before, on good terms.
MetAgain [who],
/// A priest casts `{what}` ("remove curse") for `{who}`.
Prayed [who, what],
/// The party gives up adventuring.
Retired [],
/// The party goes into a dungeon.
WentBelow [],
CameOutByDay [],
CameOutByNight [],
/// A room is entered with no light.
Groped [],
/// Follows the line that names what is met.
MetBelow [],
KeptQuiet [],
/// `{who}` opens a door by force; by skill; and draws the map.
Forced [who],
Picked [who],
Mapped [who],
NotForced [],
NotPicked [],
NotDisarmed [],
NotHeard [],
/// `{who}` finds a secret door in the `{way}` wall.
FoundDoor [who, way],
/// `{who}` finds `{what}` ("a chest") that was hidden.
FoundHoard [who, what],
/// A search proves nothing either way.
FoundNothingBelow [],
Retreated [],
RetreatFailed [],
/// The fates of a failed retreat, and the ends of two of them.
DiedBelow [who],
Captured [who, what],
WentMissing [who],
Rescued [who],
TurnedUp [who],
/// Nobody is conscious, and time passes.
    Senseless [],
    /// Everyone is dead.
    TheEnd [],
}
