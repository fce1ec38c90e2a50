//! Finding the creatures that a text names, and whether they are really there.

use std::cell::LazyCell;

use crate::{
    content::{Content, Creature, Id},
    dice::DiceExpr,
    region::{HexNumber, markup},
};

const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
/// In the words before a creature, any of these means that it is not there.
const DENIALS: [&str; 32] = [
    "no", "not", "never", "nor", "without", "once", "formerly", "dead", "slain", "stuffed", "carved", "painted",
    "like", "fear", "fears", "feared", "hate", "hates", "hunt", "hunts", "hunting", "killed", "slew", "by", "from",
    "against", "about", "if", "rumour", "rumor", "since", "seeks",
];
/// So does any of these in the few words after it.
const DEPARTURES: [&str; 11] =
    ["died", "dead", "once", "used", "left", "fled", "gone", "lived", "laired", "killed", "slain"];
/// A creature is there if it comes after one of these and "of".
const GROUPS: [&str; 16] = [
    "lair", "den", "nest", "home", "camp", "pack", "band", "gang", "tribe", "clan", "swarm", "herd", "flock", "family",
    "pair", "colony",
];
/// After a name in the singular, a word that is none of these and no verb makes it part of another noun, as in "wolf tracks".
const SEQUELS: [&str; 24] = [
    "with", "and", "or", "in", "on", "at", "who", "that", "which", "named", "called", "is", "has", "lives", "lairs",
    "dwells", "sleeps", "guards", "lurks", "waits", "lies", "sits", "keeps", "haunts",
];
/// So many words, such as "hungry", may come between a number and a name.
const MOST_ADJECTIVES: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub struct Dwellers {
    pub creature: Id<Creature>,
    pub number: Option<DiceExpr>,
}

pub(super) fn amount(word: &str) -> Option<DiceExpr> {
    let count = match word {
        "a" | "an" => Some(1),
        "dozen" => Some(12),
        _ => NUMBERS.iter().zip(1..).find(|(number, _)| **number == word).map(|(_, count)| count).or(word.parse().ok()),
    };
    count
        .filter(|count| (1..=100).contains(count))
        .map(|count| DiceExpr::new(count, 1))
        .or(DiceExpr::from_range(word))
        .or(word.parse().ok())
}

/// Each mark that ends a phrase is a word of its own. A hyphen parts words, but not numbers.
fn words_in(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for letter in text.chars().flat_map(char::to_lowercase) {
        let Some(last) = words.last_mut() else { break };
        if letter.is_alphanumeric()
            || "'’".contains(letter)
            || "+-–".contains(letter) && last.ends_with(|digit: char| digit.is_ascii_digit())
        {
            last.push(letter);
        } else {
            words.extend(".,;:!?()\n·".contains(letter).then(|| letter.to_string()).into_iter().chain([String::new()]));
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

struct Mention<'c> {
    creature: &'c Id<Creature>,
    is_plural: bool,
    length: usize,
}

/// Every name of every creature, by its first word. Both "dire wolf" and "wolf, dire" are there.
struct Names<'c>(std::collections::BTreeMap<String, Vec<(Vec<String>, &'c Id<Creature>, bool)>>);

impl<'c> Names<'c> {
    fn of(content: &'c Content) -> Self {
        let mut names = std::collections::BTreeMap::<_, Vec<_>>::new();
        let mut kinds: Vec<_> = content.creatures.iter().collect();
        kinds.sort_by_key(|(_, kind)| kind.is_homebrew);
        for (id, kind) in kinds {
            let pairs = kind.also_called.iter().map(|(one, many)| (one, many)).chain([(&kind.name, &kind.plural)]);
            for (name, is_plural) in pairs.flat_map(|(one, many)| [(one, false), (many, true)]) {
                let words = words_in(name);
                let Some((noun, adjectives)) = words.split_last() else { continue };
                let inverted = (!adjectives.is_empty()).then(|| [&[noun.clone(), ",".into()], adjectives].concat());
                for words in inverted.into_iter().chain([words.clone()]) {
                    names.entry(words[0].clone()).or_default().push((words, id, is_plural));
                }
            }
        }
        Self(names)
    }

    /// The longest name wins, and then the GM's own creature.
    fn at_the_start_of(&self, words: &[String]) -> Option<Mention<'c>> {
        let fitting = self.0.get(words.first()?)?.iter().filter(|(name, ..)| words.starts_with(name));
        fitting.max_by_key(|(name, ..)| name.len()).map(|&(ref name, creature, is_plural)| Mention {
            creature,
            is_plural,
            length: name.len(),
        })
    }
}

fn is_a_mark(word: &str) -> bool {
    !word.contains(char::is_alphanumeric)
}

