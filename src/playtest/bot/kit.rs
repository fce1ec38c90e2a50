//! Picking things up, and putting them in the hands that they suit.

use super::{Bot, first_allowed};
use crate::{
    content::{Form, Item},
    game::{Actor, Command, Handling, Place, Thing, View},
};

/// Against others that go in the same place. A hand is kept free for a shield or a torch.
fn merit(item: &Item) -> i32 {
    let plus = i32::from(item.plus);
    match item.form {
        _ if item.cursed || item.is_two_handed() => 0,
        Form::Weapon { damage, silver, .. } => {
            2 * damage.greatest() + 6 * plus + 8 * i32::from(item.magical) + i32::from(silver)
        }
        Form::Armour(class, _) => i32::from(class) + plus,
        _ => 1 + plus,
    }
}

/// The foremost who would be better for wearing it.
pub fn wearer<'v>(item: &Item, view: &'v View) -> Option<&'v Actor<'v>> {
    let (place, content) = (Place::of(item)?, view.content());
    let light_bearers = view.company.living_party().filter(|hero| !hero.has_shield()).count();
    view.company.in_file().into_iter().filter(|hero| !hero.dead).find(|hero| {
        let worn = hero.wearing(place).map(|worn| view.known_item(worn.id).map_or(i32::MAX, merit));
        let has_a_hand = place != Place::Shield
            || worn.is_some()
            || light_bearers > 2
                && hero
                    .wearing(Place::Hand)
                    .is_none_or(|weapon| view.known_item(weapon.id).is_some_and(|weapon| !weapon.is_two_handed()));
        has_a_hand
            && merit(item) > worn.unwrap_or(0)
            && hero.class(content).is_some_and(|class| class.ban_on(item).is_none())
    })
}

pub fn packed<'v>(view: &'v View) -> impl Iterator<Item = (&'v Actor<'v>, &'v Thing)> {
    view.company.living_party().flat_map(|bearer| {
        bearer.things().iter().filter(|thing| thing.place.is_none()).map(move |thing| (bearer, thing))
    })
}

impl Bot {
    pub(super) fn sort_the_loot(&mut self, view: &View) -> Option<Command> {
        if !self.has_loot_to_sort {
            return None;
        }
        let is_worth_its_weight = |thing: &&Thing| {
            view.known_item(thing.id)
                .is_none_or(|item| item.magical && !item.cursed || matches!(item.form, Form::Gem | Form::Jewellery))
        };
        let finds =
            view.ground().iter().filter(is_worth_its_weight).map(|thing| Command::Handle(thing.id, Handling::Take));
        let fittings = packed(view).filter_map(|(bearer, thing)| {
            let wearer = wearer(view.known_item(thing.id)?, view)?;
            Some(Command::Handle(
                thing.id,
                if wearer.id == bearer.id { Handling::Equip } else { Handling::Give(wearer.id) },
            ))
        });
        // Once each, since putting one thing on may take another off.
        let next = first_allowed(
            view,
            finds.chain(fittings).filter(|command| self.tried.iter().all(|earlier| earlier.1 != *command)),
        );
        self.has_loot_to_sort = next.is_some();
        self.attempt(view, next?, 1)
    }
}
