//! A shield can be splintered to stop a blow, a helmet can take a critical hit, and a magic shield can give a plus
//! to make a failed save good.
//!
//! Harm that a shield can stop is pushed as `OfferShield`: attacks, damage from spells, and falls. Other harm is pushed
//! as `Wound`. Stopping a blow also stops its poison, paralysis or drain.

use bevy::ecs::prelude::*;

use crate::{
    content::Form,
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{
            ActorId, Blow, CombatEvent, CombatRefusal, CombatStep, EquipSlot, Equipment, ItemInstance, ItemKnowledge,
            ItemState, MagicStep, Name, Policy, PolicyTopic, Prompt, Refusal, RollPurpose, Scenario, StandingOrders,
            Step, Steps, StoryStep,
        },
        rules::{
            common::{
                actor_queries::{CarrierData, Fighter, FighterData},
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::{ActorLookup, Actors, Roster},
            },
            items::{equipping, inventory::KnownItems},
            magic::effects,
        },
    },
};

/// A magic shield that takes a blow keeps its plus on this.
pub const KEEPS_ITS_PLUS: Check = Check::new(DiceExpr::D20, Goal::AtLeast(15));

fn could_take(blow: &Blow, topic: PolicyTopic, bearer: &Fighter) -> bool {
    match topic {
        PolicyTopic::Shields => bearer.wearing(EquipSlot::Shield).is_some() && bearer.is_able(),
        PolicyTopic::Helmets => blow.critical && bearer.wearing(EquipSlot::Head).is_some(),
        PolicyTopic::Pluses | PolicyTopic::Deeds => false,
    }
}

fn absorb(topic: PolicyTopic, bearer: ActorId) -> CombatStep {
    if topic == PolicyTopic::Helmets { CombatStep::SplitHelmet(bearer) } else { CombatStep::SplinterShield(bearer) }
}

/// A helmet goes before a shield, since it is good for nothing else.
pub fn offer_shield(
    In(blow): In<Blow>,
    fighters: Query<FighterData>,
    orders: Res<StandingOrders>,
    mut steps: ResMut<Steps>,
) {
    let Some(target) = fighters.iter().find(|fighter| fighter.id() == blow.target) else { return };
    let would_fell = i64::from(blow.damage) >= target.health.hit_points.now.into();
    let mut gear =
        [PolicyTopic::Helmets, PolicyTopic::Shields].into_iter().filter(|&topic| could_take(&blow, topic, &target));
    let answer = gear.find_map(|topic| match orders.policy(topic) {
        Policy::Ask => Some(Step::from(Prompt::Shield(blow.clone()))),
        Policy::Always => Some(absorb(topic, blow.target).into()),
        Policy::ToStayStanding => would_fell.then(|| absorb(topic, blow.target).into()),
        Policy::Never => None,
    });
    steps.push_next(answer.unwrap_or(CombatStep::Wound(blow).into()));
}

pub fn check_absorb(state: &GameState, blow: &Blow, topic: PolicyTopic) -> Result<Plan, Refusal> {
    let is_possible = state.fighters().get(blow.target).is_some_and(|bearer| could_take(blow, topic, bearer));
    require(is_possible, CombatRefusal::CannotAbsorb)?;
    Ok(Plan::answer(absorb(topic, blow.target)))
}

fn take_a_plus(equipment: &mut Equipment) {
    if let Some(id) = equipment.in_slot(EquipSlot::Shield).map(|shield| shield.id) {
        equipment.change(id, |shield| shield.state = ItemState::Plus(shield.plus() - 1));
    }
}

