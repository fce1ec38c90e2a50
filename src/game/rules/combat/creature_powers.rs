//! A monster's breath, gaze or spell, which it may use in place of its action.

use super::{battle::Battle, combat_spells, tactics};
use crate::{
    content::Condition,
    game::{
        model::{MagicEvent, MagicStep, PowerSource},
        rules::common::{actor_queries::Fighter, dice_roller::DiceRoller, event_log::EventLog},
    },
};

/// Gives the step for a power that the foe has a use of, has a target for, and rolls to use.
pub fn choose(battle: &Battle, foe: &Fighter, dice: &mut DiceRoller, events: &EventLog) -> Option<(usize, MagicStep)> {
    let monster = foe.monster.filter(|_| !foe.has_condition(Condition::Fleeing))?;
    let uses = |index| monster.powers_used.iter().filter(|&&used| used == index).count();
    let mut left =
        foe.kind(battle.content)?.powers.iter().enumerate().filter(|&(index, known)| uses(index) < known.uses.into());
    left.find_map(|(index, known)| {
        let target = battle.fighters.get(tactics::best_target(battle, foe, &known.power)?)?;
        // A touch that would need a move is left for another round.
        let is_in_place = combat_spells::check_power(battle, foe, &known.power, target) == Ok(None);
        (is_in_place && dice.passes_secretly(known.chance)).then(|| {
            events.push(MagicEvent::CreaturePowerUsed {
                who: foe.name.clone(),
                whom: target.name.clone(),
                verb: known.verb.clone(),
            });
            (index, MagicStep::Release { user: foe.id(), source: PowerSource::Creature(index), target: target.id() })
        })
    })
}
