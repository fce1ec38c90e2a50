//! This module reads the text files that people write, and reports errors with their file and line.

use std::{fmt, fs::File, io::Read, path::Path};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

const MEGABYTE: u64 = 1 << 20;
pub const LARGEST_FILE: u64 = 256 * MEGABYTE;
/// This is deeper than any of the game's formats nest, and far too shallow to overflow the stack.
const DEEPEST_NESTING: usize = 64;

/// This explains why a file could not be read or written. It prints as `file:line: cause`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "{file}{}: {cause}{}",
    line.map(|line| format!(":{line}")).unwrap_or_default(),
    earlier_save.as_ref().map(|path| format!("\nThe save before it is sound: {}", path.display())).unwrap_or_default()
)]
pub struct FileError {
    file: String,
    line: Option<usize>,
    cause: String,
    earlier_save: Option<Box<Path>>,
}

impl FileError {
    pub(crate) fn at(path: &Path, cause: impl fmt::Display) -> Self {
        Source::new(path.display().to_string(), "").error(cause)
    }

    pub(crate) fn with_earlier_save(self, path: Option<std::path::PathBuf>) -> Self {
        Self { earlier_save: path.map(Into::into), ..self }
    }

    /// Returns an earlier save that can be opened in place of the one that failed.
    pub(crate) fn earlier_save(&self) -> Option<&Path> {
        self.earlier_save.as_deref()
    }
}

/// This is a file's text, with the name that error messages use for the file.
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::decode(path.display().to_string(), &read_bytes(path, LARGEST_FILE)?)
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::new(name, text);
        if source.text.contains('\0') {
            Err(source.error("this is a binary file, not text"))
        } else if malformed {
            Err(source.error_near("\u{fffd}", "this is not UTF-8 text; save the file as UTF-8"))
        } else if source.text.trim().is_empty() {
            Err(source.error("the file is empty"))
        } else {
            Ok(source)
        }
    }

    pub fn error(&self, cause: impl fmt::Display) -> FileError {
        FileError { file: self.name.clone(), line: None, cause: cause.to_string(), earlier_save: None }
    }

    pub fn error_on(&self, line: usize, cause: impl fmt::Display) -> FileError {
        FileError { line: Some(line), ..self.error(cause) }
    }

    /// Returns an error on the first line that contains `needle`.
    pub fn error_near(&self, needle: &str, cause: impl fmt::Display) -> FileError {
        self.error_after_needles(&[needle], cause)
    }

    /// Searches for each needle in turn, starting from the previous match, and returns an error on the line of the last
    /// one found.
    pub fn error_after_needles(&self, needles: &[&str], cause: impl fmt::Display) -> FileError {
        let mut found = None;
        for needle in needles {
            let from = found.unwrap_or(0);
            found = self.text[from..].find(needle).map(|offset| from + offset).or(found);
        }
        let line = found.map(|offset| self.text[..offset].matches('\n').count() + 1);
        FileError { line, ..self.error(cause) }
    }

    pub fn parse_ron<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        // The text is parsed unchanged first, because a valid file has no quotes to straighten, and scanning a very
        // large one is slow.
        if let Ok(value) = ron_dialect().from_str(&self.text) {
            return Ok(value);
        }
        let text = straighten_quotes(&self.text);
        ron_dialect().from_str(&text).map_err(|error| {
            let last_line = text.trim_end().lines().count();
            let ron::error::Position { line, col } = error.span.end;
            let rest = text.lines().nth(line - 1).map_or(0, |line| line.trim_end().chars().count());
            let ran_out = line > last_line || (line == last_line && col > rest);
            let cause = match error.code {
                ron::Error::ExceededRecursionLimit => "brackets are nested too deeply".into(),
                ron::Error::ExpectedStringEnd => "a quotation is never closed; is the file cut off?".into(),
                code if ran_out && !text.trim_end().ends_with([')', '}']) => {
                    format!("the file ends too soon; is it cut off? ({code})")
                }
                code => code.to_string(),
            };
            self.error_on(line.min(last_line), cause)
        })
    }
}

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let fail = |error: std::io::Error| FileError::at(path, format!("cannot be read: {error}"));
    let file = File::open(path).map_err(fail)?;
    let mut bytes = Vec::new();
    let fits = file.metadata().map_err(fail)?.len() <= limit
        && file.take(limit + 1).read_to_end(&mut bytes).map_err(fail)? as u64 <= limit;
    fits.then_some(bytes)
        .ok_or_else(|| FileError::at(path, format!("the file is over the limit of {} MB", limit / MEGABYTE)))
}

/// Returns the RON options that all of the game's files use. They need no `Some(…)` around optional values.
pub fn ron_dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST_NESTING)
}

/// Word processors turn the quotes around a string into curly ones, and spaces into non-breaking ones. This reverses
/// both changes outside strings, and leaves the inside of a string alone.
fn straighten_quotes(text: &str) -> String {
    #[derive(Clone, Copy)]
    enum Within {
        Code,
        Comment,
        Straight,
        Escape,
        Curly,
    }

    let mut within = Within::Code;
    let straighten = |character| {
        let (next, written) = match (within, character) {
            (Within::Code, '"') | (Within::Escape, _) => (Within::Straight, character),
            (Within::Code, '“' | '”') => (Within::Curly, '"'),
            (Within::Code, '‘' | '’') => (Within::Code, '\''),
            (Within::Code, '\u{a0}') => (Within::Code, ' '),
            (Within::Code, '/') => (Within::Comment, character),
            (Within::Straight, '\\') => (Within::Escape, character),
            (Within::Straight, '"') | (Within::Comment, '\n') => (Within::Code, character),
            (Within::Curly, '”' | '"') => (Within::Code, '"'),
            _ => (within, character),
        };
        within = next;
        written
    };
    text.chars().map(straighten).collect()
}

/// Returns the known word that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect();
    let scored = known.into_iter().map(|word| (strsim::damerau_levenshtein(&typed, word), word));
    scored.min().filter(|&(slips, word)| slips * 2 <= word.len()).map(|(_, word)| word)
}
