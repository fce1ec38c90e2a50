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
    game::{Campaign, Setting},
    source::{FileError, Source},
};

const EXTENSION: &str = "report";

static CAUSE: OnceLock<String> = OnceLock::new();

/// A save has these fields too, so either can be replayed.
#[derive(Serialize, Deserialize)]
struct Report {
    version: Version,
    #[serde(default)]
    program: String,
    #[serde(default)]
    cause: String,
    seed: u64,
    commands: Vec<Arc<str>>,
    opening: Packed,
    custom_data: Vec<Source>,
    region: String,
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
    let report = Report {
        version: Version,
        program: format!("Sixmile {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS),
        cause: CAUSE.get().cloned().unwrap_or_default(),
        seed: *seed,
        commands: game.commands.clone(),
        opening: game.opening.clone(),
        custom_data: content.custom.clone(),
        region: region::write(region, content),
    };
    let path = folder.join(unique_name("crash", EXTENSION));
    match write::make_folder_for(&path)
        .and_then(|()| write::replace(&path, region::to_ron(&report, PrettyConfig::new())))
    {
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
    let file = Source::read(path)?;
    let source = Source::new(&file.name, file.text.trim_start().trim_start_matches(save::OPENING));
    let report: Report = source.parse_ron()?;
    let setting =
        save::setting_in(&source, report.custom_data, &Source::new("its region", report.region), report.seed)?;
    let opening = report
        .opening
        .unpack(std::iter::empty(), &setting)
        .map_err(|damage| source.error_near("opening:", format!("its opening is damaged: {damage}")))?;
    Ok((Playthrough::at(Campaign::resume(setting, opening)), report.commands))
}
