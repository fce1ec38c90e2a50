//! Going in, moving from room to room, the light that it takes, and coming out.

use bevy::ecs::prelude::*;

use super::{Delve, Hidden, Seen, Wedge, Work, Works, below::Delving};
use crate::{
    content::{ClassSkill, DoorKind},
    dice::{Check, DiceExpr, InSix},
    game::{
        Clock, Event, Purpose,
        character::{Blow, Feat, Merit},
        encounter::lair_strength,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Lore, Overlay},
    },
};

const ROOMS_TO_A_FEAT: usize = 5;
/// For the party's leader, with no rope.
pub const BARE_CLIMB: InSix = InSix(3);

pub fn go_in(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (clock, chart, overlay): (Res<Clock>, Res<Chart>, Res<Overlay>),
    mut delving: Delving,
) {
    take_step!(steps, Step::Work(Work::Enter));
    let (setting, at) = (delving.setting.clone(), delving.journey.at);
    let Some((site, dungeon)) = chart.way_down(at, &setting).and_then(|site| Some((site, site.dungeon.as_ref()?)))
    else {
        return;
    };
    let reference = site.reference(at);
    let Some(habitat) = setting.habitat(&reference) else { return };
    let is_new = !delving.underworld.dungeons.contains_key(&reference);
    let works = delving.underworld.dungeons.entry(reference.clone()).or_insert_with(|| {
        let masters = site.lair.clone().filter(|_| chart.lore(at, site) != Some(Lore::Cleared));
        let masters =
            masters.map(|creature| (creature.clone(), lair_strength(&setting, &overlay, &reference, &creature)));
        Works::open(dungeon, habitat, masters, clock.day())
    });
    works.age(clock.day(), habitat, setting.dice_of(at, clock.day()));
    let Some(room) = works.plan.entrance() else { return };
    table.tell(Event::WentBelow {
        clock: *clock,
        place: setting.region.site_called(at, site, &setting.content),
        about: works.plan.about.clone().filter(|_| is_new),
    });
    delving.journey.below = Some(Delve {
        site: reference,
        room,
        came_from: None,
        turns: 0,
        feet: 0,
        flame: 0,
        doused: false,
        noise: 0,
        meeting: None,
    });
    steps.push(Step::Reach(room));
}

/// Going back the way it came, the party does not cross the room.
pub fn cross_the_room(mut steps: ResMut<Steps>, mut table: Table, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Go(to)));
    let Some(mut next) = delving.read(|below| {
        let ((room, state), content) = (below.here(), below.content());
        let is_underfoot =
            state.trap == Hidden::Yes && room.trap.as_ref().is_some_and(|trap| !content.traps[trap].on_treasure);
        let mut next: Vec<_> =
            (is_underfoot && below.delve.came_from != Some(to) && table.secretly(content.rules.dungeons.springs))
                .then_some(Step::Spring)
                .into_iter()
                .collect();
        let climber = below
            .company
            .in_file()
            .into_iter()
            .find(|actor| actor.is_able())
            .filter(|_| room.doors.get(&to) == Some(&DoorKind::Shaft) && !below.has_a_rope());
        if let Some(climber) = climber
            && !table.passes(
                Purpose::Climbing,
                Some(climber.name),
                Check::in_six(BARE_CLIMB.adjusted((climber.prowess.dexterity.0 > 0).into())),
            )
            && !table.rescue(ClassSkill::Climb, &below.company.class_trial(ClassSkill::Climb, content))
        {
            let damage = table.amount(Purpose::Damage, DiceExpr::D6);
            table.tell(Event::Slipped { who: climber.name.clone(), damage });
            next.push(Step::Threaten(Blow::plain(climber.id, damage)));
        }
        next
    }) else {
        return;
    };
    let (Some((_, feet)), Some((delve, works, supplies))) = (delving.read(|below| below.walk(1)), delving.parts())
    else {
        return;
    };
    delve.feet = feet;
    if works.door_mut(delve.room, to).wedge.take_if(|wedge| *wedge == Wedge::Shut).is_some() {
        supplies.spikes = supplies.spikes.saturating_add(1);
    }
    next.push(Step::Reach(to));
    steps.next(next);
}

