//! This module defines the kinds of site that a hex can hold, from `features.ron`.

use serde::{Deserialize, Serialize};

use super::{Creature, Icon, Id, Scene, Terrain, TextVariants};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    /// The name is in lower case, so that it can follow "a" or "the". An example is "ruined tower".
    pub name: String,
    pub icon: Icon,
    /// Only a region's own kind has this.
    #[serde(skip)]
    pub picture: Option<super::ArtPart>,
    /// A settlement sells supplies, and the party has no encounters and cannot get lost there.
    #[serde(default)]
    pub settlement: bool,
    /// A settlement's size runs from 1 for a hamlet to 4 for a city. It decides which goods and services are offered.
    #[serde(default)]
    pub size: u8,
    /// A notable site has a name, appears in rumours, and earns experience when it is found.
    #[serde(default)]
    pub notable: bool,
    /// These are patterns for the site's name, and may use `{stem}` and `{person}`.
    #[serde(default)]
    pub names: Vec<String>,
    /// This is the rumour about a notable site, written to follow "tells of".
    #[serde(default)]
    pub rumour: Option<String>,
    /// This scene is offered to the party once any inhabitants are gone.
    #[serde(default)]
    pub scene: Option<Scene>,
    /// A landmark can be seen from a distance and used for navigation.
    #[serde(default)]
    pub landmark: bool,
    /// A hidden site is found only by searching.
    #[serde(default)]
    pub hidden: bool,
    /// The site may be placed at random in these terrains. If the list is empty, it appears only where a region puts
    /// it.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    /// These creatures may lair in a site that is placed at random.
    #[serde(default)]
    pub dwellers: Vec<Id<Creature>>,
    /// The party gains these once, when it finds the site.
    #[serde(default)]
    pub boons: Vec<Benefit>,
    /// This hint is shown while the site is still hidden.
    pub sign: String,
    /// One of these lines is shown when the party finds the site. Its boons are reported afterwards.
    pub found: TextVariants,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Benefit {
    /// The party gains this many rations.
    Food(DiceExpr),
    Gold(DiceExpr),
    /// The party gains this many uses of a healer's kit.
    Dressings(DiceExpr),
    /// Each wounded character regains this many hit points.
    Healing(DiceExpr),
    /// The party gains the rules' `curio` treasure, such as a gem, a potion or a scroll.
    Curio,
    /// The party gains an ordinary shield.
    Shield,
    /// The party learns the terrain within this many hexes.
    Vista(u8),
    /// The party hears of the nearest keyed place that it does not know yet.
    Lead,
    /// The party's next move needs no check for getting lost.
    Bearings,
}
