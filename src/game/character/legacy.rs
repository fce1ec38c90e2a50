//! What a party that is wholly lost leaves where it fell, and what its heirs can claim of that.

use super::retainers::leave_the_party;
use crate::{
    content::{Coins, Content, Gold},
    game::{
        ActorId, Dead, Measure, Thing,
        character::{Character, Company, Supplies},
        gear::{Caches, Spot},
    },
};
use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// One seat's part.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Legacy {
    grave: Spot,
    heirlooms: Vec<Thing>,
    /// The seat's share of the purse.
    share: Thing,
}

impl Legacy {
    /// Gives the gold, less a tenth. An inheritance earns no experience.
    pub(super) fn claim(&self, heir: &mut Character, caches: &mut Caches) -> Gold {
        for thing in self.heirlooms.iter().filter_map(|thing| caches.reclaim(&self.grave, thing)) {
            heir.equipment.add(Thing { found: Gold(0), ..thing });
        }
        caches.reclaim(&self.grave, &self.share).map_or(Gold(0), |share| nine_tenths(&share))
    }

    pub fn gold(&self) -> Gold {
        nine_tenths(&self.share)
    }

    pub fn heirlooms(&self) -> usize {
        self.heirlooms.len()
    }
}

fn nine_tenths(share: &Thing) -> Gold {
    if let Measure::Coins(Coins(coins)) = share.measure { Gold(coins - coins / 10) } else { Gold(0) }
}

pub fn bury_the_party(
    company: &Company,
    (grave, supplies): (Spot, &mut Supplies),
    caches: &mut Caches,
    content: &Content,
    commands: &mut Commands,
) -> Vec<(ActorId, Legacy)> {
    let share = Measure::Coins(Coins(supplies.gold.0 / company.seats().count().max(1) as u32));
    if supplies.gold.0 > 0 {
        caches.leave_gold(grave.clone(), supplies.gold, supplies, content);
    }
    let mut legacies = Vec::new();
    for actor in company.party() {
        if actor.loyalty().is_some() {
            leave_the_party(actor, &grave, caches, commands);
            continue;
        }
        for thing in actor.things() {
            caches.leave(grave.clone(), thing.clone());
        }
        commands.entity(actor.entity).insert(Dead::Lost);
        let heirlooms = actor.things().iter().filter(|thing| thing.is_an_heirloom(content)).cloned().collect();
        let share = caches.make(&content.rules.finds.gold, share);
        legacies.push((actor.id, Legacy { grave: grave.clone(), heirlooms, share }));
    }
    legacies
}