/// A room is described when it is first seen by any light, which may be long after it is first entered.
pub fn reach_a_room(
    mut steps: ResMut<Steps>,
    mut table: Table,
    clock: Res<Clock>,
    mut standing: ResMut<Standing>,
    mut delving: Delving,
) {
    take_step!(steps, Step::Reach(number));
    let (lit, content) = (delving.read(|below| below.is_lit()) == Some(true), delving.setting.content.clone());
    let Some((delve, works, _)) = delving.parts() else { return };
    let (plan, before) = (works.plan.clone(), works.room(number).1.seen);
    let (room, from) = (&plan.rooms[&number], std::mem::replace(&mut delve.room, number));
    let way = room.doors.get(&from).map(|&kind| (plan.rooms[&from].heading_to(room), kind));
    delve.came_from = if from == number { delve.came_from } else { Some(from) };
    let state = works.state(number);
    state.seen = before.max(if lit { Seen::Yes } else { Seen::InTheDark });
    table.tell(Event::Reached {
        clock: *clock,
        way,
        number,
        name: (state.seen == Seen::Yes).then(|| room.name.clone()),
        is_new: state.seen > before,
    });
    if lit && before < Seen::Yes {
        let sign = room
            .trap
            .iter()
            .filter(|_| state.trap == Hidden::Yes)
            .map(|trap| &content.traps[trap].signs)
            .map(|signs| signs[usize::from(number.0) % signs.len()].clone());
        let coffer = room.hoard.as_ref().filter(|_| state.hoard == Hidden::Found).map(|hoard| hoard.coffer().into());
        table.tell(Event::Beheld {
            text: [room.text.clone()].into_iter().filter(|text| !text.is_empty()).chain(sign).collect(),
            coffer,
            exit: room.exit && way.is_some(),
        });
    }
    if before == Seen::No {
        standing.order = None;
        let explored =
            works.rooms().filter(|(_, other, state)| other.level == room.level && state.seen > Seen::No).count();
        steps.next(explored.is_multiple_of(ROOMS_TO_A_FEAT).then_some(Step::Earn(Merit::Feat(Feat::Rooms))));
    }
}

pub fn come_out(mut steps: ResMut<Steps>, mut table: Table, clock: Res<Clock>, mut delving: Delving) {
    take_step!(steps, Step::Work(Work::Exit));
    if let Some((_, works, _)) = delving.parts() {
        works.last_day = clock.day();
    }
    if delving.journey.below.take().is_some() && delving.actors.company().living_party().next().is_some() {
        table.tell(Event::CameOut(*clock));
    }
}

/// A new torch or flask is lit as it is needed. Leaves the step for the system after it.
pub fn burn_the_light(steps: Res<Steps>, mut table: Table, mut standing: ResMut<Standing>, mut delving: Delving) {
    let burning = delving
        .read(|below| below.light_bearer().map(|_| (below.burns_oil(), below.fuel())))
        .flatten()
        .filter(|_| steps.top() == Some(&Step::EndOfWork));
    let rules = &delving.setting.content.clone().rules.dungeons;
    let (Some((oil, fuel)), Some((delve, _, supplies))) = (burning, delving.parts()) else { return };
    if delve.flame == 0 {
        let (stock, turns) =
            if oil { (&mut supplies.oil, rules.lantern_turns) } else { (&mut supplies.torches, rules.torch_turns) };
        (*stock, delve.flame) = (*stock - 1, turns.get());
        table.tell(Event::Kindled { oil, left: *stock });
    }
    delve.flame -= 1;
    if fuel == 1 {
        standing.order = None;
        table.tell(Event::Benighted);
    }
}
