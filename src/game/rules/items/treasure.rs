//! Rolling a treasure type, and sharing out what it gives.

use bevy::ecs::prelude::*;

use super::{encumbrance, encumbrance::Load, identifying, inventory::KnownItems, stores::Stores};
use crate::{
    content::{Coins, Content, Gold, Id, Item, Treasure, TreasureLot},
    dice::{Advantage, Dice, Modifier, Stream},
    game::{
        model::{
            Clock, CombatStats, EquipSlot, Equipment, Goods, GroundItems, ItemEvent, ItemKnowledge, ItemState,
            ItemStep, Journey, LeftLying, Loot, Scenario, Steps,
        },
        rules::common::{
            actor_queries::{Carrier, CarrierData},
            edits::Edits,
            event_log::EventLog,
            roster::Roster,
        },
    },
    region::{HexNumber, Site},
};

/// Treasure is fixed by the seed, the place and the time, and throws none of the dice of play.
pub fn dice_for(scenario: &Scenario, at: HexNumber, clock: Clock) -> Dice {
    Dice::new(scenario.seed, Stream::Generation(at.as_seed().rotate_left(17) ^ u64::from(clock.hour_stamp())))
}

pub fn add_item(loot: &mut Loot, kind: &Id<Item>, content: &Content, dice: &mut Dice) {
    loot.0.push((kind.clone(), ItemState::of_new(&content.items[kind], dice)));
}

fn add_coins(loot: &mut Loot, kind: &Id<Item>, more: Coins) {
    match loot.0.iter_mut().find(|(held, _)| held == kind) {
        Some((_, ItemState::Coins(coins))) => *coins += more,
        _ if more.0 > 0 => loot.0.push((kind.clone(), ItemState::Coins(more))),
        _ => {}
    }
}

/// Some treasure types are rolled once for each of their owners.
pub fn add_treasure(loot: &mut Loot, id: &Id<Treasure>, owners: usize, content: &Content, dice: &mut Dice) {
    let treasure = &content.treasures[id];
    let throws = if treasure.each { owners } else { owners.min(1) };
    for (percent, lots) in std::iter::repeat_n(&treasure.lots, throws).flatten() {
        if dice.die(100) > u32::from(*percent) {
            continue;
        }
        for lot in lots {
            let (TreasureLot::Coins(how_many, _) | TreasureLot::Drawn(how_many, _)) = lot;
            let count = dice.roll(*how_many, Modifier(0), Advantage::NONE).total().max(0).cast_unsigned();
            match lot {
                TreasureLot::Coins(_, coin) => add_coins(loot, coin, Coins(count)),
                TreasureLot::Drawn(_, finds) => {
                    let fitting = content.items.iter().filter(|(_, item)| finds.includes(item));
                    let tickets: Vec<_> =
                        fitting.flat_map(|(id, item)| std::iter::repeat_n(id, item.frequency.into())).collect();
                    for _ in 0..count {
                        if let Some(kind) = dice.pick(&tickets) {
                            add_item(loot, kind, content, dice);
                        }
                    }
                }
            }
        }
    }
}

/// Adds the items and the treasure type that a region's author has written for a site or a room.
pub fn add_written(loot: &mut Loot, items: &[Id<Item>], id: Option<&Id<Treasure>>, content: &Content, dice: &mut Dice) {
    for kind in items {
        add_item(loot, kind, content, dice);
    }
    if let Some(id) = id {
        add_treasure(loot, id, 1, content, dice);
    }
}

pub fn written_for_site(scenario: &Scenario, at: HexNumber, site: &Site) -> Loot {
    let mut loot = Loot::default();
    let mut dice = dice_for(scenario, at, Clock::default());
    add_written(&mut loot, &site.items, site.treasure.as_ref(), &scenario.content, &mut dice);
    loot
}

/// The party takes all that it has room for, but for heaps of coin that would slow it and are worth less than gold.
pub fn take_loot(
    In(Loot(mut loot)): In<Loot>,
    carriers: Query<CarrierData>,
    (scenario, knowledge, journey): (Res<Scenario>, Res<ItemKnowledge>, Res<Journey>),
    mut ground: ResMut<GroundItems>,
    mut stores: Stores,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    if loot.is_empty() {
        return;
    }
    let content = &scenario.content;
    let party = Roster::of(&carriers);
    let mut loads = encumbrance::loads(&party, &stores, content);
    let mut taken = Vec::new();
    let mut left = Vec::new();
    loot.sort_by_key(|(kind, state)| (state.coins().is_some(), content.items[kind].is_valuable()));
    for (kind, state) in loot {
        if let Some(coins) = state.coins().filter(|_| kind == content.rules.finds.gold) {
            stores.gain(Goods::Gold(Gold(coins.0)));
            continue;
        }
        let mut item = ground.new_item(&kind, state);
        if item.data(content).is_valuable() {
            item.found = item.worth(content);
        }
        let name = KnownItems::new(&scenario, &knowledge).name_with_article(&item);
        let weight = item.weight(content);
        let is_small_change = state.coins().is_some() && item.worth(content).0 < weight.0;
        let fits = |load: &&mut Load| {
            let after = Load { pack: load.pack + weight, ..**load };
            load.room(content) >= weight && !(is_small_change && after.is_significant(content))
        };
        let lightest = loads.iter_mut().filter(fits).min_by_key(|load| load.pack);
        if let Some((bearer, load)) = lightest.and_then(|load| Some((party.get(load.bearer)?, load))) {
            load.pack += weight;
            equipment.add(bearer, item);
            taken.push(name);
        } else {
            ground.leave(journey.location(), item);
            left.push(name);
        }
    }
    if !taken.is_empty() {
        events.push(ItemEvent::Looted(taken));
    }
    if !left.is_empty() {
        events.push(ItemEvent::LeftLying(LeftLying::HeavyLoot(left)));
    }
}

/// The item goes to the foremost who can use it, and to a character sooner than to a retainer.
pub fn receive(
    In(kind): In<Id<Item>>,
    (carriers, stats): (Query<CarrierData>, Query<&CombatStats>),
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    (mut knowledge, mut ground): (ResMut<ItemKnowledge>, ResMut<GroundItems>),
    mut equipment: Edits<Equipment>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let data = &scenario.content.items[&kind];
    let party = Roster::of(&carriers);
    let may_use = |member: &Carrier| {
        member.is_able()
            && stats.get(member.entity).is_ok_and(|stats| !stats.bears_a_curse)
            && member.career.class(&scenario.content).ban_against(data).is_none()
    };
    let file = party.in_marching_order();
    let Some(bearer) = file.into_iter().min_by_key(|member| (!may_use(member), member.id().is_retainer())) else {
        return;
    };
    let state = ItemState::of_new(data, &mut dice_for(&scenario, journey.at, Clock::default()));
    let item = ground.new_item(&kind, state);
    events.push(ItemEvent::Looted(vec![KnownItems::new(&scenario, &knowledge).name_with_article(&item)]));
    identifying::identify(&item, &scenario, &mut knowledge, &events);
    if let Some(slot) = EquipSlot::of(data).filter(|_| may_use(bearer)) {
        steps.push_next(ItemStep::Equip(item.id, Some(slot)));
    }
    equipment.add(bearer, item);
}
