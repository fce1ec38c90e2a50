//! Buying gear and supplies at a market, or food from traders who are met on the way.

use bevy::ecs::prelude::*;

use super::{market::Market, provisions};
use crate::{
    content::{Content, Form, Gold, Id, Item},
    dice::{Dice, Stream},
    game::{
        model::{
            Encounter, EquipSlot, Equipment, Goods, GroundItems, ItemAction, ItemEvent, ItemInstance, ItemKnowledge,
            ItemRefusal, ItemState, Mood, Refusal, Scenario, Supplies, TownRefusal, TownStep, Wares,
        },
        rules::{
            common::{
                actor_queries::{Carrier, CarrierData},
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::Roster,
            },
            items::{encumbrance, equipping, identifying, inventory::KnownItems, stores::Stores},
        },
    },
};

pub const KIT_PRICE: Gold = Gold(25);
const KIT_USES: u32 = 10;
const ARROWS_A_QUIVER: u32 = 20;
const TORCHES_A_BUNDLE: u32 = 6;
const SPIKES_A_BUNDLE: u32 = 12;

pub fn price(state: &GameState, wares: &Wares) -> Gold {
    let prices = &state.content.rules.prices;
    let usual = match wares {
        Wares::Food => {
            return provisions::quote(state, provisions::usual_purchase(state)).map_or(Gold(0), |quote| quote.1);
        }
        Wares::Kit => KIT_PRICE,
        Wares::Arrows => prices.quiver,
        Wares::Torches => prices.torches,
        Wares::Oil => prices.oil,
        Wares::Spikes => prices.spikes,
        Wares::Item(kind) => state.content.items.get(kind).map_or(Gold(0), |item| item.price),
    };
    Market::here(state).map_or(usual, |market| market.charge(usual))
}

/// Gives the first who could put the item straight on, with the slot; or else the first whose plain armour it betters;
/// or else whoever has most room.
pub fn taker<'r, 'a>(
    party: &'r Roster<Carrier<'a>>,
    item: &Item,
    supplies: &Supplies,
    content: &Content,
) -> Option<(&'r Carrier<'a>, Option<EquipSlot>)> {
    let loads = encumbrance::loads(party, supplies, content);
    let has_room =
        |member: &&Carrier| loads.iter().any(|load| load.bearer == member.id() && load.room(content) >= item.weight);
    let slot_of =
        |member: &Carrier| equipping::free_slot(member.equipment, member.career.class(content), item, content);
    let wearer = party.party().filter(has_room).find_map(|member| Some((member, Some(slot_of(member)?))));
    let would_change = |member: &&Carrier| {
        let worn = member
            .equipment
            .items
            .iter()
            .find(|worn| worn.slot == Some(EquipSlot::Body))
            .map(|worn| worn.data(content));
        let is_better = |worn: &Item| matches!((&worn.form, &item.form), (Form::Armour(old, _), Form::Armour(new, _)) if old < new && !worn.magical && !worn.cursed);
        worn.is_some_and(is_better) && member.career.class(content).ban_against(item).is_none()
    };
    let changer = || party.party().filter(has_room).find(would_change).map(|member| (member, Some(EquipSlot::Body)));
    wearer.or_else(changer).or_else(|| Some((party.get(loads.last()?.bearer).filter(has_room)?, None)))
}

pub fn check(state: &GameState, wares: &Wares) -> Result<Plan, Refusal> {
    let market = Market::here(state).ok().filter(|_| state.prompt().is_none());
    if let Wares::Item(kind) = wares {
        let stocked = state
            .content
            .items
            .get(kind)
            .filter(|item| market.is_some_and(|market| market.stocks(item, state.content)));
        let item = stocked.ok_or(TownRefusal::NotForSale)?;
        require(taker(&state.carriers(), item, state.supplies, state.content).is_some(), ItemRefusal::TooHeavy)?;
    } else {
        let will_trade = |met: &Encounter| met.kind(state.content).trades && met.mood >= Some(Mood::Unsure);
        require(
            market.is_some()
                || provisions::has_a_store(state)
                || *wares == Wares::Food && state.encounter.is_some_and(will_trade),
            TownRefusal::NotForSale,
        )?;
    }
    let price = price(state, wares);
    state.check_can_pay(price)?;
    Ok(Plan::step(match wares {
        Wares::Food => TownStep::BuyFood(provisions::quote(state, provisions::usual_purchase(state))?.0, price),
        _ => TownStep::Buy(wares.clone(), price),
    }))
}

pub fn buy_supplies(In((wares, price)): In<(Wares, Gold)>, mut stores: Stores) {
    stores.pay(price);
    stores.gain(match wares {
        Wares::Kit => Goods::Dressings(KIT_USES),
        Wares::Arrows => Goods::Arrows(ARROWS_A_QUIVER),
        Wares::Torches => Goods::Torches(TORCHES_A_BUNDLE),
        Wares::Oil => Goods::Oil(1),
        Wares::Spikes => Goods::Spikes(SPIKES_A_BUNDLE),
        Wares::Food | Wares::Item(_) => unreachable!("food and items have systems of their own"),
    });
}

/// What is bought is known for what it is.
pub fn buy_item(
    In((kind, price)): In<(Id<Item>, Gold)>,
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    (mut knowledge, mut ground): (ResMut<ItemKnowledge>, ResMut<GroundItems>),
    mut stores: Stores,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let data = &scenario.content.items[&kind];
    let party = Roster::of(&carriers);
    let Some((taker, slot)) = taker(&party, data, &stores, &scenario.content) else { return };
    stores.pay(price);
    let item = ground.new_item(&kind, ItemState::of_new(data, &mut Dice::new(scenario.seed, Stream::Generation(0))));
    identifying::identify(&item, &scenario, &mut knowledge, &events);
    let action = if slot.is_some() { ItemAction::Equip } else { ItemAction::Take };
    events.push(ItemEvent::Handled {
        who: taker.name.clone(),
        item: KnownItems::new(&scenario, &knowledge).name(&item),
        action,
    });
    equipment.change(taker, move |equipment| {
        equipment.shield_splintered &= slot != Some(EquipSlot::Shield);
        for worn in equipment.items.iter_mut().filter(|worn| slot == Some(EquipSlot::Body) && worn.slot == slot) {
            worn.slot = None;
        }
        equipment.add(ItemInstance { slot, ..item });
    });
}
