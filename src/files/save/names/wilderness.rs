//! The stored names of the journey and the map.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    Area, CurrentWeather, Fatigue, Guide, HexKnowledge, Informant, Journey, March, Outpost, PartyMap, SiteKnowledge,
    Task, TaskSuccess, Tracks, Turn, TurnAction, TurnOutcome, TurnStage, Waymark, WildernessStep,
};

stored_newtypes!(CurrentWeather);

stored_structs! {
    "TaskSuccess" => TaskSuccess {
        "task" => task,
        "who" => who,
        "successes" => successes,
    }
    "Turn" => Turn {
        "action" => action,
        "stage" => stage,
        "miles" => miles,
        "outcome" => outcome,
        "pathfinder" => pathfinder,
        "doers" => doers,
        "encounters" => encounters,
        "coming_weather" => coming_weather,
    }
    "Journey" => Journey {
        "at" => at,
        "came_from" => came_from,
        "lost" => lost,
        "bearings" => bearings,
        "miles_today" => miles_today,
        "march" => march,
        "progress" => progress,
        "tracks" => tracks,
        "guide" => guide,
        "boat" => boat,
        "below" => below,
    }
    "Tracks" => Tracks {
        "creature" => creature,
        "count" => count,
        "day" => day,
        "lair" => lair,
    }
    "Guide" => Guide {
        "name" => name,
        "home" => home,
        "until" => until,
    }
    "Fatigue" => Fatigue {
        "half_rested" => half_rested,
        "disturbed" => disturbed,
        "slept_today" => slept_today,
        "has_fresh_food" => has_fresh_food,
        "exhausted" => exhausted,
    }
    "PartyMap" => PartyMap {
        "hexes" => hexes,
        "sites" => sites,
        "hazards_passed" => hazards_passed,
        "searched" => searched,
        "pacified" => pacified,
        "notes" => notes,
        "opened" => opened,
        "areas" => areas,
        "surveyed" => surveyed,
        "tracked" => tracked,
        "taken_by_rivals" => taken_by_rivals,
        "fortunes" => fortunes,
        "hazards_seen" => hazards_seen,
        "hunted_out" => hunted_out,
        "outposts" => outposts,
        "works" => works,
        "trails" => trails,
    }
    "Area" => Area {
        "centre" => centre,
        "radius" => radius,
        "terrain" => terrain,
        "beside" => beside,
        "is_plotted" => is_plotted,
    }
    "Outpost" => Outpost {
        "stage" => stage,
        "act" => act,
        "place" => place,
        "garrison" => garrison,
    }
}

stored_enums! {
    "WildernessStep" => WildernessStep {
        "ResumeTurn" => ResumeTurn,
        "ForceMarch" => ForceMarch,
    } with {
        "BeginTurn" => BeginTurn(turn_action),
        "FinishTask" => FinishTask(task_success),
        "Arrive" => Arrive(at),
        "Discover" => Discover(site),
        "GainBoon" => GainBoon(boon),
        "SetWeather" => SetWeather(weather),
        "ShowTheWay" => ShowTheWay(name),
        "HealInSleep" => HealInSleep(who),
        "PassTime" => PassTime(minutes),
    }
    "TurnAction" => TurnAction {
        "CrossHazard" => CrossHazard,
        "Raid" => Raid,
        "Rest" => Rest,
    } with {
        "Move" => Move(at),
        "Task" => Task(task),
        "SmallJobs" => SmallJobs(minutes),
    }
    "Task" => Task {
        "Navigate" => Navigate,
        "Scout" => Scout,
        "Search" => Search,
        "Forage" => Forage,
        "Hunt" => Hunt,
        "Track" => Track,
    }
    "TurnStage" => TurnStage {
        "New" => New,
        "Described" => Described,
        "Over" => Over,
    }
    "TurnOutcome" => TurnOutcome {
        "Unfinished" => Unfinished,
        "Strayed" => Strayed,
        "Failed" => Failed,
        "Done" => Done,
    }
    "Waymark" => Waymark {
        "River" => River,
        "Way" => Way,
        "Shore" => Shore,
    }
    "Informant" => Informant {
        "Talk" => Talk,
        "Guide" => Guide,
        "Prisoner" => Prisoner,
        "Tracks" => Tracks,
        "Sighting" => Sighting,
        "Bearings" => Bearings,
        "Clue" => Clue,
    }
    "March" => March {
        "Ordinary" => Ordinary,
        "Forced" => Forced,
        "Recovering" => Recovering,
    }
    "HexKnowledge" => HexKnowledge {
        "Scouted" => Scouted,
        "Familiar" => Familiar,
        "Visited" => Visited,
    }
    "SiteKnowledge" => SiteKnowledge {
        "Sighted" => Sighted,
        "Found" => Found,
        "Cleared" => Cleared,
    }
}
