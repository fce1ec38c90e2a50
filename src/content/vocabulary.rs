//! What the words of other map tools mean, from `vocabulary.ron`.

use serde::{Deserialize, Serialize};

use super::{Content, Feature, Id, Terrain};

/// In rising order of how good each is to follow.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum WayKind {
    /// Only drawn.
    Border,
    River,
    Trail,
    Road,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Meaning {
    pub land: Option<Id<Terrain>>,
    /// The terrain to assume when no word names the land.
    pub colour: Option<Id<Terrain>>,
    pub place: Option<Id<Feature>>,
    pub way: Option<WayKind>,
}

impl Content {
    /// In any case, with `_` for `-`, and with or without a final s. The id of a terrain or a feature means that.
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

    /// What the parts of a name say together: the first of their costliest lands, and their last place.
    /// A ruin of anything is a ruin.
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
