//! Encumbrance: what each character's gear and share of the purse weigh.

use bevy::ecs::prelude::*;

use crate::{
    content::{Coins, Content, Gold},
    game::{
        model::{ActorId, GroundItems, ItemEvent, Journey, LeftLying, Scenario, Supplies},
        rules::common::{
            actor_queries::{Carrier, CarrierData},
            event_log::EventLog,
            roster::Roster,
        },
    },
};

#[derive(Debug, Clone, Copy)]
pub struct Load {
    pub bearer: ActorId,
    pub worn: Coins,
    pub pack: Coins,
    pub purse: Coins,
    /// This is their share of what the mules can carry.
    pub panniers: Coins,
}

impl Load {
    pub fn total(self) -> Coins {
        self.worn + self.pack + self.purse
    }

    /// A significant load slows its bearer by a step.
    pub fn is_significant(self, content: &Content) -> bool {
        self.pack + self.purse > content.rules.characters.significant_load + self.panniers
    }

    /// Gives the room that there would be with the purse carried by others.
    pub fn room(self, content: &Content) -> Coins {
        content.rules.characters.greatest_load + self.panniers - self.worn - self.pack
    }
}

/// Gives the loads of the living, the one with most room last. The purse is shared evenly, as far as each has room.
pub fn loads(party: &Roster<Carrier>, supplies: &Supplies, content: &Content) -> Vec<Load> {
    let heads = party.living_party().count() as u32;
    let panniers = Coins((content.rules.towns.mule_carries * supplies.mules).0 / heads.max(1));
    let load_of = |bearer: &Carrier| {
        let mut load = Load { bearer: bearer.id(), worn: Coins(0), pack: Coins(0), purse: Coins(0), panniers };
        for item in bearer.items() {
            *if item.slot.is_some() { &mut load.worn } else { &mut load.pack } += item.weight(content);
        }
        load
    };
    let mut loads: Vec<_> = party.living_party().map(load_of).collect();
    loads.sort_by_key(|load| load.room(content));
    let mut left = Coins(supplies.gold_in_coin().0);
    for (served, load) in (0..).zip(&mut loads) {
        load.purse = Coins(left.0.div_ceil(heads - served)).min(load.room(content));
        left -= load.purse;
    }
    loads
}

/// Gives the room that is left in all the packs together.
pub fn spare_room(loads: &[Load], content: &Content) -> Coins {
    loads.iter().fold(Coins(0), |spare, load| spare + load.room(content) - load.purse)
}

/// Gives the one with most room, and the most that they could take on without any of the purse being left.
pub fn most_room(loads: &[Load], content: &Content) -> Option<(ActorId, Coins)> {
    let spare = spare_room(loads, content);
    loads.last().map(|load| (load.bearer, load.room(content).min(spare)))
}

pub fn drop_excess_gold(
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut supplies: ResMut<Supplies>,
    mut ground: ResMut<GroundItems>,
    events: EventLog,
) {
    let loads = loads(&Roster::of(&carriers), &supplies, &scenario.content);
    let excess = loads.iter().fold(supplies.gold_in_coin(), |left, load| left - Gold(load.purse.0));
    if excess.0 > 0 && !loads.is_empty() {
        ground.leave_gold(journey.location(), excess, &mut supplies, &scenario.content);
        events.push(ItemEvent::LeftLying(LeftLying::ExcessGold(excess)));
    }
}
