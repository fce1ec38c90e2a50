//! Taking a room's treasure, which sets off any trap on it.

use bevy::ecs::prelude::*;

use super::dungeon_context::{CurrentDungeon, DungeonContext};
use crate::{
    content::Coins,
    game::{
        model::{
            Discovery, DungeonEvent, DungeonRefusal, DungeonStep, ItemState, ItemStep, Loot, Refusal, Scenario, Seen,
            Steps,
        },
        rules::{
            common::{event_log::EventLog, plan::require},
            items::treasure,
        },
    },
};

pub fn check(below: &DungeonContext) -> Result<(), Refusal> {
    let state = below.room_state();
    require(state.hoard == Discovery::Found && state.seen == Seen::Yes, DungeonRefusal::NoHoard)?;
    require(state.dwellers.is_none(), DungeonRefusal::Guarded)
}

pub fn loot(mut current: CurrentDungeon, scenario: Res<Scenario>, mut steps: ResMut<Steps>, events: EventLog) {
    let Some((visit, dungeon)) = current.get_mut() else { return };
    dungeon.state_mut(visit.room).hoard = Discovery::Gone;
    let room = dungeon.room(visit.room);
    let Some(hoard) = &room.hoard else { return };
    let content = &scenario.content;
    let gold = (hoard.gold.0 > 0).then(|| (content.rules.finds.gold.clone(), ItemState::Coins(Coins(hoard.gold.0))));
    let mut loot = Loot(gold.into_iter().collect());
    let mut dice = scenario.fixed_dice(visit.site.0, u32::from(visit.room.0) << 16);
    treasure::add_written(&mut loot, &hoard.items, hoard.treasure.as_ref(), content, &mut dice);
    events.push(DungeonEvent::HoardOpened(hoard.coffer().into()));
    let is_trapped = dungeon.state(visit.room).trap != Discovery::Gone
        && room.trap.as_ref().is_some_and(|trap| content.traps[trap].on_treasure);
    steps.push_all_next(is_trapped.then_some(DungeonStep::SpringTrap)).then(ItemStep::TakeLoot(loot));
}
