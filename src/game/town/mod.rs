//! What a settlement has to offer, by its size.

mod market;
mod quote;
mod serve;

use std::collections::BTreeMap;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

pub use market::{Market, Trade};
pub use quote::{Lesson, Service, Town, WEEK};
pub use serve::{collect_from_the_smith, part_with_the_hired};

use super::{
    ActorId, Clock, Thing,
    campaign::{install, strict_schedule},
};
use crate::region::HexNumber;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Serving;

pub fn plugin(world: &mut World) {
    let mut serving = strict_schedule(Serving);
    serving.add_systems(
        (
            serve::pay_for_a_service,
            serve::provision,
            serve::hire_a_retainer,
            serve::leave_with_the_smith,
            serve::pray,
            serve::train,
        )
            .chain(),
    );
    install(world, serving);
}

/// The party's dealings, as far as they must be remembered.
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    visits: BTreeMap<HexNumber, Custom>,
    pub commissions: Vec<SmithWork>,
    /// How many seats have been filled.
    pub successions: u32,
    /// The level that a seat's character must pass before the seat has a stranger's treasure again.
    windfalls: BTreeMap<ActorId, u8>,
}

/// What a settlement has had from the party in one week.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Custom {
    week: u32,
    rounds: u8,
    hired: Vec<u8>,
}

/// A weapon that is with a smith.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SmithWork {
    pub at: HexNumber,
    pub weapon: Thing,
    pub owner: ActorId,
    pub ready: Clock,
}

impl Ledger {
    fn custom(&self, at: HexNumber, clock: Clock) -> Custom {
        self.visits
            .get(&at)
            .filter(|custom| custom.week == clock.week())
            .cloned()
            .unwrap_or(Custom { week: clock.week(), ..Custom::default() })
    }

    fn amend(&mut self, at: HexNumber, clock: Clock, change: impl FnOnce(&mut Custom)) {
        let mut custom = self.custom(at, clock);
        change(&mut custom);
        self.visits.insert(at, custom);
    }

    pub fn windfall_is_due(&self, seat: ActorId, level: u8) -> bool {
        self.windfalls.get(&seat).is_none_or(|&bar| level > bar)
    }

    /// Levels that come from invested experience are not levels gained.
    pub fn record_succession(&mut self, seat: ActorId, died_at: u8, joins_at: u8, windfall: bool) {
        self.successions = self.successions.wrapping_add(1);
        if windfall || !self.windfall_is_due(seat, died_at) {
            self.windfalls.insert(seat, joins_at);
        } else {
            self.windfalls.remove(&seat);
        }
    }

    /// What goes with the party to another region.
    pub fn left_behind(&self) -> Self {
        Self { successions: self.successions, windfalls: self.windfalls.clone(), ..Self::default() }
    }
}
