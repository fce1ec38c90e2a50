//! In a settlement, the bot replaces the dead, deals with quests, sells, heals and buys.

use super::{
    Bot, first_allowed,
    healing::heals,
    loot::{packed, wearer},
};
use crate::{
    content::{Effect, Form, Gold, Id, Spell},
    game::{Command, ItemAction, Service, Task, View, Wares},
};

const DAYS_OF_FOOD: u16 = 14;
/// The bot buys inessential things only when it has at least this much gold.
const GOLD_FOR_EXTRAS: Gold = Gold(150);
const GOLD_FOR_LUXURIES: Gold = Gold(600);
const GOLD_FOR_RETAINERS: Gold = Gold(300);
const MOST_FED_BY_MARKETS: usize = 6;
const MOST_MULES: u32 = 6;

fn sales<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    packed(view).filter_map(|(_, carried)| match view.known_item(carried.id) {
        None => (view.supplies.gold >= GOLD_FOR_LUXURIES).then_some(Command::Item(carried.id, ItemAction::Identify)),
        Some(item) => {
            let is_kept = matches!(item.form, Form::Tool | Form::WritingKit | Form::Weapon { silver: true, .. })
                || item.power.as_ref().is_some_and(heals)
                || wearer(item, view).is_some();
            (!is_kept).then_some(Command::Item(carried.id, ItemAction::Sell))
        }
    })
}

/// Returns commands that buy cures for the dead, the poisoned and those turned to stone.
fn prayers<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    view.actors.party().filter(|member| member.health.is_gone() || member.conditions.helpless().is_some()).flat_map(
        |patient| {
            let cures = view.content().spells.iter().filter(|(_, spell)| match spell.power.effects.first() {
                Some(Effect::Raise) => patient.health.is_gone(),
                Some(&Effect::Cure(condition)) => patient.has_condition(condition),
                _ => false,
            });
            cures.map(|(spell, _)| Command::Service(Service::Pray(spell.clone(), patient.id)))
        },
    )
}

fn stores(view: &View) -> impl Iterator<Item = Command> + use<> {
    let has = view.supplies;
    let days = view.days_of_food();
    let food = [DAYS_OF_FOOD, DAYS_OF_FOOD / 2, DAYS_OF_FOOD / 4]
        .into_iter()
        .filter(move |&wanted| days + 2 < wanted.into())
        .map(|days| Command::Service(Service::Restock(days)));
    let wares = [(has.torches < 24, Wares::Torches), (has.arrows < 20, Wares::Arrows), (has.dressings < 4, Wares::Kit)];
    food.chain(wares.into_iter().filter(|ware| ware.0).map(|ware| Command::Buy(ware.1)))
}

fn armour<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    let sold = view.content().items.iter().filter(|(_, item)| {
        item.sold
            && match item.form {
                Form::Shield | Form::Helmet => true,
                Form::Armour(..) => view.supplies.gold >= GOLD_FOR_EXTRAS,
                _ => false,
            }
    });
    let is_carried = |kind| packed(view).any(|(_, carried)| view.known_kind(carried.id) == Some(kind));
    sold.filter(move |&(kind, item)| wearer(item, view).is_some() && !is_carried(kind))
        .map(|(kind, _)| Command::Buy(Wares::Item(kind.clone())))
}

/// The bot prepares only spells that harm or heal.
fn preparations<'v>(view: &'v View) -> impl Iterator<Item = Command> + 'v {
    let is_useful = |spell: &Id<Spell>| {
        let power = &view.content().spells[spell].power;
        heals(power) || power.aim.is_hostile() && power.only.len() != 1
    };
    view.actors.able_party().filter_map(|caster| Some((caster, caster.sheet?))).flat_map(move |(caster, sheet)| {
        let idle = sheet
            .slots
            .iter()
            .enumerate()
            .filter(move |(_, slot)| !is_useful(slot.next.as_ref().unwrap_or(&slot.spell)));
        idle.filter_map(move |(place, _)| {
            Some(Command::Prepare(
                caster.id,
                place + 1,
                view.choices_for_slot(caster.id, place).into_iter().find(|spell| is_useful(spell))?.clone(),
            ))
        })
    })
}

impl Bot {
    pub(super) fn shop(&mut self, view: &View) -> Option<Command> {
        if self.has_shopped || !view.is_in_town() {
            return None;
        }
        let gold = view.supplies.gold;
        let is_free = self.itinerary.is_empty();
        let ransoms = view.actors.seats().filter(|seat| seat.health.is_gone()).map(|seat| Command::Ransom(seat.id));
        let quests = view.quests_on_offer().filter(|_| is_free).map(|(number, _)| Command::Accept(number));
        let services = [
            (view.pace().laden && view.supplies.mules < MOST_MULES && gold >= GOLD_FOR_EXTRAS, Service::Mule),
            (gold >= GOLD_FOR_LUXURIES, Service::Mounts),
            (self.has_been_lost && gold >= GOLD_FOR_EXTRAS, Service::Guide),
        ];
        let services = services.into_iter().filter(|service| service.0).map(|service| Command::Service(service.1));
        // A party that cannot live off the land keeps to the number that markets can feed.
        let can_feed_more = self.may(Task::Forage) || view.actors.living_party().count() < MOST_FED_BY_MARKETS;
        let is_hiring = is_free && can_feed_more && gold >= GOLD_FOR_RETAINERS;
        let hires = is_hiring.then(|| view.services()).into_iter().flatten();
        let hires = hires.filter(|service| matches!(service, Command::Service(Service::Hire(_))));
        let business = sales(view)
            .chain(prayers(view))
            .chain(ransoms)
            .chain(view.successions())
            .chain(quests)
            .chain(stores(view))
            .chain(hires)
            .chain(armour(view))
            .chain(services)
            .chain(preparations(view));
        let next = first_allowed(view, business);
        (self.has_shopped, self.has_loot_to_sort) = (next.is_none(), next.is_some());
        next
    }
}