fn is_a_whole_noun(mention: &Mention, after: &[String]) -> bool {
    mention.is_plural
        || after.first().is_none_or(|next| {
            is_a_mark(next) || next.ends_with("ing") || SEQUELS.contains(&next.as_str()) || amount(next).is_some()
        })
}

/// Gives the number that stands before a name, or in brackets after it.
fn number_of(before: &[String], after: &[String]) -> Option<DiceExpr> {
    let is_an_adjective =
        |word: &&String| !is_a_mark(word) && !["of", "and", "with", "the", "in"].contains(&word.as_str());
    let leading =
        before.iter().rev().take_while(is_an_adjective).take(MOST_ADJECTIVES + 1).find_map(|word| amount(word));
    leading.or(match after {
        [open, number, close, ..] if open == "(" && close == ")" => amount(number),
        [number] | [_, number] if number.contains(char::is_numeric) => amount(number.trim_start_matches('x')),
        _ => None,
    })
}

/// Gives the creature that a row of a table is about. "2d4 hungry wolves" and "Rat, Giant" have one, and "wolf tracks" has none.
pub fn subject_of(markdown: &str, content: &Content) -> Option<Dwellers> {
    let (words, names) = (words_in(&markup::plain(markdown)), Names::of(content));
    let is_counted = words.first().is_some_and(|first| first == "the" || amount(first).is_some());
    let (place, mention) = (0..=if is_counted { MOST_ADJECTIVES + 1 } else { 0 })
        .find_map(|place| Some((place, names.at_the_start_of(words.get(place..)?)?)))?;
    let (before, after) = (&words[..place], &words[place + mention.length..]);
    let is_met = before.iter().all(|word| !is_a_mark(word) && word != "of" && !DENIALS.contains(&word.as_str()))
        && is_a_whole_noun(&mention, after);
    let only_one =
        (before.first().is_some_and(|first| first == "the") && !mention.is_plural).then_some(DiceExpr::new(1, 1));
    is_met.then(|| Dwellers { creature: mention.creature.clone(), number: number_of(before, after).or(only_one) })
}

fn is_there(mention: &Mention, before: &[String], after: &[String], is_counted: bool) -> bool {
    let clause: Vec<_> = before.iter().rev().take_while(|word| !is_a_mark(word)).map(String::as_str).collect();
    let has_a_stat_line = matches!(after, [open, label, ..] if open == "(" && ["hd", "ac"].contains(&label.as_str()));
    let owner =
        clause.iter().take(MOST_ADJECTIVES + 3).position(|&word| word == "of").map(|place| clause.get(place + 1));
    let is_of_a_group = owner.is_some_and(|owner| owner.is_some_and(|owner| GROUPS.contains(owner)));
    let is_guarding = clause
        .windows(2)
        .any(|pair| pair[0] == "by" && ["guarded", "inhabited", "occupied", "haunted", "held"].contains(&pair[1]));
    let is_denied = clause.iter().any(|word| DENIALS.contains(word) && !(*word == "by" && is_guarding))
        || after.iter().take_while(|word| !is_a_mark(word)).take(4).any(|word| DEPARTURES.contains(&word.as_str()));
    let is_the_subject = mention.is_plural && clause.len() <= 1;
    let is_a_hex = |place: &str, number: &str| ["in", "at", "hex"].contains(&place) && HexNumber::is_printed(number);
    let is_elsewhere = clause.windows(2).any(|pair| is_a_hex(pair[1], pair[0]))
        || after.windows(2).take(2).any(|pair| is_a_hex(&pair[0], &pair[1]));
    has_a_stat_line
        || !is_denied
            && !is_elsewhere
            && is_a_whole_noun(mention, after)
            && (is_of_a_group || owner.is_none() && (is_counted || is_the_subject || is_guarding))
}

/// Gives the creatures that each text says are there, once each.
pub fn dwellers_in(texts: impl IntoIterator<Item = String>, content: &Content) -> Vec<Vec<Dwellers>> {
    let names = LazyCell::new(|| Names::of(content));
    let each = texts.into_iter().map(|markdown| {
        let words = words_in(&markup::plain(&markdown));
        let mut all = Vec::<Dwellers>::new();
        let mut place = 0;
        while place < words.len() {
            let mention = names.at_the_start_of(&words[place..]);
            let end = place + mention.as_ref().map_or(1, |mention| mention.length);
            if let Some(mention) = mention.filter(|mention| all.iter().all(|known| known.creature != *mention.creature))
            {
                let (before, after) = (&words[place.saturating_sub(12)..place], &words[end..]);
                let number = number_of(before, after);
                all.extend(
                    is_there(&mention, before, after, number.is_some())
                        .then(|| Dwellers { creature: mention.creature.clone(), number }),
                );
            }
            place = end;
        }
        all
    });
    each.collect()
}
