//! This module reads and writes saves and crash reports.

mod contents;
mod head;
mod names;
mod v1;
mod v2;

use std::{
    borrow::Cow,
    collections::HashSet,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

pub use contents::{Progress, Report};
use head::OPENING;
pub use head::{Head, summary};
use ron::ser::PrettyConfig;
pub use v2::CrashReport;
use v2::SixmileSave;

use super::{Playthrough, Version, history, region, write::Fingerprint};
use crate::{
    game::{Campaign, ClosingChoice, Command, Scenario, describe},
    source::{FileError, Source},
};

pub const EXTENSION: &str = "sixmile";
/// The summary of a save from the GM's table ends with this text.
pub const AT_THE_TABLE: &str = ", at the table";

/// This identifies the saves that a campaign has been read from or written to since the program started.
#[derive(Clone, Default)]
pub struct OwnSaves(Arc<Mutex<HashSet<Fingerprint>>>);

impl OwnSaves {
    fn all(&self) -> MutexGuard<'_, HashSet<Fingerprint>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// This is a save that has not been serialised yet. It is cheap to make, and another thread can serialise it.
pub struct Unwritten {
    save: SixmileSave<'static>,
    scenario: Scenario,
    region_text: Arc<OnceLock<String>>,
    own_saves: OwnSaves,
}

pub struct SaveText {
    pub text: String,
    own_saves: OwnSaves,
}

impl Unwritten {
    pub fn into_text(self) -> SaveText {
        let Self { save, scenario, region_text, own_saves } = self;
        history::compress(&save.dawns);
        let region = region_text.get_or_init(|| region::write(&scenario.region, &scenario.content)).into();
        let fields = region::to_ron(&SixmileSave { region, ..save }, PrettyConfig::new().depth_limit(3));
        SaveText { text: format!("{OPENING}{fields}"), own_saves }
    }
}

impl SaveText {
    pub fn note_as_written(&self) -> Fingerprint {
        let fingerprint = Fingerprint::of(self.text.as_bytes());
        self.own_saves.all().insert(fingerprint);
        fingerprint
    }

    pub fn was_read_or_written(&self, old: &[u8]) -> bool {
        self.own_saves.all().contains(&Fingerprint::of(old))
    }

    /// Returns whether an old save belongs to this campaign. A save from an earlier run of the program counts only if
    /// this one has all of its commands.
    pub fn continues(&self, old: &[u8]) -> bool {
        let game = |bytes: &[u8]| Playthrough::read(&Source::decode(String::new(), bytes).ok()?).ok();
        self.was_read_or_written(old)
            || Head::of(old).seed() == Head::of(self.text.as_bytes()).seed()
                && game(old).zip(game(self.text.as_bytes())).is_some_and(|(old, new)| new.continues(&old))
    }
}

impl Playthrough {
    pub fn to_save(&self) -> Unwritten {
        let scenario = self.campaign.scenario().clone();
        let view = self.campaign.view();
        let ended = if view.is_over() {
            ", ended"
        } else if view.gm_table().is_some() {
            AT_THE_TABLE
        } else {
            ""
        };
        let save = SixmileSave {
            version: Version,
            summary: format!(
                "{}, day {}, {}{ended}",
                scenario.region.name,
                view.clock().day(),
                describe::place(&view, view.at())
            ),
            seed: scenario.seed,
            state: self.campaign.snapshot(),
            journal: self.journal.clone(),
            lessons: self.lessons.clone(),
            dawns: self.dawns.clone(),
            opening: self.opening.clone(),
            opening_lines: self.opening_lines.clone(),
            commands: self.commands.clone(),
            custom_data: scenario.content.custom.clone(),
            region_file: self.region_file.clone().filter(|path| path.to_str().is_some()),
            region: Cow::default(),
        };
        Unwritten { save, scenario, region_text: self.region_text.clone(), own_saves: self.own_saves.clone() }
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        let save = if is_version_one(source) { v1::read_save(source) } else { v2::read_save(source) }?;
        save.state.check(&save.scenario).map_err(|damage| source.error(format!("the save is damaged: {damage}")))?;
        let own_saves = OwnSaves::default();
        own_saves.all().insert(Fingerprint::of(source.text.as_bytes()));
        let campaign = Campaign::resume(save.scenario, save.state);
        Ok(Self {
            reached: Progress { commands: save.commands.len(), state: campaign.checkpoint() },
            campaign,
            journal: save.journal,
            lessons: save.lessons,
            dawns: save.dawns,
            opening: save.opening,
            opening_lines: save.opening_lines,
            commands: save.commands,
            undo_stack: Vec::new(),
            region_text: Arc::new(save.region_text.into()),
            region_file: save.region_file,
            own_saves,
        })
    }

    /// Returns whether this game began as the earlier one did, and has all of its commands. A new party counts as
    /// another campaign.
    fn continues(&self, earlier: &Self) -> bool {
        let new_party = Command::Close(ClosingChoice::NewParty).to_string();
        let since = self.commands.strip_prefix(&*earlier.commands);
        since.is_some_and(|since| since.iter().all(|command| **command != new_party))
            && self.region_text.get() == earlier.region_text.get()
            && self.opening.holds_the_same_as(&earlier.opening)
    }
}

fn is_version_one(source: &Source) -> bool {
    Head::of(source.text.as_bytes()).version() == Some(1)
}

/// A save can be replayed in the same way as a crash report.
pub fn read_report(source: &Source) -> Result<Report, FileError> {
    if Head::of(source.text.as_bytes()).is_a_save() {
        let Playthrough { campaign, opening, opening_lines, commands, reached, .. } = Playthrough::read(source)?;
        Ok(Report { scenario: campaign.scenario().clone(), opening, opening_lines, commands, reached: Some(reached) })
    } else if is_version_one(source) {
        v1::read_report(source)
    } else {
        v2::read_report(source)
    }
}
