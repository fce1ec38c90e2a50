//! Saves and crash reports of version 1, which are converted as they are read.
//!
//! The types here have the names and shapes that version 1 stored, and must never change. When the game's own types
//! change, only what they are converted into does.

mod actors;
mod dungeon;
mod fights;
mod items;
mod journal;
mod state;
mod steps;
mod story;
mod upgrade;
mod wilderness;

use std::{path::PathBuf, sync::Arc};

use rayon::prelude::*;
use serde::Deserialize;
use upgrade::Upgrade;

use super::contents::{Contents, Report, scenario_in};
use crate::{
    files::{
        history,
        packed::{self, Packed, SERIES},
    },
    game::{Scenario, Snapshot},
    guide::Lessons,
    journal::NarratorMemory,
    source::{FileError, Source, ron_dialect},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SixmileSave {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "summary")]
    _summary: String,
    seed: u64,
    state: state::Snapshot,
    journal: journal::Journal,
    #[serde(default)]
    lessons: Vec<journal::Lesson>,
    dawns: Vec<Dawn>,
    opening: String,
    commands: Vec<Arc<str>>,
    custom_data: Vec<Source>,
    #[serde(default)]
    region_file: Option<PathBuf>,
    region: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dawn {
    day: u32,
    place: String,
    moment: UndoPoint,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UndoPoint {
    commands: usize,
    journal: journal::Extent,
    #[serde(default)]
    lessons: Vec<journal::Lesson>,
    state: String,
}

#[derive(Deserialize)]
struct CrashReport {
    seed: u64,
    commands: Vec<Arc<str>>,
    opening: String,
    custom_data: Vec<Source>,
    region: String,
}

/// A moment that cannot be unpacked stays in its place as a damaged one, so that it never spoils the save.
fn upgrade_moment(text: Option<&[u8]>, scenario: &Scenario) -> Packed<Snapshot> {
    let old = text.and_then(|text| ron_dialect().from_bytes::<state::Snapshot>(text).ok());
    old.and_then(|old| old.upgrade(scenario).ok()).map_or_else(Packed::damaged, Packed::from)
}

fn upgrade_opening(packed: &str, scenario: &Scenario) -> Packed<Snapshot> {
    upgrade_moment(packed::decompress(packed, &[]).ok().as_deref(), scenario)
}

fn upgrade_dawns(dawns: Vec<Dawn>, scenario: &Scenario) -> Vec<history::Dawn> {
    let states = dawns.par_chunks(SERIES).flat_map_iter(|series| {
        let mut text = Some(Vec::new());
        series.iter().map(move |dawn| {
            text = text.as_ref().and_then(|before| packed::decompress(&dawn.moment.state, before).ok());
            upgrade_moment(text.as_deref(), scenario)
        })
    });
    let states: Vec<_> = states.collect();
    let each = dawns.into_iter().zip(states).map(|(Dawn { day, place, moment }, state)| {
        let lessons = Lessons(moment.lessons.upgrade());
        // Version 1 did not store which lines the journal had used by then.
        let moment = history::UndoPoint {
            commands: moment.commands,
            journal: moment.journal.upgrade(),
            lessons,
            state,
            lines: None,
        };
        history::Dawn { day, place, moment }
    });
    each.collect()
}

pub fn read_save(source: &Source) -> Result<Contents, FileError> {
    let save: SixmileSave = source.parse_ron()?;
    let scenario = scenario_in(source, save.custom_data, &save.region, save.seed)?;
    Ok(Contents {
        state: save
            .state
            .upgrade(&scenario)
            .map_err(|damage| source.error(format!("the save is damaged: {damage}")))?,
        journal: save.journal.upgrade(),
        lessons: Lessons(save.lessons.upgrade()),
        dawns: upgrade_dawns(save.dawns, &scenario),
        opening: upgrade_opening(&save.opening, &scenario),
        opening_lines: NarratorMemory::default(),
        commands: save.commands,
        region_file: save.region_file,
        region_text: save.region,
        scenario,
    })
}

pub fn read_report(source: &Source) -> Result<Report, FileError> {
    let report: CrashReport = source.parse_ron()?;
    let scenario = scenario_in(source, report.custom_data, &report.region, report.seed)?;
    Ok(Report {
        opening: upgrade_opening(&report.opening, &scenario),
        opening_lines: NarratorMemory::default(),
        commands: report.commands,
        reached: None,
        scenario,
    })
}
