//! What happens in the wilderness.

use super::turn::{Task, TurnAction};
use crate::{
    content::{Creature, Feature, Gold, Hazard, Id, Terrain, WayKind, Weather},
    game::model::common::{Clock, Name},
    region::{Direction, HexNumber},
};

#[derive(Debug, Clone, PartialEq)]
pub enum WildernessEvent {
    SetOut {
        place: String,
    },
    TurnBegan {
        clock: Clock,
        action: TurnAction,
        at: HexNumber,
    },
    Unfinished,
    KeptCourse {
        who: Name,
    },
    BecameLost(Id<Terrain>),
    StillLost(Id<Terrain>),
    FoundWay {
        who: Name,
    },
    Glimpsed {
        terrain: Id<Terrain>,
        toward: Direction,
    },
    Moved {
        toward: Direction,
        by: Option<WayKind>,
    },
    Entered {
        at: HexNumber,
        terrain: Id<Terrain>,
        /// The hex that was left has the same terrain.
        is_more_of_it: bool,
    },
    Returned {
        place: String,
    },
    /// It has the region's own text for a hex.
    Described {
        name: Option<String>,
        text: Option<String>,
    },
    SiteFound {
        kind: Id<Feature>,
        name: Option<String>,
        text: Option<String>,
    },
    SiteHinted(Id<Feature>),
    LandmarkSighted {
        kind: Id<Feature>,
        toward: Direction,
    },
    WayDown,
    LairFound {
        creature: Id<Creature>,
        dwellers: String,
    },
    LairCleared(HexNumber),
    TaskDone {
        task: Task,
        who: Name,
        terrain: Id<Terrain>,
    },
    TaskFailed(Task),
    NothingHidden,
    Scouted(Vec<(Direction, Id<Terrain>)>),
    /// A scout has seen smoke, or other signs of life.
    SiteSighted {
        kind: Id<Feature>,
        toward: Direction,
    },
    HazardSighted {
        hazard: Id<Hazard>,
        toward: Direction,
    },
    /// The party has crossed the tracks of those whom it seeks.
    TracksCrossed(Id<Creature>),
    TracksRead {
        creature: Id<Creature>,
        count: u8,
    },
    HazardMet(Id<Hazard>),
    HazardPassed(Id<Hazard>),
    HazardFailed(Id<Hazard>),
    HazardFailedSafely,
    Camped {
        terrain: Id<Terrain>,
        lodged: bool,
    },
    /// A turn passes with nobody able to make camp.
    NobodyAwake,
    Slept,
    WeatherChanged(Id<Weather>),
    DayBegan(Clock),
    Exhausted,
    ForcedMarch,
    RestDay,
    BoughtMeals(Gold),
    Hungry,
    Starving {
        who: Name,
    },
}
