//! The words for the game's small enums. The JSON of `play` uses some of them, so those must not change.

use crate::game::model::Thrift;
use std::fmt;

use crate::game::{
    model::{ClosingChoice, EquipSlot, Feat, Mode, Policy},
    rules::{combat::attack::Circumstance, dungeon::retreat::Precaution},
    view::{LeadKind, Status},
};

/// These are the rows of the table for a failed retreat, as a GM reads them out.
pub const FATES: [&str; 8] = [
    "is dead, and the body is left below",
    "is captured, to be ransomed or rescued",
    "is lost, and turns up in 1d6 days with 1 HP",
    "is maimed: −1 to a random ability",
    "drops all treasure",
    "loses a weapon, shield or helmet",
    "loses their supplies",
    "takes 1d6 damage for each level of depth",
];

/// Implements `Display` from a list of every variant with its words.
macro_rules! labels {
    ($($type:ty { $($variant:ident => $words:literal,)* })*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $words,)*
                })
            }
        }
    )*};
}

labels! {
    Mode {
        Wilderness => "wilderness",
        Dungeon => "dungeon",
        Encounter => "encounter",
        Combat => "combat",
        Aftermath => "aftermath",
        Advancement => "advancement",
        Succession => "succession",
        Scene => "scene",
    }
    Status {
        Well => "well",
        Hurt => "hurt",
        Asleep => "asleep",
        Paralysed => "paralysed",
        Poisoned => "poisoned",
        Petrified => "petrified",
        Unconscious => "unconscious",
        Dying => "dying",
        Captive => "captive",
        Missing => "missing",
        Dead => "dead",
    }
    LeadKind {
        Companion => "companion",
        Threat => "threat",
        Ally => "ally",
        Outpost => "outpost",
        Reward => "reward",
        Quest => "quest",
        Story => "story",
        Remains => "remains",
        Rumour => "rumour",
        Lair => "lair",
        Country => "country",
    }
    EquipSlot {
        Hand => "in hand",
        OffHand => "off hand",
        Missile => "to shoot",
        Shield => "on the arm",
        Body => "armour",
        Head => "on the head",
        Adornment => "worn",
    }
    Feat {
        Rumour => "a rumour confirmed",
        Secret => "a secret found",
        Hazard => "a hazard passed",
        Scene => "a small feat",
        Trap => "a trap beaten",
        Rooms => "five rooms explored",
        Place => "a notable place found",
        Lair => "a lair cleared",
        Clue => "a clue found",
        Quest => "a quest finished",
        Outpost => "an outpost taken",
        Threat => "the threat ended",
    }
    Precaution {
        WayIsClear => "The way is clear",
        DoorsSpikedOpen => "Its doors are spiked open",
        SideDoorsSpikedShut => "Side doors are spiked shut",
        Mapped => "It is on the map",
        Unburdened => "No loot slows anyone",
        LightAndFood => "There is light, and food",
    }
    Circumstance {
        HelplessTarget => "The target is helpless: advantage, and enhanced damage.",
        LongRange => "Long range: impaired damage.",
        Backstab => "Backstab: +4 to hit, and double damage.",
        Bane => "The weapon was made for this: damage enhanced twice.",
        Cover => "The target is in cover.",
        ShieldWall => "A shield wall: +2 AC while the target stands beside a fellow.",
        FromAbove => "From high ground: advantage.",
        FromBelow => "Uphill: impaired damage.",
        WadingTarget => "The target is floundering: advantage.",
        Exhausted => "Exhausted: disadvantage.",
        NoLight => "No light: disadvantage.",
        ShotInTheDark => "Shooting in the dark: disadvantage.",
        ShotInThickWeather => "Shooting in thick weather: disadvantage.",
        Blinded => "Blinded: disadvantage.",
        BlindedTarget => "The target is blinded: advantage.",
        Invisible => "Invisible: advantage.",
        InvisibleTarget => "The target is invisible: disadvantage.",
        Disarmed => "Disarmed: damage impaired twice.",
        Slowed => "Slowed: impaired damage.",
        Empowered => "Empowered: enhanced damage.",
    }
}

impl Policy {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Ask => "ask each time",
            Self::Always => "always",
            Self::ToStayStanding => "only to stay standing",
            Self::Never => "never",
        }
    }
}

impl Thrift {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Freely => "whenever they would help",
            Self::Pressed => "when the party is pressed",
            Self::Never => "never",
        }
    }
}

impl ClosingChoice {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Retire => "Close the campaign with its map and chronicle. It can be taken up again.",
            Self::CarryOn => "Go on in this region, with this party.",
            Self::NewParty => {
                "Heirs or strangers set out from home a week later, with four fifths of the old party's experience, and can find what it left."
            }
        }
    }
}
