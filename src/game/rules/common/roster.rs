//! Actors in the order of their ids. That is the order in which they roll, and a query's own order is not fixed.

use bevy::ecs::{
    prelude::*,
    query::{IterQueryData, ROQueryItem, ReadOnlyQueryData},
};

use crate::{
    content::Condition,
    game::model::{ActorId, Conditions, Health, Refusal, Side},
};

/// A query for a few components of each actor.
pub type Actors<'w, 's, D> = Query<'w, 's, (&'static ActorId, D)>;

pub trait ActorLookup<'s, D: IterQueryData> {
    fn by_id(&self, id: ActorId) -> Option<ROQueryItem<'_, 's, D>>;
    fn by_id_mut(&mut self, id: ActorId) -> Option<D::Item<'_, 's>>;
    fn in_order_mut(&mut self) -> Vec<(ActorId, D::Item<'_, 's>)>;
}

impl<'s, D: IterQueryData> ActorLookup<'s, D> for Actors<'_, 's, D> {
    fn by_id(&self, id: ActorId) -> Option<ROQueryItem<'_, 's, D>> {
        self.iter().find(|actor| *actor.0 == id).map(|actor| actor.1)
    }

    fn by_id_mut(&mut self, id: ActorId) -> Option<D::Item<'_, 's>> {
        self.iter_mut().find(|actor| *actor.0 == id).map(|actor| actor.1)
    }

    fn in_order_mut(&mut self) -> Vec<(ActorId, D::Item<'_, 's>)> {
        let mut actors: Vec<_> = self.iter_mut().map(|(&id, data)| (id, data)).collect();
        actors.sort_unstable_by_key(|actor| actor.0);
        actors
    }
}

/// What a roster needs to know of each actor, to pick out the living, the able and so on.
pub trait InRoster {
    fn parts(&self) -> (ActorId, &Health, &Conditions);
}

pub trait InMarchingOrder: InRoster {
    fn rank(&self) -> u8;
}

/// An actor is able if it is up, and nothing has made it helpless.
pub fn is_able(health: &Health, conditions: &Conditions) -> bool {
    health.is_up() && conditions.helpless().is_none()
}

#[derive(derive_more::Deref)]
pub struct Roster<T>(Vec<T>);

impl<T: InRoster> FromIterator<T> for Roster<T> {
    fn from_iter<I: IntoIterator<Item = T>>(each: I) -> Self {
        let each = each.into_iter();
        let mut actors = Vec::with_capacity(each.size_hint().0);
        // A query is much quicker when it is folded than when it is stepped through.
        each.for_each(|actor| actors.push(actor));
        actors.sort_unstable_by_key(|actor| actor.parts().0);
        Self(actors)
    }
}

impl<T: InRoster> Roster<T> {
    pub fn of<'a, D: ReadOnlyQueryData<Item<'a, 'a> = T>>(query: &'a Query<'a, 'a, D>) -> Self {
        query.iter().collect()
    }

    pub fn get(&self, id: ActorId) -> Option<&T> {
        self.iter().find(|actor| actor.parts().0 == id)
    }

    /// Gives the actor that a command names.
    pub fn target(&self, id: ActorId) -> Result<&T, Refusal> {
        self.get(id).ok_or(Refusal::NoSuchTarget)
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &T> + Clone {
        self.iter().filter(move |actor| actor.parts().0.side() == side)
    }

    pub fn able(&self, side: Side) -> impl Iterator<Item = &T> + Clone {
        self.side(side).filter(|actor| is_able(actor.parts().1, actor.parts().2))
    }

    pub fn party(&self) -> impl Iterator<Item = &T> + Clone {
        self.side(Side::Party)
    }

    pub fn able_party(&self) -> impl Iterator<Item = &T> + Clone {
        self.able(Side::Party)
    }

    /// This leaves out the dead, the captive and the missing.
    pub fn living_party(&self) -> impl Iterator<Item = &T> + Clone {
        self.party().filter(|actor| !actor.parts().1.is_gone())
    }

    /// Gives the player's own characters, alive or dead.
    pub fn seats(&self) -> impl Iterator<Item = &T> + Clone {
        self.party().filter(|actor| !actor.parts().0.is_retainer())
    }

    pub fn retainers(&self) -> impl Iterator<Item = &T> + Clone {
        self.living_party().filter(|actor| actor.parts().0.is_retainer())
    }

    /// Gives the living characters who must be carried.
    pub fn fallen(&self) -> impl Iterator<Item = &T> + Clone {
        self.living_party().filter(|actor| !is_able(actor.parts().1, actor.parts().2))
    }

    pub fn anyone_able(&self) -> bool {
        self.able_party().next().is_some()
    }

    pub fn anyone_living(&self) -> bool {
        self.living_party().next().is_some()
    }

    /// Some conditions, such as a light, serve the party if any of it has them.
    pub fn party_has_condition(&self, condition: Condition) -> bool {
        self.living_party().any(|actor| actor.parts().2.has(condition))
    }

    /// Gives the living, from front to rear.
    pub fn in_marching_order(&self) -> Vec<&T>
    where
        T: InMarchingOrder,
    {
        let mut file: Vec<_> = self.living_party().collect();
        file.sort_by_key(|actor| actor.rank());
        file
    }
}
