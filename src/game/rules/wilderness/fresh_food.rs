//! Fresh food heals those who eat it, once between one sleep and the next.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::game::{
    model::{Career, CombatStep, Conditions, Fatigue, Health, Steps},
    rules::common::roster::{self, ActorLookup, Actors},
};

pub const HEALED_A_LEVEL_BY_FRESH_FOOD: u32 = 2;

#[derive(SystemParam)]
pub struct FreshMeal<'w, 's> {
    members: Actors<'w, 's, (&'static Health, &'static Conditions, &'static Career)>,
    fatigue: ResMut<'w, Fatigue>,
    steps: ResMut<'w, Steps>,
}

impl FreshMeal<'_, '_> {
    pub fn eat(&mut self) {
        if std::mem::replace(&mut self.fatigue.has_fresh_food, true) {
            return;
        }
        let members = self.members.in_order_mut().into_iter();
        let hurt =
            members.filter(|(_, (health, conditions, _))| health.is_hurt() && roster::is_able(health, conditions));
        self.steps.push_all_next(
            hurt.map(|(id, (.., career))| CombatStep::Heal(id, HEALED_A_LEVEL_BY_FRESH_FOOD * u32::from(career.level))),
        );
    }
}
