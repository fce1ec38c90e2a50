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
        let filled = piece.split_once('}').and_then(|(slot, after)| {
            Some((values.get(slots.iter().position(|&name| name == slot)?)?.to_string(), after))
        });
        let (value, after) = filled.unwrap_or(("{".into(), piece));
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

/// "the Fold" for "The Fold".
pub fn in_a_sentence(name: &str) -> String {
    name.strip_prefix("The ").map_or(name.into(), |rest| format!("the {rest}"))
}

/// Where a phrase stands as whole words.
pub fn occurrences<'a>(text: &'a str, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_apart = |beside: Option<char>| beside.is_none_or(|letter| !letter.is_alphanumeric());
    text.match_indices(phrase).map(|found| found.0).filter(move |&at| {
        !phrase.is_empty()
            && is_apart(text[..at].chars().next_back())
            && is_apart(text[at + phrase.len()..].chars().next())
    })
}

/// For an id or a file's name: "otter-vale".
pub fn slug(name: &str) -> String {
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "unnamed".into()
    } else {
        words
            .join("-")
            .to_lowercase()
            .chars()
            .filter(|&letter| letter.is_alphanumeric() || letter == '-')
            .take(40)
            .collect()
    }
}
