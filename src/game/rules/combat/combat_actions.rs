//! What one fighter does with their part of a round.

use crate::content::Tactics;
use crate::game::model::Field;
use crate::game::model::StakeState;
use bevy::ecs::prelude::*;

use super::{
    attack,
    battle::{Battle, Battlefield},
    first_aid,
    first_aid::FirstAid,
    missiles, movement, stakes, turn_undead,
    weapons::Range,
};
use crate::{
    content::Condition,
    game::{
        model::{
            ActorId, CombatAction, CombatEvent, CombatRefusal, CombatState, CombatStep, Conditions, Readiness, Refusal,
            Steps, Strike, Until,
        },
        rules::common::{actor_queries::Fighter, dice_roller::DiceRoller, edits::Edits, event_log::EventLog},
    },
    region::HexNumber,
};

pub const CHARGE_HEXES: u32 = 3;

/// Gives the hex that the action takes the fighter to.
pub fn check(battle: &Battle, fighter: &Fighter, action: CombatAction) -> Result<HexNumber, Refusal> {
    let enemy = |id| battle.target_on(fighter.side().other(), id);
    let in_place = |verdict: Result<(), Refusal>| verdict.map(|()| fighter.at());
    match action {
        CombatAction::Pass => Ok(fighter.at()),
        _ if fighter.state.casting.is_some() => Err(CombatRefusal::Casting(fighter.name.clone()).into()),
        CombatAction::Step(to) => movement::check_step(battle, fighter, to),
        CombatAction::Close(foe) => movement::check_close(battle, fighter, enemy(foe)?),
        CombatAction::Attack(foe) => attack::check_melee(battle, fighter, enemy(foe)?),
        CombatAction::Shoot(foe) => in_place(missiles::check_shot(battle, fighter, foe)),
        CombatAction::Aim(foe) => in_place(missiles::check_aimed_shot(battle, fighter, foe)),
        CombatAction::TurnUndead => in_place(turn_undead::check(battle, fighter)),
        CombatAction::Seize => stakes::check_seize(battle, fighter),
        CombatAction::Aid(friend) => first_aid::check(battle, fighter, friend),
    }
}

/// Closing on a foe ends the move, and so does a step that ends beside an enemy, in water or at the top of a climb.
fn readiness_after_moving(battle: &Battle, mover: &Fighter, action: CombatAction, to: HexNumber) -> Option<Readiness> {
    let before = mover.state.readiness?;
    let is_halted = action != CombatAction::Step(to)
        || battle.is_engaged(mover, to)
        || movement::path(battle, mover, to).last_chunk().is_some_and(|&[from, to]| battle.field().halts(from, to));
    let taken = || movement::reach(battle, mover, before.steps).steps_to(to).unwrap_or(before.steps);
    Some(Readiness {
        steps: if is_halted { 0 } else { before.steps - taken() },
        moved: true,
        disengaged: before.disengaged || battle.is_engaged(mover, mover.at()),
    })
}

/// Gives all of the melee attacks, or one missile attack. Haste gives each twice.
fn strikes(attacker: &Fighter, range: Range, strike: Strike) -> Vec<CombatStep> {
    let attacks = attacker.stats.attacks.iter().enumerate().filter(|(_, attack)| Range::of(attack) == range);
    let made = attacks.take(if range == Range::Missile { 1 } else { usize::MAX });
    let once = made.map(|(attack, _)| CombatStep::Strike(Strike { attack, ..strike }));
    std::iter::repeat_n(once, 1 + usize::from(attacker.has_condition(Condition::Hasted))).flatten().collect()
}

pub fn act(
    In((who, action)): In<(ActorId, CombatAction)>,
    battlefield: Battlefield,
    (mut states, mut conditions): (Edits<CombatState>, Edits<Conditions>),
    mut aid: FirstAid,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let battle = battlefield.battle();
    let Some(doer) = battle.fighters.get(who) else { return };
    // A caster's step toward a touch has passed a check of its own.
    let to = if let CombatAction::Step(to) = action { to } else { check(&battle, doer, action).unwrap_or(doer.at()) };
    let mut readiness = None;
    conditions.cure(doer, Condition::Exposed);
    if to != doer.at() {
        events.push(CombatEvent::Shifted { who, to });
        if let Some(fallen) = battle.occupant(to) {
            let back = doer.at();
            events.push(CombatEvent::Shifted { who: fallen.id(), to: back });
            states.change(fallen, move |state| state.position = Some(back));
        }
    }
    match action {
        CombatAction::Step(_) | CombatAction::Close(_) => {
            readiness = readiness_after_moving(&battle, doer, action, to);
            let toward = if let CombatAction::Close(foe) = action { battle.fighters.get(foe) } else { None };
            events.push(CombatEvent::Stepped { who: doer.name.clone(), toward: toward.map(|foe| foe.name.clone()) });
        }
        CombatAction::Attack(target) | CombatAction::Shoot(target) | CombatAction::Aim(target) => {
            let aimed = action == CombatAction::Aim(target);
            if aimed {
                conditions.give(doer, Condition::Exposed, Until::Round(battle.fight.round + 1));
                events.push(CombatEvent::Aimed { who: doer.name.clone() });
            }
            let range = if action == CombatAction::Attack(target) { Range::Melee } else { Range::Missile };
            if battle.tactics_of(doer) == Tactics::Charge && Field::distance(doer.at(), to) >= CHARGE_HEXES {
                events.push(CombatEvent::Charged { who: doer.name.clone() });
                for condition in [Condition::Blessed(2), Condition::Empowered] {
                    conditions.give(doer, condition, Until::Round(battle.fight.round));
                }
            }
            let tumbling = attack::is_a_tumble(doer, to, battle.content);
            steps.push_all_next(strikes(doer, range, Strike { attacker: who, attack: 0, target, aimed, tumbling }));
        }
        CombatAction::TurnUndead => {
            steps.push_next(CombatStep::TurnUndead(who));
        }
        CombatAction::Aid(patient) => {
            if let Some(patient) = battle.fighters.get(patient) {
                aid.give(doer, patient, &mut dice);
            }
        }
        CombatAction::Seize => {
            steps.push_next(CombatStep::SettleStake(StakeState::Won));
        }
        CombatAction::Pass => states.change(doer, |state| state.casting = None),
    }
    states.change(doer, move |state| {
        state.position = Some(to);
        state.readiness = readiness;
    });
    let blows = movement::parting_blows(&battle, doer, to);
    if !blows.is_empty() {
        events.push(CombatEvent::Withdrew { who: doer.name.clone() });
        steps.push_all_next(blows.into_iter().map(CombatStep::Strike));
    }
}
