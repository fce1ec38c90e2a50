//! Which weapons can harm which foes, and taking up the weapon of a friend who is down.

use super::{battle::Battle, movement};
use crate::{
    content::{Attack, Condition, Content, Form, WeaponMaterial},
    game::{
        model::{ActorId, CombatRefusal, EquipSlot, ItemId, ItemStep, Refusal},
        rules::{
            common::{
                actor_queries::Fighter,
                game_state::GameState,
                plan::{Plan, require},
            },
            items::{equipping, inventory::Inventory},
        },
    },
};

/// Gives the weapons of an attack that can do the target any harm. With no shield, the off hand's counts too.
pub fn harmful<'w>(
    attacker: &'w Fighter,
    attack: &'w Attack,
    target: &Fighter,
    content: &Content,
) -> impl Iterator<Item = &'w Attack> + use<'w> {
    let needed = target.kind(content).map_or(WeaponMaterial::Ordinary, |kind| kind.harmed_by);
    let least = if attacker.has_condition(Condition::Empowered) { WeaponMaterial::Ordinary } else { needed };
    let off_hand = attacker
        .stats
        .off_hand
        .as_ref()
        .filter(|_| attack.range.is_none() && attacker.wearing(EquipSlot::Shield).is_none());
    [attack].into_iter().chain(off_hand).filter(move |weapon| weapon.make >= least)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Range {
    Melee,
    Missile,
}

impl Range {
    pub fn of(attack: &Attack) -> Self {
        if attack.range.is_some() { Self::Missile } else { Self::Melee }
    }
}

pub fn can_harm(attacker: &Fighter, target: &Fighter, range: Range, content: &Content) -> bool {
    let mut attacks = attacker.stats.attacks.iter().filter(|attack| Range::of(attack) == range);
    attacks.any(|attack| harmful(attacker, attack, target, content).next().is_some())
}

pub fn can_harm_at_all(attacker: &Fighter, target: &Fighter, content: &Content) -> bool {
    attacker.stats.attacks.iter().any(|attack| harmful(attacker, attack, target, content).next().is_some())
}

pub fn check_can_harm(attacker: &Fighter, target: &Fighter, range: Range, content: &Content) -> Result<(), Refusal> {
    match can_harm(attacker, target, range, content) {
        true => Ok(()),
        false if target.kind(content).is_some_and(|kind| kind.harmed_by == WeaponMaterial::Magic) => {
            Err(CombatRefusal::NeedsMagic.into())
        }
        false => Err(CombatRefusal::NeedsSilver.into()),
    }
}

/// Someone has a weapon that can harm some foe.
pub fn can_win(battle: &Battle) -> bool {
    battle
        .fighters
        .able_party()
        .any(|member| battle.enemies_of(member).any(|foe| can_harm_at_all(member, foe, battle.content)))
}

/// Taking up a weapon takes the move, and leaves the attack.
pub fn check_take_up(state: &GameState, id: ItemId, taker: ActorId) -> Result<Plan, Refusal> {
    let inventory = Inventory::of(state);
    let battle = Battle::of(state).ok_or(state.not_now())?;
    let (friend, weapon) = inventory.party.holding(id).ok_or(state.not_now())?;
    let data =
        inventory.known.data(weapon).filter(|data| matches!(data.form, Form::Weapon { .. })).ok_or(state.not_now())?;
    let mover = battle.fighters.target(taker)?;
    let fallen = battle.fighters.target(friend.id())?;
    require(!fallen.is_able() && fallen.state.position.is_some(), state.not_now())?;
    require(mover.state.casting.is_none(), CombatRefusal::Casting(mover.name.clone()))?;
    let slot = EquipSlot::of(data).ok_or(Refusal::Pointless)?;
    equipping::check_can_wear(&inventory, inventory.party.target(taker)?, data, slot)?;
    inventory.check_not_stuck(friend, weapon)?;
    let step = movement::step_beside(&battle, mover, fallen)?;
    // A move ends the prompt, and the round asks it again.
    let plan = if let Some(step) = step { Plan::answer(step) } else { Plan::default() };
    Ok(plan.then(ItemStep::Give(id, taker)).then(ItemStep::Equip(id, Some(slot))))
}
