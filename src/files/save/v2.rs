//! This module defines the current format of saves and crash reports. `names` has the stored names of the types inside
//! them.

use std::{borrow::Cow, path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::contents::{Contents, Progress, Report, scenario_in};
use crate::{
    files::{Version, history::Dawn, packed::Packed},
    game::Snapshot,
    guide::Lessons,
    journal::{Journal, NarratorMemory},
    source::{FileError, Source},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SixmileSave<'a> {
    pub version: Version,
    /// The summary is near the top, so that saves can be listed without reading each one in full.
    pub summary: String,
    pub seed: u64,
    pub state: Snapshot,
    pub journal: Journal,
    pub lessons: Lessons,
    pub dawns: Vec<Dawn>,
    pub opening: Packed<Snapshot>,
    pub opening_lines: NarratorMemory,
    pub commands: Vec<Arc<str>>,
    pub custom_data: Vec<Source>,
    pub region_file: Option<PathBuf>,
    pub region: Cow<'a, str>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrashReport {
    pub version: Version,
    pub program: String,
    pub cause: String,
    pub seed: u64,
    pub commands: Vec<Arc<str>>,
    pub reached: Progress,
    pub opening: Packed<Snapshot>,
    pub opening_lines: NarratorMemory,
    pub custom_data: Vec<Source>,
    pub region: String,
}

pub fn read_save(source: &Source) -> Result<Contents, FileError> {
    let save: SixmileSave = source.parse_ron()?;
    Ok(Contents {
        scenario: scenario_in(source, save.custom_data, &save.region, save.seed)?,
        region_text: save.region.into(),
        region_file: save.region_file,
        state: save.state,
        journal: save.journal,
        lessons: save.lessons,
        dawns: save.dawns,
        opening: save.opening,
        opening_lines: save.opening_lines,
        commands: save.commands,
    })
}

pub fn read_report(source: &Source) -> Result<Report, FileError> {
    let report: CrashReport = source.parse_ron()?;
    Ok(Report {
        scenario: scenario_in(source, report.custom_data, &report.region, report.seed)?,
        opening: report.opening,
        opening_lines: report.opening_lines,
        commands: report.commands,
        reached: Some(report.reached),
    })
}