pub fn splinter_shield(
    In(bearer): In<ActorId>,
    mut bearers: Actors<(&Name, &mut Equipment)>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, mut equipment)) = bearers.by_id_mut(bearer) else { return };
    let Some((id, plus)) = equipment.in_slot(EquipSlot::Shield).map(|shield| (shield.id, shield.plus())) else {
        return;
    };
    if plus > 0 {
        let plus_lost = !dice.passes(RollPurpose::Shield, None, KEEPS_ITS_PLUS);
        if plus_lost {
            take_a_plus(&mut equipment);
        }
        return events.push(CombatEvent::ShieldHeld { who: name.clone(), plus_lost });
    }
    equipment.remove(id);
    equipment.shield_splintered = true;
    events.push(CombatEvent::Splintered { who: name.clone() });
}

pub fn split_helmet(In(wearer): In<ActorId>, mut wearers: Actors<(&Name, &mut Equipment)>, events: EventLog) {
    let Some((name, mut equipment)) = wearers.by_id_mut(wearer) else { return };
    let Some(id) = equipment.in_slot(EquipSlot::Head).map(|helmet| helmet.id) else { return };
    equipment.remove(id);
    events.push(CombatEvent::HelmetSplit { who: name.clone() });
}

pub fn offer_plus(
    In(who): In<ActorId>,
    fighters: Query<FighterData>,
    scenario: Res<Scenario>,
    orders: Res<StandingOrders>,
    mut steps: ResMut<Steps>,
) {
    let could_fell = |power| effects::could_fell(power, who, &Roster::of(&fighters), &scenario.content);
    let answer: Step = match orders.pluses {
        Policy::Ask => Prompt::Plus(who).into(),
        Policy::Always => CombatStep::SpendPlus(who).into(),
        Policy::ToStayStanding if steps.pending_power().is_none_or(could_fell) => CombatStep::SpendPlus(who).into(),
        Policy::ToStayStanding | Policy::Never => return,
    };
    steps.push_next(answer);
}

/// Whatever asked for the save has left its consequences next on the stack: a trap as `ApplyEffect` steps, which are
/// dropped, a power as `TakeEffect`, and a scene as `ConcludeScene`. The last two are told that the save was made.
fn make_the_save(steps: &mut Steps, who: ActorId) {
    while steps.0.pop_if(|step| matches!(step, Step::Story(StoryStep::ApplyEffect(..)))).is_some() {}
    for step in steps.0.iter_mut().rev() {
        match step {
            Step::Magic(MagicStep::TakeEffect(power)) => return power.saved.push(who),
            Step::Story(StoryStep::ConcludeScene { went_well, .. }) => return *went_well = true,
            _ => {}
        }
    }
}

pub fn spend_plus(
    In(who): In<ActorId>,
    carriers: Query<CarrierData>,
    mut equipment: Edits<Equipment>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    if let Some(bearer) =
        party.get(who).filter(|bearer| equipping::magic_shield(bearer, Some(bearer.equipment)).is_some())
    {
        equipment.change(bearer, take_a_plus);
        make_the_save(&mut steps, who);
        events.push(CombatEvent::PlusSpent { who: bearer.name.clone() });
    }
}

/// After the fight a spare comes from anyone's pack, but never one that is unknown or cursed.
pub fn ready_spare_shields(
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    knowledge: Res<ItemKnowledge>,
    mut equipment: Edits<Equipment>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let is_spare = |item: &&ItemInstance| {
        let data = item.data(&scenario.content);
        item.slot.is_none()
            && data.form == Form::Shield
            && !data.cursed
            && KnownItems::new(&scenario, &knowledge).knows(item)
    };
    let spares =
        party.iter().flat_map(|holder| holder.items().iter().filter(is_spare).map(move |spare| (holder, spare)));
    for (bearer, (holder, spare)) in party.able_party().filter(|member| member.equipment.shield_splintered).zip(spares)
    {
        equipment.remove(holder, spare.id);
        equipment.add(bearer, ItemInstance { slot: Some(EquipSlot::Shield), ..spare.clone() });
        equipment.change(bearer, |equipment| equipment.shield_splintered = false);
        events.push(CombatEvent::ShieldReadied { who: bearer.name.clone() });
    }
}
