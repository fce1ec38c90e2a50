//! What is done in a room. A failed try has cost its turn, and at a door or a trap makes noise.

use bevy::ecs::prelude::*;

use super::{Hidden, Seen, Work, below::Delving};
use crate::{
    content::{Coins, DoorKind, Nature, Skill},
    dice::Edge,
    game::{
        Event, Measure, Purpose,
        character::{Feat, Merit},
        gear::{Haul, roll_treasure},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

/// All three skills are rolled whatever is there, so that the dice give nothing away.
pub fn search(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Search));
    let (finders, content) = (
        delving.read(|below| below.searches().map(|attempt| attempt.roll(&mut table))),
        delving.setting.content.clone(),
    );
    let (Some([secrets, traps, tricks]), Some((delve, works, _))) = (finders, delving.parts()) else { return };
    let (here, plan) = (delve.room, works.plan.clone());
    let (room, mut finds) = (&plan.rooms[&here], Vec::new());
    let unfound: Vec<_> = room
        .doors
        .iter()
        .filter(|&(&to, &kind)| kind == DoorKind::Secret && !works.door(here, to).found)
        .map(|(&to, _)| to)
        .collect();
    if let Some(who) = &secrets {
        for to in unfound {
            works.door_mut(here, to).found = true;
            finds.push(Event::FoundDoor { who: who.clone(), heading: room.heading_to(&plan.rooms[&to]) });
        }
        if let Some(hoard) = room.hoard.as_ref().filter(|_| works.state(here).hoard == Hidden::Yes) {
            works.state(here).hoard = Hidden::Found;
            finds.push(Event::FoundHoard { who: who.clone(), coffer: hoard.coffer().into() });
        }
    }
    steps.next(finds.iter().map(|_| Step::Earn(Merit::Feat(Feat::Secret))));
    let state = works.state(here);
    state.searches.doors_and_hoards |= secrets.is_some();
    state.searches.traps |= traps.is_some();
    state.searches.tricks |= tricks.is_some();
    let trap = room.trap.as_ref().filter(|_| state.trap == Hidden::Yes);
    if let Some((trap, who)) = trap
        .and_then(|trap| Some((trap, if content.traps[trap].found_by == Skill::RoomTraps { traps } else { tricks }?)))
    {
        state.trap = Hidden::Found;
        finds.push(Event::FoundTrap { who, trap: trap.clone() });
    }
    // The dice alone decide this, or being unsure would itself be the sign of a trap.
    let searches = state.searches;
    state.searched = searches.doors_and_hoards && (state.trap == Hidden::Found || searches.traps && searches.tricks);
    if finds.is_empty() {
        table.tell(Event::FoundNothing { sure: state.searched });
    }
    for find in finds {
        table.tell(find);
    }
}

/// At every door at once. The dead make no sound.
pub fn listen(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Listen));
    let (listener, content) = (
        delving.read(|below| below.attempt_at(Work::Listen)?.roll(&mut table)).flatten(),
        delving.setting.content.clone(),
    );
    let (Some(who), Some((delve, works, _))) = (listener, delving.parts()) else {
        return table.tell(Event::WorkFailed(Work::Listen));
    };
    let mut sounds = Vec::new();
    for to in works
        .known_doors(delve.room)
        .map(|door| door.0)
        .filter(|&to| works.room(to).1.seen == Seen::No)
        .collect::<Vec<_>>()
    {
        let heading = works.room(delve.room).0.heading_to(works.room(to).0);
        let beyond = works.state(to);
        let astir = beyond
            .dwellers
            .as_ref()
            .map(|dwellers| &content.creatures[&dwellers.creature])
            .filter(|kind| kind.nature != Nature::Undead);
        beyond.heard = Some(astir.is_some());
        sounds.extend(astir.map(|kind| (heading, kind.speaks())));
    }
    table.tell(Event::Listened { who, sounds });
}

pub fn open_a_door(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(work @ (Work::Force(to) | Work::Pick(to))));
    let opener = delving.read(|below| below.attempt_at(work)?.roll(&mut table)).flatten();
    let Some((delve, works, _)) = delving.parts() else { return };
    let Some(who) = opener else {
        delve.noise = delve.noise.saturating_add(1);
        if let Some(dwellers) = &mut works.state(to).dwellers {
            dwellers.alerted |= work == Work::Force(to);
        }
        return table.tell(Event::WorkFailed(work));
    };
    works.door_mut(delve.room, to).freed = true;
    table.tell(Event::WorkDone { work, who });
    // A door that gives way takes the party through with it.
    steps.next((work == Work::Force(to)).then_some(Step::Work(Work::Go(to))));
}

pub fn wedge(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(work @ (Work::Wedge(..) | Work::Secure)));
    let wanted = if let Work::Wedge(to, wedge) = work {
        vec![(to, wedge)]
    } else {
        delving.read(|below| below.unsecured()).unwrap_or_default()
    };
    let (Some((delve, works, supplies)), mut done) = (delving.parts(), Vec::new()) else { return };
    for (to, wedge) in wanted {
        let heading = works.room(delve.room).0.heading_to(works.room(to).0);
        let door = works.door_mut(delve.room, to);
        if let Some(left) = supplies.spikes.checked_sub(door.wedge.is_none().into()) {
            (supplies.spikes, door.wedge) = (left, Some(wedge));
            done.push((heading, wedge));
        }
    }
    table.tell(Event::Wedged { doors: done, left: supplies.spikes });
}

