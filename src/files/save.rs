//! A campaign with its journal, and the file that holds them.

use std::{
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{Version, region, write};
use crate::{
    content::{Content, Options},
    game::{Campaign, Command, Event, Overrule, Refusal, Setting, Snapshot},
    journal::{Journal, Told},
    region::{HexNumber, Region},
    source::{FileError, Source},
};

pub const EXTENSION: &str = "sixmile";
/// How the summary of such a save ends.
pub const AT_THE_TABLE: &str = ", at the table";
const OPENING: &str = "SixmileSave";

pub struct Playthrough {
    pub campaign: Campaign,
    pub journal: Journal,
    /// Kept for bug reports. A save never depends on replaying them.
    commands: Vec<Arc<str>>,
    /// Written once, since it never changes.
    region_text: OnceLock<Arc<str>>,
    /// For a party on paper: where the GM keeps the region, which may be edited between games.
    pub region_file: Option<PathBuf>,
}

/// A point in play to go back to.
#[derive(Clone)]
pub struct Moment(Snapshot, Journal, usize);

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    region_file: Option<PathBuf>,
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
        Self::opened(Campaign::begin(Setting::new(setting.region, &setting.content, setting.seed).stocked(), options))
    }

    /// The same party, in another region and with a new journal.
    pub fn move_to(&self, region: Arc<Region>, seed: u64) -> (Self, Vec<Told>) {
        Self::opened(self.campaign.move_to(Setting::new(region, &self.base_content(), seed).stocked()))
    }

    /// Without its region's own creatures.
    pub fn base_content(&self) -> Arc<Content> {
        let content = &self.campaign.setting().content;
        Content::with_custom(content.custom.clone()).unwrap_or_else(|_| content.clone())
    }

    pub fn begin_in(at: HexNumber, setting: Setting, options: Options) -> Self {
        Self::opened(Campaign::begin_in(at, setting.stocked(), options)).0
    }

    /// The region is played as it stands.
    pub fn at_the_table(setting: Setting) -> Self {
        Self::opened(Campaign::at_the_table(setting)).0
    }

    /// A party on paper goes on in its region as that has been edited.
    pub fn reseat(&mut self, region: Arc<Region>, content: &Arc<Content>) {
        let (old, seed) = (self.campaign.setting().region.clone(), self.campaign.setting().seed);
        let shift = [
            region.ground.origin().column - old.ground.origin().column,
            region.ground.origin().row - old.ground.origin().row,
        ];
        let moved = |at: HexNumber| HexNumber::new(at.column + shift[0], at.row + shift[1]);
        let was_renumbered = region.ground.size() == old.ground.size() && region.start == moved(old.start);
        let setting = Setting::new(region, content, seed);
        let snapshot = self.campaign.snapshot().reseated(&setting, |at| if was_renumbered { moved(at) } else { at });
        (self.campaign, self.region_text) = (Campaign::resume(setting, snapshot), OnceLock::new());
    }

    pub fn moment(&self) -> Moment {
        Moment(self.campaign.snapshot(), self.journal.clone(), self.commands.len())
    }

    pub fn go_back_to(&mut self, Moment(snapshot, journal, commands): Moment) {
        self.campaign.restore(snapshot);
        self.journal = journal;
        self.commands.truncate(commands);
    }

    fn opened((campaign, events): (Campaign, Vec<Event>)) -> (Self, Vec<Told>) {
        let mut journal = Journal::default();
        let told = journal.record(&events, campaign.setting());
        (Self { campaign, journal, commands: Vec::new(), region_text: OnceLock::new(), region_file: None }, told)
    }

    pub fn submit(&mut self, command: &Command) -> Result<(Vec<Event>, Vec<Told>), Refusal> {
        self.submit_overruled(command, &[])
    }

    pub fn submit_overruled(
        &mut self,
        command: &Command,
        given: &[Overrule],
    ) -> Result<(Vec<Event>, Vec<Told>), Refusal> {
        let events = self.campaign.submit_overruled(command, given)?;
        self.commands.push(command.to_string().into());
        let told = self.journal.record(&events, self.campaign.setting());
        Ok((events, told))
    }

    pub fn to_save(&self) -> SixmileSave {
        let Setting { region, content, seed } = self.campaign.setting();
        let view = self.campaign.view();
        let ended = if view.is_over() {
            ", ended"
        } else if view.paper().is_some() {
            AT_THE_TABLE
        } else {
            ""
        };
        SixmileSave {
            version: Version,
            summary: format!("{}, day {}, {}{ended}", region.name, view.clock().day(), view.place(view.at())),
            seed: *seed,
            state: self.campaign.snapshot(),
            journal: self.journal.clone(),
            commands: self.commands.clone(),
            custom_data: content.custom.clone(),
            region_file: self.region_file.clone().filter(|path| path.to_str().is_some()),
            region: self.region_text.get_or_init(|| region::write(region, content).into()).clone(),
        }
    }

    /// Replaces a save, but never a file of any other kind.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if holds_a_save(path) == Some(false) {
            return Err(FileError::at(path, "this file is not a save, so it was not overwritten"));
        }
        write::replace(path, self.to_save().to_text())
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        let save: SixmileSave = source.parse_ron()?;
        let content =
            Content::with_custom(save.custom_data).map_err(|error| source.error_near("custom_data:", error))?;
        let map = region::read(&Source::new("its region", &*save.region), &content);
        let setting =
            Setting::new(map.map_err(|error| source.error_near("\n    region:", error))?.region, &content, save.seed);
        save.state.check(&setting).map_err(|damage| source.error(format!("the save is damaged: {damage}")))?;
        Ok(Self {
            campaign: Campaign::resume(setting, save.state),
            journal: save.journal,
            commands: save.commands,
            region_text: save.region.into(),
            region_file: save.region_file,
        })
    }
}
