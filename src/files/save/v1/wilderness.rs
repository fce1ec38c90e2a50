//! The journey, the turn and standing orders in version 1.

use serde::Deserialize;

use super::{
    dungeon::Delve,
    upgrade::{Upgrade, old_enums, old_structs},
};
use crate::{
    content::{Creature, Id, Miles, Weather},
    game::{self as new, Clock, ItemId, Minutes, Name},
    region::{HexNumber, RoomNumber, SiteRef},
};

old_structs! {
    Journey => new::Journey {
        at: HexNumber => at,
        came_from: Option<HexNumber> => came_from,
        lost: bool => lost,
        bearings: bool => bearings,
        miles_today: Miles => miles_today,
        march: March => march,
        progress: Option<(Action, Miles)> => progress,
        tracks: Option<Tracks> => tracks,
        guide: Option<Guide> => guide,
        boat: Option<HexNumber> => boat,
        below: Option<Delve> => below,
    }
    Guide => new::Guide {
        name: Name => name,
        home: HexNumber => home,
        until: Clock => until,
    }
    Tracks => new::Tracks {
        creature: Id<Creature> => creature,
        count: u8 => count,
        day: u32 => day,
        lair: Option<SiteRef> => lair,
    }
    Fatigue => new::Fatigue {
        half_rested: bool => half_rested,
        disturbed: bool => disturbed,
        slept_today: bool => slept_today,
        exhausted: bool => exhausted,
        + has_fresh_food: false,
    }
    Turn => new::Turn {
        action: Action => action,
        phase: Phase => stage,
        miles: Miles => miles,
        outcome: Outcome => outcome,
        pathfinder: Option<Name> => pathfinder,
        doers: Vec<Name> => doers,
        encounters: u8 => encounters,
        coming_weather: Option<Id<Weather>> => coming_weather,
    }
    Standing => new::StandingOrders {
        order: Option<Order> => order,
        shields: Policy => shields,
        helmets: Policy => helmets,
        pluses: Policy => pluses,
        deeds: Policy => deeds,
        destination: Option<HexNumber> => destination,
        + building_until: None,
        + suspended: None,
        + spells: new::Thrift::Never,
        + items: new::Thrift::Never,
    }
}

old_enums! {
    March => new::March {
        Ordinary => Ordinary,
        Forced => Forced,
        Recovering => Recovering,
    }
    Action => new::TurnAction {
        Move(to: HexNumber) => Move,
        Task(task: Task) => Task,
        Cross => CrossHazard,
        Raid => Raid,
        Rest => Rest,
        Linger(minutes: Minutes) => SmallJobs,
    }
    Task => new::Task {
        Navigate => Navigate,
        Scout => Scout,
        Search => Search,
        Forage => Forage,
        Hunt => Hunt,
        Track => Track,
    }
    // A turn could be saved only while its recording waited.
    Phase => new::TurnStage {
        Record => Described,
    }
    Outcome => new::TurnOutcome {
        Unfinished => Unfinished,
        Strayed => Strayed,
        Failed => Failed,
        Done => Done,
    }
    Policy => new::Policy {
        Ask => Ask,
        Always => Always,
        Standing => ToStayStanding,
        Never => Never,
    }
    Sight => new::HexKnowledge {
        Scouted => Scouted,
        Familiar => Familiar,
        Visited => Visited,
    }
    Lore => new::SiteKnowledge {
        Sighted => Sighted,
        Found => Found,
        Cleared => Cleared,
    }
}

#[derive(Deserialize)]
pub enum Order {
    Camp { from_day: u32 },
    Rest { until: Clock },
    Travel(Vec<HexNumber>),
    FightOn { until_round: u32 },
    Walk(Vec<RoomNumber>),
    Copy { thing: ItemId, until: Clock },
}

impl Upgrade for Order {
    type New = new::Order;

    fn upgrade(self) -> new::Order {
        match self {
            Self::Camp { from_day } => new::Order::Camp { from_day },
            Self::Rest { until } => new::Order::Rest { until },
            Self::Travel(route) => new::Order::Travel(route),
            Self::FightOn { until_round } => new::Order::FightOn { until_round },
            Self::Walk(route) => new::Order::Walk(route),
            Self::Copy { thing, until } => new::Order::Copy { item: thing, until },
        }
    }
}
