//! This module lists the topics in `prose.ron`, which holds the sentences that the journal is written from.
//!
//! A line may use the slots listed for its topic. `{who}` and `{whom}` are one character or creature ("Wren", "Wolf B",
//! "the bear"). `{them}` is a group of one or many ("the wolves", "the bear"), so it must not be the subject of a verb
//! that changes with number. A slot that opens a sentence is capitalised.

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
    /// The campaign opens at `{place}`, such as "Harrowgate" or "hex 0304".
    SetOut [place],
    /// The turn that starts at 06:00 begins. The lines for all six times of day must suit any weather and terrain.
    Dawn [],
    /// The turn that starts at 10:00 begins.
    Midday [],
    /// The turn that starts at 14:00 begins.
    Afternoon [],
    /// The turn that starts at 18:00 begins.
    Dusk [],
    /// The turn that starts at 22:00 begins.
    Night [],
    /// The turn that starts at 02:00 begins.
    SmallHours [],
    /// The party moves along a road. `{way}` is a compass direction, such as "north-east".
    ByRoad [way],
    ByTrail [way],
    /// The party moves with no road, trail or river to follow. The lines must suit any terrain, and travel by boat.
    Overland [way],
    /// `{who}` reads old writing at a notable place, and gains a lead from it.
    Deciphered [who],
    /// `{who}` avoids being surprised by passing a hearing roll.
    HeardInTime [who],
    /// The party moves along a river bank.
    ByRiver [way],
    /// The party comes back to a named `{place}`.
    Return [place],
    /// The day's miles run out before the move or task is finished.
    Unfinished [],
    /// The party nearly strays, and `{who}` keeps it on course.
    KeptCourse [who],
    BecameLost [],
    /// An attempt to find the way fails.
    StillLost [],
    /// `{who}` finds the way again.
    FoundWay [who],
    /// While lost, the party sees `{what}` ("hills", "deep forest") toward the `{way}`.
    Glimpse [what, way],
    TookBearings [who],
    /// `{who}` gets a view of the surrounding hexes, which are listed afterwards.
    Scouted [who],
    ScoutFailed [],
    /// `{who}` finds something hidden, which is described afterwards.
    Searched [who],
    /// A thorough search proves that nothing is left to find.
    NothingHidden [],
    /// A search finds nothing, but something may still be hidden.
    SearchFailed [],
    ForageFailed [],
    HuntFailed [],
    /// `{who}` follows the tracks.
    Tracked [who],
    TrackFailed [],
    /// `{what}` ("a ruined tower") comes into sight far off toward the `{way}`.
    LandmarkSeen [what, way],
    /// This line is added to the signs of a creature that is too strong for the party.
    Warning [],
    /// The party goes to bed in a settlement.
    Lodging [],
    /// The party has slept for eight unbroken hours, at any time of day.
    Slept [],
    Exhausted [],
    ForcedMarch [],
    /// The day after a forced march begins, and nobody can travel on it.
    RestDay [],
    /// There is not enough food for everyone.
    Hungry [],
    /// `{who}` is losing hit points to hunger.
    Starving [who],
    /// `{who}` is on watch when something nears the camp.
    OnWatch [who],
    /// The party has not been seen.
    Unnoticed [them],
    /// This and the next four topics are the five reaction results. The lines must suit both people and animals.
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
    /// The other side keeps the bribe and attacks.
    BribeScorned [them],
    /// Dropped food or coin stops the pursuit.
    Distracted [them],
    Hid [them],
    Discovered [them],
    Evaded [them],
    Caught [them],
    /// The two sides part without a fight.
    Parted [them],
    /// A melee attack misses. The lines must suit both weapons and natural attacks.
    Missed [who, whom],
    ShotMissed [who, whom],
    /// This line follows the one that reports a critical hit.
    Critical [],
/// This line follows the word "Deathblow:".
CarriedOn [who],
    /// `{who}` gives up a shield and takes no damage.
    Splintered [who],
    /// A character falls and is dying. The lines must suit a fall in a fight or outside one.
    Fell [who],
    /// A foe falls. The lines must suit any kind of creature.
    FoeFell [who],
    /// A character dies. The lines must suit any cause of death.
    Died [who],
    /// `{who}` stops the bleeding of `{whom}`, who stays unconscious.
    Aided [who, whom],
    /// A healer's kit is used on `{who}` after a fight.
    Bound [who],
    /// `{who}` regains consciousness.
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
    /// Foes whose nature is `People` defeat the party, stop its bleeding, and rob it.
    Robbed [them],
    /// `{who}`, a local, tells of `{what}` ("wolves"), which lair at `{place}`.
