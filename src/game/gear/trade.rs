//! Buying, selling, and paying to have a thing identified.

use std::fmt;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Errand, Handling, Measure, Place, Stores, Thing, errand::Storeroom, identify, refit};
use crate::{
    content::{Form, Gold, Id, Item},
    dice::{Dice, Stream},
    game::{
        Actor, Event, Goods,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const KIT_PRICE: Gold = Gold(25);
const KIT_USES: u32 = 10;
const QUIVER: u32 = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wares {
    Food,
    Kit,
    Arrows,
    Torches,
    Oil,
    Spikes,
    Item(Id<Item>),
}

impl Wares {
    pub const SUPPLIES: [Self; 6] = [Self::Food, Self::Kit, Self::Arrows, Self::Torches, Self::Oil, Self::Spikes];

    pub fn named(name: &str) -> Self {
        Self::SUPPLIES.into_iter().find(|wares| wares.to_string() == name).unwrap_or(Self::Item(name.into()))
    }
}

impl fmt::Display for Wares {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Food => "food",
            Self::Kit => "kit",
            Self::Arrows => "arrows",
            Self::Torches => "torches",
            Self::Oil => "oil",
            Self::Spikes => "spikes",
            Self::Item(kind) => kind.as_str(),
        })
    }
}

impl<'a> Stores<'a> {
    fn food_to_buy(&self) -> crate::content::Rations {
        self.content().rules.prices.food_a_head * self.company.living_party().count() as u32
    }

    pub fn price(&self, wares: &Wares) -> Gold {
        let content = self.content();
        let price = match wares {
            Wares::Food => content.rules.prices.ration * self.food_to_buy().0,
            Wares::Kit => KIT_PRICE,
            Wares::Arrows => content.rules.prices.quiver,
            Wares::Torches => content.rules.prices.torches,
            Wares::Oil => content.rules.prices.oil,
            Wares::Spikes => content.rules.prices.spikes,
            Wares::Item(kind) => content.items.get(kind).map_or(Gold(0), |item| item.price),
        };
        self.market.map_or(price, |market| market.charge(price))
    }

    /// The first who could put it straight on, and where; or else whoever has room.
    pub fn taker(&self, item: &Item) -> Option<(&'a Actor<'a>, Option<Place>)> {
        let (content, loads) = (self.content(), self.loads());
        let has_room =
            |actor: &&Actor| loads.iter().any(|load| load.bearer == actor.id && load.room(content) >= item.weight);
        let wears = |actor: &&Actor| {
            let free = |place| actor.sheet.is_some_and(|sheet| sheet.equipment.is_free(item, place, content));
            Place::of(item).is_some_and(free) && actor.class(content).is_some_and(|class| class.ban_on(item).is_none())
        };
        let wearer = self.company.party().filter(has_room).find(wears).map(|wearer| (wearer, Place::of(item)));
        wearer.or_else(|| Some((self.company.get(loads.last()?.bearer).filter(has_room)?, None)))
    }

    /// What a market pays.
    pub fn offer_for(&self, thing: &Thing) -> Gold {
        let (content, worth) = (self.content(), thing.worth(self.content()));
        if thing.issued {
            Gold(0)
        } else if thing.item(content).is_valuable() {
            worth
        } else {
            Gold((worth * content.rules.prices.resale_percent).0 / 100)
        }
    }

    pub fn fee(&self, thing: &Thing) -> Gold {
        let fees = &self.content().rules.prices.identifying;
        match thing.item(self.content()).form {
            Form::Potion => fees.potion,
            Form::Scroll(_) => fees.scroll,
            Form::Weapon { .. } | Form::Armour(..) | Form::Shield | Form::Helmet => fees.arms,
            Form::Ring | Form::Wand => fees.ring_or_wand,
            _ => fees.other,
        }
    }
}

pub fn buy(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Buy(wares));
    let (company, content) = (storeroom.actors.company(), storeroom.setting.content.clone());
    let stores = storeroom.stores(&company);
    let (price, food) = (stores.price(&wares), stores.food_to_buy());
    let taker = if let Wares::Item(kind) = &wares { stores.taker(&content.items[kind]) } else { None };
    let taker = taker.and_then(|(taker, place)| Some((company.get(taker.id)?, place)));
    storeroom.supplies.pay(price, &mut table);
    match (wares, taker) {
        (Wares::Food, _) => storeroom.supplies.gain(Goods::Food(food), &mut table),
        (Wares::Kit, _) => storeroom.supplies.gain(Goods::Dressings(KIT_USES), &mut table),
        (Wares::Arrows, _) => storeroom.supplies.gain(Goods::Arrows(QUIVER), &mut table),
        (Wares::Torches, _) => storeroom.supplies.gain(Goods::Torches(6), &mut table),
        (Wares::Oil, _) => storeroom.supplies.gain(Goods::Oil(1), &mut table),
        (Wares::Spikes, _) => storeroom.supplies.gain(Goods::Spikes(12), &mut table),
        (Wares::Item(kind), Some((taker, place))) => {
            let measure =
                Measure::of_new(&content.items[&kind], &mut Dice::new(storeroom.setting.seed, Stream::Generation(0)));
            let thing = storeroom.caches.make(&kind, measure);
            identify(&thing, &storeroom.setting, &mut storeroom.chart, &mut table);
            let handling = if place.is_some() { Handling::Equip } else { Handling::Take };
            table.tell(Event::Handled { who: taker.name.clone(), thing: storeroom.appraiser().name(&thing), handling });
            refit(taker, &mut commands, move |gear| {
                gear.shield_splintered &= place != Some(Place::Shield);
                gear.add(Thing { place, ..thing });
            });
        }
        (Wares::Item(_), None) => {}
    }
}

pub fn sell(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Handle(Errand { thing: id, handling: Handling::Sell, .. }));
    let company = storeroom.actors.company();
    let Some((bearer, thing)) = company.holding(id) else { return };
    let price = storeroom.stores(&company).offer_for(thing);
    table.tell(Event::Sold { thing: storeroom.appraiser().a(thing), price });
    storeroom.supplies.gold += price;
    refit(bearer, &mut commands, move |gear| drop(gear.remove(id)));
}

pub fn pay_the_sage(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom) {
    take_step!(steps, Step::Handle(Errand { thing, handling: Handling::Identify, .. }));
    let company = storeroom.actors.company();
    let Some((_, thing)) = company.holding(thing) else { return };
    let fee = storeroom.stores(&company).fee(thing);
    storeroom.supplies.pay(fee, &mut table);
    identify(thing, &storeroom.setting, &mut storeroom.chart, &mut table);
}
