//! Hit points, and whether an actor is up, dying or gone.

use bevy::ecs::prelude::*;

use crate::content::{Abilities, Ability};

/// Any creature is dead at these hit points.
pub const DEATH: i32 = -10;
const MOST_HIT_POINTS: i32 = 100_000;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Health {
    pub hit_points: HitPoints,
    pub life: Life,
    /// It has been wounded in this fight, and has not yet been bound.
    pub bloodied: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HitPoints {
    pub now: i32,
    pub most: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// It has 1 hit point or more.
    Up,
    /// It has 0 to −9 hit points, and is unconscious.
    Dying(Dying),
    Dead(Remains),
    /// A captive is alive, but is as absent as the dead, and keeps a seat in the same way.
    Captive,
    /// One who is missing is absent too, and is waited for.
    Missing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dying {
    /// It bleeds, but loses nothing more in the round of the fall.
    JustFell,
    Bleeding,
    Stable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remains {
    Carried,
    /// The body was left behind or has risen, so there is nothing to raise.
    Lost,
    InDungeon,
}

/// What the undead have taken, and is yet to come back.
#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct Drain {
    /// There is one entry for each point.
    pub points: Vec<Ability>,
    /// This much experience must be earned back before any more counts.
    pub deficit: u32,
}

impl HitPoints {
    pub fn full(most: i32) -> Self {
        let most = most.clamp(1, MOST_HIT_POINTS);
        Self { now: most, most }
    }

    pub fn is_possible(self) -> bool {
        (1..=MOST_HIT_POINTS).contains(&self.most) && (DEATH..=self.most).contains(&self.now)
    }

    pub fn less(self, damage: u32) -> Self {
        Self { now: self.now.saturating_sub_unsigned(damage).max(DEATH), ..self }
    }
}

impl Health {
    pub fn full(most: i32) -> Self {
        Self { hit_points: HitPoints::full(most), life: Life::Up, bloodied: false }
    }

    pub fn is_up(&self) -> bool {
        self.life == Life::Up
    }

    pub fn is_dying(&self) -> bool {
        matches!(self.life, Life::Dying(_))
    }

    pub fn is_bleeding(&self) -> bool {
        matches!(self.life, Life::Dying(Dying::JustFell | Dying::Bleeding))
    }

    /// The dead, the captive and the missing are gone.
    pub fn is_gone(&self) -> bool {
        matches!(self.life, Life::Dead(_) | Life::Captive | Life::Missing)
    }

    /// A captive may be given up for lost, but the missing are waited for.
    pub fn is_replaceable(&self) -> bool {
        matches!(self.life, Life::Dead(_) | Life::Captive)
    }

    /// Those who are not with the party have their items with them.
    pub fn is_with_the_party(&self) -> bool {
        !self.is_gone() || self.life == Life::Dead(Remains::Carried)
    }

    pub fn is_hurt(&self) -> bool {
        !self.is_gone() && self.hit_points.now < self.hit_points.most
    }

    pub fn needs_binding(&self) -> bool {
        self.bloodied && self.is_hurt()
    }

    pub fn die(&mut self, remains: Remains) {
        self.life = Life::Dead(remains);
        self.hit_points.now = DEATH;
    }
}

impl Drain {
    pub fn is_felt(&self) -> bool {
        !self.points.is_empty() || self.deficit > 0
    }

    pub fn undone(&self, abilities: Abilities) -> Abilities {
        self.points.iter().fold(abilities, |abilities, &ability| abilities.changed(ability, 1))
    }
}
