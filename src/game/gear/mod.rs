//! Things: carrying, wearing, knowing, using, finding and selling them.

mod appraisal;
mod equipment;
mod errand;
mod load;
mod outfit;
mod thing;
mod trade;
mod treasure;
mod using;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

pub use appraisal::{Appraiser, Insight, identify};
pub use equipment::{Equipment, Place, refit};
pub use errand::{Errand, Handling, Storeroom, Stores};
pub use load::{Load, loads, shed_excess_gold};
pub use thing::{Caches, Measure, Spot, Thing, ThingId};
pub use trade::Wares;
pub use treasure::{Haul, roll_treasure};
pub use using::recharge;

use super::{
    campaign::{install, strict_schedule},
    magic,
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Outfitting;

pub fn plugin(world: &mut World) {
    let mut outfitting = strict_schedule(Outfitting);
    outfitting.add_systems(
        (
            treasure::gather,
            treasure::bestow,
            outfit::wear,
            outfit::hand_over,
            outfit::pick_up,
            outfit::leave_gold,
            outfit::name_a_thing,
            using::use_thing,
            appraisal::examine,
            appraisal::read_magic,
            trade::buy,
            trade::sell,
            trade::pay_the_sage,
            magic::copy_spell,
            magic::study_spell,
        )
            .chain(),
    );
    install(world, outfitting);
}
