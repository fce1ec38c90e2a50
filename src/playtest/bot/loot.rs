//! The bot picks up items, and gives each to the character that it suits.

use super::{Bot, first_allowed};
use crate::{
    content::{Form, Item},
    game::{Command, EquipSlot, ItemAction, KnownActor, SeenItem, View},
};

/// Scores an item against others for the same slot. A two-handed weapon scores nothing, so that a hand stays free for a
/// shield or a torch.
fn equipment_score(item: &Item) -> i32 {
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

/// Returns the first character in marching order for whom the item is an improvement.
pub fn wearer<'v>(item: &Item, view: &'v View) -> Option<&'v KnownActor<'v>> {
    let place = EquipSlot::of(item)?;
    let content = view.content();
    let light_bearers = view.actors.living_party().filter(|member| !member.has_shield()).count();
    view.actors.in_marching_order().into_iter().filter(|member| !member.health.is_gone()).find(|member| {
        let worn = member.wearing(place).map(|worn| view.known_item(worn.id).map_or(i32::MAX, equipment_score));
        let has_a_hand = place != EquipSlot::Shield
            || worn.is_some()
            || light_bearers > 2
                && member
                    .wearing(EquipSlot::Hand)
                    .is_none_or(|weapon| view.known_item(weapon.id).is_some_and(|weapon| !weapon.is_two_handed()));
        has_a_hand
            && equipment_score(item) > worn.unwrap_or(0)
            && member.class(content).is_some_and(|class| class.ban_against(item).is_none())
    })
}

pub fn packed<'v>(view: &'v View) -> impl Iterator<Item = (&'v KnownActor<'v>, SeenItem)> {
    view.actors.living_party().flat_map(|bearer| {
        bearer.items().filter(|carried| carried.slot.is_none()).map(move |carried| (bearer, carried))
    })
}

impl Bot {
    pub(super) fn manage_loot(&mut self, view: &View) -> Option<Command> {
        if !self.has_loot_to_sort {
            return None;
        }
        let is_worth_its_weight = |carried: &SeenItem| {
            view.known_item(carried.id)
                .is_none_or(|item| item.magical && !item.cursed || matches!(item.form, Form::Gem | Form::Jewellery))
        };
        let finds =
            view.ground().filter(is_worth_its_weight).map(|carried| Command::Item(carried.id, ItemAction::Take));
        let fittings = packed(view).filter_map(|(bearer, carried)| {
            let wearer = wearer(view.known_item(carried.id)?, view)?;
            Some(Command::Item(
                carried.id,
                if wearer.id == bearer.id { ItemAction::Equip } else { ItemAction::Give(wearer.id) },
            ))
        });
        // Each command is tried only once, because equipping one item may unequip another and so cause a loop.
        let next = first_allowed(
            view,
            finds.chain(fittings).filter(|command| self.tried.iter().all(|earlier| earlier.1 != *command)),
        );
        self.has_loot_to_sort = next.is_some();
        self.attempt(view, next?, 1)
    }
}
