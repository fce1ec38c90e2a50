//! Writing a file so that a crash leaves either the old one or the new.

use std::{io::Write, path::Path};

use crate::source::FileError;

pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made by `File::create_new`, for the permissions of an ordinary file.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        draft.write_all(bytes.as_ref())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        std::io::Result::Ok(())
    };
    write().map_err(|error| FileError::at(path, format!("cannot be written: {}", error.kind())))
}

pub fn make_folder_for(path: &Path) -> Result<(), FileError> {
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(|error| FileError::at(path, format!("cannot be written: {}", error.kind())))
}
