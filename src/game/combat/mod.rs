//! A fight on a hex field, round by round.

mod aftermath;
mod attack;
mod battle;
mod deeds;
mod field;
mod mighty;
mod morale;
mod moves;
mod odds;
mod room;
mod round;
mod tactics;

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

pub use aftermath::{Ending, lair_gold, treasure_won};
pub use attack::Strike;
pub use battle::{Battle, Battlefield};
pub use deeds::Deed;
pub use field::{Field, Tile};
pub use mighty::MightyDeed;
pub use moves::Moves;
pub use room::Fitting;
pub use tactics::{best_target, choose};

use super::{
    ActorId,
    campaign::{install, strict_schedule},
    character, dungeon, magic,
    steps::{Step, at_step},
    story,
};
use crate::{content::Gold, region::HexNumber};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct CombatRound;

pub fn plugin(world: &mut World) {
    let mut combat = strict_schedule(CombatRound);
    combat.add_systems(
        (
            field::take_the_field.run_if(at_step!(Step::BeginFight)),
            (morale::chase_or_let_go, morale::judge_the_fight, character::test_loyalty, morale::accept_terms)
                .chain()
                .run_if(at_step!(Step::Acting(_) | Step::Round | Step::AcceptTerms | Step::GiveChase | Step::LetGo)),
            (round::begin_round, round::declare_spell, round::ask_for_spells, round::roll_initiative)
                .chain()
                .run_if(at_step!(Step::Round | Step::Declare(..) | Step::Declaring | Step::Initiative)),
            (round::call_next_actor, deeds::do_deed).chain().run_if(at_step!(Step::Acting(_) | Step::Act(..))),
            (deeds::spend_arrow, attack::strike).chain().run_if(at_step!(Step::Strike(_))),
            (mighty::follow_through, mighty::do_mighty_deed, mighty::deal_deathblow)
                .chain()
                .run_if(at_step!(Step::FollowThrough { .. } | Step::MightyDeed(..) | Step::Deathblow(_))),
            (magic::turn_undead, deeds::flee, round::end_round)
                .chain()
                .run_if(at_step!(Step::TurnUndead(_) | Step::Flee | Step::Bleed)),
            (
                aftermath::settle_the_fallen,
                aftermath::take_spoils,
                character::award_experience,
                story::remember_the_fight,
                dungeon::note_the_ending,
                aftermath::leave_the_field,
                aftermath::offer_care,
            )
                .chain()
                .run_if(at_step!(Step::EndFight(_) | Step::Aftermath)),
        )
            .chain(),
    );
    install(world, combat);
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub round: u32,
    pub field: Field,
    pub morale: morale::Morale,
    /// The retainers'.
    pub loyalty: morale::Morale,
    pub murk: Option<Murk>,
    /// Those who have failed to turn undead, which bars them for longer than any fight.
    pub turning_barred: Vec<ActorId>,
    /// Those who began this round able to act.
    pub began_ready: Vec<ActorId>,
    /// What the foes would take to stop.
    pub terms: Option<Gold>,
    /// The party has gone after foes who were all running.
    #[serde(default)]
    pub is_a_chase: bool,
}

/// What spoils a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Murk {
    Night,
    Weather,
    /// Below ground with no light, which hinders all of the party's attacks and none of the dwellers'.
    Dark,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Position(pub HexNumber);

/// Has yet to act this round.
#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Readiness {
    /// Hexes of movement left.
    pub steps: u32,
    pub moved: bool,
    /// Has stepped out of melee, and cannot shoot this round.
    pub disengaged: bool,
}

/// The victim that it last felled.
#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Quarry(pub ActorId);
