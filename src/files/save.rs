//! A campaign with its journal, and the file that holds them.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
    sync::{Arc, OnceLock},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{Version, region, write};
use crate::{
    content::{Content, Options},
    game::{Campaign, Command, Event, Refusal, Setting, Snapshot},
    journal::{Journal, Told},
    source::{FileError, Source},
};

pub const EXTENSION: &str = "sixmile";
const OPENING: &str = "SixmileSave";

pub struct Playthrough {
    pub campaign: Campaign,
    pub journal: Journal,
    /// Kept for bug reports. A save never depends on replaying them.
    commands: Vec<Arc<str>>,
    /// Written once, since it never changes.
    region_text: OnceLock<Arc<str>>,
}

/// Cheap to make, so that the writing can be left to another thread.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SixmileSave {
    version: Version,
    /// Near the top, so that a list of saves need not read them through.
    summary: String,
    seed: u64,
    state: Snapshot,
    journal: Journal,
    commands: Vec<Arc<str>>,
    custom_data: Vec<Source>,
    region: Arc<str>,
}

pub fn is_save(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(OPENING)
}

/// None for a file that is absent or empty.
pub fn holds_a_save(path: &Path) -> Option<bool> {
    let mut opening = Vec::new();
    std::fs::File::open(path).ok()?.take(64).read_to_end(&mut opening).ok().filter(|&read| read > 0)?;
    Some(is_save(&String::from_utf8_lossy(&opening)))
}

pub fn summary(path: &Path) -> Option<String> {
    let lines = BufReader::new(std::fs::File::open(path).ok()?).lines().take(4).map_while(Result::ok);
    lines.into_iter().find_map(|line| ron::from_str(line.trim().strip_prefix("summary:")?.strip_suffix(',')?).ok())
}

impl SixmileSave {
    pub fn to_text(&self) -> String {
        format!("{OPENING}{}", region::to_ron(self, PrettyConfig::new().depth_limit(3)))
    }
}

impl Playthrough {
    pub fn begin(setting: Setting, options: Options) -> (Self, Vec<Told>) {
        Self::opened(Campaign::begin(setting.stocked(), options))
    }

    /// The same party, in another region and with a new journal.
    pub fn move_to(&self, region: Arc<crate::region::Region>, seed: u64) -> (Self, Vec<Told>) {
        Self::opened(
            self.campaign.move_to(Setting { region, seed, content: self.campaign.setting().content.clone() }.stocked()),
        )
    }

    fn opened((campaign, events): (Campaign, Vec<Event>)) -> (Self, Vec<Told>) {
        let mut journal = Journal::default();
        let told = journal.record(&events, campaign.setting());
        (Self { campaign, journal, commands: Vec::new(), region_text: OnceLock::new() }, told)
    }

    pub fn submit(&mut self, command: &Command) -> Result<(Vec<Event>, Vec<Told>), Refusal> {
        let events = self.campaign.submit(command)?;
        self.commands.push(command.to_string().into());
        let told = self.journal.record(&events, self.campaign.setting());
        Ok((events, told))
    }

    pub fn to_save(&self) -> SixmileSave {
        let Setting { region, content, seed } = self.campaign.setting();
        let view = self.campaign.view();
        let ended = if view.is_over() { ", ended" } else { "" };
        SixmileSave {
            version: Version,
            summary: format!("{}, day {}, {}{ended}", region.name, view.clock().day(), view.place(view.at())),
            seed: *seed,
            state: self.campaign.snapshot(),
            journal: self.journal.clone(),
            commands: self.commands.clone(),
            custom_data: content.custom.clone(),
            region: self.region_text.get_or_init(|| region::write(region, content).into()).clone(),
        }
    }

    /// Replaces a save, but never a file of any other kind.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if holds_a_save(path) == Some(false) {
            return Err(FileError::at(path, "this file is not a save, so it was not overwritten"));
        }
        write::replace(path, &self.to_save().to_text())
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        let save: SixmileSave = source.parse_ron()?;
        let content =
            Content::with_custom(save.custom_data).map_err(|error| source.error_near("custom_data:", error))?;
        let map = region::read(&Source::new("its region", &*save.region), &content);
        let setting = Setting {
            region: map.map_err(|error| source.error_near("\n    region:", error))?.region,
            content,
            seed: save.seed,
        };
        save.state.check(&setting).map_err(|damage| source.error(format!("the save is damaged: {damage}")))?;
        Ok(Self {
            campaign: Campaign::resume(setting, save.state),
            journal: save.journal,
            commands: save.commands,
            region_text: save.region.into(),
        })
    }
}
