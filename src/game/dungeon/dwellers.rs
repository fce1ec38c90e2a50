//! Who is met below, and what they do afterwards: let the party by, run, or fetch help.

use crate::content::Nature;
use bevy::ecs::prelude::*;

use super::{
    Seen, Wedge, Work, Works,
    below::Delving,
    state::{Dwellers, Engagement},
};
use crate::{
    content::{Content, Creature, Id},
    dice::DiceExpr,
    game::{
        Approach, Ending, Event, Mood, Purpose, Side,
        encounter::{Encounter, Meeting},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
    region::RoomNumber,
};

fn meet(delving: &mut Delving, group: Option<(Id<Creature>, u8)>, sought: bool) -> Option<Step> {
    let dark = !delving.read(|below| below.is_lit())?;
    let (delve, works, _) = delving.parts()?;
    let state = works.state(delve.room);
    let (heard, resident) = (state.heard == Some(true), state.dwellers.as_mut().filter(|_| group.is_none()));
    let foes_ready = resident.as_ref().is_some_and(|dwellers| dwellers.alerted || dwellers.at_peace);
    delve.meeting = Some(Engagement { resident: resident.is_some(), foes_ready, dark, ending: None });
    let lair = resident.as_ref().filter(|dwellers| dwellers.masters).map(|_| delve.site.clone());
    let party_aware = sought || resident.as_ref().is_some_and(|dwellers| heard || dwellers.met);
    let (creature, count) = group.or(resident.map(|dwellers| {
        dwellers.met = true;
        (dwellers.creature.clone(), dwellers.count)
    }))?;
    Some(Step::Meet(Meeting { creature, count, lair, party_aware }))
}

pub fn attack(mut steps: ResMut<Steps>, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Attack));
    steps.next(meet(&mut delving, None, true));
}

/// The end of a turn: a room's own dwellers, any who were fetched, or every second turn a roll for wanderers.
pub fn listen_for_company(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, step @ (Step::EndOfWork | Step::LookRound));
    let (wandering, anyone_able) =
        (delving.read(|below| below.wandering(below.delve.noise)).flatten(), delving.actors.anyone_able());
    let Some((delve, works, _)) = delving.parts().filter(|_| anyone_able) else { return };
    let ends_a_turn = step == Step::EndOfWork;
    delve.turns = delve.turns.wrapping_add(ends_a_turn.into());
    let can_come = |from: &RoomNumber| {
        works.room(delve.room).1.dwellers.is_none()
            && works.is_passable(delve.room, *from)
            && works.door(delve.room, *from).wedge != Some(Wedge::Shut)
    };
    if let Some(help) = works.summoned.filter(can_come).and_then(|from| works.state(from).dwellers.take()) {
        table.tell(Event::HelpCame);
        works.state(delve.room).dwellers = Some(Dwellers { alerted: true, at_peace: false, ..help });
    }
    works.summoned = None;
    if works.room(delve.room).1.dwellers.as_ref().is_some_and(|dwellers| !dwellers.at_peace) {
        return steps.next(meet(&mut delving, None, false));
    }
    if let Some(check) = wandering.filter(|_| ends_a_turn) {
        delve.noise = 0;
        steps.next(table.passes(Purpose::Encounter, None, check).then_some(Step::Wander));
    }
}

pub fn draw_wanderers(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    if delving.journey.below.is_none() {
        return;
    }
    take_step!(steps, Step::Wander);
    let group = delving.read(|below| {
        let habitat =
            below.setting.habitat(&below.delve.site).filter(|_| below.company.able_party().next().is_some())?;
        let masters = habitat.masters.filter(|_| {
            below.works.rooms().any(|(.., state)| state.dwellers.as_ref().is_some_and(|dwellers| dwellers.masters))
        });
        crate::worldgen::Habitat { masters, ..habitat }
            .group(below.here().0.level, &mut |sides| table.amount(Purpose::Secret, DiceExpr::new(1, sides)))
    });
    steps.next(group.flatten().and_then(|group| meet(&mut delving, Some(group), false)));
}

/// Leaves the step for the systems after it.
pub fn note_the_ending(steps: Res<Steps>, mut journey: Single<&mut Journey>) {
    if let (Some(&Step::EndFight(ending)), Some(delve)) = (steps.top(), &mut journey.below) {
        if let Some(meeting) = &mut delve.meeting {
            meeting.ending = Some(ending);
        }
        delve.noise = delve.noise.saturating_add(1);
    }
}

