//! Drinking a potion, pointing a wand, reading out a scroll.

use crate::{content::Condition, game::character::Affect};
use bevy::ecs::prelude::*;

use super::{Equipment, Errand, Handling, Measure, errand::Storeroom, identify, refit};
use crate::{
    content::{Form, Uses},
    game::{
        Clock, Event, Setting, Watch,
        combat::Readiness,
        magic::Source,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

pub fn use_thing(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Handle(Errand { thing: id, by, handling: Handling::Use(target) }));
    let company = storeroom.actors.company();
    // A parting blow on the way to a friend can still prevent it.
    let Some(user) = company.get(by).filter(|user| user.is_able()) else { return };
    let (Some((bearer, thing)), Some(target)) = (company.holding(id), company.get(target.unwrap_or(by))) else {
        return;
    };
    let item = thing.item(&storeroom.setting.content);
    let only_tried = !storeroom.appraiser().knows(thing) && item.form != Form::Potion;
    let whom = Some(target.name.clone()).filter(|_| target.id != user.id);
    table.tell(Event::Used {
        who: user.name.clone(),
        whom,
        thing: storeroom.appraiser().name(thing),
        item: thing.kind.clone(),
        only_tried,
    });
    identify(thing, &storeroom.setting, &mut storeroom.chart, &mut table);
    commands.entity(user.entity).remove::<Readiness>().cure(Condition::Exposed);
    let left = match thing.measure {
        Measure::Charges(charges) if charges > 1 || item.uses == Uses::Daily => Some(Measure::Charges(charges - 1)),
        Measure::Whole if only_tried => Some(Measure::Whole),
        _ => None,
    };
    if left.is_none() && thing.measure != Measure::Whole {
        table.tell(Event::UsedUp(thing.kind.clone()));
    }
    refit(bearer, &mut commands, move |gear| match (gear.get_mut(id), left) {
        (Some(thing), Some(left)) => thing.measure = left,
        _ => drop(gear.remove(id)),
    });
    if !only_tried {
        steps.push(Step::Unleash { user: user.id, source: Source::Item(thing.kind.clone()), target: target.id });
    }
}

/// What works once a day works again from dawn.
pub fn recharge(setting: Res<Setting>, clock: Res<Clock>, mut outfits: Query<&mut Equipment>) {
    let spent =
        |thing: &super::Thing| thing.measure == Measure::Charges(0) && thing.item(&setting.content).uses == Uses::Daily;
    for mut gear in outfits.iter_mut().filter(|gear| clock.watch() == Watch::Dawn && gear.things.iter().any(spent)) {
        for thing in gear.things.iter_mut().filter(|thing| spent(thing)) {
            thing.measure = Measure::Charges(1);
        }
    }
}
