//! The stored names of dungeons.

use super::tables::{stored_enums, stored_structs};
use crate::game::{
    Absence, Discovery, DoorState, DungeonAction, DungeonState, DungeonStep, DungeonVisit, Dungeons, Dwellers,
    LeftBelow, RoomEncounter, RoomState, Searches, Seen, Wedge,
};

stored_structs! {
    "DungeonVisit" => DungeonVisit {
        "site" => site,
        "room" => room,
        "came_from" => came_from,
        "turns" => turns,
        "feet" => feet,
        "flame" => flame,
        "doused" => doused,
        "noise" => noise,
        "encounter" => encounter,
    }
    "RoomEncounter" => RoomEncounter {
        "resident" => resident,
        "foes_ready" => foes_ready,
        "dark" => dark,
        "ending" => ending,
    }
    "Dungeons" => Dungeons {
        "entered" => entered,
        "left_below" => left_below,
    }
    "DungeonState" => DungeonState {
        "plan" => plan,
        "rooms" => rooms,
        "doors" => doors,
        "last_visit_day" => last_visit_day,
        "summoned" => summoned,
    }
    "RoomState" => RoomState {
        "seen" => seen,
        "mapped" => mapped,
        "searched" => searched,
        "searches" => searches,
        "heard" => heard,
        "dwellers" => dwellers,
        "slain" => slain,
        "trap" => trap,
        "hoard" => hoard,
        "scene" => scene,
    }
    "Searches" => Searches {
        "doors_and_hoards" => doors_and_hoards,
        "traps" => traps,
        "tricks" => tricks,
    }
    "Dwellers" => Dwellers {
        "creature" => creature,
        "count" => count,
        "masters" => masters,
        "met" => met,
        "at_peace" => at_peace,
        "alerted" => alerted,
        "beaten" => beaten,
    }
    "DoorState" => DoorState {
        "found" => found,
        "freed" => freed,
        "wedge" => wedge,
    }
    "LeftBelow" => LeftBelow {
        "who" => who,
        "absence" => absence,
        "site" => site,
        "room" => room,
    }
}

stored_enums! {
    "DungeonStep" => DungeonStep {
        "SpringTrap" => SpringTrap,
        "LearnSecret" => LearnSecret,
        "MeetDwellers" => MeetDwellers,
        "EndTurn" => EndTurn,
        "WaitForTheMissing" => WaitForTheMissing,
    } with {
        "Act" => Act(dungeon_action),
        "ReachRoom" => ReachRoom(room),
        "RollFate" => RollFate(who),
        "PayRansom" => PayRansom(who),
    }
    "DungeonAction" => DungeonAction {
        "Enter" => Enter,
        "Exit" => Exit,
        "Search" => Search,
        "Listen" => Listen,
        "WedgeAll" => WedgeAll,
        "Disarm" => Disarm,
        "Loot" => Loot,
        "Map" => Map,
        "Rest" => Rest,
        "Attack" => Attack,
        "Retreat" => Retreat,
    } with {
        "Go" => Go(room),
        "Force" => Force(room),
        "Pick" => Pick(room),
        "Wedge" => Wedge(room, wedge),
        "Light" => Light(value),
    }
    "Wedge" => Wedge {
        "Open" => Open,
        "Shut" => Shut,
    }
    "Seen" => Seen {
        "No" => No,
        "InTheDark" => InTheDark,
        "Yes" => Yes,
    }
    "Discovery" => Discovery {
        "Hidden" => Hidden,
        "Found" => Found,
        "Gone" => Gone,
    }
    "Absence" => Absence {
        "Dead" => Dead,
        "Captive" => Captive,
    } with {
        "MissingUntil" => MissingUntil(clock),
    }
}
