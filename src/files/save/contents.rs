//! These types hold the contents of a save or a crash report of any version, once it has been read.

use std::{path::PathBuf, sync::Arc};

use crate::{
    content::Content,
    files::{history::Dawn, packed::Packed, region},
    game::{Checkpoint, Scenario, Snapshot},
    guide::Lessons,
    journal::{Journal, NarratorMemory},
    source::{FileError, Source},
};

pub struct Contents {
    pub scenario: Scenario,
    pub region_text: String,
    pub region_file: Option<PathBuf>,
    pub state: Snapshot,
    pub journal: Journal,
    pub lessons: Lessons,
    pub dawns: Vec<Dawn>,
    pub opening: Packed<Snapshot>,
    pub opening_lines: NarratorMemory,
    pub commands: Vec<Arc<str>>,
}

/// A report holds what is needed to replay a game.
pub struct Report {
    pub scenario: Scenario,
    pub opening: Packed<Snapshot>,
    pub opening_lines: NarratorMemory,
    pub commands: Vec<Arc<str>>,
    /// A crash report of version 1 does not say how far its game had got.
    pub reached: Option<Progress>,
}

/// This records the state of the game after a number of commands.
#[derive(Clone, PartialEq)]
pub struct Progress {
    pub commands: usize,
    pub state: Checkpoint,
}

pub fn scenario_in(source: &Source, custom_data: Vec<Source>, region: &str, seed: u64) -> Result<Scenario, FileError> {
    let content = Content::with_custom(custom_data).map_err(|error| source.error_near("custom_data:", error))?;
    let map = region::read(&Source::new("its region", region), &content)
        .map_err(|error| source.error_near("\n    region:", error))?;
    Ok(Scenario::new(map.region, &content, seed))
}
