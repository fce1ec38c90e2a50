//! What each character's gear and share of the purse weigh.

use bevy::ecs::prelude::*;

use super::Caches;
use crate::{
    content::{Coins, Content, Gold},
    game::{
        ActorId, Event, Setting,
        character::{Actors, Company, Supplies},
        table::Table,
        wilderness::Journey,
    },
};

#[derive(Debug, Clone, Copy)]
pub struct Load {
    pub bearer: ActorId,
    pub worn: Coins,
    pub pack: Coins,
    pub purse: Coins,
    /// Their share of what the mules can carry.
    pub panniers: Coins,
}

impl Load {
    pub fn total(self) -> Coins {
        self.worn + self.pack + self.purse
    }

    pub fn is_significant(self, content: &Content) -> bool {
        self.pack + self.purse > content.rules.characters.significant_load + self.panniers
    }

    /// With the purse carried by others.
    pub fn room(self, content: &Content) -> Coins {
        content.rules.characters.greatest_load + self.panniers - self.worn - self.pack
    }
}

/// Of the living, the one with most room last. The purse is shared evenly, as far as each has room.
pub fn loads(company: &Company, supplies: &Supplies, content: &Content) -> Vec<Load> {
    let panniers =
        Coins((content.rules.towns.mule_carries * supplies.mules).0 / company.living_party().count().max(1) as u32);
    let bearers = company.living_party().filter_map(|actor| {
        let weigh = |worn: bool| {
            let things = actor.things().iter().filter(|thing| thing.place.is_some() == worn);
            things.fold(Coins(0), |sum, thing| sum + thing.weight(content))
        };
        actor.sheet.map(|_| Load { bearer: actor.id, worn: weigh(true), pack: weigh(false), purse: Coins(0), panniers })
    });
    let mut loads: Vec<_> = bearers.collect();
    loads.sort_by_key(|load| load.room(content));
    let (mut left, heads) = (Coins(supplies.gold.0), loads.len());
    for (served, load) in loads.iter_mut().enumerate() {
        load.purse = Coins(left.0.div_ceil((heads - served) as u32)).min(load.room(content));
        left -= load.purse;
    }
    loads
}

pub fn shed_excess_gold(
    mut table: Table,
    setting: Res<Setting>,
    mut caches: ResMut<Caches>,
    actors: Actors,
    party: Single<(&Journey, &mut Supplies)>,
) {
    let ((journey, mut supplies), content) = (party.into_inner(), &*setting.content);
    let loads = loads(&actors.company(), &supplies, content);
    let excess = loads.iter().fold(supplies.gold, |left, load| left - Gold(load.purse.0));
    if excess.0 > 0 && !loads.is_empty() {
        caches.leave_gold(journey.spot(), excess, &mut supplies, content);
        table.tell(Event::LeftLying(vec![format!("{excess}, which is more than it can carry")]));
    }
}
