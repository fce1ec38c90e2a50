//! A key as a folder of notes, such as an Obsidian vault. A note is for the hex that its name or its front matter gives.

use std::path::{Path, PathBuf};

use super::{
    LARGEST_KEY,
    document::{self, Document, Entry, field},
    notes, own_notes,
};
use crate::{
    english::abridged_list,
    files::extension,
    region::{HexNumber, markup},
    source::{FileError, Source, read_bytes},
};

const MOST_FILES: usize = 25_000;
const DEEPEST: usize = 8;

/// Gives the files of a folder and of those in it, in order. Hidden ones and symbolic links to folders are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let all = walkdir::WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter().filter_entry(is_shown);
    let all: Vec<_> =
        all.take(MOST_FILES + 1).collect::<Result<_, _>>().map_err(|error| FileError::at(folder, error))?;
    if all.len() > MOST_FILES {
        return Err(FileError::at(folder, format!("it holds more than the limit of {MOST_FILES} files")));
    }
    Ok(all.into_iter().filter(|entry| !entry.file_type().is_dir()).map(walkdir::DirEntry::into_path).collect())
}

fn entry_of(title: &str, text: &str) -> Option<Entry> {
    let (fields, body) = document::front_matter(text);
    let is_a_date = title.split('-').take(3).filter(|part| part.starts_with(char::is_numeric)).count() == 3;
    let from_title = HexNumber::read_typed(title)
        .ok()
        .filter(|_| !is_a_date && !title.starts_with('d'))
        .map(|(at, rest)| document::hexes_from(at, rest));
    let pair = || format!("{}.{}", field(fields, &["hex-q"])?, field(fields, &["hex-r"])?).parse().ok();
    let from_fields = field(fields, &["hex"]).and_then(|number| number.parse().ok()).or_else(pair);
    // A title such as "B2 Keep" only looks like a hex, if the front matter gives another.
    let from_title = from_title
        .filter(|(hexes, _)| !document::is_lettered(title) || from_fields.is_none_or(|at| hexes.contains(&at)));
    let (hexes, name) = from_title.or(from_fields.map(|at| (vec![at], title)))?;
    let mut name = field(fields, &["name"])
        .unwrap_or(name)
        .trim_matches(|mark: char| "-–_.:".contains(mark) || mark.is_whitespace())
        .to_owned();
    let mut passages = document::passages(body);
    // A first heading that gives only the number and the name is not kept again.
    if let Some(heading) =
        passages.first().filter(|first| first.text.starts_with("# ")).map(|first| markup::plain(&first.text))
    {
        let own = HexNumber::read_typed(&heading)
            .ok()
            .filter(|(at, _)| hexes.contains(at))
            .map_or(&*heading, |(_, rest)| rest.trim_start_matches([' ', ':', '-', '–', '.']));
        if name.is_empty() || own.is_empty() || own == name {
            name = if own.is_empty() { name } else { own.into() };
            passages.remove(0);
        }
    }
    let is_used = |line: &&str| field(line, &["hex", "hex-q", "hex-r", "name", "terrain", "hex-terrain"]).is_some();
    let others: Vec<_> = fields.lines().filter(|line| !is_used(line)).collect();
    passages.extend(document::passages(&others.join("  \n")));
    let terrain = field(fields, &["terrain", "hex-terrain"]).map(String::from);
    Some(Entry { hexes, name: Some(name).filter(|name| !name.is_empty()), terrain, passages, ..Entry::default() })
}

/// A note that is for no hex is read as a key if it has entries, and is otherwise a chapter.
pub fn read(folder: &Path) -> Result<Document, FileError> {
    let mut document = Document::named_after(folder);
    let (texts, mut others): (Vec<_>, Vec<_>) =
        files_in(folder)?.into_iter().partition(|path| matches!(&*extension(path), "md" | "markdown" | "txt"));
    let (mut room, mut is_an_export) = (LARGEST_KEY, false);
    for path in texts {
        let bytes = read_bytes(&path, LARGEST_KEY)?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(|| {
            FileError::at(folder, format!("its notes are over the limit of {} MB", LARGEST_KEY >> 20))
        })?;
        let text = match Source::decode(path.display().to_string(), &bytes) {
            Ok(source) => document::with_plain_line_ends(&source.text),
            Err(_) if bytes.trim_ascii().is_empty() => String::new(),
            Err(error) => {
                document.report.leave_out(format!("{error}."));
                continue;
            }
        };
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        if own_notes::read(&title, &text, &mut document) {
            is_an_export = true;
            continue;
        }
        let mut own = Document::default();
        match entry_of(&title, &text) {
            Some(entry) => own.entries.push(entry),
            None => notes::read(&text, &mut own),
        }
        if own.entries.is_empty() {
            document.add_chapter(&title, &text);
        } else {
            document.entries.append(&mut own.entries);
            document.chapters.append(&mut own.chapters);
            document.report.append(own.report);
        }
    }
    others.retain(|path| {
        !is_an_export || !read_bytes(path, LARGEST_KEY).is_ok_and(|bytes| own_notes::is_unedited(&bytes))
    });
    if !others.is_empty() {
        let names = others.iter().map(|path| path.strip_prefix(folder).unwrap_or(path).display());
        document.report.leave_out(format!("These are not notes: {}.", abridged_list(names)));
    }
    let cause = "no note in it is named for a hex, as “0304 The Mill.md” is";
    if document.entries.is_empty() && !is_an_export { Err(FileError::at(folder, cause)) } else { Ok(document) }
}
