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
pub fn wear(mut steps: ResMut<Steps>, mut table: Table, mut room: Storeroom, mut commands: Commands) {
    take_step!(
        steps,
        Step::Handle(Errand {
            thing: id,
            handling: handling @ (Handling::Equip | Handling::OffHand | Handling::Stow),
            ..
        })
    );
    let (company, content) = (room.actors.company(), room.setting.content.clone());
    let Some((bearer, thing)) = company.holding(id) else { return };
    let item = thing.item(&content).clone();
    table.tell(Event::Handled { who: bearer.name.clone(), thing: room.appraiser().name(thing), handling });
    let Some(place) = handling.place_for(&item) else {
        return refit(bearer, &mut commands, move |gear| {
            gear.get_mut(id).into_iter().for_each(|thing| thing.place = None)
        });
    };
    identify(thing, &room.setting, &mut room.chart, &mut table);
    if item.cursed {
        table.tell(Event::Cursed { who: bearer.name.clone() });
    }
    refit(bearer, &mut commands, move |gear| gear.put_on(id, &item, place, &content));
}

pub fn hand_over(mut steps: ResMut<Steps>, mut table: Table, mut room: Storeroom, mut commands: Commands) {
    take_step!(
        steps,
        Step::Handle(Errand { thing: id, handling: handling @ (Handling::Give(_) | Handling::Drop), .. })
    );
    let company = room.actors.company();
    let Some((bearer, thing)) = company.holding(id) else { return };
    let taker = if let Handling::Give(to) = handling { company.get(to) } else { None };
    table.tell(Event::Handled {
        who: taker.unwrap_or(bearer).name.clone(),
        thing: room.appraiser().name(thing),
        handling,
    });
    refit(bearer, &mut commands, move |gear| drop(gear.remove(id)));
    let thing = super::Thing { place: None, ..thing.clone() };
    match taker {
        Some(taker) => refit(taker, &mut commands, |gear| gear.add(thing)),
        None => room.caches.leave(room.party.0.spot(), thing),
    }
}

pub fn pick_up(mut steps: ResMut<Steps>, mut table: Table, mut room: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Handle(Errand { thing, by, handling: Handling::Take }));
    let company = room.actors.company();
    let most = room.stores(&company).roomiest().map_or(Coins(0), |(_, most)| most);
    let (Some(taker), Some(thing)) = (company.get(by), room.caches.lift(room.party.0.spot(), thing, most)) else {
        return;
    };
    if let (Measure::Coins(coins), true) = (thing.measure, thing.kind == room.setting.content.rules.finds.gold) {
        room.party.1.gold += Gold(coins.0);
        room.party.1.found += thing.found;
        return table.tell(Event::Gained(Goods::Gold(Gold(coins.0))));
    }
    table.tell(Event::Handled {
        who: taker.name.clone(),
        thing: room.appraiser().name(&thing),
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
