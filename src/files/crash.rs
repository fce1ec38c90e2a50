//! What a crash leaves behind, and playing it again.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    Playthrough, Version,
    autosave::{newest_first, unique_name},
    packed::Packed,
    region, save, write,
};
use crate::{
    game::{Campaign, Command, Sequel, Setting, Snapshot},
    journal::LinesUsed,
    source::{FileError, Source},
};

const EXTENSION: &str = "report";

static CAUSE: OnceLock<String> = OnceLock::new();

/// A save has these fields too, so either can be replayed.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: Version,
    #[serde(default)]
    program: String,
    #[serde(default)]
    cause: String,
    seed: u64,
    commands: Vec<Arc<str>>,
    opening: Packed<Snapshot>,
    #[serde(default)]
    opening_lines: LinesUsed,
    custom_data: Vec<Source>,
    region: String,
}

impl Record {
    /// From a report or a save.
    pub(super) fn read(file: &Source) -> Result<Self, FileError> {
        Source::new(&file.name, file.text.trim_start().trim_start_matches(save::OPENING)).parse_ron()
    }

    /// Whether this game began as that one did, and has all its commands. A new party begins another campaign.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let new_party = Command::Close(Sequel::NewParty).to_string();
        let since = self.commands.strip_prefix(&*earlier.commands);
        since.is_some_and(|since| since.iter().all(|command| **command != new_party))
            && (self.seed, &self.region) == (earlier.seed, &earlier.region)
            && self.opening.holds_the_same_as(&earlier.opening)
    }
}

/// A window may have no terminal to show it in.
pub fn keep_the_cause_of_a_panic() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        CAUSE.get_or_init(|| panic.to_string());
        usual(panic);
    }));
}

/// It asks nothing of the rules' world, which the panic may have left half changed.
pub fn leave_a_report(game: &Playthrough, folder: &Path) {
    let Setting { region, content, seed } = game.campaign.setting();
    let report = Record {
        version: Version,
        program: format!("Sixmile {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS),
        cause: CAUSE.get().cloned().unwrap_or_default(),
        seed: *seed,
        commands: game.commands.clone(),
        opening: game.opening.clone(),
        opening_lines: game.opening_lines.clone(),
        custom_data: content.custom.clone(),
        region: region::write(region, content),
    };
    let path = folder.join(unique_name("crash", EXTENSION));
    match write::write_our_own(&path, region::to_ron(&report, PrettyConfig::new()).as_bytes()) {
        Ok(()) => eprintln!("sixmile: it has crashed. The last save is as it was. {}", how_to_replay(&path)),
        Err(error) => eprintln!("sixmile: it has crashed, and no report could be left: {error}"),
    }
}

pub fn how_to_replay(report: &Path) -> String {
    format!("To see the crash again: sixmile replay \"{}\"", report.display())
}

pub fn latest_report(folder: &Path) -> Option<PathBuf> {
    newest_first([folder.into()], EXTENSION).into_iter().next()
}

/// The campaign as it opened, and the commands that followed.
pub fn rewind(path: &Path) -> Result<(Playthrough, Vec<Arc<str>>), FileError> {
    let source = Source::read(path)?;
    let record = Record::read(&source)?;
    let setting =
        save::setting_in(&source, record.custom_data, &Source::new("its region", record.region), record.seed)?;
    let damaged =
        |damage: &dyn std::fmt::Display| source.error_near("opening:", format!("its opening is damaged: {damage}"));
    let opening = record.opening.unpack(std::iter::empty()).map_err(|damage| damaged(&damage))?;
    opening.check(&setting).map_err(|damage| damaged(&damage))?;
    let mut game = Playthrough::at(Campaign::resume(setting, opening));
    game.journal.lines_used = record.opening_lines;
    Ok((game, record.commands))
}
