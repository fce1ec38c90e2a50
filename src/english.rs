//! This module has the English grammar needed to build sentences from data.

use std::fmt::Display;

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Returns a phrase such as "1 hex" or "3 hexes".
pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Words with these prefixes start with a vowel letter but a consonant sound. The next list has the prefixes that do
/// start with a vowel sound, and takes priority.
const SAID_WITH_A_CONSONANT: [&str; 15] =
    ["eu", "ewe", "once", "one", "ubi", "uku", "unic", "unif", "unio", "uniq", "unit", "univ", "use", "usu", "ut"];
const SAID_WITH_A_VOWEL: [&str; 9] = ["heir", "honest", "honor", "honour", "hour", "oner", "utm", "utt", "8"];

fn begins_with_a_vowel_sound(word: &str) -> bool {
    let begins = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    let number = word.split(|letter: char| !letter.is_ascii_digit()).next();
    begins(&SAID_WITH_A_VOWEL)
        || matches!(number, Some("11" | "18"))
        || word.starts_with(|letter| "aeiouàáâäåæèéêëìíîïòóôöøùúûü".contains(letter)) && !begins(&SAID_WITH_A_CONSONANT)
}

/// Adds an indefinite article, as in "a cave", "an inn", "a unicorn", "an heir" or "a pair of boots". A name that
/// already has an article is unchanged.
pub fn indefinite(noun: &str) -> String {
    let lower = noun.to_lowercase();
    let mut words = lower.split_whitespace();
    let head = words.clone().take_while(|&word| word != "of").last().unwrap_or_default();
    match words.next() {
        Some("a" | "an" | "the") | None => noun.into(),
        _ if ["boots", "gauntlets", "gloves", "bracers", "sandals"].contains(&head) => format!("a pair of {noun}"),
        Some(first) if begins_with_a_vowel_sound(first) => format!("an {noun}"),
        Some(_) => format!("a {noun}"),
    }
}

/// Joins the parts with spaces. It adds a full stop to each part but the last, unless the part already ends with a stop
/// of some kind.
pub fn sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts.into_iter().filter(|part| !part.as_ref().is_empty()) {
        if text.trim_end_matches(['”', '"', '’', '\'', ')']).ends_with(|last: char| !".!?…:".contains(last)) {
            text.push('.');
        }
        text.extend([if text.is_empty() { "" } else { " " }, part.as_ref()]);
    }
    text
}

/// Joins the items in the form "a, b and c".
pub fn listed(items: &[impl Display]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// Lists the first eight items and counts the rest, in the form "a, b, c and 12 more".
pub fn abridged_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(8).map(|item| shortened(&item.to_string(), 40)).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    listed(&shown)
}

/// Replaces each `{slot}` with its value in a single pass, so that braces inside a value are left alone. A value that
/// opens a sentence is capitalised.
pub fn fill(line: &str, slots: &[&str], values: &[&dyn Display]) -> String {
    let mut pieces = line.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(slot, after)| {
            Some((values.get(slots.iter().position(|&name| name == slot)?)?.to_string(), after))
        });
        let (value, after) = filled.unwrap_or(("{".into(), piece));
        let opens_sentence = text.is_empty() || [". ", "? ", "! ", ".” ", "“"].iter().any(|stop| text.ends_with(stop));
        text += &if opens_sentence { capitalised(&value) } else { value };
        text += after;
    }
    text
}

/// Puts the text on one line, and cuts it off with an ellipsis after `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { format!("{}…", start.trim_end()) } else { start }
}

/// Shortens a lettered name that follows another of the same kind. For example, "Wolf B" after "Wolf A" becomes "B".
pub fn following<'a>(name: &'a str, previous: &str) -> &'a str {
    match (name.rsplit_once(' '), previous.rsplit_once(' ')) {
        (Some((kind, letter)), Some((same, _))) if kind == same && letter.len() == 1 => letter,
        _ => name,
    }
}

