//! Rolling a treasure type, and sharing out what it gives.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Errand, Handling, Load, Measure, Place, errand::Storeroom, identify, refit};
use crate::{
    content::{Coins, Content, Gold, Id, Item, Lot, Treasure},
    dice::{Dice, Edge, Modifier, Stream},
    game::{
        Actor, Clock, Event, Goods, Setting,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::{HexNumber, Site},
};

/// Things found, and not yet numbered or picked up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Haul(pub Vec<(Id<Item>, Measure)>);

impl Haul {
    pub fn add(&mut self, kind: &Id<Item>, content: &Content, dice: &mut Dice) {
        self.0.push((kind.clone(), Measure::of_new(&content.items[kind], dice)));
    }

    fn add_coins(&mut self, kind: &Id<Item>, more: Coins) {
        match self.0.iter_mut().find(|(held, _)| held == kind) {
            Some((_, Measure::Coins(coins))) => *coins += more,
            _ if more.0 > 0 => self.0.push((kind.clone(), Measure::Coins(more))),
            _ => {}
        }
    }
}

pub fn roll_treasure(treasure: &Treasure, owners: usize, content: &Content, dice: &mut Dice, haul: &mut Haul) {
    let throws = if treasure.each { owners } else { owners.min(1) };
    for (percent, lots) in std::iter::repeat_n(&treasure.lots, throws).flatten() {
        if dice.die(100) > u32::from(*percent) {
            continue;
        }
        for lot in lots {
            let (Lot::Coins(how_many, _) | Lot::Drawn(how_many, _)) = lot;
            let count = dice.roll(*how_many, Modifier(0), Edge::NONE).total().max(0).cast_unsigned();
            match lot {
                Lot::Coins(_, coin) => haul.add_coins(coin, Coins(count)),
                Lot::Drawn(_, finds) => {
                    let fitting = content.items.iter().filter(|(_, item)| finds.includes(item));
                    let tickets: Vec<_> =
                        fitting.flat_map(|(id, item)| std::iter::repeat_n(id, item.frequency.into())).collect();
                    for _ in 0..count {
                        if let Some(kind) = dice.pick(&tickets) {
                            haul.add(kind, content, dice);
                        }
                    }
                }
            }
        }
    }
}

impl Setting {
    /// Treasure is fixed by the seed, the place and the time, and throws none of the dice of play.
    pub(in crate::game) fn treasure_dice(&self, at: HexNumber, clock: Clock) -> Dice {
        Dice::new(
            self.seed,
            Stream::Generation(at.as_seed().rotate_left(17) ^ u64::from(clock.day() * 24 + clock.hour())),
        )
    }

    /// What a region's author has put at a site.
    pub(in crate::game) fn stated_treasure(&self, at: HexNumber, site: &Site) -> Haul {
        let (content, mut haul, mut dice) = (&self.content, Haul::default(), self.treasure_dice(at, Clock::default()));
        for kind in &site.items {
            haul.add(kind, content, &mut dice);
        }
        if let Some(id) = &site.treasure {
            roll_treasure(&content.treasures[id], 1, content, &mut dice, &mut haul);
        }
        haul
    }
}

/// The party takes all that it has room for, but for heaps of coin that would slow it and are worth less than gold.
pub fn gather(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Gather(haul));
    let Haul(mut haul) = haul;
    let (company, content) = (storeroom.actors.company(), storeroom.setting.content.clone());
    let mut loads = storeroom.stores(&company).loads();
    let (mut taken, mut left) = (Vec::new(), Vec::new());
    haul.sort_by_key(|(kind, measure)| (matches!(measure, Measure::Coins(_)), content.items[kind].is_valuable()));
    for (kind, measure) in haul {
        if let (Measure::Coins(coins), true) = (measure, kind == content.rules.finds.gold) {
            storeroom.supplies.gain(Goods::Gold(Gold(coins.0)), &mut table);
            continue;
        }
        let mut thing = storeroom.caches.make(&kind, measure);
        if thing.item(&content).is_valuable() {
            thing.found = thing.worth(&content);
        }
        let (name, weight) = (storeroom.appraiser().a(&thing), thing.weight(&content));
        let small_change = matches!(measure, Measure::Coins(_)) && thing.worth(&content).0 < weight.0;
        let fits = |load: &&mut Load| {
            let after = Load { pack: load.pack + weight, ..**load };
            load.room(&content) >= weight && !(small_change && after.is_significant(&content))
        };
        match loads.iter_mut().filter(fits).min_by_key(|load| load.pack) {
            Some(load) => {
                load.pack += weight;
                if let Some(bearer) = company.get(load.bearer) {
                    let thing = thing.clone();
                    refit(bearer, &mut commands, |gear| gear.add(thing));
                }
                taken.push(name);
            }
            None => {
                storeroom.caches.leave(storeroom.journey.spot(), thing);
                left.push(name);
            }
        }
    }
    if !taken.is_empty() {
        table.tell(Event::Looted(taken));
    }
    if let Some(last) = left.last_mut() {
        last.push_str(", to keep its load light");
    }
    if !left.is_empty() {
        table.tell(Event::LeftLying(left));
    }
}

pub fn bestow(mut steps: ResMut<Steps>, mut table: Table, mut storeroom: Storeroom, mut commands: Commands) {
    take_step!(steps, Step::Bestow(kind));
    let (company, content) = (storeroom.actors.company(), storeroom.setting.content.clone());
    let item = &content.items[&kind];
    let may_use = |actor: &Actor| {
        actor.is_able()
            && !actor.prowess.bears_a_curse
            && actor.class(&content).is_some_and(|class| class.ban_on(item).is_none())
    };
    let Some(bearer) = company.in_file().into_iter().min_by_key(|actor| (!may_use(actor), actor.loyalty().is_some()))
    else {
        return;
    };
    let measure = Measure::of_new(item, &mut storeroom.setting.treasure_dice(storeroom.journey.at, Clock::default()));
    let thing = storeroom.caches.make(&kind, measure);
    table.tell(Event::Looted(vec![storeroom.appraiser().a(&thing)]));
    identify(&thing, &storeroom.setting, &mut storeroom.chart, &mut table);
    let (id, wielded) = (thing.id, Place::of(item).is_some() && may_use(bearer));
    steps.next(wielded.then_some(Step::Handle(Errand { thing: id, handling: Handling::Equip, by: bearer.id })));
    refit(bearer, &mut commands, |gear| gear.add(thing));
}
