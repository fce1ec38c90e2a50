//! The little grammar that sentences put together from data need.

use std::fmt::Display;

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 hex", "3 hexes".
pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "a cave", "an inn".
pub fn indefinite(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// "a, b and c".
pub fn listed(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// In one pass, so that braces in a name stay as they are. A value that opens a sentence is capitalised.
pub fn fill(line: &str, slots: &[&str], values: &[&dyn Display]) -> String {
    let mut pieces = line.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (slot, after) = piece.split_once('}').unwrap_or((piece, ""));
        let value = slots
            .iter()
            .zip(values)
            .find(|(name, _)| **name == slot)
            .map(|(_, value)| value.to_string())
            .unwrap_or_default();
        let opens_sentence = text.is_empty() || text.ends_with(". ");
        text += &if opens_sentence { capitalised(&value) } else { value };
        text += after;
    }
    text
}

/// "B" for "Wolf B" after "Wolf A".
pub fn following<'a>(name: &'a str, previous: &str) -> &'a str {
    match (name.rsplit_once(' '), previous.rsplit_once(' ')) {
        (Some((kind, letter)), Some((same, _))) if kind == same && letter.len() == 1 => letter,
        _ => name,
    }
}
