//! What one character carries, and which of it is worn or in hand.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Caches, Measure, Thing, ThingId, thing::heap};
use crate::{
    content::{Class, Content, Form, Id, Item},
    dice::Dice,
    game::Actor,
};

#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Equipment {
    pub things: Vec<Thing>,
    /// Its bearer takes up a spare when there is one.
    pub shield_splintered: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
pub enum Place {
    #[strum(to_string = "in hand")]
    Hand,
    /// A second weapon, used while no shield is.
    #[strum(to_string = "off hand")]
    OffHand,
    #[strum(to_string = "to shoot")]
    Missile,
    #[strum(to_string = "on the arm")]
    Shield,
    #[strum(to_string = "armour")]
    Body,
    #[strum(to_string = "on the head")]
    Head,
    #[strum(to_string = "worn")]
    Adornment,
}

impl Place {
    pub fn of(item: &Item) -> Option<Self> {
        Some(match item.form {
            Form::Weapon { range: None, .. } => Self::Hand,
            Form::Weapon { .. } => Self::Missile,
            Form::Shield => Self::Shield,
            Form::Armour(..) => Self::Body,
            Form::Helmet => Self::Head,
            Form::Ring | Form::Garment => Self::Adornment,
            _ => return None,
        })
    }

    fn room(self) -> usize {
        if self == Self::Adornment { 3 } else { 1 }
    }
}

impl Equipment {
    pub fn from_kit(kit: &[Id<Item>], class: &Class, content: &Content, caches: &mut Caches, dice: &mut Dice) -> Self {
        let mut equipment = Self::default();
        for kind in kit {
            let item = &content.items[kind];
            let places =
                [Place::of(item), Some(Place::OffHand).filter(|_| item.is_melee_weapon() && !item.is_two_handed())];
            let usable = item.looks.is_none() && class.ban_on(item).is_none();
            let place = places.into_iter().flatten().find(|&place| usable && equipment.is_free(item, place, content));
            equipment.add(Thing { place, ..caches.make(kind, Measure::of_new(item, dice)) });
        }
        equipment
    }

    pub fn at(&self, place: Place) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.place == Some(place))
    }

    pub fn worn(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| thing.place.is_some())
    }

    pub fn get_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.things.iter_mut().find(|thing| thing.id == id)
    }

    pub fn add(&mut self, thing: Thing) {
        heap(&mut self.things, thing);
    }

    pub fn remove(&mut self, id: ThingId) -> Option<Thing> {
        let thing = self.things.extract_if(.., |thing| thing.id == id).next()?;
        Some(Thing { place: None, ..thing })
    }

    pub fn is_free(&self, item: &Item, place: Place, content: &Content) -> bool {
        self.in_the_way(item, place, content).is_empty()
    }

    /// What must come off before an item can go in a place.
    pub fn in_the_way(&self, item: &Item, place: Place, content: &Content) -> Vec<&Thing> {
        let other_hand = |place| matches!(place, Some(Place::Shield | Place::OffHand));
        let clashing = self.worn().filter(|worn| {
            item.is_two_handed() && other_hand(worn.place)
                || other_hand(Some(place)) && worn.item(content).is_two_handed()
        });
        let mut there: Vec<_> = self.worn().filter(|worn| worn.place == Some(place)).collect();
        there.sort_by_key(|worn| worn.item(content).cursed);
        there.truncate((there.len() + 1).saturating_sub(place.room()));
        there.into_iter().chain(clashing).collect()
    }

    pub fn put_on(&mut self, id: ThingId, item: &Item, place: Place, content: &Content) {
        let displaced: Vec<_> = self.in_the_way(item, place, content).iter().map(|thing| thing.id).collect();
        for thing in self.things.iter_mut().filter(|thing| thing.id == id || displaced.contains(&thing.id)) {
            thing.place = Some(place).filter(|_| thing.id == id);
        }
        self.shield_splintered &= place != Place::Shield && !item.is_two_handed();
    }
}

/// Changes made in one system to one character's gear add up.
pub fn refit(actor: &Actor, commands: &mut Commands, change: impl FnOnce(&mut Equipment) + Send + Sync + 'static) {
    commands.entity(actor.entity).entry::<Equipment>().and_modify(|mut equipment| change(&mut equipment));
}
