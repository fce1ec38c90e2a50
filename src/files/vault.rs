//! Writing a region into a folder as an Obsidian vault. A note that the GM has changed is never touched.

use std::{collections::BTreeMap, fs, path::Path};

use super::{
    key::{self, own_notes},
    write::{self, OldFile, Outcome},
};
use crate::{
    atlas::{ExportOptions, Subject, vault},
    english::counted,
    source::{FileError, read_bytes},
};

/// Gives each file's path within the vault, and its text.
pub fn files_of(subject: &Subject, edition: &ExportOptions) -> Result<BTreeMap<String, String>, String> {
    let mut vault = vault::of(&subject.with_picture_masked()?, edition)?;
    vault.notes.iter_mut().for_each(|note| note.fields.push(("region", subject.region.name.clone())));
    let notes = vault.notes.iter().map(|note| (note.path.clone(), own_notes::write(note)));
    Ok(notes.chain(vault.pictures.iter().map(|(path, svg)| (path.clone(), own_notes::write_picture(svg)))).collect())
}

/// An unedited file of an earlier export that this one lacks is removed, if it is where an export puts its files.
pub fn write(subject: &Subject, edition: &ExportOptions, folder: &Path) -> Result<Vec<String>, FileError> {
    if folder.is_file() {
        return Err(FileError::at(folder, "this is a file, and a vault is a folder"));
    }
    let files = files_of(subject, edition).map_err(|cause| FileError::at(folder, cause))?;
    let earlier = if folder.is_dir() { key::files_in(folder)? } else { Vec::new() };
    let mut kept = Vec::new();
    for (name, text) in &files {
        let path = folder.join(name);
        write::make_folder_for(&path)?;
        let judge = |old: &[u8]| Ok(if own_notes::is_unedited(old) { OldFile::Replace } else { OldFile::Leave });
        let is_the_same = fs::read(&path).is_ok_and(|old| old == text.as_bytes());
        kept.extend(
            (!is_the_same && write::write(&path, text.as_bytes(), judge)? == Outcome::NotWritten).then(|| name.clone()),
        );
    }
    let written = files.len() - kept.len();
    // Where file names ignore case, a note whose name has changed only in case is the file that was just written.
    let by_lower_case: BTreeMap<_, _> = files.keys().map(|name| (name.to_lowercase(), name)).collect();
    for path in earlier {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        let is_in_another_vault =
            name.split_once('/').is_some_and(|(inner, _)| folder.join(inner).join("Map.md").exists());
        let is_current = files.contains_key(&name)
            || by_lower_case
                .get(&name.to_lowercase())
                .is_some_and(|own| same_file::is_same_file(folder.join(own), &path).unwrap_or(true));
        if is_current || name.matches('/').count() > 1 || is_in_another_vault {
            continue;
        }
        match read_bytes(&path, key::LARGEST_KEY) {
            Ok(old) if own_notes::is_unedited(&old) => {
                fs::remove_file(&path).map_err(|error| FileError::at(&path, error))?
            }
            Ok(old) if String::from_utf8_lossy(&old).contains("\nsixmile-parts:") => kept.push(name),
            _ => {}
        }
    }
    let summary = format!("The vault has {} from this export.", counted(written as u32, "file", "files"));
    let kept =
        (!kept.is_empty()).then(|| format!("These have been edited, and were left as they are: {}.", kept.join("; ")));
    Ok([summary].into_iter().chain(kept).collect())
}
