//! The stored names of items and supplies.

use super::tables::{stored_enums, stored_newtypes, stored_structs};
use crate::game::{
    EquipSlot, Equipment, GroundItems, Identification, ItemInstance, ItemKnowledge, ItemState, ItemStep, Location,
    Loot, Supplies,
};

stored_newtypes!(Loot);

stored_structs! {
    "ItemInstance" => ItemInstance {
        "id" => id,
        "kind" => kind,
        "state" => state,
        "slot" => slot,
        "found" => found,
        "issued" => issued,
        "name" => name,
    }
    "Supplies" => Supplies {
        "food" => food,
        "gold" => gold,
        "found" => found,
        "dressings" => dressings,
        "arrows" => arrows,
        "torches" => torches,
        "oil" => oil,
        "spikes" => spikes,
        "mules" => mules,
        "mounts" => mounts,
    }
    "GroundItems" => GroundItems {
        "piles" => piles,
        "items_made" => items_made,
    }
    "ItemKnowledge" => ItemKnowledge {
        "kinds" => kinds,
        "items" => items,
    }
    "Equipment" => Equipment {
        "items" => items,
        "shield_splintered" => shield_splintered,
    }
}

stored_enums! {
    "Location" => Location {
    } with {
        "Hex" => Hex(at),
        "Room" => Room(site, room),
    }
    "ItemState" => ItemState {
        "Whole" => Whole,
        "Silvered" => Silvered,
    } with {
        "Charges" => Charges(value),
        "Coins" => Coins(coins),
        "Plus" => Plus(value),
    }
    "EquipSlot" => EquipSlot {
        "Hand" => Hand,
        "OffHand" => OffHand,
        "Missile" => Missile,
        "Shield" => Shield,
        "Body" => Body,
        "Head" => Head,
        "Adornment" => Adornment,
    }
    "ItemStep" => ItemStep {
        "ReadMagic" => ReadMagic,
    } with {
        "Equip" => Equip(item, equip_slot),
        "Give" => Give(item, who),
        "Drop" => Drop(item),
        "PickUp" => PickUp(item, who),
        "SenseMagic" => SenseMagic(item, who),
        "Read" => Read(item, who),
        "TakeLoot" => TakeLoot(loot),
        "Receive" => Receive(item),
        "DropGold" => DropGold(gold),
        "Name" => Name(item, name),
    }
    "Identification" => Identification {
        "Unknown" => Unknown,
        "Sensed" => Sensed,
        "Known" => Known,
    }
}
