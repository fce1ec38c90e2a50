//! Putting things on, handing them over, leaving them and picking them up.

use bevy::ecs::prelude::*;

use super::{Caches, Errand, Handling, Measure, errand::Storeroom, identify, refit};
use crate::{
    content::{Coins, Gold},
    game::{
        Event, Goods, Setting,
        character::Supplies,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
};

/// To wear a thing is to try it.
pub fn wear(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(
        steps,
        Step::Handle(Errand {
            thing: id,
            handling: handling @ (Handling::Equip | Handling::OffHand | Handling::Stow),
            ..
        })
    );
    let (company, content) = (storeroom.actors.company(), storeroom.setting.content.clone());
    let Some((bearer, thing)) = company.holding(id) else { return };
    let item = thing.item(&content).clone();
    table.tell(Event::Handled { who: bearer.name.clone(), thing: storeroom.appraiser().name(thing), handling });
    let Some(place) = handling.place_for(&item) else {
        return refit(bearer, &mut commands, move |gear| {
            if let Some(thing) = gear.get_mut(id) {
                thing.place = None;
            }
        });
    };
    identify(thing, &storeroom.setting, &mut storeroom.chart, &mut table);
    if item.cursed {
        table.tell(Event::Cursed { who: bearer.name.clone() });
    }
    refit(bearer, &mut commands, move |gear| gear.put_on(id, &item, place, &content));
}

pub fn hand_over(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(
        steps,
        Step::Handle(Errand { thing: id, handling: handling @ (Handling::Give(_) | Handling::Drop), .. })
    );
    let company = storeroom.actors.company();
    let Some((bearer, thing)) = company.holding(id) else { return };
    let taker = if let Handling::Give(to) = handling { company.get(to) } else { None };
    table.tell(Event::Handled {
        who: taker.unwrap_or(bearer).name.clone(),
        thing: storeroom.appraiser().name(thing),
        handling,
    });
    refit(bearer, &mut commands, move |gear| drop(gear.remove(id)));
    let thing = super::Thing { place: None, ..thing.clone() };
    match taker {
        Some(taker) => refit(taker, &mut commands, |gear| gear.add(thing)),
        None => storeroom.caches.leave(storeroom.journey.spot(), thing),
    }
}

pub fn pick_up(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Handle(Errand { thing, by, handling: Handling::Take }));
    let company = storeroom.actors.company();
    let most = storeroom.stores(&company).roomiest().map_or(Coins(0), |(_, most)| most);
    let (Some(taker), Some(thing)) = (company.get(by), storeroom.caches.lift(storeroom.journey.spot(), thing, most))
    else {
        return;
    };
    if let (Measure::Coins(coins), true) = (thing.measure, thing.kind == storeroom.setting.content.rules.finds.gold) {
        storeroom.supplies.gold += Gold(coins.0);
        storeroom.supplies.found += thing.found;
        return table.tell(Event::Gained(Goods::Gold(Gold(coins.0))));
    }
    table.tell(Event::Handled {
        who: taker.name.clone(),
        thing: storeroom.appraiser().name(&thing),
        handling: Handling::Take,
    });
    refit(taker, &mut commands, |gear| gear.add(thing));
}

pub fn leave_gold(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut caches: ResMut<Caches>,
    party: Single<(&Journey, &mut Supplies)>,
) {
    take_step!(steps, Step::LeaveGold(gold));
    let (journey, mut supplies) = party.into_inner();
    caches.leave_gold(journey.spot(), gold, &mut supplies, &setting.content);
    table.tell(Event::LeftLying(vec![gold.to_string()]));
}

pub fn name_a_thing(mut steps: ResMut<Steps>, mut table: Table, storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Name(id, name));
    let company = storeroom.actors.company();
    let Some((bearer, thing)) = company.holding(id) else { return };
    table.tell(Event::Named { who: bearer.name.clone(), thing: storeroom.appraiser().name(thing), name: name.clone() });
    refit(bearer, &mut commands, move |gear| {
        if let Some(thing) = gear.get_mut(id) {
            thing.name = Some(name);
        }
    });
}
