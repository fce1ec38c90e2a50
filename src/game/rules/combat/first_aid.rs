//! First aid stops a friend's bleeding, and restores no hit points.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{battle::Battle, movement};
use crate::{
    content::{Abilities, Content, Difficulty, Options},
    dice::Check,
    game::{
        model::{
            ActorId, CombatEvent, CombatRefusal, CombatStep, DungeonStep, Dying, Fatigue, Health, Life, Refusal,
            RollPurpose, Scenario, Steps,
        },
        rules::common::{
            actor_queries::{Actor, ActorData, Fighter},
            dice_roller::DiceRoller,
            edits::Edits,
            event_log::EventLog,
            plan::require,
            roster::Roster,
        },
    },
    region::HexNumber,
};

/// By default it needs no roll. Under one option it takes a hard wisdom check.
pub fn odds(helper: &Abilities, options: Options, fatigue: &Fatigue, content: &Content) -> Option<Check> {
    let check = || Check::d20(content.rules.modifier(helper.wisdom), Difficulty::Hard.class()).with(fatigue.edge());
    options.hard_first_aid.then(check)
}

/// Gives the hex that the aid would be given from.
pub fn check(battle: &Battle, helper: &Fighter, patient: ActorId) -> Result<HexNumber, Refusal> {
    let patient = battle.target_on(helper.side(), patient)?;
    require(patient.health.is_bleeding(), CombatRefusal::NotBleeding(patient.name.clone()))?;
    Ok(movement::moves(battle, helper).beside(patient.at()).ok_or(CombatRefusal::OutOfReach)?)
}

#[derive(SystemParam)]
pub struct FirstAid<'w, 's> {
    abilities: Query<'w, 's, &'static Abilities>,
    scenario: Res<'w, Scenario>,
    options: Res<'w, Options>,
    fatigue: Res<'w, Fatigue>,
    health: Edits<'w, 's, Health>,
    events: EventLog<'w>,
}

impl FirstAid<'_, '_> {
    /// Gives whether the bleeding stops.
    pub fn give(&mut self, helper: &Actor, patient: &Actor, dice: &mut DiceRoller) -> bool {
        let abilities = self.abilities.get(helper.entity).ok();
        let check =
            abilities.and_then(|abilities| odds(abilities, *self.options, &self.fatigue, &self.scenario.content));
        let stopped = check.is_none_or(|check| dice.passes(RollPurpose::FirstAid, Some(helper.name), check));
        if stopped {
            self.health.change(patient, |health| health.life = Life::Dying(Dying::Stable));
        }
        self.events.push(CombatEvent::Aided { who: helper.name.clone(), whom: patient.name.clone(), stopped });
        stopped
    }
}

/// Outside a fight, rounds go on until nobody is bleeding. In each, everyone who is able aids the worst hurt.
pub fn tend_the_dying(
    actors: Query<ActorData>,
    mut aid: FirstAid,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let party = Roster::of(&actors);
    if !party.anyone_living() {
        if party.party().any(|member| member.health.life == Life::Missing) {
            steps.push_next(DungeonStep::WaitForTheMissing);
        } else {
            events.push(CombatEvent::PartyLost);
        }
        return;
    }
    let mut bleeding: Vec<_> = party.party().filter(|member| member.health.is_bleeding()).collect();
    if bleeding.is_empty() {
        return;
    }
    bleeding.sort_by_key(|member| -member.health.hit_points.now);
    for helper in party.able_party() {
        bleeding.pop_if(|worst| aid.give(helper, worst, &mut dice));
    }
    steps.push_next(CombatStep::Bleed).then(CombatStep::TendTheDying);
}
