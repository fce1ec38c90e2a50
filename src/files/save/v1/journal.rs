//! The journal, and the goals of the guided expedition, in version 1.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;

use super::upgrade::{Upgrade, old_enums, old_structs};
use crate::{guide, journal as new};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    entries: Vec<Entry>,
    uses: BTreeMap<String, u32>,
    chronicle: Vec<ChronicleLine>,
    days_passed: u32,
}

impl Upgrade for Journal {
    type New = new::Journal;

    fn upgrade(self) -> new::Journal {
        new::Journal {
            entries: self.entries.into_iter().map(|entry| Arc::new(entry.upgrade())).collect(),
            memory: new::NarratorMemory { uses: self.uses, ..new::NarratorMemory::default() },
            chronicle: self.chronicle.upgrade(),
            days_passed: self.days_passed,
        }
    }
}

old_structs! {
    Entry => new::Entry {
        heading: String => heading,
        lines: Vec<Line> => lines,
    }
    ChronicleLine => new::ChronicleLine {
        day: u32 => day,
        text: String => text,
    }
    Extent => new::Extent {
        entries: usize => entries,
        lines: usize => lines,
        annals: usize => annals,
        days_passed: u32 => days_passed,
    }
}

old_enums! {
    Line => new::Line {
        Story(text: String) => Story,
        Title(text: String) => Title,
        Note(text: String) => Note,
        Alarm(text: String) => Alarm,
        Dice(text: String) => Dice,
        Own(text: String) => Own,
    }
    Lesson => guide::Lesson {
        Road => Road,
        Wood => Wood,
        Lair => Lair,
        Barrow => Barrow,
        Hoard => Hoard,
        Home => Home,
        Farewell => Farewell,
    }
}
