//! What dungeons are made of: `dungeons.ron`, `traps.ron` and `chambers.ron`.

use serde::{Deserialize, Serialize};

use super::{
    Content, Creature, Feature, Icon, Id, Lines, SaveKind, Scene, Skill, Upshot,
    cross_check::{Flaw, each, known_slots, require},
    scene::Outcome,
};

pub const MOST_ROOMS_A_LEVEL: u8 = 40;
pub const MOST_LEVELS: u8 = 9;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DungeonKind {
    /// The kinds of place that may have one under them.
    pub sites: Vec<Id<Feature>>,
    pub growth: Growth,
    /// Each is as likely as the times that it is listed, here and in the next two.
    pub shapes: Vec<Shape>,
    pub doors: Vec<DoorKind>,
    pub furniture: Vec<Furnishing>,
    /// On a level.
    pub most_rooms: u8,
    pub most_levels: u8,
    /// From weak to strong. The depth and the distance from home choose among them.
    pub dwellers: Vec<Id<Creature>>,
    /// One is told on first going in.
    pub histories: Lines,
    /// Each is a name, as it reads after "the", and what is seen there: for a way in, the deepest room, and any other.
    pub entrances: Vec<(String, String)>,
    pub hearts: Vec<(String, String)>,
    pub rooms: Vec<(String, String)>,
    /// Harmless details, among which a trap's sign must be noticed.
    pub dressing: Lines,
    /// What holds treasure: "a bronze-bound chest".
    pub coffers: Lines,
}

/// How a level spreads from its first room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Growth {
    /// A long way in, with chambers to the sides.
    Spine,
    /// Wandering, with many dead ends.
    Warren,
    /// Close packed, with many loops.
    Block,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Square,
    Octagon,
    Round,
    Cave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DoorKind {
    Passage,
    Door,
    #[strum(to_string = "stuck door")]
    Stuck,
    #[strum(to_string = "locked door")]
    Locked,
    #[strum(to_string = "secret door")]
    Secret,
    Stairs,
    /// Safe only with a rope.
    Shaft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Furnishing {
    /// In a fight it blocks the way and the view, as does a boulder.
    Pillar,
    Boulder,
    /// Cover against missiles, as are the two that follow.
    Tomb,
    Table,
    Barrels,
    /// Something to kick in an enemy's eyes.
    Dust,
    /// Something to be pushed into.
    Pit,
    Pool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// Lower case, to follow "a" or "the".
    pub name: String,
    pub icon: Icon,
    /// With none, any kind of dungeon.
    #[serde(default)]
    pub kinds: Vec<Id<DungeonKind>>,
    /// It is not found nearer the surface than this level.
    #[serde(default)]
    pub from_level: u8,
    /// It guards a coffer. Any other is sprung by crossing the room.
    #[serde(default)]
    pub on_treasure: bool,
    /// `RoomTraps`, or `ConstructionTricks` for one that is part of the building.
    pub found_by: Skill,
    /// One is told with the room, as if it were dressing.
    pub signs: Lines,
    /// `{who}` finds it; and makes it safe.
    pub found: String,
    pub disarmed: String,
    pub save: SaveKind,
    /// `{who}` springs it, and fails the save; or makes it.
    pub sprung: Outcome,
    pub dodged: String,
    /// It is heard all over the level, save or no save.
    #[serde(default)]
    pub loud: bool,
}

/// A room with something to work out or bargain with.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chamber {
    /// As it reads after "the".
    pub name: String,
    pub icon: Icon,
    /// With none, any kind of dungeon.
    #[serde(default)]
    pub kinds: Vec<Id<DungeonKind>>,
    pub scene: Scene,
}

impl Content {
    pub(super) fn check_dungeons(&self) -> Result<(), Flaw> {
        each("dungeons.ron", &self.dungeons, |kind| {
            self.features.check(&kind.sites)?;
            self.creatures.check(&kind.dwellers)?;
            require((1..=MOST_ROOMS_A_LEVEL).contains(&kind.most_rooms), "most_rooms", "must be 1 to 40")?;
            require((1..=MOST_LEVELS).contains(&kind.most_levels), "most_levels", "must be 1 to 9")?;
            let lists = [
                ("shapes", kind.shapes.len()),
                ("doors", kind.doors.len()),
                ("dwellers", kind.dwellers.len()),
                ("entrances", kind.entrances.len()),
                ("hearts", kind.hearts.len()),
                ("rooms", kind.rooms.len()),
            ];
            lists.into_iter().try_for_each(|(list, length)| require(length > 0, list, "must list at least one"))?;
            require(
                !kind.doors.iter().any(|door| matches!(door, DoorKind::Stairs | DoorKind::Shaft)),
                "doors",
                "cannot be stairs or shafts, which join levels",
            )
        })?;
        each("traps.ron", &self.traps, |trap| {
            self.dungeons.check(&trap.kinds)?;
            require(
                matches!(trap.found_by, Skill::RoomTraps | Skill::ConstructionTricks),
                "found_by",
                "must be RoomTraps or ConstructionTricks",
            )?;
            require(
                !trap.sprung.1.iter().any(|upshot| matches!(upshot, Upshot::Meet(..))),
                "Meet",
                "cannot come of a trap; make it loud",
            )?;
            known_slots(&[&trap.found, &trap.disarmed, &trap.sprung.0, &trap.dodged].map(String::clone), &["who"])?;
            trap.sprung.1.iter().try_for_each(|upshot| self.check_upshot(upshot))
        })?;
        each("chambers.ron", &self.chambers, |chamber| {
            self.dungeons.check(&chamber.kinds)?;
            self.check_scene(&chamber.scene)
        })
    }
}
