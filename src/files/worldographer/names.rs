//! This module interprets Worldographer's standard names for terrain and features.

use crate::content::{Content, Feature, Id, Meaning};

/// A name that starts with one of these words is that terrain, whatever vegetation follows.
const RELIEFS: [&str; 3] = ["hills", "mountain", "mountains"];
/// These words say nothing about what a hex is.
const FILLERS: [&str; 12] =
    ["flat", "other", "land", "lands", "base", "protrude", "only", "light", "medium", "water", "heavy", "deep"];
const UNPAINTED: [&str; 3] = ["blank", "empty", "border"];
/// A feature's name begins with one of these group words.
const GROUPS: [&str; 7] = ["settlement", "building", "structure", "military", "symbol", "natural", "resource"];
const DECORATIONS: [&str; 3] = ["classic water/", "isometric region/shore", "general/"];

pub struct Terrain {
    pub meaning: Meaning,
    /// These words are kept as tags. The flag says whether the word is in the vocabulary.
    pub others: Vec<(String, bool)>,
    pub is_unpainted: bool,
}

/// Splits a name into lower-case words. It drops the icon set's name before a slash, and the single letter that marks
/// an isometric variant.
fn words(name: &str) -> Vec<String> {
    let own = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    own.split_whitespace().filter(|word| word.len() > 1).map(String::from).collect()
}

/// For example, "Classic/Hills Forest Mixed" is hills, and "Flat Forest Mixed Heavy" is deep forest.
pub fn terrain(name: &str, content: &Content) -> Terrain {
    let words = words(name);
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    let is_unpainted = words.first().is_none_or(|word| UNPAINTED.contains(&&**word));
    let covers: Vec<_> =
        words.iter().map(String::as_str).filter(|word| !is_unpainted && !FILLERS.contains(word)).collect();
    let whole = content.meaning(&covers.join("-"));
    let mut meaning = whole.clone().unwrap_or_else(|| content.meaning_of_parts(covers.iter().copied()));
    let land = |word: &str| content.meaning(word)?.land;
    meaning.land = match words.first().map(String::as_str) {
        _ if is_unpainted => Some(content.rules.finds.plain_land.clone()),
        Some(relief) if RELIEFS.contains(&relief) => land(relief),
        // Worldographer has no standard lake terrain, and "Water Kelp Forest" is not a forest.
        Some("water") => land("lake").filter(|_| has("lake")).or(land("sea")),
        _ if has("heavy") && meaning.land == land("forest") => land("deep-forest"),
        _ => meaning.land,
    };
    let others = covers.into_iter().filter(|_| whole.is_none()).filter_map(|word| match content.meaning(word) {
        Some(known) => (known == Meaning::default()).then(|| (word.into(), true)),
        None => Some((word.into(), false)),
    });
    Terrain { meaning, others: others.collect(), is_unpainted }
}

pub enum Icon {
    /// A decoration is something like a piece of shoreline or railway.
    Decoration,
    Site(Id<Feature>),
    /// The string is the word to keep as a tag.
    Unknown(String),
}

/// A feature never changes its hex's terrain, so "Symbol White Tree" does not make a forest.
pub fn icon(name: &str, content: &Content) -> Icon {
    let lower = name.to_lowercase();
    if DECORATIONS.iter().any(|set| lower.starts_with(set)) || lower.contains("railroad") {
        return Icon::Decoration;
    }
    let words = words(name);
    let own = &words[usize::from(words.len() > 1 && GROUPS.contains(&&*words[0]))..];
    let place = |words: &[String]| content.meaning(&words.join("-"))?.place;
    // "Resource Stone" is a trade good, and must not be read as a stone circle.
    let is_a_good =
        words.first().is_some_and(|group| group == "resource") && !lower.contains("mine") && !lower.contains("camp");
    let kind = place(&words).or(place(own)).or(content.meaning_of_parts(own.iter().map(String::as_str)).place);
    kind.filter(|_| !is_a_good).map_or_else(|| Icon::Unknown(own.join("-")), Icon::Site)
}
