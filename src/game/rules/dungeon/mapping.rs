//! Mapping takes light, and someone with free hands other than whoever carries it.

use super::{
    dungeon_context::{DungeonContext, Underground},
    light,
};
use crate::{
    game::{
        model::{DungeonAction, DungeonEvent, DungeonRefusal, Name, Refusal},
        rules::common::{event_log::EventLog, plan::require},
    },
    region::RoomNumber,
};

/// Gives the rooms that a turn of mapping would add: this one, and the next few on the way out.
pub fn unmapped(below: &DungeonContext) -> Vec<RoomNumber> {
    let near = below.way_out().into_iter().take(below.content.rules.dungeons.mapped_at_once.into());
    near.filter(|&number| !below.dungeon.state(number).mapped).collect()
}

fn mapper(below: &DungeonContext) -> Result<Name, Refusal> {
    light::check_lit(below)?;
    let mapper = light::free_handed(below).nth(light::bearer(below).into_iter().count());
    Ok(mapper.ok_or(DungeonRefusal::NoMapper)?.name.clone())
}

pub fn check(below: &DungeonContext) -> Result<(), Refusal> {
    require(!unmapped(below).is_empty(), DungeonRefusal::Mapped)?;
    mapper(below).map(drop)
}

pub fn draw_map(mut underground: Underground, events: EventLog) {
    let work = underground.context().and_then(|below| Some((mapper(&below).ok()?, unmapped(&below))));
    let Some(((who, rooms), (_, dungeon))) = work.zip(underground.current.get_mut()) else { return };
    for number in rooms {
        dungeon.state_mut(number).mapped = true;
    }
    events.push(DungeonEvent::ActionDone { action: DungeonAction::Map, who });
}