/// Puts a leading "The" in lower case, so "The Fold" becomes "the Fold".
pub fn in_a_sentence(name: &str) -> String {
    name.strip_prefix("The ").map_or(name.into(), |rest| format!("the {rest}"))
}

/// Returns the byte offsets at which the phrase occurs as whole words.
pub fn occurrences<'a>(text: &'a str, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_apart = |beside: Option<char>| beside.is_none_or(|letter| !letter.is_alphanumeric());
    text.match_indices(phrase).map(|found| found.0).filter(move |&at| {
        !phrase.is_empty()
            && is_apart(text[..at].chars().next_back())
            && is_apart(text[at + phrase.len()..].chars().next())
    })
}

/// Returns a form of the name that suits an id or a file name, such as "otter-vale".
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

/// Spells out a number up to twelve.
pub fn in_words(count: u32) -> String {
    let words =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    words.get(count as usize).map_or(count.to_string(), |&word| word.into())
}

/// Splits a text after each full stop, question mark or exclamation mark.
pub fn split_sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['.', '?', '!']).map(|sentence| sentence.trim_start_matches([' ', '”', '“']))
}

/// Gives "28,080" for 28080.
pub fn with_thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_thousands(number / 1000), number % 1000) }
}

pub fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// A label such as "Force the door" is one. "The left door" is not, and nor is one that speaks of "you".
pub fn is_a_command(label: &str) -> bool {
    const NOT_VERBS: [&str; 12] = ["The", "A", "An", "They", "It", "No", "Yes", "Not", "Out", "Up", "Down", "Nothing"];
    let mut words = label.split('“').next().unwrap_or_default().split([' ', ',']);
    words
        .next()
        .is_some_and(|first| first.starts_with(char::is_uppercase) && !NOT_VERBS.contains(&first) && first != "Be")
        && !words.any(|word| matches!(word, "you" | "your" | "yourself"))
}

/// Gives "forces the door" for "force the door".
pub fn as_done_by_one(deed: &str) -> String {
    let (verb, rest) = deed.split_at(deed.find([' ', ',', '.']).unwrap_or(deed.len()));
    match verb.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies{rest}"),
        None if verb == "have" => format!("has{rest}"),
        None if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| verb.ends_with(end)) => format!("{verb}es{rest}"),
        None => format!("{verb}s{rest}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_told_of_one_person() {
        let told = ["force the door", "carry it", "pay", "go, and quickly", "watch", "have it out", "do not"]
            .map(as_done_by_one);
        assert_eq!(
            told,
            ["forces the door", "carries it", "pays", "goes, and quickly", "watches", "has it out", "does not"]
        );
        assert_eq!(
            ["Say “I told you so”", "The left door", "Give your word", "“No.”"].map(is_a_command),
            [true, false, false, false]
        );
    }

    #[test]
    fn the_article_follows_the_sound() {
        let phrases = [
            "a unicorn",
            "a ewe",
            "a one-eyed ogre",
            "a useful idiot",
            "an heir",
            "an hourglass",
            "an honest thief",
            "an Ogre",
            "an urn",
            "an untended forge",
            "an 8-legged horse",
            "an 18-foot worm",
            "a 10-foot pole",
            "a hermit",
            "an élan",
            "a pair of league boots",
            "a pair of boots of the mire",
        ];
        for phrase in phrases {
            let noun = phrase.strip_prefix("a pair of ").unwrap_or(phrase.split_once(' ').unwrap().1);
            assert_eq!(indefinite(noun), phrase);
        }
        assert_eq!(indefinite("pair of tall boots"), "a pair of tall boots");
        assert_eq!(indefinite("the Moth King"), "the Moth King");
    }

    #[test]
    fn sentences_are_parted_by_one_stop() {
        let parts = ["26 orcs, 180 yards off", "A whetstone is going.", "“Halt!”", "", "They wait"];
        assert_eq!(sentences(parts), "26 orcs, 180 yards off. A whetstone is going. “Halt!” They wait");
    }
}
