//! A campaign with its journal, and the file that holds them.

use std::{
    io::Read,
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

impl SixmileSave {
    pub fn to_text(&self) -> String {
        format!("{OPENING}{}", region::to_ron(self, PrettyConfig::new().depth_limit(3)))
    }
}

impl Playthrough {
    pub fn begin(setting: Setting, options: Options) -> (Self, Vec<Told>) {
        let (campaign, events) = Campaign::begin(setting, options);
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
        SixmileSave {
            version: Version,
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
        let mut opening = Vec::new();
        let _absent = std::fs::File::open(path).and_then(|file| file.take(64).read_to_end(&mut opening));
        if !opening.is_empty() && !is_save(&String::from_utf8_lossy(&opening)) {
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
