//! Below ground: the ten-minute turn, and the retreat.

mod below;
mod dwellers;
mod fates;
mod labour;
mod retreat;
mod state;
mod turn;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

pub use below::{Below, FEET_A_ROOM, TwoChances};
pub use dwellers::{draw_wanderers, note_the_ending, settle_the_meeting};
pub use fates::{FATES, Fate, Misfortune, Plight, ransom_for, settle_fates};
pub use retreat::{Missed, PRECAUTIONS, Prospect};
pub use state::{Delve, Hidden, Seen, Underworld, Wedge, Works};
pub use turn::BARE_CLIMB;

use super::{
    campaign::{install, strict_schedule},
    steps::{Step, at_step},
};
use crate::region::RoomNumber;

/// What a ten-minute turn is spent on. A door is known by the room beyond it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Work {
    Enter,
    Exit,
    Go(RoomNumber),
    Search,
    Listen,
    Force(RoomNumber),
    Pick(RoomNumber),
    Wedge(RoomNumber, Wedge),
    /// The way back open, and each other door shut.
    Secure,
    Disarm,
    Loot,
    Map,
    Rest,
    /// These three take no turn of their own.
    Light(bool),
    Attack,
    Retreat,
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct DungeonTurn;

pub fn plugin(world: &mut World) {
    let mut turn = strict_schedule(DungeonTurn);
    turn.add_systems(
        (
            (turn::go_in, turn::cross_the_room, turn::reach_a_room, turn::come_out)
                .chain()
                .run_if(at_step!(Step::Work(Work::Enter | Work::Go(_) | Work::Exit) | Step::Reach(_))),
            (
                labour::search,
                labour::listen,
                labour::open_a_door,
                labour::wedge,
                labour::disarm,
                labour::loot,
                labour::spring,
                labour::keep_house,
                labour::be_told_a_secret,
            )
                .chain()
                .run_if(at_step!(Step::Work(_) | Step::Spring | Step::Confide)),
            (retreat::roll_to_retreat, fates::roll_a_fate, fates::pay_a_ransom, fates::turn_up)
                .chain()
                .run_if(at_step!(Step::Work(Work::Retreat) | Step::Fate(_) | Step::Ransom(_) | Step::TurnUp)),
            (dwellers::attack, turn::burn_the_light, dwellers::listen_for_company).chain(),
        )
            .chain(),
    );
    install(world, turn);
}
