//! What happens below ground.

use super::{state::Wedge, visit::DungeonAction};
use crate::{
    content::{Ability, Creature, DoorKind, Id, Trap},
    game::model::{
        common::{Clock, Name},
        items::ItemId,
    },
    region::{Heading, RoomNumber},
};

#[derive(Debug, Clone, PartialEq)]
pub enum DungeonEvent {
    WentBelow {
        clock: Clock,
        place: String,
        about: Option<String>,
    },
    /// A room with no name has yet to be seen by any light.
    RoomReached {
        clock: Clock,
        way: Option<(Heading, DoorKind)>,
        number: RoomNumber,
        name: Option<String>,
        is_new: bool,
    },
    RoomDescribed {
        text: Vec<String>,
        coffer: Option<String>,
        exit: bool,
    },
    CameOut(Clock),
    Slipped {
        who: Name,
        damage: u32,
    },
    LightKindled {
        oil: bool,
        left: u32,
    },
    LightRanOut,
    LightSet {
        lit: bool,
    },
    Rested,
    ActionDone {
        action: DungeonAction,
        who: Name,
    },
    ActionFailed(DungeonAction),
    FoundDoor {
        who: Name,
        heading: Heading,
    },
    FoundHoard {
        who: Name,
        coffer: String,
    },
    FoundTrap {
        who: Name,
        trap: Id<Trap>,
    },
    FoundNothing {
        sure: bool,
    },
    /// It has each way in which something stirs, and whether that has speech.
    Listened {
        who: Name,
        sounds: Vec<(Heading, bool)>,
    },
    Wedged {
        doors: Vec<(Heading, Wedge)>,
        left: u32,
    },
    Disarmed {
        who: Name,
        trap: Id<Trap>,
    },
    TrapSprung {
        who: Name,
        trap: Id<Trap>,
        dodged: bool,
    },
    HoardOpened(String),
    SecretLearnt {
        room: String,
        door: bool,
    },
    RanOff {
        heading: Heading,
        for_help: bool,
    },
    HelpCame,
    Retreated {
        clean: bool,
    },
    /// Something that the party had not found lay on the way of its retreat.
    Overlooked {
        room: RoomNumber,
        what: MissedDanger,
    },
    FateRolled {
        who: Name,
        fate: Fate,
    },
    Ransomed {
        who: Name,
    },
    Rescued {
        who: Name,
    },
    BodyFound {
        who: Name,
    },
    TurnedUp {
        who: Name,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum MissedDanger {
    Trap(Id<Trap>),
    Creatures(Id<Creature>, u8),
}

/// The rows of the table for a failed retreat, in order.
#[derive(Debug, Clone, PartialEq)]
pub enum Fate {
    Dead,
    /// It has the captors, and the room where they are.
    Captured(String, RoomNumber),
    /// The character turns up in so many days.
    Lost(u32),
    Maimed(Ability),
    DropsTreasure,
    /// It has the item, and what that looks like.
    Loses(ItemId, String),
    LosesSupplies,
    Hurt(u32),
}
