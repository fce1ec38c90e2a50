//! What a party that is wholly lost leaves where it fell, and what its heirs can claim of that.

use bevy::ecs::prelude::*;

use super::retainers;
use crate::{
    content::{Coins, Gold},
    game::{
        model::{
            Equipment, GroundItems, Health, Inheritance, ItemInstance, ItemState, Journey, Life, Prompt, Remains,
            Scenario, Steps, Supplies,
        },
        rules::common::{actor_queries::CarrierData, edits::Edits, roster::Roster},
    },
};

fn nine_tenths(share: &ItemInstance) -> Gold {
    share.state.coins().map_or(Gold(0), |Coins(coins)| Gold(coins - coins / 10))
}

/// An heir has the seat's share of the purse, less a tenth.
pub fn gold(inheritance: &Inheritance) -> Gold {
    nine_tenths(&inheritance.share)
}

/// Gives the heir the heirlooms, and gives back the gold. An inheritance earns no experience.
pub fn claim(inheritance: &Inheritance, heir: &mut Equipment, ground: &mut GroundItems) -> Gold {
    for item in inheritance.heirlooms.iter().filter_map(|item| ground.reclaim(&inheritance.grave, item)) {
        heir.add(ItemInstance { found: Gold(0), ..item });
    }
    ground.reclaim(&inheritance.grave, &inheritance.share).map_or(Gold(0), |share| nine_tenths(&share))
}

/// Leaves all that the party had where it fell, and asks who takes each seat.
pub fn bury_the_party(
    carriers: Query<CarrierData>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut supplies: ResMut<Supplies>,
    mut ground: ResMut<GroundItems>,
    mut health: Edits<Health>,
    mut steps: ResMut<Steps>,
    mut commands: Commands,
) {
    let content = &scenario.content;
    let party = Roster::of(&carriers);
    let grave = journey.location();
    let share = ItemState::Coins(Coins(supplies.gold.0 / party.seats().count().max(1) as u32));
    if supplies.gold.0 > 0 {
        ground.leave_gold(grave.clone(), supplies.gold, &mut supplies, content);
    }
    let mut questions = Vec::new();
    for member in party.iter() {
        if member.id().is_retainer() {
            retainers::leave_the_party(member, &grave, &mut ground, &mut commands);
            continue;
        }
        for item in member.items() {
            ground.leave(grave.clone(), item.clone());
        }
        health.change(member, |health| health.life = Life::Dead(Remains::Lost));
        let heirlooms = member.items().iter().filter(|item| item.is_an_heirloom(content)).cloned().collect();
        let share = ground.new_item(&content.rules.finds.gold, share);
        questions.push(Prompt::Successor(member.id(), Inheritance { grave: grave.clone(), heirlooms, share }.into()));
    }
    steps.push_all_next(questions);
}
