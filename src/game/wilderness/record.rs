//! Step 4: time, miles, rest and food. It runs once a turn, after any interruption.

use bevy::ecs::prelude::*;

use super::{Action, Fatigue, Journey, Turn, journey::March, turn::Outcome};
use crate::{
    content::{Miles, Rations},
    game::{
        Clock, Event, Goods, Paper, Setting, Watch,
        character::{Actors, Blow, Hunger, Supplies, Until, lift_conditions},
        orders::{Order, Standing},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

pub fn spend_miles(mut steps: ResMut<Steps>, mut journey: Single<&mut Journey>) {
    let Some(turn) = steps.turn().filter(|turn| !matches!(turn.action, Action::Rest | Action::Linger(_))) else {
        return;
    };
    journey.miles_today += turn.miles;
    let paid = journey.paid_toward(turn.action) + turn.miles;
    journey.progress = (turn.outcome == Outcome::Unfinished).then_some((turn.action, paid));
}

/// Two turns of rest together are a night's sleep. The day's first heals and restores spells.
pub fn take_rest(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    mut fatigue: Single<&mut Fatigue>,
    mut commands: Commands,
) {
    let disturbed = std::mem::take(&mut fatigue.disturbed);
    let resting = steps.turn().is_some_and(|turn| turn.action == Action::Rest) && !disturbed;
    let slept = resting && fatigue.half_rested;
    fatigue.half_rested = resting && !slept;
    if !slept || fatigue.slept_today && !fatigue.exhausted {
        return;
    }
    let company = actors.company();
    fatigue.exhausted = false;
    if company.able_party().next().is_some() {
        table.tell(Event::Slept);
    }
    if std::mem::replace(&mut fatigue.slept_today, true) {
        return;
    }
    let mut spells_return = false;
    for (sleeper, sheet) in company.living_party().filter_map(|actor| Some((actor, actor.sheet?))) {
        if sleeper.is_hurt() && sheet.hunger.0 == 0 {
            steps.interrupt_turn(Step::Recover(sleeper.id));
        }
        if sheet.slots.iter().any(|slot| slot.spent || slot.next.is_some()) {
            commands.entity(sleeper.entity).insert(sheet.slots.rested());
            spells_return = true;
        }
    }
    if spells_return {
        table.tell(Event::Gained(Goods::Spells));
    }
}

/// Small jobs put the turns out of step with the day. A spare turn of rest is cut short to put them back.
pub fn rise_with_the_sun(mut steps: ResMut<Steps>, mut clock: ResMut<Clock>, fatigue: Single<&Fatigue>) {
    if fatigue.slept_today && !fatigue.half_rested && steps.turn().is_some_and(|turn| turn.action == Action::Rest) {
        *clock = clock.start_of_turn();
    }
}

/// Minutes that reach the end of a turn have that turn recorded like any other.
pub fn pass_minutes(mut steps: ResMut<Steps>, mut clock: ResMut<Clock>) {
    take_step!(steps, Step::Pass(minutes));
    let overrun = clock.overrun(minutes);
    *clock = if overrun.is_some() { clock.start_of_turn() } else { clock.after(minutes) };
    steps.next(overrun.map(|overrun| Step::Turn(Turn::new(Action::Linger(overrun)))));
}

pub fn advance_clock(mut table: Table, mut clock: ResMut<Clock>, actors: Actors, mut commands: Commands) {
    *clock = clock.after_a_turn();
    lift_conditions(&actors, |until| matches!(until, Until::Time(end) if end <= *clock), &mut table, &mut commands);
    if clock.watch() == Watch::Dawn {
        table.tell(Event::DayBegan(*clock));
    }
}

pub fn eat(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    if clock.watch() != Watch::Dawn {
        return;
    }
    let company = actors.company();
    let mut mouths: Vec<_> = company
        .party()
        .filter(|actor| actor.is_flesh())
        .filter_map(|actor| Some((actor, actor.sheet?.hunger.0)))
        .collect();
    mouths.sort_by_key(|&(actor, hunger)| (u8::MAX - hunger, !actor.is_hurt()));
    if (supplies.food.0 as usize) < mouths.len() {
        table.tell(Event::Hungry);
        standing.order.take_if(|order| matches!(order, Order::Travel(_)));
    }
    for (actor, hunger) in mouths {
        let hunger = if supplies.food.0 > 0 { 0 } else { hunger.saturating_add(1) };
        supplies.food -= Rations(1);
        commands.entity(actor.entity).insert(Hunger(hunger));
        if hunger > 0 && hunger >= setting.content.rules.wilderness.starving_from_day {
            table.tell(Event::Starving { who: actor.name.clone() });
            steps.interrupt_turn(Step::Wound(Blow::plain(actor.id, 1)));
        }
    }
    if company.living_party().next().is_some() {
        steps.interrupt_turn(Step::Tend);
    }
}

pub fn begin_day(
    mut table: Table,
    clock: Res<Clock>,
    paper: Option<Res<Paper>>,
    actors: Actors,
    party: Single<(&mut Journey, &mut Fatigue)>,
) {
    if clock.watch() != Watch::Dawn || paper.is_none() && actors.company().living_party().next().is_none() {
        return;
    }
    let (mut journey, mut fatigue) = party.into_inner();
    journey.miles_today = Miles(0);
    journey.march = if journey.march == March::Forced { March::Recovering } else { March::Ordinary };
    if journey.march == March::Recovering {
        table.tell(Event::RestDay);
    }
    journey.tracks.take_if(|tracks| tracks.day + 1 < clock.day());
    if !std::mem::take(&mut fatigue.slept_today) {
        fatigue.exhausted = true;
        table.tell(Event::Exhausted);
    }
}

pub fn end_turn(mut steps: ResMut<Steps>) {
    let action = steps.turn().map(|turn| turn.action);
    steps.finish_turn();
    if let Some(Action::Linger(overrun)) = action {
        steps.last(Step::Pass(overrun));
    }
}
