//! Items and supplies in version 1.

use std::collections::BTreeMap;

use super::upgrade::{old_enums, old_structs};
use crate::{
    content::{Coins, Gold, Id, Item, Rations},
    game::{self as new, ItemId, Name},
    region::{HexNumber, RoomNumber, SiteRef},
};

old_structs! {
    Thing => new::ItemInstance {
        id: ItemId => id,
        kind: Id<Item> => kind,
        measure: Measure => state,
        place: Option<Place> => slot,
        found: Gold => found,
        issued: bool => issued,
        #[serde(default)]
        name: Option<Name> => name,
    }
    Equipment => new::Equipment {
        things: Vec<Thing> => items,
        shield_splintered: bool => shield_splintered,
    }
    Caches => new::GroundItems {
        piles: BTreeMap<Spot, Vec<Thing>> => piles,
        things_made: u32 => items_made,
    }
    Supplies => new::Supplies {
        food: Rations => food,
        gold: Gold => gold,
        found: Gold => found,
        dressings: u32 => dressings,
        arrows: u32 => arrows,
        torches: u32 => torches,
        oil: u32 => oil,
        spikes: u32 => spikes,
        mules: u32 => mules,
        mounts: u32 => mounts,
    }
}

old_enums! {
    Measure => new::ItemState {
        Whole => Whole,
        Charges(charges: u32) => Charges,
        Coins(coins: Coins) => Coins,
        Plus(plus: i8) => Plus,
        Silvered => Silvered,
    }
    Place => new::EquipSlot {
        Hand => Hand,
        OffHand => OffHand,
        Missile => Missile,
        Shield => Shield,
        Body => Body,
        Head => Head,
        Adornment => Adornment,
    }
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    Spot => new::Location {
        Hex(at: HexNumber) => Hex,
        Room(site: SiteRef, room: RoomNumber) => Room,
    }
    Insight => new::Identification {
        Unknown => Unknown,
        Sensed => Sensed,
        Known => Known,
    }
}
