//! Publishing, in the format that a file's name asks for.

use std::path::Path;

use super::{extension, json, region, text_mapper, write};
use crate::{
    atlas::{self, Edition, Publication, Subject},
    source::FileError,
};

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
}

impl Format {
    /// Refuses a name that no region can be written to.
    pub fn of(path: &Path) -> Result<Self, FileError> {
        if super::slot::holds_a_save(path) {
            return Err(FileError::at(path, "this file is a save, so it was not overwritten"));
        }
        extension(path).parse().map_err(|_| {
            FileError::at(
                path,
                "the name must end in .ron, .json, .txt, .svg, .png, .pdf, .html or .md, to choose the format",
            )
        })
    }

    pub fn check_size(self, columns: usize, rows: usize) -> Result<(), String> {
        let most = match self {
            Self::Pdf | Self::Html | Self::Md | Self::Png => 40_000,
            Self::Svg => 250_000,
            Self::Txt | Self::Ron | Self::Json => usize::MAX,
        };
        if columns * rows <= most {
            Ok(())
        } else {
            Err(format!("{columns} × {rows} hexes is past the limit of {most} for a .{self} file"))
        }
    }

    pub fn publish(self, subject: &Subject, edition: &Edition) -> Result<Publication, String> {
        let (columns, rows) = subject.region.ground.size();
        self.check_size(columns, rows)?;
        let subject = &subject.with_its_picture_cut()?;
        match self {
            Self::Ron => Ok(region::write(&subject.region, &subject.content).into()),
            Self::Json => Ok(json::write(subject).into()),
            Self::Txt => Ok(text_mapper::write(&subject.region, &subject.content).into()),
            Self::Svg => atlas::map::svg(subject, edition),
            Self::Png => atlas::raster::png(subject, edition),
            Self::Pdf => atlas::pdf::write(subject, edition),
            Self::Html => atlas::html::write(subject, edition),
            Self::Md => atlas::markdown::write(subject, edition),
        }
    }
}

/// Gives what the GM should be told. Nothing is written unless all of it can be.
pub fn export(subject: &Subject, edition: &Edition, path: &Path) -> Result<Vec<String>, FileError> {
    let Publication { bytes, notes } =
        Format::of(path)?.publish(subject, edition).map_err(|cause| FileError::at(path, cause))?;
    write::replace(path, &bytes).map(|()| notes)
}

pub fn refuse_to_overwrite(input: &Path, output: &Path) -> Result<(), FileError> {
    let same = input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output));
    if same { Err(FileError::at(output, "this is the file that was read; choose another name")) } else { Ok(()) }
}
