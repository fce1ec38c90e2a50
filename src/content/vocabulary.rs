//! This module translates the words that other map tools use, following `vocabulary.ron`.

use serde::{Deserialize, Serialize};

use super::{Content, Feature, Id, Terrain};

/// The variants are ordered from the worst to the best to travel along, and code compares them.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum WayKind {
    /// A border is drawn on the map, and has no effect on travel.
    Border,
    River,
    Trail,
    Road,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Meaning {
    pub land: Option<Id<Terrain>>,
    /// This is the terrain that a colour word suggests. It is used only when no other word names the terrain.
    pub colour: Option<Id<Terrain>>,
    pub place: Option<Id<Feature>>,
    pub way: Option<WayKind>,
}

impl Content {
    /// Looks up a word, ignoring case, reading `_` as `-`, and dropping a final s if need be. The id of a terrain or a
    /// feature means that terrain or feature.
    pub fn meaning(&self, word: &str) -> Option<Meaning> {
        let exactly = |word: &str| {
            let land = || {
                self.terrains
                    .get_key_value(word)
                    .map(|(id, _)| Meaning { land: Some(id.clone()), ..Meaning::default() })
            };
            let place = || {
                self.features
                    .get_key_value(word)
                    .map(|(id, _)| Meaning { place: Some(id.clone()), ..Meaning::default() })
            };
            self.vocabulary.get(word).cloned().or_else(land).or_else(place)
        };
        exactly(word).or_else(|| {
            let word = word.to_lowercase().replace('_', "-");
            exactly(&word).or_else(|| exactly(word.strip_suffix('s')?))
        })
    }

    /// Combines the meanings of the parts of a name. It takes the terrain that costs the most miles, or the first of
    /// those if they tie, and the last kind of site. A part that means a ruin overrides any other kind of site.
    pub fn meaning_of_parts<'w>(&self, parts: impl IntoIterator<Item = &'w str>) -> Meaning {
        let ruin = self.meaning("ruin").and_then(|ruin| ruin.place);
        parts.into_iter().filter_map(|part| self.meaning(part)).fold(Meaning::default(), |whole, part| Meaning {
            land: part.land.into_iter().chain(whole.land).max_by_key(|land| self.terrains[land].miles),
            colour: part.colour.or(whole.colour),
            place: if ruin.is_some() && whole.place == ruin { whole.place } else { part.place.or(whole.place) },
            way: part.way.or(whole.way),
        })
    }
}
