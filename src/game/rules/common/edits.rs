//! Changes to a component that the same system also reads through a roster.

use std::marker::PhantomData;

use bevy::ecs::{component::Mutable, prelude::*, system::SystemParam};

use super::actor_queries::Actor;
use crate::{
    content::Condition,
    game::model::{Conditions, Equipment, ItemId, ItemInstance, Until},
};

/// Each change is applied when the system ends, so the system sees every actor as it was when it began.
#[derive(SystemParam)]
pub struct Edits<'w, 's, C: Component<Mutability = Mutable>> {
    commands: Commands<'w, 's>,
    component: PhantomData<C>,
}

impl<C: Component<Mutability = Mutable>> Edits<'_, '_, C> {
    pub fn change(&mut self, actor: &Actor, change: impl FnOnce(&mut C) + Send + 'static) {
        let entity = actor.entity;
        self.commands.queue(move |world: &mut World| {
            if let Some(mut component) = world.get_mut::<C>(entity) {
                change(&mut component);
            }
        });
    }
}

impl Edits<'_, '_, Conditions> {
    pub fn give(&mut self, actor: &Actor, condition: Condition, until: Until) {
        self.change(actor, move |conditions| conditions.give(condition, until));
    }

    pub fn cure(&mut self, actor: &Actor, condition: Condition) {
        if actor.has_condition(condition) {
            self.change(actor, move |conditions| conditions.cure(condition));
        }
    }

    pub fn clear(&mut self, actor: &Actor) {
        self.change(actor, |conditions| conditions.timed.clear());
    }
}

impl Edits<'_, '_, Equipment> {
    pub fn add(&mut self, actor: &Actor, item: ItemInstance) {
        self.change(actor, |equipment| equipment.add(item));
    }

    pub fn remove(&mut self, actor: &Actor, id: ItemId) {
        self.change(actor, move |equipment| equipment.remove(id));
    }
}
