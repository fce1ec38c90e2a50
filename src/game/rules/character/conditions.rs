//! Conditions end when their time is up.

use bevy::ecs::system::SystemParam;

use crate::{
    content::Condition,
    game::{
        model::{CharacterEvent, CombatState, Conditions, Health, Name, Side, Until},
        rules::common::{
            event_log::EventLog,
            roster::{ActorLookup, Actors},
        },
    },
};

#[derive(SystemParam)]
pub struct ConditionTimers<'w, 's> {
    actors: Actors<'w, 's, (&'static Name, &'static Health, &'static CombatState, &'static mut Conditions)>,
    events: EventLog<'w>,
}

impl ConditionTimers<'_, '_> {
    pub fn any_is_over(&self, side: Option<Side>, is_over: impl Fn(Until) -> bool) -> bool {
        let mut on_the_side = self.actors.iter().filter(|(id, _)| side.is_none_or(|side| id.side() == side));
        on_the_side.any(|(_, (.., conditions))| conditions.timed.iter().any(|held| is_over(held.1)))
    }

    /// Ends the conditions whose time is up, and tells of those that matter.
    pub fn expire(&mut self, is_over: impl Fn(Until) -> bool) {
        if !self.any_is_over(None, &is_over) {
            return;
        }
        for (id, (name, health, state, mut conditions)) in self.actors.in_order_mut() {
            for (condition, _) in conditions.timed.extract_if(.., |held| is_over(held.1)) {
                let matters_on_the_trail =
                    id.side() == Side::Party && (condition.is_helpless() || condition.is_travel_only());
                if health.is_up()
                    && (state.position.is_some() || matters_on_the_trail)
                    && condition != Condition::Exposed
                {
                    self.events.push(CharacterEvent::ConditionEnded { who: vec![name.clone()], condition });
                }
            }
        }
    }
}
