//! This module exports a region in the format that the file's extension names.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Consent, extension, json,
    playthrough::Playthrough,
    region,
    save::Head,
    text_mapper,
    write::{self, Fingerprint, OldFile, Outcome},
};
use crate::{
    atlas::{self, ExportOptions, ExportOutput, Program, Subject},
    source::FileError,
};

pub(super) const IS_A_SAVE: &str = "this file is a save, so it was not overwritten";

/// An origin identifies what an export was made from.
#[derive(Debug, Clone, Hash)]
pub enum Origin {
    File(PathBuf),
    /// The string holds the generator's seed and settings.
    Generated(String),
    /// It is the book of the campaign that has this seed and region.
    Book(u64, String),
    Stocked {
        map: PathBuf,
        seed: u64,
    },
}

#[derive(Clone)]
pub struct Destination {
    pub path: PathBuf,
    pub origin: Origin,
    pub consent: Consent,
    /// This folder records what was last exported to each path. Without such a record, an old export is treated as the
    /// user's own file.
    pub ledger: PathBuf,
}

pub struct Exported {
    pub outcome: Outcome,
    /// These notes should be shown to the GM.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Pdf,
    Html,
    Md,
    Svg,
    Png,
    Txt,
    Ron,
    Json,
    /// It is a module for Foundry VTT.
    Zip,
}

impl Format {
    /// Fails if the path is a save, or if its extension is not that of a known format.
    pub fn of(path: &Path) -> Result<Self, FileError> {
        if Head::of_file(path).is_a_save() {
            return Err(FileError::at(path, IS_A_SAVE));
        }
        extension(path).parse().map_err(|_| {
            FileError::at(
                path,
                "the name must end in .ron, .json, .txt, .svg, .png, .pdf, .html, .md or .zip, to choose the format",
            )
        })
    }

    pub fn check_size(self, columns: usize, rows: usize) -> Result<(), String> {
        let most = match self {
            Self::Pdf | Self::Html | Self::Md | Self::Png | Self::Zip => 40_000,
            Self::Svg => 250_000,
            Self::Txt | Self::Ron | Self::Json => usize::MAX,
        };
        if columns * rows <= most {
            Ok(())
        } else {
            Err(format!("{columns} × {rows} hexes is past the limit of {most} for a .{self} file"))
        }
    }

    pub fn publish(self, subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
        let (columns, rows) = subject.region.ground.size();
        if subject.book.is_some() && !matches!(self, Self::Pdf | Self::Html | Self::Md) {
            return Err("a book's name must end in .pdf, .html or .md".into());
        }
        self.check_size(columns, rows)?;
        let is_a_booklet = matches!(self, Self::Pdf | Self::Html | Self::Md);
        match (self, edition.program, edition.area) {
            (.., Some(_)) if !is_a_booklet => {
                return Err("an area can be chosen only for a .pdf, .html or .md file".into());
            }
            (.., Some(area)) if !subject.region.ground.hexes().any(|hex| area.contains(hex.0)) => {
                return Err("the area has no hex of the map in it".into());
            }
            (_, None, _) | (Self::Png, ..) | (Self::Zip, Some(Program::Foundry), _) => {}
            (_, Some(Program::Foundry), _) => return Err("for Foundry, the name must end in .zip or .png".into()),
            (_, Some(program), _) => return Err(format!("for {program}, the name must end in .png")),
        }
        let subject = &subject.with_picture_masked()?;
        match self {
            Self::Ron => Ok(region::write(&subject.region, &subject.content).into()),
            Self::Json => Ok(json::write(subject).into()),
            Self::Txt => Ok(text_mapper::write(&subject.region, &subject.content)),
            Self::Svg => atlas::map::svg(subject, edition),
            Self::Png => match edition.program {
                Some(program) => atlas::tabletop::png(subject, edition, program),
                None => atlas::raster::png(subject, edition),
            },
            Self::Zip => atlas::foundry::write(subject, edition),
            Self::Pdf => atlas::pdf::write(subject, edition),
            Self::Html => atlas::html::write(subject, edition),
            Self::Md => atlas::markdown::write(subject, edition),
        }
    }
}

impl Playthrough {
    pub fn export_book(&self, path: &Path, consent: Consent, ledger: &Path) -> Result<Exported, FileError> {
        let scenario = self.campaign.scenario();
        let origin = Origin::Book(scenario.seed, scenario.region.name.clone());
        export(
            &self.book(),
            &ExportOptions::default(),
            &Destination { path: path.into(), origin, consent, ledger: ledger.into() },
        )
    }
}

/// Returns the canonical path of a file, even if the file does not exist yet.
pub fn canonical_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let in_its_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or(path)
}

/// The file is written either completely or not at all. An existing file is replaced without the user's consent only if
/// it has the same bytes, or is an unedited export from the same origin.
pub fn export(subject: &Subject, edition: &ExportOptions, to: &Destination) -> Result<Exported, FileError> {
    let Destination { path, origin, consent, ledger } = to;
    if edition.program == Some(Program::Obsidian) {
        let (columns, rows) = subject.region.ground.size();
        Format::Md.check_size(columns, rows).map_err(|cause| FileError::at(path, cause))?;
        return Ok(Exported { outcome: Outcome::Written, notes: super::vault::write(subject, edition, path)? });
    }
    let ExportOutput { bytes, mut notes } =
        Format::of(path)?.publish(subject, edition).map_err(|cause| FileError::at(path, cause))?;
    let entry = || ledger.join(Fingerprint::of(canonical_path(path)).to_string());
    let stamp = |for_players: bool, bytes: &[u8]| Fingerprint::of((origin, for_players, bytes)).to_string();
    let mut was_for_players = false;
    let outcome = write::write(path, &bytes, |old| {
        let last = fs::read_to_string(entry()).unwrap_or_default();
        was_for_players = last == stamp(true, old);
        if Head::of(old).is_a_save() {
            Err(IS_A_SAVE)
        } else if old == bytes || was_for_players || last == stamp(false, old) {
            Ok(OldFile::Replace)
        } else {
            Ok(consent.to_a_users_file())
        }
    })?;
    if outcome != Outcome::NotWritten {
        // If this write fails, the next export treats this one as the user's own file, which is the safe mistake.
        _ = write::write_our_own(&entry(), stamp(subject.for_players, &bytes).as_bytes());
    }
    notes.extend(outcome.notice(path));
    if was_for_players && !subject.for_players {
        notes.push(format!("{} was the players' edition, and now has the GM's secrets.", path.display()));
    }
    Ok(Exported { outcome, notes })
}

pub fn refuse_to_overwrite(input: &Path, output: &Path) -> Result<(), FileError> {
    let is_the_input = input.is_file() && output.is_file() && same_file::is_same_file(input, output).unwrap_or(false);
    if is_the_input {
        Err(FileError::at(output, "this is the file that was read; choose another name"))
    } else {
        Ok(())
    }
}