/// To friends if there are any next door, who are then fetched; otherwise to an empty room, or right away.
fn run_off(
    runaways: Dwellers,
    from: RoomNumber,
    behind: Option<RoomNumber>,
    works: &mut Works,
    content: &Content,
) -> Option<Event> {
    let speaks = |dwellers: &Dwellers| content.creatures[&dwellers.creature].speaks();
    let are_friends = |others: &Dwellers| !others.masters && speaks(&runaways) && speaks(others);
    let ways = works
        .known_doors(from)
        .filter(|&(to, _, door)| Some(to) != behind && door.wedge != Some(Wedge::Shut) && works.is_passable(from, to));
    let (to, ..) = ways
        .filter(|&(to, ..)| works.room(to).1.dwellers.as_ref().is_none_or(are_friends))
        .max_by_key(|&(to, ..)| works.room(to).1.dwellers.is_some())?;
    let heading = works.room(from).0.heading_to(works.room(to).0);
    let for_help = works.room(to).1.dwellers.is_some();
    match &mut works.state(to).dwellers {
        Some(friends) if friends.creature == runaways.creature => {
            friends.count = friends.count.saturating_add(runaways.count).min(26);
            friends.beaten = friends.beaten.saturating_add(runaways.count).min(friends.count);
        }
        Some(_) => {}
        empty => {
            *empty = Some(Dwellers { alerted: true, at_peace: false, met: false, beaten: runaways.count, ..runaways })
        }
    }
    works.summoned = for_help.then_some(to);
    Some(Event::RanOff { heading, for_help })
}

/// Leaves the step for `part`.
pub fn settle_the_meeting(
    mut steps: ResMut<Steps>,
    mut table: Table,
    encounter: Option<Res<Encounter>>,
    mut delving: Delving,
) {
    let Some(encounter) = encounter.filter(|_| steps.top() == Some(&Step::Part)) else { return };
    let content = delving.setting.content.clone();
    let Some((left, any_slain, way_out)) = delving.read(|below| {
        let foes = below.company.side(Side::Foes);
        (foes.clone().filter(|foe| foe.is_able()).count() as u8, foes.clone().any(|foe| !foe.is_up()), below.way_out())
    }) else {
        return;
    };
    let Some((Some(meeting), delve, works)) =
        delving.parts().map(|(delve, works, _)| (delve.meeting.take(), delve, works))
    else {
        return;
    };
    let (here, state) = (delve.room, works.state(delve.room));
    state.slain = any_slain.then(|| encounter.creature.clone()).or(state.slain.take());
    let ran = matches!(
        encounter.tried.last(),
        Some(Approach::Evade | Approach::Hide | Approach::DropFood | Approach::DropCoin)
    );
    let falls_back = meeting
        .ending
        .map_or(ran || encounter.mood.is_none_or(|mood| mood == Mood::Attacking), |ending| ending == Ending::Fled);
    let group = state.dwellers.take_if(|_| meeting.resident).map(|dwellers| Dwellers {
        count: left.max(1),
        beaten: dwellers.beaten.min(left),
        ..dwellers
    });
    match (meeting.ending, group) {
        // The undead run only when they are turned, and then they stay away.
        (Some(Ending::Routed), Some(runaways))
            if !runaways.masters && content.creatures[&runaways.creature].nature != Nature::Undead =>
        {
            if let Some(event) = run_off(runaways, here, delve.came_from, works, &content) {
                table.tell(event);
            }
        }
        (Some(ending), _) if ending.is_won() => {}
        (_, Some(dwellers)) => {
            state.dwellers = Some(Dwellers { at_peace: !falls_back, alerted: encounter.mood.is_some(), ..dwellers })
        }
        _ => {}
    }
    if falls_back && (meeting.resident || encounter.mood.is_some()) {
        let back = delve
            .came_from
            .filter(|&room| works.is_passable(here, room) && works.room(room).1.seen > Seen::No)
            .or(way_out.get(1).copied());
        steps.pop();
        steps.next([Step::Part, back.map_or(Step::Work(Work::Exit), Step::Reach)]);
    }
}
