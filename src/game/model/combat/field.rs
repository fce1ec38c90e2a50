//! The ground that a fight is on.

use std::collections::BTreeMap;

use crate::{
    content::{FIELD_COLUMNS, FIELD_ROWS, FieldLayout, Furnishing, Id, Prop, SceneryEffect, SceneryKind, Terrain},
    region::{HexNumber, Layout, Orientation, Parity},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Tile {
    /// It blocks movement and sight.
    #[strum(to_string = "obstacle")]
    Obstacle,
    /// It shelters whoever stands in it from missiles.
    #[strum(to_string = "cover")]
    Cover,
    /// Climbing onto it ends a move, and attacks from it to lower ground are the easier.
    #[strum(to_string = "high ground")]
    HighGround,
    #[strum(to_string = "{0}")]
    Prop(Prop),
}

impl From<SceneryEffect> for Tile {
    fn from(effect: SceneryEffect) -> Self {
        match effect {
            SceneryEffect::Obstacle => Self::Obstacle,
            SceneryEffect::Cover => Self::Cover,
            SceneryEffect::HighGround => Self::HighGround,
            SceneryEffect::Wading => Self::Prop(Prop::Stream),
            SceneryEffect::Drop => Self::Prop(Prop::Ledge),
            SceneryEffect::Sand => Self::Prop(Prop::Sand),
            SceneryEffect::Branch => Self::Prop(Prop::Branch),
        }
    }
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Obstacle | Self::Prop(Prop::Ledge))
    }
}

/// What a hex of the field is, indoors. Its `Tile` says what it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Fitting {
    #[strum(to_string = "wall")]
    Wall,
    #[strum(to_string = "doorway")]
    Doorway,
    #[strum(to_string = "{0}")]
    Furniture(Furnishing),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub terrain: Id<Terrain>,
    pub tiles: BTreeMap<HexNumber, Tile>,
    /// There are none out of doors.
    pub fittings: BTreeMap<HexNumber, Fitting>,
    /// A room has none, and nor has open ground with only scattered scenery.
    pub layout: Option<Id<FieldLayout>>,
    /// It says what a hex is, where that is not the terrain's usual thing.
    pub scenery: BTreeMap<HexNumber, Id<SceneryKind>>,
}

/// A number of steps for each hex of the field that can be got to.
#[derive(Default)]
pub struct Moves([[Option<u8>; FIELD_ROWS]; FIELD_COLUMNS]);

impl Moves {
    pub fn set(&mut self, at: HexNumber, steps: u32) {
        if Field::contains(at) {
            self.0[at.column as usize - 1][at.row as usize - 1] = u8::try_from(steps).ok();
        }
    }

    pub fn steps_to(&self, at: HexNumber) -> Option<u32> {
        Field::contains(at).then(|| self.0[at.column as usize - 1][at.row as usize - 1])?.map(u32::from)
    }

    pub fn iter(&self) -> impl Iterator<Item = (HexNumber, u32)> {
        Field::hexes().filter_map(|at| Some((at, self.steps_to(at)?)))
    }

    /// Gives the one of these hexes that takes the fewest steps.
    pub fn nearest(&self, hexes: impl IntoIterator<Item = HexNumber>) -> Option<HexNumber> {
        hexes.into_iter().filter_map(|at| Some((self.steps_to(at)?, at))).min().map(|(_, at)| at)
    }

    /// Gives the nearest hex from which another can be touched.
    pub fn beside(&self, target: HexNumber) -> Option<HexNumber> {
        self.nearest(Field::LAYOUT.neighbours(target).into_iter().chain([target]))
    }
}

impl Field {
    pub const COLUMNS: i32 = FIELD_COLUMNS as i32;
    pub const ROWS: i32 = FIELD_ROWS as i32;
    pub const LAYOUT: Layout = Layout { orientation: Orientation::Flat, shifted: Parity::Even };

    pub fn bare(terrain: &Id<Terrain>) -> Self {
        Self {
            terrain: terrain.clone(),
            tiles: BTreeMap::new(),
            fittings: BTreeMap::new(),
            layout: None,
            scenery: BTreeMap::new(),
        }
    }

    pub fn hexes() -> impl Iterator<Item = HexNumber> {
        (1..=Self::COLUMNS).flat_map(|column| (1..=Self::ROWS).map(move |row| HexNumber::new(column, row)))
    }

    pub fn contains(at: HexNumber) -> bool {
        (1..=Self::COLUMNS).contains(&at.column) && (1..=Self::ROWS).contains(&at.row)
    }

    pub fn distance(from: HexNumber, to: HexNumber) -> u32 {
        Self::LAYOUT.distance(from, to)
    }

    pub fn has(&self, tile: Tile, at: HexNumber) -> bool {
        self.tiles.get(&at) == Some(&tile)
    }

    pub fn is_open(&self, at: HexNumber) -> bool {
        Self::contains(at) && !self.tiles.get(&at).is_some_and(|tile| tile.is_solid())
    }

    pub fn is_open_all_round(&self, at: HexNumber) -> bool {
        Self::LAYOUT.neighbours(at).into_iter().all(|beside| self.is_open(beside))
    }

    /// Gives the steps from a hex to every other, round whatever is solid.
    pub fn walks_from(&self, start: HexNumber) -> Moves {
        let mut seen = Moves::default();
        for (&at, _) in self.tiles.iter().filter(|(_, tile)| tile.is_solid()) {
            seen.set(at, 0);
        }
        seen.set(start, 0);
        let mut walks = Moves::default();
        let mut reached = std::collections::VecDeque::from([(start, 0)]);
        while let Some((from, steps)) = reached.pop_front() {
            walks.set(from, steps);
            for to in Self::LAYOUT.neighbours(from) {
                if Self::contains(to) && seen.steps_to(to).is_none() {
                    seen.set(to, 0);
                    reached.push_back((to, steps + 1));
                }
            }
        }
        walks
    }

    /// A step into water or up onto high ground ends a move.
    pub fn halts(&self, from: HexNumber, to: HexNumber) -> bool {
        match self.tiles.get(&to) {
            Some(Tile::Prop(Prop::Stream)) => true,
            Some(Tile::HighGround) => !self.has(Tile::HighGround, from),
            _ => false,
        }
    }

    pub fn is_above(&self, at: HexNumber, other: HexNumber) -> bool {
        self.has(Tile::HighGround, at) && !self.has(Tile::HighGround, other)
    }

    /// The answer is the same from either end.
    pub fn has_sight(&self, a: HexNumber, b: HexNumber) -> bool {
        let mut line = Self::LAYOUT.axial(a.min(b)).line_to(Self::LAYOUT.axial(a.max(b)));
        line.all(|hex| !self.has(Tile::Obstacle, Self::LAYOUT.number(hex)))
    }
}
