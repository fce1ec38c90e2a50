//! The stored names of the journal, of the guided expedition's goals, and of moments to go back to.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::{
    files::{
        history::{Dawn, UndoPoint},
        save::contents::Progress,
    },
    guide::{Lesson, Lessons},
    journal::{ChronicleLine, Entry, Extent, Felled, FightNotes, Journal, Line, NarratorMemory, Routine, Telling},
};

stored_newtypes!(Lessons);

stored_structs! {
    "Journal" => Journal {
        "entries" => entries,
        "memory" => memory,
        "chronicle" => chronicle,
        "days_passed" => days_passed,
    }
    "NarratorMemory" => NarratorMemory {
        "uses" => uses,
        "clock" => clock,
        "at" => at,
        "is_wet" => is_wet,
        "is_resting" => is_resting,
        "told_today" => told_today,
        "ground" => ground,
        "not_yet_told_of" => not_yet_told_of,
        "room" => room,
        "open_scene" => open_scene,
        "held_back" => held_back,
        "principals" => principals,
        "has_chosen" => has_chosen,
        "fight" => fight,
    }
    "FightNotes" => FightNotes {
        "rounds" => rounds,
        "acting" => acting,
        "felled" => felled,
        "fallen" => fallen,
        "dead" => dead,
        "last_words" => last_words,
        "leaders_ends" => leaders_ends,
        "afterwards" => afterwards,
    }
    "Felled" => Felled {
        "foe" => foe,
        "by" => by,
        "spell" => spell,
    }
    "Entry" => Entry {
        "heading" => heading,
        "lines" => lines,
    }
    "ChronicleEntry" => ChronicleLine {
        "day" => day,
        "text" => text,
    }
    "JournalLength" => Extent {
        "entries" => entries,
        "lines" => lines,
        "chronicle_entries" => annals,
        "days_passed" => days_passed,
    }
    "Dawn" => Dawn {
        "day" => day,
        "place" => place,
        "moment" => moment,
    }
    "Moment" => UndoPoint {
        "commands" => commands,
        "journal" => journal,
        "lessons" => lessons,
        "state" => state,
        "memory" => lines,
    }
    "Progress" => Progress {
        "commands" => commands,
        "state" => state,
    }
}

stored_enums! {
    "Routine" => Routine {
        "Travel" => Travel,
        "Scenery" => Scenery,
        "Weather" => Weather,
        "Camp" => Camp,
        "Return" => Return,
        "Task" => Task,
        "Trouble" => Trouble,
        "Gold" => Gold,
        "Dungeon" => Dungeon,
        "ComingOut" => ComingOut,
        "Brevity" => Brevity,
        "FindingTheWay" => FindingTheWay,
        "EasyFight" => EasyFight,
        "UntoldFight" => UntoldFight,
        "Errand" => Errand,
        "Hiring" => Hiring,
    }
    "Telling" => Telling {
        "Told" => Told,
        "PassedOver" => PassedOver,
    }
    "Line" => Line {
        "NewParagraph" => NewParagraph,
        "FightBegins" => FightBegins,
        "EveningEnds" => EveningEnds,
    } with {
        "Story" => Story(text),
        "Title" => Title(text),
        "Note" => Note(text),
        "Alarm" => Alarm(text),
        "Dice" => Dice(text),
        "Own" => Own(text),
        "Detail" => Detail(text),
        "Subject" => Subject(weight, words),
        "Secret" => Secret(text),
        "PartyTurn" => PartyTurn(number),
    }
    "Lesson" => Lesson {
        "Road" => Road,
        "Wood" => Wood,
        "Lair" => Lair,
        "Barrow" => Barrow,
        "Hoard" => Hoard,
        "Home" => Home,
        "Farewell" => Farewell,
    }
}
