//! The file that holds a campaign.

use std::{
    borrow::Cow,
    collections::HashSet,
    fs::File,
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    Playthrough, Version,
    crash::Record,
    history::{self, Dawn},
    packed::Packed,
    region,
    write::Fingerprint,
};
use crate::{
    content::Content,
    game::{Campaign, Setting, Snapshot},
    guide::Lessons,
    journal::{Journal, LinesUsed},
    source::{FileError, Source},
};

pub const EXTENSION: &str = "sixmile";
/// How the summary of such a save ends.
pub const AT_THE_TABLE: &str = ", at the table";
pub(super) const OPENING: &str = "SixmileSave";
/// Enough to reach the seed.
const HEAD_BYTES: usize = 4096;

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
    opening: Packed<Snapshot>,
    #[serde(default)]
    opening_lines: LinesUsed,
    commands: Vec<Arc<str>>,
    custom_data: Vec<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    region_file: Option<PathBuf>,
    region: Cow<'a, str>,
}

/// The start of a file, which tells whether it is a save without reading the rest.
pub struct Head(String);

impl Head {
    pub fn of(bytes: &[u8]) -> Self {
        Self(encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]).0.into())
    }

    /// It is empty if there is no such file.
    pub fn of_file(path: &Path) -> Self {
        let mut bytes = Vec::new();
        if path.is_file() {
            _ = File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut bytes));
        }
        Self::of(&bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_a_save(&self) -> bool {
        self.0.trim_start().starts_with(OPENING)
    }

    /// A later Sixmile wrote it, and this one must leave it as it is.
    pub fn is_newer(&self) -> bool {
        self.number("version:").is_some_and(|version| version > u32::from(Version).into())
    }

    pub fn seed(&self) -> Option<u64> {
        self.number("\n    seed:")
    }

    fn number(&self, field: &str) -> Option<u64> {
        self.0.split_once(field)?.1.split(',').next()?.trim().parse().ok()
    }
}

pub fn summary(path: &Path) -> Option<String> {
    let lines = BufReader::new(File::open(path).ok()?).lines().take(4).map_while(Result::ok);
    lines.into_iter().find_map(|line| ron::from_str(line.trim().strip_prefix("summary:")?.strip_suffix(',')?).ok())
}

/// The saves that a campaign has been read from or written to, while this program has run.
#[derive(Clone, Default)]
pub struct OwnSaves(Arc<Mutex<HashSet<Fingerprint>>>);

impl OwnSaves {
    fn all(&self) -> MutexGuard<'_, HashSet<Fingerprint>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A save that is cheap to get. The work of making its text can be left to another thread.
pub struct Unwritten {
    save: SixmileSave<'static>,
    setting: Setting,
    region_text: Arc<OnceLock<String>>,
    own_saves: OwnSaves,
}

pub struct SaveText {
    pub text: String,
    own_saves: OwnSaves,
}

impl Unwritten {
    pub fn into_text(self) -> SaveText {
        let Self { save, setting, region_text, own_saves } = self;
        history::compress(&save.dawns);
        let region = region_text.get_or_init(|| region::write(&setting.region, &setting.content)).into();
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

    /// Whether an old save is of this campaign. One from an earlier day counts only if this one has all its commands.
    pub fn continues(&self, old: &[u8]) -> bool {
        let record = |bytes: &[u8]| Record::read(&Source::decode(String::new(), bytes).ok()?).ok();
        self.was_read_or_written(old)
            || Head::of(old).seed() == Head::of(self.text.as_bytes()).seed()
                && record(old).zip(record(self.text.as_bytes())).is_some_and(|(old, new)| new.continues(&old))
    }
}

impl Playthrough {
    pub fn to_save(&self) -> Unwritten {
        let setting = self.campaign.setting().clone();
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
            summary: format!("{}, day {}, {}{ended}", setting.region.name, view.clock().day(), view.place(view.at())),
            seed: setting.seed,
            state: self.campaign.snapshot(),
            journal: self.journal.clone(),
            lessons: self.lessons.clone(),
            dawns: self.dawns.clone(),
            opening: self.opening.clone(),
            opening_lines: self.opening_lines.clone(),
            commands: self.commands.clone(),
            custom_data: setting.content.custom.clone(),
            region_file: self.region_file.clone().filter(|path| path.to_str().is_some()),
            region: Cow::default(),
        };
        Unwritten { save, setting, region_text: self.region_text.clone(), own_saves: self.own_saves.clone() }
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        let save: SixmileSave = source.parse_ron()?;
        let region = Source::new("its region", save.region);
        let setting = setting_in(source, save.custom_data, &region, save.seed)?;
        save.state.check(&setting).map_err(|damage| source.error(format!("the save is damaged: {damage}")))?;
        let own_saves = OwnSaves::default();
        own_saves.all().insert(Fingerprint::of(source.text.as_bytes()));
        Ok(Self {
            campaign: Campaign::resume(setting, save.state),
            journal: save.journal,
            lessons: save.lessons,
            dawns: save.dawns,
            opening: save.opening,
            opening_lines: save.opening_lines,
            commands: save.commands,
            regrets: Vec::new(),
            region_text: Arc::new(region.text.into()),
            region_file: save.region_file,
            own_saves,
        })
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
