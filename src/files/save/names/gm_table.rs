//! The stored names of what only the GM's table has.

use super::tables::{stored_enums, stored_structs};
use crate::game::{
    Agenda, Astray, Correction, GmTable, LastRolled, PartyRecord, RegionChanges, TableEncounter, UnlistedEncounter,
    Veer, WaitingParty,
};

stored_structs! {
    "GmTable" => GmTable {
        "party" => party,
        "encounter" => encounter,
        "unlisted" => unlisted,
        "record" => record,
        "waiting" => waiting,
        "changes" => changes,
        "uses_real_dice" => uses_real_dice,
        "wants_signs" => wants_signs,
    }
    "TableEncounter" => TableEncounter {
        "creature" => creature,
        "hit_points" => hit_points,
        "damage" => damage,
        "yards" => yards,
        "reaction" => reaction,
        "mood" => mood,
        "treasure" => treasure,
        "lair" => lair,
    }
    "UnlistedEncounter" => UnlistedEncounter {
        "text" => text,
        "yards" => yards,
        "reaction" => reaction,
        "mood" => mood,
    }
    "PartyRecord" => PartyRecord {
        "number" => number,
        "name" => name,
        "astray" => astray,
        "corrections" => corrections,
        "partway_into" => partway_into,
        "rolled" => rolled,
        "read_out" => read_out,
        "weather_words" => weather_words,
        "stores" => stores,
        "days_short" => days_short,
        "handouts" => handouts,
        "recap" => recap,
    }
    "LastRolled" => LastRolled {
        "weather" => weather,
        "lost" => lost,
        "encounter" => encounter,
    }
    "Correction" => Correction {
        "since" => since,
        "until" => until,
        "moved" => moved,
    }
    "Astray" => Astray {
        "since" => since,
        "thinks_at" => thinks_at,
        "heading" => heading,
        "veer" => veer,
        "map" => map,
        "drawn" => drawn,
    }
    "WaitingParty" => WaitingParty {
        "party" => party,
        "record" => record,
        "journey" => journey,
        "map" => map,
        "supplies" => supplies,
        "fatigue" => fatigue,
        "clock" => clock,
        "weather" => weather,
    }
    "RegionChanges" => RegionChanges {
        "notes" => notes,
        "cleared" => cleared,
        "agendas" => agendas,
    }
    "Agenda" => Agenda {
        "power" => power,
        "moves_made" => moves_made,
        "days_late" => days_late,
    }
}

stored_enums! {
    "Veer" => Veer {
        "Left" => Left,
        "Right" => Right,
    }
}
