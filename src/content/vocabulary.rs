//! What the words of other map tools mean, from `vocabulary.ron`.

use serde::{Deserialize, Serialize};

use super::{Feature, Id, Terrain};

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
