//! The stored names of the journal, of the guided expedition's goals, and of moments to go back to.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::{
    files::{
        history::{Dawn, UndoPoint},
        save::contents::Progress,
    },
    guide::{Lesson, Lessons},
    journal::{ChronicleLine, Entry, Extent, Journal, Line, LinesUsed},
};

stored_newtypes!(LinesUsed, Lessons);

stored_structs! {
    "Journal" => Journal {
        "entries" => entries,
        "lines_used" => lines_used,
        "chronicle" => chronicle,
        "days_passed" => days_passed,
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
        "lines_used" => lines,
    }
    "Progress" => Progress {
        "commands" => commands,
        "state" => state,
    }
}

stored_enums! {
    "Line" => Line {
    } with {
        "Story" => Story(text),
        "Title" => Title(text),
        "Note" => Note(text),
        "Alarm" => Alarm(text),
        "Dice" => Dice(text),
        "Own" => Own(text),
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
