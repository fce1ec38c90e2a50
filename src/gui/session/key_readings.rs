//! What came of reading each of a region's keys.

use std::{collections::BTreeMap, path::PathBuf, time::SystemTime};

use crate::{files::key::Reading, source::FileError};

pub struct LastReading {
    pub(super) stamp: Vec<(u64, Option<SystemTime>)>,
    pub outcome: Result<Reading, FileError>,
}

#[derive(Default)]
pub struct KeyReadings {
    pub by_path: BTreeMap<PathBuf, LastReading>,
    pub times_changed: u64,
    pub(super) next_look: f64,
}
