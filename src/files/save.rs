//! The file that holds a campaign.

use std::{
    borrow::Cow,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    Playthrough, Slot, Version,
    history::{self, Dawn},
    packed::Packed,
    region,
};
use crate::{
    content::Content,
    game::{Campaign, Setting, Snapshot},
    guide::Lessons,
    journal::Journal,
    source::{FileError, Source},
};

pub const EXTENSION: &str = "sixmile";
/// How the summary of such a save ends.
pub const AT_THE_TABLE: &str = ", at the table";
pub(super) const OPENING: &str = "SixmileSave";

/// Makes a save's text. It is cheap to get, and its work can be left to another thread.
pub type Unwritten = Box<dyn FnOnce() -> String + Send>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SixmileSave<'a> {
    version: Version,
    /// Near the top, so that a list of saves need not read them through.
    summary: String,
    seed: u64,
    state: Snapshot,
    journal: Journal,
    #[serde(default, skip_serializing_if = "Lessons::is_empty")]
    lessons: Lessons,
    dawns: Vec<Dawn>,
    opening: Packed,
    commands: Vec<Arc<str>>,
    custom_data: Vec<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    region_file: Option<PathBuf>,
    region: Cow<'a, str>,
}

pub fn is_save(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(OPENING)
}

/// A file that a later Sixmile wrote, which this one must leave as it is.
pub fn is_newer(text: &str) -> bool {
    let version = text.split_once("version:").and_then(|(_, rest)| rest.split(',').next()?.trim().parse::<u32>().ok());
    version.is_some_and(|version| version > Version.into())
}

pub fn summary(path: &Path) -> Option<String> {
    let lines = BufReader::new(std::fs::File::open(path).ok()?).lines().take(4).map_while(Result::ok);
    lines.into_iter().find_map(|line| ron::from_str(line.trim().strip_prefix("summary:")?.strip_suffix(',')?).ok())
}

impl Playthrough {
    pub fn to_save(&self) -> Unwritten {
        let (Setting { region, content, seed }, region_text) =
            (self.campaign.setting().clone(), self.region_text.clone());
        let view = self.campaign.view();
        let ended = if view.is_over() {
            ", ended"
        } else if view.paper().is_some() {
            AT_THE_TABLE
        } else {
            ""
        };
        let save = SixmileSave {
            version: Version,
            summary: format!("{}, day {}, {}{ended}", region.name, view.clock().day(), view.place(view.at())),
            seed,
            state: self.campaign.snapshot(),
            journal: self.journal.clone(),
            lessons: self.lessons.clone(),
            dawns: self.dawns.clone(),
            opening: self.opening.clone(),
            commands: self.commands.clone(),
            custom_data: content.custom.clone(),
            region_file: self.region_file.clone().filter(|path| path.to_str().is_some()),
            region: Cow::default(),
        };
        Box::new(move || {
            history::compress(&save.dawns);
            let region = region_text.get_or_init(|| region::write(&region, &content)).into();
            format!("{OPENING}{}", region::to_ron(&SixmileSave { region, ..save }, PrettyConfig::new().depth_limit(3)))
        })
    }

    /// Replaces a save, but never a file of any other kind.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        Slot::at(path.into()).write(&self.to_save()()).map(drop)
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        let SixmileSave {
            seed,
            state,
            journal,
            lessons,
            dawns,
            opening,
            commands,
            custom_data,
            region_file,
            region,
            ..
        } = source.parse_ron()?;
        let region = Source::new("its region", region);
        let setting = setting_in(source, custom_data, &region, seed)?;
        state.check(&setting).map_err(|damage| source.error(format!("the save is damaged: {damage}")))?;
        let (campaign, region_text) = (Campaign::resume(setting, state), Arc::new(region.text.into()));
        Ok(Self { campaign, journal, lessons, dawns, opening, commands, regrets: Vec::new(), region_text, region_file })
    }
}

pub(super) fn setting_in(
    source: &Source,
    custom_data: Vec<Source>,
    region: &Source,
    seed: u64,
) -> Result<Setting, FileError> {
    let content = Content::with_custom(custom_data).map_err(|error| source.error_near("custom_data:", error))?;
    let map = region::read(region, &content);
    Ok(Setting::new(map.map_err(|error| source.error_near("\n    region:", error))?.region, &content, seed))
}
