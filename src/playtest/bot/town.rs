//! A visit to a settlement: heirs, quests, selling, mending and buying.

use super::{
    Bot,
    care::heals,
    first_allowed,
    kit::{packed, wearer},
};
use crate::{
    content::{Effect, Form, Gold, Id, Spell},
    game::{Command, Handling, Service, View, Wares},
};

const DAYS_OF_FOOD: u16 = 14;
/// It buys what it can do without only with this much in hand.
const COMFORT: Gold = Gold(150);
const WEALTH: Gold = Gold(600);
const MOST_MULES: u32 = 6;

fn sales<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    packed(view).filter_map(|(_, thing)| match view.known_item(thing.id) {
        None => (view.supplies.gold >= WEALTH).then_some(Command::Handle(thing.id, Handling::Identify)),
        Some(item) => {
            let is_kept = matches!(item.form, Form::Tool | Form::WritingKit | Form::Weapon { silver: true, .. })
                || item.power.as_ref().is_some_and(heals)
                || wearer(item, view).is_some();
            (!is_kept).then_some(Command::Handle(thing.id, Handling::Sell))
        }
    })
}

/// For the dead, the poisoned and those turned to stone.
fn prayers<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    view.company.party().filter(|hero| hero.dead || hero.helpless().is_some()).flat_map(|patient| {
        let cures = view.content().spells.iter().filter(|(_, spell)| match spell.power.effects.first() {
            Some(Effect::Raise) => patient.dead,
            Some(&Effect::Cure(condition)) => patient.is(condition),
            _ => false,
        });
        cures.map(|(spell, _)| Command::Service(Service::Pray(spell.clone(), patient.id)))
    })
}

fn stores(view: &View) -> impl Iterator<Item = Command> + use<> {
    let (has, days) = (view.supplies, view.days_of_food());
    let food = [DAYS_OF_FOOD, DAYS_OF_FOOD / 2, DAYS_OF_FOOD / 4]
        .into_iter()
        .filter(move |&wanted| days + 2 < wanted.into())
        .map(|days| Command::Service(Service::Restock(days)));
    let wares = [(has.torches < 12, Wares::Torches), (has.arrows < 20, Wares::Arrows), (has.dressings < 4, Wares::Kit)];
    food.chain(wares.into_iter().filter(|ware| ware.0).map(|ware| Command::Buy(ware.1)))
}

fn armour<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    let sold = view.content().items.iter().filter(|(_, item)| {
        item.sold
            && match item.form {
                Form::Shield | Form::Helmet => true,
                Form::Armour(..) => view.supplies.gold >= COMFORT,
                _ => false,
            }
    });
    let is_carried = |kind| packed(view).any(|(_, thing)| view.known_item(thing.id).is_some() && thing.kind == kind);
    sold.filter(move |&(kind, item)| wearer(item, view).is_some() && !is_carried(kind.clone()))
        .map(|(kind, _)| Command::Buy(Wares::Item(kind.clone())))
}

/// It keeps to spells that hurt or heal.
fn preparations<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    let is_useful = |spell: &Id<Spell>| {
        let power = &view.content().spells[spell].power;
        heals(power) || power.aim.is_hostile() && power.only.len() != 1
    };
    view.company.able_party().filter_map(|caster| Some((caster, caster.sheet?))).flat_map(move |(caster, sheet)| {
        let idle = sheet
            .slots
            .iter()
            .enumerate()
            .filter(move |(_, slot)| !is_useful(slot.next.as_ref().unwrap_or(&slot.spell)));
        idle.filter_map(move |(place, _)| {
            Some(Command::Prepare(
                caster.id,
                place + 1,
                view.choices_for_slot(caster, place).into_iter().find(|spell| is_useful(spell))?.clone(),
            ))
        })
    })
}

impl Bot {
    pub(super) fn shop(&mut self, view: &View) -> Option<Command> {
        if self.has_shopped || !view.is_in_town() {
            return None;
        }
        let (gold, is_free) = (view.supplies.gold, self.itinerary.is_empty());
        let ransoms = view.company.seats().filter(|seat| seat.dead).map(|seat| Command::Ransom(seat.id));
        let quests = view.quests_on_offer().filter(|_| is_free).map(|(number, _)| Command::Accept(number));
        let services = [
            (view.pace().laden && view.supplies.mules < MOST_MULES && gold >= COMFORT, Service::Mule),
            (gold >= WEALTH, Service::Mounts),
            (self.has_strayed && gold >= COMFORT, Service::Guide),
        ];
        let services = services.into_iter().filter(|service| service.0).map(|service| Command::Service(service.1));
        let business = sales(view)
            .chain(prayers(view))
            .chain(ransoms)
            .chain(view.successions())
            .chain(quests)
            .chain(stores(view))
            .chain(armour(view))
            .chain(services)
            .chain(preparations(view));
        let next = first_allowed(view, business);
        (self.has_shopped, self.has_loot_to_sort) = (next.is_none(), next.is_some());
        next
    }
}
