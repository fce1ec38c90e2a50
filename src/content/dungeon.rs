//! This module defines the parts of dungeons, from `dungeons.ron`, `traps.ron` and `chambers.ron`.

use serde::{Deserialize, Serialize};

use super::{
    Content, Creature, Feature, Icon, Id, SaveKind, Scene, SceneEffect, Skill, TextVariants,
    cross_check::{DataError, check_placeholders, each, require},
    scene::Outcome,
};

pub const MOST_ROOMS_A_LEVEL: u8 = 40;
pub const MOST_LEVELS: u8 = 9;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DungeonKind {
    /// These kinds of site may have this kind of dungeon under them.
    pub sites: Vec<Id<Feature>>,
    pub growth: LevelLayout,
    /// In `shapes`, `doors` and `furniture`, listing an entry more often makes it more likely.
    pub shapes: Vec<Shape>,
    pub doors: Vec<DoorKind>,
    pub furniture: Vec<Furnishing>,
    /// This limit applies to each level.
    pub most_rooms: u8,
    pub most_levels: u8,
    /// The creatures are listed from weak to strong. The dungeon level and the distance from home decide which appear.
    pub dwellers: Vec<Id<Creature>>,
    /// One of these is shown when the party first goes in.
    pub histories: TextVariants,
    /// `entrances` describes rooms with a way in, `hearts` the deepest room, and `rooms` all the others. Each pair is a
    /// name that can follow "the", and a description.
    pub entrances: Vec<(String, String)>,
    pub hearts: Vec<(String, String)>,
    pub rooms: Vec<(String, String)>,
    /// These are harmless details. A trap's warning sign is shown in the same way, so the player has to pick it out.
    pub dressing: TextVariants,
    /// These are the containers for treasure, such as "a bronze-bound chest".
    pub coffers: TextVariants,
}

/// This decides how a level is laid out from its first room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum LevelLayout {
    /// The level is one long route, with rooms to the sides.
    Spine,
    /// The level wanders, and has many dead ends.
    Warren,
    /// The rooms are packed closely, with many loops.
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
    /// A shaft is safe to use only with a rope.
    Shaft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Furnishing {
    /// Pillars and boulders block both movement and sight in a fight.
    Pillar,
    Boulder,
    /// Tombs, tables and barrels give cover against missiles.
    Tomb,
    Table,
    Barrels,
    /// Dust can be kicked into an enemy's eyes.
    Dust,
    /// An enemy can be pushed into a pit.
    Pit,
    Pool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// The name is in lower case, so that it can follow "a" or "the".
    pub name: String,
    pub icon: Icon,
    /// If this list is empty, the trap can appear in any kind of dungeon.
    #[serde(default)]
    pub kinds: Vec<Id<DungeonKind>>,
    /// The trap never appears on a level shallower than this.
    #[serde(default)]
    pub from_level: u8,
    /// If this is true, the trap guards a treasure container. Otherwise it is sprung by crossing the room.
    #[serde(default)]
    pub on_treasure: bool,
    /// This is `RoomTraps`, or `ConstructionTricks` for a trap that is part of the building.
    pub found_by: Skill,
    /// One of these is added to the room's description, where it looks like a harmless detail.
    pub signs: TextVariants,
    /// `found` is shown when `{who}` finds the trap, and `disarmed` when `{who}` makes it safe.
    pub found: String,
    pub disarmed: String,
    pub save: SaveKind,
    /// `sprung` applies when `{who}` springs the trap and fails the save. `dodged` is shown when the save succeeds.
    pub sprung: Outcome,
    pub dodged: String,
    /// The trap is heard all over the level, whether or not the save succeeds.
    #[serde(default)]
    pub loud: bool,
}

/// A chamber is a special room with a puzzle to solve or something to bargain with.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chamber {
    /// The name is written to follow "the".
    pub name: String,
    pub icon: Icon,
    /// If this list is empty, the chamber can appear in any kind of dungeon.
    #[serde(default)]
    pub kinds: Vec<Id<DungeonKind>>,
    pub scene: Scene,
}

impl Content {
    pub(super) fn check_dungeons(&self) -> Result<(), DataError> {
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
                !trap.sprung.1.iter().any(|upshot| matches!(upshot, SceneEffect::Meet(..))),
                "Meet",
                "cannot come of a trap; make it loud",
            )?;
            check_placeholders(
                &[&trap.found, &trap.disarmed, &trap.sprung.0, &trap.dodged].map(String::clone),
                &["who"],
            )?;
            trap.sprung.1.iter().try_for_each(|upshot| self.check_scene_effect(upshot))
        })?;
        each("chambers.ron", &self.chambers, |chamber| {
            self.dungeons.check(&chamber.kinds)?;
            self.check_scene(&chamber.scene, None)
        })
    }
}
