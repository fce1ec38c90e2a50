//! In a fight a spell is declared before initiative, and is lost if its caster is hit first.

use bevy::ecs::prelude::*;

use super::{battle::Battle, missiles, movement};
use crate::{
    content::{Id, Power, Spell},
    game::{
        model::{
            ActorId, CombatRefusal, CombatState, CombatStep, Conditions, Health, MagicEvent, MagicRefusal, MagicStep,
            Mode, Name, Prompt, Refusal, Scenario, SpellChoice, Steps,
        },
        rules::{
            common::{
                actor_queries::{Caster, CasterData, Fighter},
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster,
                roster::{ActorLookup, Actors, Roster},
            },
            magic::{aiming, casting},
        },
    },
};

pub fn offer_spells(casters: Query<CasterData>, scenario: Res<Scenario>, mut steps: ResMut<Steps>) {
    let content = &scenario.content;
    let could_declare = |caster: &Caster| {
        caster.state.readiness.is_some()
            && casting::choices(caster, content)
                .iter()
                .any(|choice| content.spells[&choice.spell].power.works_in_combat())
    };
    if Roster::of(&casters).iter().any(could_declare) {
        steps.push_next(Prompt::DeclareSpells).then(CombatStep::OfferSpells);
    }
}

/// Any price is paid at once, and is lost with the spell.
pub fn check_declare(state: &GameState, choice: &SpellChoice) -> Result<Plan, Refusal> {
    let caster = casting::caster_of(state, choice, None)?;
    require(state.content.spells[&choice.spell].power.works_in_combat(), MagicRefusal::WrongTime(Mode::Combat))?;
    let price = choice.price.clone().map(|price| MagicStep::PayPrice(caster, price));
    Ok(Plan::decline().then_all(price).then(CombatStep::DeclareSpell(caster, choice.spell.clone())))
}

pub fn declare(
    In((caster, spell)): In<(ActorId, Id<Spell>)>,
    mut casters: Actors<(&Name, &Health, &Conditions, &mut CombatState)>,
    events: EventLog,
) {
    if let Some((name, health, conditions, mut state)) = casters.by_id_mut(caster)
        && roster::is_able(health, conditions)
    {
        state.casting = Some(spell.clone());
        events.push(MagicEvent::Declared { who: name.clone(), spell });
    }
}

/// The user of a power stands still, except to reach the target of a touch. Gives the move for that, if one is needed.
pub fn check_range(
    battle: &Battle,
    user: &Fighter,
    power: &Power,
    target: &Fighter,
) -> Result<Option<CombatStep>, Refusal> {
    if user.id() == target.id() {
        Ok(None)
    } else if power.range > 1 {
        missiles::check_line(battle, user, target, power.range).map(|()| None)
    } else {
        movement::step_beside(battle, user, target)
    }
}

pub fn check_power(
    battle: &Battle,
    user: &Fighter,
    power: &Power,
    target: &Fighter,
) -> Result<Option<CombatStep>, Refusal> {
    aiming::check_target(power, user, target, &battle.fighters)?;
    check_range(battle, user, power, target)
}

pub fn check_cast(battle: &Battle, caster: ActorId, spell: &Id<Spell>, target: ActorId) -> Result<Plan, Refusal> {
    let user = battle.fighters.target(caster)?;
    require(user.state.casting.as_ref() == Some(spell), CombatRefusal::NotDeclared)?;
    let step = check_power(battle, user, &battle.content.spells[spell].power, battle.fighters.target(target)?)?;
    Ok(Plan::decline().then_all(step).then(MagicStep::Cast { caster, spell: spell.clone(), target }))
}
