//! Dungeons in version 1.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    fights::Ending,
    upgrade::{old_enums, old_structs},
};
use crate::{
    content::{Creature, Id},
    game::{self as new, ActorId, Clock},
    region::{Dungeon, RoomNumber, SiteRef},
};

old_structs! {
    Underworld => new::Dungeons {
        dungeons: BTreeMap<SiteRef, Works> => entered,
        fates: Vec<Fate> => left_below,
    }
    Fate => new::LeftBelow {
        who: ActorId => who,
        plight: Plight => absence,
        site: SiteRef => site,
        room: RoomNumber => room,
    }
    Delve => new::DungeonVisit {
        site: SiteRef => site,
        room: RoomNumber => room,
        came_from: Option<RoomNumber> => came_from,
        turns: u32 => turns,
        #[serde(default)]
        feet: u32 => feet,
        flame: u8 => flame,
        doused: bool => doused,
        noise: u8 => noise,
        meeting: Option<Engagement> => encounter,
    }
    Engagement => new::RoomEncounter {
        resident: bool => resident,
        foes_ready: bool => foes_ready,
        dark: bool => dark,
        ending: Option<Ending> => ending,
    }
    Works => new::DungeonState {
        plan: Arc<Dungeon> => plan,
        rooms: BTreeMap<RoomNumber, RoomState> => rooms,
        doors: BTreeMap<(RoomNumber, RoomNumber), DoorState> => doors,
        last_day: u32 => last_visit_day,
        summoned: Option<RoomNumber> => summoned,
    }
    RoomState => new::RoomState {
        seen: Seen => seen,
        mapped: bool => mapped,
        searched: bool => searched,
        heard: Option<bool> => heard,
        dwellers: Option<Dwellers> => dwellers,
        slain: Option<Id<Creature>> => slain,
        trap: Hidden => trap,
        hoard: Hidden => hoard,
        scene: Hidden => scene,
        + searches: new::Searches::default(),
    }
    Dwellers => new::Dwellers {
        creature: Id<Creature> => creature,
        count: u8 => count,
        masters: bool => masters,
        met: bool => met,
        at_peace: bool => at_peace,
        alerted: bool => alerted,
        + beaten: 0,
    }
    DoorState => new::DoorState {
        found: bool => found,
        freed: bool => freed,
        wedge: Option<Wedge> => wedge,
    }
}

old_enums! {
    Plight => new::Absence {
        Body => Dead,
        Captive => Captive,
        MissingUntil(due: Clock) => MissingUntil,
    }
    Seen => new::Seen {
        No => No,
        InTheDark => InTheDark,
        Yes => Yes,
    }
    Hidden => new::Discovery {
        Yes => Hidden,
        Found => Found,
        Gone => Gone,
    }
    Wedge => new::Wedge {
        Open => Open,
        Shut => Shut,
    }
}
