//! This module reads the start of a file, to tell whether it is a save without reading the rest.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use crate::files::Version;

pub const OPENING: &str = "SixmileSave";
/// This many bytes are enough to include the seed.
const HEAD_BYTES: usize = 4096;

pub struct Head(String);

impl Head {
    pub fn of(bytes: &[u8]) -> Self {
        Self(encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]).0.into())
    }

    /// The head is empty if there is no such file.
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

    /// Returns whether a later version of Sixmile wrote the save, in which case it must not be replaced.
    pub fn is_newer(&self) -> bool {
        self.version().is_some_and(|version| version > u32::from(Version).into())
    }

    pub fn version(&self) -> Option<u64> {
        self.number("version:")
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
