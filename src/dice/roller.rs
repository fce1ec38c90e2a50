//! All of the game's random numbers come from this module.

use std::collections::VecDeque;

use bevy::ecs::resource::Resource;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{Advantage, Check, DiceExpr, Modifier, Roll};

/// A stream says what a sequence of rolls is for. Streams are independent, so choosing prose never changes the rolls in
/// play.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Play,
    /// This stream generates one thing. The number keeps its rolls separate from those of other things.
    Generation(u64),
    Decoration(u64),
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    rng: Xoshiro256PlusPlus,
    /// These faces are used before any random ones.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    queued: VecDeque<u32>,
}

impl Dice {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let (family, member) = match stream {
            Stream::Play => (0, 0),
            Stream::Generation(member) => (1, member),
            Stream::Decoration(member) => (2, member),
        };
        let stir = |state: u64, part: u64| Xoshiro256PlusPlus::seed_from_u64(state).next_u64() ^ part;
        let rng = Xoshiro256PlusPlus::seed_from_u64(stir(stir(seed, family), member));
        Self { rng, queued: VecDeque::new() }
    }

    /// Sets the faces that the next dice will show.
    #[cfg(test)]
    pub fn queue(&mut self, faces: &[u32]) {
        self.queued.extend(faces);
    }

    /// Returns a number from 1 to `sides`. The range is reduced here, because the method that `rand` uses may change
    /// between versions.
    pub fn die(&mut self, sides: u32) -> u32 {
        match self.queued.pop_front() {
            Some(face) => face.clamp(1, sides.max(1)),
            None => ((u128::from(self.rng.next_u64()) * u128::from(sides)) >> 64) as u32 + 1,
        }
    }

    pub fn roll(&mut self, dice: DiceExpr, modifier: Modifier, edge: Advantage) -> Roll {
        let faces = (0..dice.count() + edge.extra_dice()).map(|_| self.die(dice.sides())).collect();
        Roll { dice, faces, modifier, edge, goal: None }
    }

    pub fn test(&mut self, check: Check) -> Roll {
        Roll { goal: Some(check.goal), ..self.roll(check.dice, check.modifier, check.edge) }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.die(items.len() as u32) as usize - 1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.die(last as u32 + 1) as usize - 1);
        }
    }
}
