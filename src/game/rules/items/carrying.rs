//! Handing items over, leaving them, picking them up and naming them.

use bevy::ecs::prelude::*;

use super::{
    encumbrance,
    inventory::{Inventory, KnownItems},
};
use crate::{
    content::{Coins, Gold},
    game::{
        model::{
            ActorId, EquipSlot, Equipment, Goods, GroundItems, ItemAction, ItemEvent, ItemId, ItemInstance,
            ItemKnowledge, ItemRefusal, ItemStep, Journey, LONGEST_NAME, LeftLying, Name, Refusal, Scenario, Supplies,
        },
        rules::common::{
            actor_queries::{Carrier, CarrierData},
            edits::Edits,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::Roster,
        },
    },
};

pub fn check_give(inventory: &Inventory, bearer: &Carrier, item: &ItemInstance, to: ActorId) -> Result<(), Refusal> {
    let load = inventory.loads().into_iter().find(|load| load.bearer == to && to != bearer.id());
    let room = load.ok_or(Refusal::NoSuchTarget)?.room(inventory.content);
    inventory.check_not_stuck(bearer, item)?;
    require(room >= item.weight(inventory.content), ItemRefusal::TooHeavy)
}

pub fn give(
    In((id, to)): In<(ItemId, ActorId)>,
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    knowledge: Res<ItemKnowledge>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some(((bearer, item), taker)) = party.holding(id).zip(party.get(to)) else { return };
    let name = KnownItems::new(&scenario, &knowledge).name(item);
    events.push(ItemEvent::Handled { who: taker.name.clone(), item: name, action: ItemAction::Give(to) });
    equipment.remove(bearer, id);
    equipment.add(taker, ItemInstance { slot: None, ..item.clone() });
}

pub fn drop_item(
    In(id): In<ItemId>,
    carriers: Query<CarrierData>,
    (scenario, knowledge, journey): (Res<Scenario>, Res<ItemKnowledge>, Res<Journey>),
    mut ground: ResMut<GroundItems>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some((bearer, item)) = party.holding(id) else { return };
    let name = KnownItems::new(&scenario, &knowledge).name(item);
    events.push(ItemEvent::Handled { who: bearer.name.clone(), item: name, action: ItemAction::Drop });
    equipment.remove(bearer, id);
    ground.leave(journey.location(), item.clone());
}

/// Gives whoever has most room. Of a heap of coins, they take as many as will go.
pub fn check_pick_up(inventory: &Inventory, item: &ItemInstance) -> Result<ActorId, Refusal> {
    let least = if item.state.coins().is_some() { Coins(1) } else { item.weight(inventory.content) };
    let taker = encumbrance::most_room(&inventory.loads(), inventory.content).filter(|&(_, room)| room >= least);
    Ok(taker.ok_or(ItemRefusal::TooHeavy)?.0)
}

pub fn pick_up(
    In((id, by)): In<(ItemId, ActorId)>,
    carriers: Query<CarrierData>,
    (scenario, knowledge, journey): (Res<Scenario>, Res<ItemKnowledge>, Res<Journey>),
    mut ground: ResMut<GroundItems>,
    mut supplies: ResMut<Supplies>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let content = &scenario.content;
    let party = Roster::of(&carriers);
    let loads = encumbrance::loads(&party, &supplies, content);
    // Gold goes into the purse, which everyone carries.
    let is_gold =
        ground.at(&journey.location()).iter().any(|item| item.id == id && item.kind == content.rules.finds.gold);
    let most = match is_gold {
        true => encumbrance::spare_room(&loads, content),
        false => encumbrance::most_room(&loads, content).map_or(Coins(0), |(_, most)| most),
    };
    let Some((taker, item)) = party.get(by).zip(ground.take(&journey.location(), id, most)) else { return };
    if let Some(coins) = item.state.coins().filter(|_| item.kind == content.rules.finds.gold) {
        supplies.gold += Gold(coins.0);
        supplies.found += item.found;
        return events.push(ItemEvent::Gained(Goods::Gold(Gold(coins.0))));
    }
    let name = KnownItems::new(&scenario, &knowledge).name(&item);
    events.push(ItemEvent::Handled { who: taker.name.clone(), item: name, action: ItemAction::Take });
    equipment.add(taker, item);
}

pub fn check_drop_gold(state: &GameState, gold: Gold) -> Result<Plan, Refusal> {
    state.check_can_pay(gold)?;
    require(gold.0 > 0, Refusal::Pointless)?;
    Ok(Plan::step(ItemStep::DropGold(gold)))
}

pub fn drop_gold(
    In(gold): In<Gold>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut ground: ResMut<GroundItems>,
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    ground.leave_gold(journey.location(), gold, &mut supplies, &scenario.content);
    events.push(ItemEvent::LeftLying(LeftLying::Gold(gold)));
}

pub fn check_name(state: &GameState, id: ItemId, name: &Name) -> Result<Plan, Refusal> {
    let (_, item) = state.carriers().holding(id).ok_or(ItemRefusal::NoSuchItem)?;
    require(EquipSlot::of(item.data(state.content)).is_some(), Refusal::Pointless)?;
    require((1..=LONGEST_NAME).contains(&name.chars().count()), ItemRefusal::UnfitName)?;
    Ok(Plan::step(ItemStep::Name(id, name.clone())))
}

pub fn name_item(
    In((id, name)): In<(ItemId, Name)>,
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    knowledge: Res<ItemKnowledge>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some((bearer, item)) = party.holding(id) else { return };
    let item = KnownItems::new(&scenario, &knowledge).name(item);
    events.push(ItemEvent::Named { who: bearer.name.clone(), item, name: name.clone() });
    equipment.change(bearer, move |equipment| equipment.change(id, |item| item.name = Some(name)));
}
