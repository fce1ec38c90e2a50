//! A GM's key, from a Markdown or text document whose entries start with hex numbers.

use crate::{
    region::HexNumber,
    source::{FileError, Source},
};

pub struct KeyEntry {
    pub at: HexNumber,
    pub paragraphs: Vec<String>,
}

fn heading_level(line: &str) -> Option<usize> {
    Some(line.bytes().take_while(|&mark| mark == b'#').count()).filter(|&level| level > 0)
}

/// Its number, and what follows on the line.
fn opening(line: &str) -> Option<(HexNumber, &str)> {
    let unlisted = line.strip_prefix("- ").or(line.strip_prefix("+ ")).unwrap_or(line);
    let bare = unlisted.trim_start_matches(|mark: char| "#*_[(|•".contains(mark) || mark.is_whitespace());
    let bare = bare
        .get(..3)
        .filter(|word| word.eq_ignore_ascii_case("hex"))
        .map_or(bare, |_| bare[3..].trim_start_matches([' ', '#', ':', '\u{a0}']));
    let (at, rest) = HexNumber::read_in_prose(bare)?;
    Some((at, rest.trim_start_matches(|mark: char| "*_])|.:,-–—\\".contains(mark) || mark.is_whitespace())))
}

fn plain(line: &str) -> String {
    let line = line.trim_start_matches(['#', '>', ' ']).trim_end_matches(['|', ' ']);
    line.replace("**", "").replace("__", "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Where any entry begins with a heading, only headings do, so that a paragraph can begin with another hex's number.
pub fn read(source: &Source) -> Result<Vec<KeyEntry>, FileError> {
    let text = source.text.replace("\r\n", "\n");
    let lines = || text.split(['\n', '\r']).map(str::trim);
    let by_headings = lines().any(|line| heading_level(line).is_some() && opening(line).is_some());
    let (mut entries, mut open, mut runs_on) = (Vec::<KeyEntry>::new(), None, false);
    for line in lines() {
        let level = heading_level(line);
        let words = match opening(line).filter(|_| level.is_some() || !by_headings) {
            Some((at, rest)) => {
                entries.push(KeyEntry { at, paragraphs: Vec::new() });
                (open, runs_on) = (Some(level.unwrap_or(usize::MAX)), false);
                plain(rest)
            }
            None => {
                open.take_if(|open| level.is_some_and(|level| level <= *open));
                if line.chars().all(|mark| "-=*_".contains(mark)) { String::new() } else { plain(line) }
            }
        };
        let stands_alone = level.is_some() || line.starts_with("- ") || line.starts_with("* ") && !words.is_empty();
        match entries.last_mut().filter(|_| open.is_some() && !words.is_empty()).map(|entry| &mut entry.paragraphs) {
            Some(paragraphs) if runs_on && !stands_alone => {
                if let Some(last) = paragraphs.last_mut() {
                    last.extend([" ", &words]);
                }
            }
            Some(paragraphs) => paragraphs.push(words.clone()),
            None => {}
        }
        runs_on = !words.is_empty() && level.is_none();
    }
    if entries.is_empty() {
        Err(source.error("no line of it starts with a hex number, such as 0304"))
    } else {
        Ok(entries)
    }
}
