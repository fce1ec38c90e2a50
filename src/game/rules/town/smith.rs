//! A smith silvers an ordinary weapon in a week, for a price that goes by its weight.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Gold, WeaponMaterial},
    game::{
        model::{
            Clock, DAYS_A_WEEK, Equipment, ItemId, ItemInstance, ItemRefusal, ItemState, Journey, Refusal, Scenario,
            SmithWork, TownEvent, TownRecords, Trade,
        },
        rules::{
            common::{
                actor_queries::CarrierData, edits::Edits, event_log::EventLog, game_state::GameState, plan::require,
                roster::Roster,
            },
            items::equipping,
        },
    },
};

const SILVER_A_COIN: Gold = Gold(3);

pub fn quote(state: &GameState, market: Market, id: ItemId) -> Result<Gold, Refusal> {
    let (_, weapon) = state.carriers().holding(id).ok_or(ItemRefusal::NoSuchItem)?;
    let data = weapon.data(state.content);
    let is_ordinary = data.attack().is_some_and(|attack| attack.make == WeaponMaterial::Ordinary);
    require(is_ordinary && data.looks.is_none() && weapon.state == ItemState::Whole, Refusal::Pointless)?;
    market.check_has(Trade::Smith, state.content)?;
    Ok(SILVER_A_COIN * data.weight.0)
}

pub fn leave_weapon(
    In(id): In<ItemId>,
    carriers: Query<CarrierData>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    mut records: ResMut<TownRecords>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some((owner, weapon)) = party.holding(id) else { return };
    let ready = clock.after_hours(24 * u32::from(DAYS_A_WEEK));
    events.push(TownEvent::LeftWithSmith { weapon: weapon.data(&scenario.content).name.clone(), ready });
    let weapon = ItemInstance { state: ItemState::Silvered, slot: None, ..weapon.clone() };
    records.at_the_smith.push(SmithWork { at: journey.at, weapon, owner: owner.id(), ready });
    equipment.remove(owner, id);
}

pub fn has_work_in_hand(records: Res<TownRecords>) -> bool {
    !records.at_the_smith.is_empty()
}

/// If its owner has died, it goes to the first of the living.
pub fn collect_weapons(
    carriers: Query<CarrierData>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    mut records: ResMut<TownRecords>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    for SmithWork { weapon, owner, .. } in
        records.at_the_smith.extract_if(.., |work| work.at == journey.at && work.ready <= *clock)
    {
        let Some(taker) = party.living_party().min_by_key(|member| member.id() != owner) else { return };
        events
            .push(TownEvent::Silvered { who: taker.name.clone(), weapon: weapon.data(&scenario.content).name.clone() });
        let content = scenario.content.clone();
        let class = taker.career.class.clone();
        equipment.change(taker, move |equipment| {
            let slot = equipping::free_slot(equipment, &content.classes[&class], weapon.data(&content), &content);
            equipment.add(ItemInstance { slot, ..weapon });
        });
    }
}
