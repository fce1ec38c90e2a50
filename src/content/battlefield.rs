//! The layouts of fights in the open, from `battlefields.ron`, and what stands on them, from `scenery.ron`.

use serde::Deserialize;

use super::{
    ArtPart, Content, Feature, Id, Terrain,
    cross_check::{DataError, each, require},
};

pub const FIELD_COLUMNS: usize = 17;
pub const FIELD_ROWS: usize = 11;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldLayout {
    /// It is written to follow "at", as in "the ford".
    pub name: String,
    #[serde(default)]
    pub when: FieldOccasion,
    /// An empty list suits any terrain.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    pub rows: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub enum FieldOccasion {
    #[default]
    Anywhere,
    River,
    /// A trail counts too.
    Road,
    Winter,
    Snow,
    Rain,
    /// The party has found one of these in the hex.
    Site(Vec<Id<Feature>>),
    /// The party is resting.
    Camp,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneryKind {
    pub letter: char,
    pub name: String,
    #[serde(default)]
    pub does: Option<SceneryEffect>,
    #[serde(default)]
    pub art: Vec<ArtPart>,
    #[serde(default)]
    pub surface: Option<Surface>,
    /// A fight may be for the holding of it.
    #[serde(default)]
    pub is_a_crossing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum SceneryEffect {
    Obstacle,
    Cover,
    HighGround,
    Wading,
    Drop,
    Sand,
    Branch,
}

/// How the ground of a hex is painted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub enum Surface {
    Earth,
    Paving,
    Planks,
    Shallows,
    DeepWater,
    Mud,
    Snow,
}

/// What a letter of a layout stands for.
#[derive(Default)]
pub struct FieldHex<'c> {
    pub does: Option<SceneryEffect>,
    pub scenery: Option<&'c Id<SceneryKind>>,
}

impl Content {
    pub fn field_hex(&self, letter: char) -> Option<FieldHex<'_>> {
        let does = match letter {
            '.' => return Some(FieldHex::default()),
            '#' => SceneryEffect::Obstacle,
            '%' => SceneryEffect::Cover,
            '^' => SceneryEffect::HighGround,
            '~' => SceneryEffect::Wading,
            'V' => SceneryEffect::Drop,
            ':' => SceneryEffect::Sand,
            'Y' => SceneryEffect::Branch,
            _ => {
                let (id, kind) = self.scenery.iter().find(|(_, kind)| kind.letter == letter)?;
                return Some(FieldHex { does: kind.does, scenery: Some(id) });
            }
        };
        Some(FieldHex { does: Some(does), scenery: None })
    }

    pub(super) fn check_battlefields(&self) -> Result<(), DataError> {
        each("battlefields.ron", &self.battlefields, |layout| {
            self.terrains.check(&layout.terrains)?;
            if let FieldOccasion::Site(kinds) = &layout.when {
                self.features.check(kinds)?;
            }
            let is_whole =
                layout.rows.len() == FIELD_ROWS && layout.rows.iter().all(|row| row.chars().count() == FIELD_COLUMNS);
            require(is_whole, "rows", "must be 11 rows of 17 letters")?;
            let unknown =
                layout.rows.iter().flat_map(|row| row.chars()).find(|&letter| self.field_hex(letter).is_none());
            require(
                unknown.is_none(),
                "rows",
                &format!("has the letter {:?}, which no scenery has", unknown.unwrap_or(' ')),
            )
        })
    }
}
