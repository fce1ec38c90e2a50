//! What a fighter can do, and the blows that come of it.

use strum::VariantArray;

use crate::{
    content::{Element, HitEffect},
    game::model::{
        character::{DEATH, Health},
        common::ActorId,
    },
    region::HexNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CombatAction {
    /// Moving leaves the action still to take.
    Step(HexNumber),
    Close(ActorId),
    /// Attacking and aiding include the move that they need.
    Attack(ActorId),
    Shoot(ActorId),
    Aim(ActorId),
    TurnUndead,
    Aid(ActorId),
    /// It frees the captive, takes the chest or breaks the idol, with the move that it needs.
    Seize,
    Pass,
}

/// One swing, bite or shot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strike {
    pub attacker: ActorId,
    /// This is its place among the attacker's attacks.
    pub attack: usize,
    pub target: ActorId,
    pub aimed: bool,
    pub tumbling: bool,
}

/// Damage that is on its way to a target.
#[derive(Debug, Clone, PartialEq)]
pub struct Blow {
    pub target: ActorId,
    pub damage: u32,
    pub from: Option<ActorId>,
    pub critical: bool,
    pub element: Element,
    pub rider: Option<HitEffect>,
}

impl Blow {
    pub fn plain(target: ActorId, damage: u32) -> Self {
        Self { target, damage, from: None, critical: false, element: Element::Force, rider: None }
    }

    pub fn fatal(target: ActorId, health: &Health) -> Self {
        Self::plain(target, health.hit_points.now.abs_diff(DEATH))
    }
}

/// Paralysis, poison, stone or drain that is on its way to a victim.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Affliction {
    pub victim: ActorId,
    pub rider: HitEffect,
    pub from: Option<ActorId>,
}

/// These are in the order that a fighter left to choose prefers them, after a push off a ledge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
pub enum MightyDeed {
    #[strum(serialize = "rally")]
    Rally,
    #[strum(serialize = "blind")]
    Blind,
    #[strum(serialize = "stunt")]
    Stunt,
    #[strum(serialize = "disarm")]
    Disarm,
    #[strum(serialize = "called-shot")]
    CalledShot,
    #[strum(serialize = "push")]
    Push,
}
