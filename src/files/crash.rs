//! This module writes a report when the game crashes, and reads it back so that the game can be replayed.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use ron::ser::PrettyConfig;

use super::{
    Playthrough, Version,
    autosave::{newest_first, unique_name},
    region, save,
    save::{CrashReport, Progress},
    write,
};
use crate::{
    game::{Campaign, Scenario},
    source::{FileError, Source},
};

const EXTENSION: &str = "report";

static CAUSE: OnceLock<String> = OnceLock::new();

/// Records the panic's message for the crash report, because the window may have no terminal to print it in.
pub fn install_panic_hook() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        CAUSE.get_or_init(|| panic.to_string());
        usual(panic);
    }));
}

/// This does not read the engine's world, because the panic may have left that half changed.
pub fn write_report(game: &Playthrough, folder: &Path) {
    let Scenario { region, content, seed } = game.campaign.scenario();
    let report = CrashReport {
        version: Version,
        program: format!("Sixmile {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS),
        cause: CAUSE.get().cloned().unwrap_or_default(),
        seed: *seed,
        commands: game.commands.clone(),
        reached: game.reached.clone(),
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

/// A replay holds a game in its opening state, and the commands that followed.
pub struct Replay {
    pub game: Playthrough,
    pub commands: Vec<Arc<str>>,
    /// The commands must bring the game to this state. It is `None` for a version 1 crash report, which does not record
    /// it.
    pub reached: Option<Progress>,
}

pub fn rewind(path: &Path) -> Result<Replay, FileError> {
    let source = Source::read(path)?;
    let report = save::read_report(&source)?;
    let damaged =
        |damage: &dyn std::fmt::Display| source.error_near("opening:", format!("its opening is damaged: {damage}"));
    let opening = report.opening.unpack(std::iter::empty()).map_err(|damage| damaged(&damage))?;
    opening.check(&report.scenario).map_err(|damage| damaged(&damage))?;
    let mut game = Playthrough::at(Campaign::resume(report.scenario, opening));
    game.journal.memory = report.opening_lines;
    Ok(Replay { game, commands: report.commands, reached: report.reached })
}
