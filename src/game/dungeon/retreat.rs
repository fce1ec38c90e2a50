//! The retreat: one in six, and one more for each precaution that holds along the way out.

use bevy::ecs::prelude::*;

use super::{
    Below, Hidden, Wedge, Work,
    below::{Delving, takes_a_spike},
};
use crate::{
    content::{Creature, DoorKind, Id, Trap},
    dice::{Check, InSix},
    english::{counted, listed},
    game::{
        Event, Minutes, Purpose,
        gear::loads,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::RoomNumber,
};

pub const PRECAUTIONS: [&str; 6] = [
    "The way is clear",
    "Its doors are spiked open",
    "Side doors are spiked shut",
    "It is on the map",
    "No loot slows anyone",
    "There is light, and food",
];

pub struct Precaution {
    pub name: &'static str,
    /// What would make it hold, if it does not.
    pub wanting: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Missed {
    Trap(Id<Trap>),
    Creatures(Id<Creature>, u8),
}

pub struct Prospect {
    /// The party's own room first.
    pub route: Vec<RoomNumber>,
    pub turns: u32,
    pub precautions: [Precaution; 6],
}

impl Prospect {
    pub fn odds(&self) -> InSix {
        InSix(1).adjusted(self.precautions.iter().filter(|precaution| precaution.wanting.is_none()).count() as i32)
    }
}

/// "room 3", "rooms 2 and 5", "6 rooms".
fn rooms(numbers: impl Iterator<Item = RoomNumber>) -> Option<String> {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    match numbers.len() {
        0 => None,
        1 => Some(format!("room {}", numbers[0])),
        2 | 3 => Some(format!("rooms {}", listed(&numbers))),
        many => Some(format!("{many} rooms")),
    }
}

impl Below<'_> {
    /// What lies on a way out that the party has not found. It counts against the roll, and is told only after it.
    fn missed_on(&self, route: &[RoomNumber]) -> Vec<(RoomNumber, Missed)> {
        let mut missed = Vec::new();
        for &number in route {
            let (room, state) = self.works.room(number);
            let trap =
                room.trap.as_ref().filter(|&trap| state.trap == Hidden::Yes && !self.content().traps[trap].on_treasure);
            let dwellers = state.dwellers.as_ref().filter(|dwellers| !dwellers.met);
            missed.extend(trap.map(|trap| (number, Missed::Trap(trap.clone()))));
            missed.extend(
                dwellers.map(|dwellers| (number, Missed::Creatures(dwellers.creature.clone(), dwellers.count))),
            );
        }
        missed
    }

    /// As far as the party knows.
    pub fn prospect(&self) -> Prospect {
        let (route, works, content) = (self.way_out(), self.works, self.content());
        let along = || route.iter().map(|&number| (number, works.room(number)));
        let is_underfoot = |trap| !content.traps[trap].on_treasure;
        let perils = along().filter(|(_, (room, state))| {
            state.trap == Hidden::Found && room.trap.as_ref().is_some_and(is_underfoot)
                || state.dwellers.as_ref().is_some_and(|dwellers| dwellers.met)
        });
        let clear = rooms(perils.map(|peril| peril.0)).map(|rooms| format!("Deal with {rooms}."));
        let has_a_shaft = route.windows(2).any(|leg| works.room(leg[0]).0.doors.get(&leg[1]) == Some(&DoorKind::Shaft));
        let clear = clear.or_else(|| (has_a_shaft && !self.has_a_rope()).then(|| "The shaft needs a rope.".into()));

        let doors = || {
            along().flat_map(|(from, _)| {
                works
                    .known_doors(from)
                    .filter(|door| takes_a_spike(door.1))
                    .map(move |(to, _, state)| (from, to, state.wedge))
            })
        };
        let is_on_the_way = |from, to| route.windows(2).any(|leg| leg == [from, to]);
        let unwedged = rooms(
            doors()
                .filter(|&(from, to, wedge)| is_on_the_way(from, to) && wedge != Some(Wedge::Open))
                .map(|door| door.0),
        );
        let unbarred = rooms(
            doors()
                .filter(|&(from, to, wedge)| {
                    !is_on_the_way(from, to) && !is_on_the_way(to, from) && wedge != Some(Wedge::Shut)
                })
                .map(|door| door.0),
        );

        let slowed =
            loads(self.company, self.supplies, content).into_iter().filter(|load| load.is_significant(content));
        let slowed: Vec<_> = slowed.filter_map(|load| Some(self.company.get(load.bearer)?.name)).collect();

        let turns = self.turns_to_walk(route.len());
        let light = match () {
            () if !self.is_lit() => Some(self.why_dark().to_string()),
            () if !self.has_a_spell_of_light() && self.fuel() < turns => {
                Some(format!("It takes {} of light.", counted(turns, "turn", "turns")))
            }
            () => self
                .company
                .living_party()
                .any(|actor| actor.sheet.is_some_and(|sheet| sheet.hunger.0 > 0))
                .then(|| "Someone is going hungry.".into()),
        };
        let mut wanting = [
            clear,
            unwedged.map(|rooms| format!("Spike {rooms}.")),
            unbarred.map(|rooms| format!("Spike {rooms}.")),
            rooms(along().filter(|(_, (_, state))| !state.mapped).map(|room| room.0))
                .map(|rooms| format!("Map {rooms}.")),
            (!slowed.is_empty()).then(|| {
                if slowed.len() > 2 {
                    "Leave some of the load.".into()
                } else {
                    format!("Lighten {}.", listed(&slowed))
                }
            }),
            light,
        ]
        .into_iter();
        Prospect {
            precautions: PRECAUTIONS.map(|name| Precaution { name, wanting: wanting.next().flatten() }),
            route,
            turns,
        }
    }
}

/// Either way the party gets out, and it takes as long as the walk. Retainers have no fate to roll.
pub fn roll_to_retreat(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Retreat));
    let missed = delving.read(|below| {
        let mut prospect = below.prospect();
        let missed = below.missed_on(&prospect.route);
        let [way_is_clear, ..] = &mut prospect.precautions;
        if !missed.is_empty() {
            way_is_clear.wanting.get_or_insert_default();
        }
        let clean = table.passes(Purpose::Retreat, None, Check::in_six(prospect.odds()));
        table.tell(Event::Retreated { clean });
        for (room, what) in &missed {
            table.tell(Event::Overlooked { room: *room, what: what.clone() });
        }
        let fates = below.company.seats().filter(|actor| !clean && !actor.dead).map(|actor| Step::Fate(actor.id));
        steps.next(fates.chain([Step::Work(Work::Exit), Step::Tend]));
        steps.last(Step::Pass(Minutes::dungeon_turns(prospect.turns)));
        missed
    });
    // The party knows of them from now on.
    let Some((_, works, _)) = delving.parts() else { return };
    for (room, what) in missed.into_iter().flatten() {
        match (what, works.state(room)) {
            (Missed::Trap(_), state) => state.trap = Hidden::Found,
            (Missed::Creatures(..), state) => state.dwellers.iter_mut().for_each(|dwellers| dwellers.met = true),
        }
    }
}
