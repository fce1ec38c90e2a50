//! All the actors at once, in a fixed order.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Actor, ActorId, ActorParts, Side};
use crate::{
    content::{ClassSkill, Condition, Content},
    game::{
        gear::{Thing, ThingId},
        table::Trial,
    },
};

/// Everyone present, in the order of their ids, which is the order in which they roll.
#[derive(derive_more::Deref)]
pub struct Company<'a>(Vec<Actor<'a>>);

impl<'a> FromIterator<Actor<'a>> for Company<'a> {
    fn from_iter<I: IntoIterator<Item = Actor<'a>>>(actors: I) -> Self {
        let (each, mut actors) = (actors.into_iter(), Vec::new());
        actors.reserve_exact(each.size_hint().0);
        // A query is much quicker when it is folded than when it is stepped through.
        each.for_each(|actor| actors.push(actor));
        if !actors.is_sorted_by_key(|actor| actor.id) {
            // They are too large to be moved more than once.
            actors.sort_by_cached_key(|actor| actor.id);
        }
        Self(actors)
    }
}

impl<'a> Company<'a> {
    pub fn get(&self, id: ActorId) -> Option<&Actor<'a>> {
        self.iter().find(|actor| actor.id == id)
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.iter().filter(move |actor| actor.id.side() == side)
    }

    pub fn able(&self, side: Side) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.side(side).filter(|actor| actor.is_able())
    }

    pub fn party(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.side(Side::Party)
    }

    pub fn able_party(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.able(Side::Party)
    }

    pub fn living_party(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.party().filter(|actor| !actor.dead)
    }

    /// The player's own characters, alive or dead.
    pub fn seats(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.party().filter(|actor| actor.loyalty().is_none())
    }

    pub fn retainers(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.living_party().filter(|actor| actor.loyalty().is_some())
    }

    pub fn holding(&self, id: ThingId) -> Option<(&Actor<'a>, &'a Thing)> {
        self.party().find_map(|actor| Some((actor, actor.things().iter().find(|thing| thing.id == id)?)))
    }

    /// The rolls of all who are able and have a class skill.
    pub fn class_trial(&self, skill: ClassSkill, content: &Content) -> Trial {
        Trial(
            self.able_party()
                .filter_map(|actor| Some((actor.name.clone(), actor.class_check(skill, content)?)))
                .collect(),
        )
    }

    /// Whether any character has it.
    pub fn enjoys(&self, condition: Condition) -> bool {
        self.living_party().any(|actor| actor.is(condition))
    }

    /// Living characters who must be carried.
    pub fn fallen(&self) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.living_party().filter(|actor| !actor.is_able())
    }
}

#[derive(SystemParam)]
pub struct Actors<'w, 's>(Query<'w, 's, ActorParts>);

impl Actors<'_, '_> {
    pub fn company(&self) -> Company<'_> {
        self.0.iter().map(Actor::from).collect()
    }

    pub fn anyone_able(&self) -> bool {
        self.0.iter().map(Actor::from).any(|actor| actor.sheet.is_some() && actor.is_able())
    }

    pub fn get(&self, id: ActorId) -> Option<Actor<'_>> {
        self.0.iter().find(|((_, listed, ..), ..)| **listed == id).map(Actor::from)
    }
}
