//! Kinds of place to find, from `features.ron`.

use serde::{Deserialize, Serialize};

use super::{Creature, Icon, Id, Lines, Scene, Terrain};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    /// Lower case, to follow "a" or "the": "ruined tower".
    pub name: String,
    pub icon: Icon,
    /// Safe from encounters and from getting lost, and sells supplies.
    #[serde(default)]
    pub settlement: bool,
    /// Of a settlement, from 1 for a hamlet to 4 for a city. It decides what is to be had there.
    #[serde(default)]
    pub size: u8,
    /// Worth a journey: it has a name, is talked of, and earns experience.
    #[serde(default)]
    pub notable: bool,
    /// Patterns for its name, with `{stem}` and `{person}`.
    #[serde(default)]
    pub names: Vec<String>,
    /// What is said of a notable one, to follow "tells of".
    #[serde(default)]
    pub rumour: Option<String>,
    /// What it asks of the party, once any dwellers are gone.
    #[serde(default)]
    pub scene: Option<Scene>,
    /// Seen from afar, and steered by.
    #[serde(default)]
    pub landmark: bool,
    /// Found only by searching.
    #[serde(default)]
    pub hidden: bool,
    /// Where it may turn up by chance. With none, it stands only where a region puts it.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    /// Who may lair in one that turns up by chance.
    #[serde(default)]
    pub dwellers: Vec<Id<Creature>>,
    /// What the party gains on finding it, once.
    #[serde(default)]
    pub boons: Vec<Boon>,
    /// The hint that it leaves while hidden.
    pub sign: String,
    /// The party finds it; its boons are told afterwards.
    pub found: Lines,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Boon {
    /// Rations.
    Food(DiceExpr),
    Gold(DiceExpr),
    /// Uses of a healer's kit.
    Dressings(DiceExpr),
    /// Hit points for each wounded character.
    Healing(DiceExpr),
    /// One of the rules' small finds: a gem, a potion, a scroll.
    Curio,
    /// A plain shield.
    Shield,
    /// The terrain within this many hexes.
    Vista(u8),
    /// Word of the nearest keyed place not yet known.
    Lead,
    /// The next move needs no lost check.
    Bearings,
}
