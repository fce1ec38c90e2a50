//! Wearing, wielding and stowing. To wear an item is to identify it, and a cursed one will not come off.

use bevy::ecs::prelude::*;

use super::{
    identifying,
    inventory::{Inventory, KnownItems},
};
use crate::{
    content::{Class, Content, Id, Item},
    dice::Dice,
    game::{
        model::{
            EquipSlot, Equipment, GroundItems, ItemAction, ItemEvent, ItemId, ItemInstance, ItemKnowledge, ItemRefusal,
            ItemState, Name, Refusal, Scenario,
        },
        rules::common::{
            actor_queries::{Actor, Carrier},
            event_log::EventLog,
            plan::require,
        },
    },
};

const MOST_ADORNMENTS: usize = 3;

/// Gives the slot that an action would put an item in.
pub fn slot_for(action: ItemAction, data: &Item) -> Option<EquipSlot> {
    match action {
        ItemAction::Equip => EquipSlot::of(data),
        ItemAction::OffHand => (data.is_melee_weapon() && !data.is_two_handed()).then_some(EquipSlot::OffHand),
        _ => None,
    }
}

/// Gives what must come off before an item can go in a slot.
pub fn in_the_way<'e>(
    equipment: &'e Equipment,
    data: &Item,
    slot: EquipSlot,
    content: &Content,
) -> Vec<&'e ItemInstance> {
    let is_other_hand = |slot| matches!(slot, Some(EquipSlot::Shield | EquipSlot::OffHand));
    let clashing = equipment.worn().filter(|worn| {
        data.is_two_handed() && is_other_hand(worn.slot)
            || is_other_hand(Some(slot)) && worn.data(content).is_two_handed()
    });
    let room = if slot == EquipSlot::Adornment { MOST_ADORNMENTS } else { 1 };
    let mut there: Vec<_> = equipment.worn().filter(|worn| worn.slot == Some(slot)).collect();
    there.sort_by_key(|worn| worn.data(content).cursed);
    there.truncate((there.len() + 1).saturating_sub(room));
    there.into_iter().chain(clashing).collect()
}

pub fn is_free(equipment: &Equipment, data: &Item, slot: EquipSlot, content: &Content) -> bool {
    in_the_way(equipment, data, slot, content).is_empty()
}

/// Gives the slot that an item could go straight into, with nothing taken off.
pub fn free_slot(equipment: &Equipment, class: &Class, data: &Item, content: &Content) -> Option<EquipSlot> {
    EquipSlot::of(data).filter(|&slot| class.ban_against(data).is_none() && is_free(equipment, data, slot, content))
}

pub fn put_on(equipment: &mut Equipment, id: ItemId, data: &Item, slot: EquipSlot, content: &Content) {
    let displaced: Vec<_> = in_the_way(equipment, data, slot, content).iter().map(|item| item.id).collect();
    for id in displaced {
        equipment.change(id, |item| item.slot = None);
    }
    equipment.change(id, |item| item.slot = Some(slot));
    equipment.shield_splintered &= slot != EquipSlot::Shield && !data.is_two_handed();
}

/// A new character wears whatever of the kit is known, allowed, and has a free slot.
pub fn from_kit(
    kit: &[Id<Item>],
    class: &Class,
    content: &Content,
    ground: &mut GroundItems,
    dice: &mut Dice,
) -> Equipment {
    let mut equipment = Equipment::default();
    for kind in kit {
        let data = &content.items[kind];
        let is_usable = data.looks.is_none() && class.ban_against(data).is_none();
        let mut slots =
            [ItemAction::Equip, ItemAction::OffHand].into_iter().filter_map(|action| slot_for(action, data));
        let slot = slots.find(|&slot| is_usable && is_free(&equipment, data, slot, content));
        equipment.add(ItemInstance { slot, ..ground.new_item(kind, ItemState::of_new(data, dice)) });
    }
    equipment
}

/// Checks that the class allows the item, and that nothing cursed is in its way.
pub fn check_can_wear(inventory: &Inventory, wearer: &Carrier, data: &Item, slot: EquipSlot) -> Result<(), Refusal> {
    if let Some(ban) = wearer.career.class(inventory.content).ban_against(data) {
        return Err(ItemRefusal::Banned(wearer.name.clone(), ban).into());
    }
    let displaced = in_the_way(wearer.equipment, data, slot, inventory.content);
    displaced.into_iter().try_for_each(|worn| inventory.check_not_stuck(wearer, worn))
}

pub fn check_equip(
    inventory: &Inventory,
    bearer: &Carrier,
    item: &ItemInstance,
    action: ItemAction,
) -> Result<(), Refusal> {
    let data = item.data(inventory.content);
    let slot = slot_for(action, data).filter(|&slot| item.slot != Some(slot) && !bearer.health.is_gone());
    check_can_wear(inventory, bearer, data, slot.ok_or(Refusal::Pointless)?)?;
    inventory.check_not_stuck(bearer, item)
}

pub fn check_stow(inventory: &Inventory, bearer: &Carrier, item: &ItemInstance) -> Result<(), Refusal> {
    require(item.slot.is_some(), Refusal::Pointless)?;
    inventory.check_not_stuck(bearer, item)
}

pub fn equip(
    In((id, slot)): In<(ItemId, Option<EquipSlot>)>,
    mut bearers: Query<(&Name, &mut Equipment)>,
    scenario: Res<Scenario>,
    mut knowledge: ResMut<ItemKnowledge>,
    events: EventLog,
) {
    let found = bearers.iter_mut().find_map(|(who, equipment)| {
        let item = equipment.items.iter().find(|item| item.id == id)?.clone();
        Some((who.clone(), equipment, item))
    });
    let Some((who, mut equipment, item)) = found else { return };
    let action = match slot {
        None => ItemAction::Stow,
        Some(EquipSlot::OffHand) => ItemAction::OffHand,
        Some(_) => ItemAction::Equip,
    };
    events.push(ItemEvent::Handled {
        who: who.clone(),
        item: KnownItems::new(&scenario, &knowledge).name(&item),
        action,
    });
    let Some(slot) = slot else { return equipment.change(id, |item| item.slot = None) };
    identifying::identify(&item, &scenario, &mut knowledge, &events);
    let data = item.data(&scenario.content);
    if data.cursed {
        events.push(ItemEvent::Cursed { who });
    }
    put_on(&mut equipment, id, data, slot, &scenario.content);
}

/// Gives the shield on an able bearer's arm, if it has a plus to give.
pub fn magic_shield<'e>(bearer: &Actor, equipment: Option<&'e Equipment>) -> Option<&'e ItemInstance> {
    equipment?.in_slot(EquipSlot::Shield).filter(|shield| shield.plus() > 0 && bearer.is_able())
}