pub fn disarm(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Disarm));
    let disarmer = delving.read(|below| below.attempt_at(Work::Disarm)?.roll(&mut table)).flatten();
    let Some((delve, works, _)) = delving.parts() else { return };
    let Some((who, trap)) = disarmer.zip(works.room(delve.room).0.trap.clone()) else {
        delve.noise = delve.noise.saturating_add(1);
        return table.tell(Event::WorkFailed(Work::Disarm));
    };
    works.state(delve.room).trap = Hidden::Gone;
    table.tell(Event::Disarmed { who, trap });
    steps.push(Step::Earn(Merit::Feat(Feat::Trap)));
}

pub fn loot(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Loot));
    let setting = delving.setting.clone();
    let (Some((delve, works, _)), content) = (delving.parts(), &*setting.content) else { return };
    works.state(delve.room).hoard = Hidden::Gone;
    let (room, state) = works.room(delve.room);
    let Some(hoard) = &room.hoard else { return };
    let (mut haul, dice) = (Haul::default(), &mut setting.dice_of(delve.site.0, u32::from(delve.room.0) << 16));
    haul.0.extend((hoard.gold.0 > 0).then(|| (content.rules.finds.gold.clone(), Measure::Coins(Coins(hoard.gold.0)))));
    for kind in &hoard.items {
        haul.add(kind, content, dice);
    }
    if let Some(id) = &hoard.treasure {
        roll_treasure(&content.treasures[id], 1, content, dice, &mut haul);
    }
    table.tell(Event::Opened(hoard.coffer().into()));
    let guarded = state.trap != Hidden::Gone && room.trap.as_ref().is_some_and(|trap| content.traps[trap].on_treasure);
    steps.next(guarded.then_some(Step::Spring).into_iter().chain([Step::Gather(haul)]));
}

/// On one of the first two in the marching order, who has the advantage if it was known of. It is then spent.
pub fn spring(mut steps: ResMut<Steps>, mut table: Table, mut standing: ResMut<Standing>, mut delving: Delving) {
    take_step!(steps, Step::Spring);
    standing.order = None;
    let loud = delving.read(|below| {
        let ((room, state), front) =
            (below.here(), below.company.in_file().into_iter().filter(|actor| actor.is_able()).take(2));
        let (id, victim) = (room.trap.as_ref()?, table.pick(front)?);
        let trap = &below.content().traps[id];
        let dodged = table.passes(
            Purpose::Save(trap.save),
            Some(victim.name),
            victim.save(trap.save).with(Edge::ADVANTAGE.when(state.trap == Hidden::Found)),
        );
        table.tell(Event::Sprung { who: victim.name.clone(), trap: id.clone(), dodged });
        steps.next(trap.sprung.1.iter().filter(|_| !dodged).map(|upshot| Step::Suffer(victim.id, upshot.clone())));

        steps.next(
            (!dodged && trap.save.is_against_magic() && victim.magic_shield().is_some())
                .then_some(Step::OfferPlus(victim.id)),
        );
        Some(trap.loud)
    });
    let Some((delve, works, _)) = delving.parts() else { return };
    works.state(delve.room).trap = Hidden::Gone;
    delve.noise = delve.noise.saturating_add(2 * u8::from(loud == Some(Some(true))));
}

/// Mapping, resting, and putting the light out or back.
pub fn keep_house(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(work @ (Work::Map | Work::Rest | Work::Light(_))));
    let mapping = delving.read(|below| Some((below.mapper().ok()?.name.clone(), below.unmapped()))).flatten();
    let Some((delve, works, _)) = delving.parts() else { return };
    match (work, mapping) {
        (Work::Light(lit), _) => {
            delve.doused = !lit;
            table.tell(Event::Tended { lit });
        }
        (Work::Map, Some((who, rooms))) => {
            for number in rooms {
                works.state(number).mapped = true;
            }
            table.tell(Event::WorkDone { work, who });
        }
        _ => {
            delve.noise = 0;
            table.tell(Event::KeptQuiet);
        }
    }
}

/// What would be a rumour above is the nearest secret below: a hoard, or a door.
pub fn be_told_a_secret(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Confide);
    let Some((delve, works, _)) = delving.parts() else { return };
    let plan = works.plan.clone();
    for (number, _) in plan.spread(delve.room, |_, _| true) {
        let room = &plan.rooms[&number];
        let door = room
            .doors
            .iter()
            .find(|&(&to, &kind)| kind == DoorKind::Secret && !works.door(number, to).found)
            .map(|(&to, _)| to);
        match (door, works.state(number).hoard) {
            (Some(to), _) => works.door_mut(number, to).found = true,
            (_, Hidden::Yes) => works.state(number).hoard = Hidden::Found,
            _ => continue,
        }
        return table.tell(Event::Confided { room: room.name.clone(), door: door.is_some() });
    }
}
