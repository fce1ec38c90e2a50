//! Characters and creatures: their numbers, their wounds, and the party that they make up.

mod actor;
mod first_aid;
mod party;
mod prowess;
mod sheet;
mod shield;
mod supplies;
mod wounds;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

pub use actor::{Actor, ActorId, ActorParts, Actors, Company, Name, Side, Status};
pub use first_aid::{aid_check, give_aid};
pub use party::{Pace, Party, PartySkills, Stride, muster_party};
pub use prowess::Prowess;
pub use sheet::{Character, Hunger, Sheet, Shield};
pub use shield::ShieldOrder;
pub use supplies::{Supplies, Wares};
pub use wounds::{Bloodied, Blow, DEATH, Dead, Dying, Helpless, HitPoints, bleed};

use super::{
    campaign::{install, strict_schedule},
    magic,
};

/// What can befall a character anywhere: in a fight, at a hazard, or in camp.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Upkeep;

/// Derives the party's pace and skills from its members.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Muster;

pub fn plugin(world: &mut World) {
    let mut upkeep = strict_schedule(Upkeep);
    upkeep.add_systems(
        (
            magic::cast_spell,
            shield::offer_shield,
            shield::splinter_shield,
            wounds::take_wound,
            first_aid::tend_the_dying,
            first_aid::bind_wounds,
            first_aid::recover,
            wounds::heal,
            supplies::buy,
        )
            .chain(),
    );
    install(world, upkeep);

    let mut muster = strict_schedule(Muster);
    muster.add_systems((shield::ready_spare_shields, supplies::feed_the_hungry, muster_party).chain());
    install(world, muster);
}
