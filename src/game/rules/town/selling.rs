//! Selling. Valuables fetch their whole worth, other items a part of it, and a newcomer's kit nothing.

use bevy::ecs::prelude::*;

use crate::{
    content::{Content, Gold},
    game::{
        model::{Equipment, ItemEvent, ItemId, ItemInstance, ItemKnowledge, Refusal, Scenario, Supplies, TownRefusal},
        rules::{
            common::{
                actor_queries::{Carrier, CarrierData},
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::require,
                roster::Roster,
            },
            items::inventory::{Inventory, KnownItems},
        },
    },
};

pub fn offer_for(item: &ItemInstance, content: &Content) -> Gold {
    if item.issued {
        Gold(0)
    } else if item.data(content).is_valuable() {
        item.worth(content)
    } else {
        Gold((item.worth(content) * content.rules.prices.resale_percent).0 / 100)
    }
}

pub fn check(state: &GameState, inventory: &Inventory, bearer: &Carrier, item: &ItemInstance) -> Result<(), Refusal> {
    require(state.is_in_town(), TownRefusal::NoMarket)?;
    require(inventory.known.knows(item), TownRefusal::Unidentified)?;
    inventory.check_not_stuck(bearer, item)
}

pub fn sell(
    In(id): In<ItemId>,
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    knowledge: Res<ItemKnowledge>,
    mut supplies: ResMut<Supplies>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some((bearer, item)) = party.holding(id) else { return };
    let price = offer_for(item, &scenario.content);
    events.push(ItemEvent::Sold { item: KnownItems::new(&scenario, &knowledge).name_with_article(item), price });
    supplies.gold += price;
    equipment.remove(bearer, id);
}