RumourOfALair [who, what, place],
/// `{who}` tells of `{what}` ("a bell that rings under the hill"), at `{place}`.
RumourOfAPlace [who, what, place],
/// `{who}` speaks of `{place}`, which is `{what}` ("a village").
RumourOfATown [who, what, place],
/// A rumoured place turns out not to be in this hex, but one hex toward the `{way}`.
RumourAstray [way],
/// The four `Entering` topics mark the party's first step into each danger band. The lines must suit any terrain.
EnteringBorder [],
EnteringWild [],
EnteringDire [],
EnteringDeadly [],
/// `{who}`, heir to the dead `{whom}`, joins the party in a settlement.
HeirArrives [who, whom],
/// `{who}`, a retainer, takes the place of the dead `{whom}`.
RetainerStepsUp [who, whom],
/// `{who}` joins in place of the dead `{whom}`. The three `Stranger` topics are for a settlement, for a road or trail,
/// and for anywhere else.
StrangerInTown [who, whom],
StrangerOnTheWay [who, whom],
StrangerInTheWild [who, whom],
/// After the whole party is lost, a new party sets out from `{place}`.
NewParty [place],
Hired [who],
/// A retainer deserts the party.
Deserted [who],
/// Days or weeks pass at `{place}`.
Downtime [place],
/// A week's training in `{what}` ("foraging") succeeds. `TrainedInVain` is for when it fails.
Trained [who, what],
TrainedInVain [who, what],
/// `{who}`, a member of the group that the party has met, gives their name.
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
/// The party enters a room with no light.
Groped [],
/// This line follows the one that names what the party meets in a dungeon.
MetBelow [],
KeptQuiet [],
/// `{who}` forces a door open. In the next two topics, `{who}` picks a lock and draws the map.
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
/// A search in a dungeon finds nothing, but something may still be hidden.
FoundNothingBelow [],
Retreated [],
RetreatFailed [],
/// This and the next two topics are what can happen to a character after a failed retreat. `Rescued` and `TurnedUp` are
/// for the return of a captured and a missing character.
DiedBelow [who],
Captured [who, what],
WentMissing [who],
Rescued [who],
TurnedUp [who],
/// Nobody is conscious, and time passes.
    Senseless [],
    /// The party travels. `{when}` is such as "in the morning", and `{what}` such as "over the plains".
    GoingByRoad [when, way, what],
    GoingByTrail [when, way, what],
    GoingByRiver [when, way, what],
    GoingOverland [when, way, what],
    /// The party reaches a place for the first time.
    CameTo [place],
    /// The party meets `{them}`, such as "3 wolves", in the open.
    CameUpon [them],
    /// `{them}` come to the camp.
    Visited [them],
    /// A fight that cost little. `{who}` did the most in it.
    EasyFight [who, them],
    /// A fight that was long, or in which someone fell.
    LongFight [them],
    /// `{who}`, which may be several names, fell in a fight and lived.
    StruckDown [who],
    /// `{count}` more easy fights were had below ground.
    MoreFights [count],
    /// The party leaves a scene without choosing.
    LeftAlone [],
    /// The party returns to a settlement.
    CameBack [place],
    /// The party finds a lair.
    LairOf [them],
    /// `{who}` gives the party an errand, such as "return a key to Wade".
    Errand [who, what],
    /// The party reaches what `{who}` sent it for.
    ErrandAchieved [who, what],
    /// The party finishes an errand for `{who}`.
    ErrandDone [who, what],
    /// The party has a work built.
    Building [what, place],
    /// Two characters become friends.
    Friends [who, whom],
    /// Two characters become rivals.
    AtOdds [who, whom],
    /// The rival company makes for one of the party's leads.
    RivalsSetOut [them, place],
    /// The rival company gets there first.
    RivalsWon [them, place],
    /// One of the characters is killed. Their last words follow.
    Killed [who],
    /// Everyone is dead.
    TheEnd [],
}
