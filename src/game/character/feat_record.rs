//! A feat of exploration pays once, even to a party that leaves a region and comes back to it.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::Feat;
use crate::region::{HexNumber, Region};

/// How many of each feat have been done in each hex.
type Counts = BTreeMap<(HexNumber, Feat), u32>;

/// Tells one region's land from another's, whatever it is called and however it is stocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
struct LandId(u32);

impl LandId {
    fn of(region: &Region) -> Self {
        let mut sum = flate2::Crc::new();
        for (at, terrain) in region.ground.hexes() {
            sum.update(&at.as_seed().to_le_bytes());
            sum.update(terrain.as_str().as_bytes());
        }
        Self(sum.sum())
    }
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatRecord {
    this_visit: Counts,
    /// On earlier visits to this region.
    paid_here: Counts,
    paid_elsewhere: BTreeMap<LandId, Counts>,
}

impl FeatRecord {
    /// Says whether it pays.
    pub fn add(&mut self, feat: Feat, at: HexNumber) -> bool {
        let done = self.this_visit.entry((at, feat)).or_default();
        *done = done.saturating_add(1);
        self.paid_here.get(&(at, feat)).is_none_or(|paid| *done > *paid)
    }

    pub fn moved(mut self, from: &Region, to: &Region) -> Self {
        for (feat, done) in self.this_visit {
            let paid = self.paid_here.entry(feat).or_default();
            *paid = done.max(*paid);
        }
        self.paid_elsewhere.insert(LandId::of(from), self.paid_here);
        let paid_here = self.paid_elsewhere.remove(&LandId::of(to)).unwrap_or_default();
        Self { this_visit: Counts::new(), paid_here, paid_elsewhere: self.paid_elsewhere }
    }
}
