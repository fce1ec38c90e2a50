//! What earns experience outside a fight.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{content::Gold, region::HexNumber};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum XpSource {
    Feat(Feat),
    Treasure(Gold),
    /// So much has been spent on building.
    Works(Gold),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    Rumour,
    Secret,
    Hazard,
    Scene,
    Trap,
    Rooms,
    Place,
    Lair,
    Clue,
    Quest,
    Outpost,
    Threat,
}

/// It counts each feat that has been done in each hex.
pub type FeatCounts = BTreeMap<(HexNumber, Feat), u32>;

/// It tells one region's land from another's, whatever it is called and however it is stocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LandId(pub u32);

/// A feat pays once, even to a party that leaves a region and comes back to it.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct FeatRecord {
    pub this_visit: FeatCounts,
    /// These were paid for on earlier visits to this region.
    pub paid_here: FeatCounts,
    pub paid_elsewhere: BTreeMap<LandId, FeatCounts>,
}
