//! What a fighter does after a hit: a mighty deed if the deed die succeeded, or a deathblow if the foe fell.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{
    battle::{Battle, Battlefield},
    weapons,
    weapons::Range,
};
use crate::{
    content::{Condition, CreatureType, Prop, SaveKind},
    game::{
        model::{
            ActorId, Blow, CombatEvent, CombatRefusal, CombatState, CombatStep, Conditions, EquipSlot, Field,
            MightyDeed, Name, Policy, Prompt, Refusal, RollPurpose, Side, StandingOrders, Step, Steps, Strike, Tile,
            Until,
        },
        rules::common::{
            actor_queries::Fighter,
            dice_roller::DiceRoller,
            edits::Edits,
            event_log::EventLog,
            plan::{Plan, require},
            roster::{ActorLookup, Actors},
        },
    },
    region::HexNumber,
};

pub fn save_against(deed: MightyDeed) -> Option<SaveKind> {
    match deed {
        MightyDeed::Blind => Some(SaveKind::Breath),
        MightyDeed::Disarm | MightyDeed::Push => Some(SaveKind::Paralysis),
        MightyDeed::Rally | MightyDeed::Stunt | MightyDeed::CalledShot => None,
    }
}

fn hex_behind(fighter: &Fighter, target: &Fighter) -> HexNumber {
    Field::LAYOUT.number(Field::LAYOUT.axial(target.at()) * 2 - Field::LAYOUT.axial(fighter.at()))
}

pub fn has_a_drop_behind(battle: &Battle, fighter: &Fighter, target: &Fighter) -> bool {
    battle.field().has(Tile::Prop(Prop::Ledge), hex_behind(fighter, target))
}

/// Gives the deeds that the field and the foe allow, the best first.
pub fn possible_deeds(battle: &Battle, fighter: &Fighter, target: &Fighter) -> Vec<MightyDeed> {
    let is_at_hand = |prop| Field::LAYOUT.within(fighter.at(), 1).any(|at| battle.field().has(Tile::Prop(prop), at));
    let nature = target.kind(battle.content).map(|kind| kind.nature);
    let behind = hex_behind(fighter, target);
    let has_a_drop = has_a_drop_behind(battle, fighter, target);
    let is_a_leap = battle.field().is_above(fighter.at(), target.at());
    let is_allowed = |deed: &MightyDeed| match deed {
        MightyDeed::CalledShot => true,
        MightyDeed::Rally => {
            battle.fighters.retainers().any(|retainer| retainer.is_able() && retainer.has_condition(Condition::Fleeing))
        }
        _ if Field::distance(fighter.at(), target.at()) != 1 => false,
        MightyDeed::Blind => {
            is_at_hand(Prop::Sand) && nature != Some(CreatureType::Undead) && !target.has_condition(Condition::Blinded)
        }
        MightyDeed::Stunt => is_at_hand(Prop::Branch) || is_a_leap || battle.field().has(Tile::Cover, fighter.at()),
        MightyDeed::Disarm => nature == Some(CreatureType::People) && !target.has_condition(Condition::Disarmed),
        // The threat and its chosen servants keep their footing at an edge.
        MightyDeed::Push if has_a_drop => !target.has_condition(Condition::Unshakable),
        MightyDeed::Push => battle.field().is_open(behind) && battle.occupant(behind).is_none(),
    };
    let mut deeds: Vec<_> = MightyDeed::VARIANTS.iter().copied().filter(is_allowed).collect();
    deeds.sort_by_key(|&deed| !(has_a_drop && deed == MightyDeed::Push));
    deeds
}

/// Gives those whom a deathblow could go on to, the most hurt first.
fn next_victims(battle: &Battle, fighter: &Fighter) -> Vec<ActorId> {
    let is_beside = |foe: &&Fighter| foe.is_up() && foe.can_be_hurt() && Field::distance(foe.at(), fighter.at()) == 1;
    let beside = battle.fighters.side(Side::Foes).filter(is_beside);
    let mut victims: Vec<_> =
        beside.filter(|foe| weapons::can_harm(fighter, foe, Range::Melee, battle.content)).collect();
    victims.sort_by_key(|foe| (!foe.is_able(), foe.health.hit_points.now - foe.health.hit_points.most));
    victims.into_iter().map(|foe| foe.id()).collect()
}

/// Under a standing order the fighter chooses without asking.
pub fn after_hit(
    In((strike, mighty)): In<(Strike, bool)>,
    battlefield: Battlefield,
    orders: Res<StandingOrders>,
    mut steps: ResMut<Steps>,
) {
    let battle = battlefield.battle();
    let Some((fighter, target)) = battle.sides_of(strike).filter(|_| orders.deeds != Policy::Never) else { return };
    let asks = orders.deeds == Policy::Ask && orders.order.is_none();
    let is_melee = fighter.stats.attacks.get(strike.attack).is_some_and(|attack| attack.range.is_none())
        && fighter.wearing(EquipSlot::Hand).is_some();
    // A rally is the one deed that needs no foe.
    let rallies = mighty && !target.is_up() && possible_deeds(&battle, fighter, target).contains(&MightyDeed::Rally);
    let next: Option<Step> = match target.is_up() {
        true if !mighty => None,
        true if asks => Some(Prompt::MightyDeed(strike).into()),
        true => {
            possible_deeds(&battle, fighter, target).first().map(|&deed| CombatStep::MightyDeed(strike, deed).into())
        }
        false => next_victims(&battle, fighter).first().filter(|_| is_melee).map(|&target| match asks {
            true => Prompt::Deathblow(strike).into(),
            false => CombatStep::Deathblow(Strike { target, ..strike }).into(),
        }),
    };
    steps.push_all_next(rallies.then_some(CombatStep::MightyDeed(strike, MightyDeed::Rally))).then_all(next);
}

pub fn check_deathblow(battle: &Battle, strike: Strike, target: ActorId) -> Result<Plan, Refusal> {
    require(
        next_victims(battle, battle.fighters.target(strike.attacker)?).contains(&target),
        CombatRefusal::OutOfReach,
    )?;
    Ok(Plan::answer(CombatStep::Deathblow(Strike { target, ..strike })))
}

pub fn deal_deathblow(In(strike): In<Strike>, names: Actors<&Name>, mut steps: ResMut<Steps>, events: EventLog) {
    if let Some(who) = names.by_id(strike.attacker) {
        events.push(CombatEvent::Deathblow { who: who.clone() });
    }
    steps.push_next(CombatStep::Strike(strike));
}

pub fn check_mighty_deed(battle: &Battle, strike: Strike, deed: MightyDeed) -> Result<Plan, Refusal> {
    let (fighter, target) = battle.sides_of(strike).ok_or(Refusal::NoSuchTarget)?;
    require(possible_deeds(battle, fighter, target).contains(&deed), CombatRefusal::NoSuchDeed)?;
    Ok(Plan::answer(CombatStep::MightyDeed(strike, deed)))
}

pub fn do_mighty_deed(
    In((strike, deed)): In<(Strike, MightyDeed)>,
    battlefield: Battlefield,
    (mut conditions, mut states): (Edits<Conditions>, Edits<CombatState>),
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let battle = battlefield.battle();
    let Some((fighter, target)) = battle.sides_of(strike) else { return };
    let resisted = save_against(deed)
        .is_some_and(|kind| dice.passes(RollPurpose::Save(kind), Some(target.name), target.save(kind)));
    let over_the_edge = deed == MightyDeed::Push && has_a_drop_behind(&battle, fighter, target);
    events.push(CombatEvent::MightyDeed {
        who: fighter.name.clone(),
        whom: target.name.clone(),
        deed,
        resisted,
        over_the_edge,
    });
    let for_rounds = |more| Until::Round(battle.fight.round + more);
    match deed {
        _ if resisted => {}
        MightyDeed::Rally => {
            battle.fighters.retainers().for_each(|retainer| conditions.cure(retainer, Condition::Fleeing))
        }
        MightyDeed::Blind => conditions.give(target, Condition::Blinded, for_rounds(2)),
        MightyDeed::Disarm => conditions.give(target, Condition::Disarmed, Until::FightEnds),
        MightyDeed::CalledShot => conditions.give(target, Condition::Slowed, for_rounds(1)),
        MightyDeed::Stunt => {
            conditions.give(target, Condition::Entangled, for_rounds(1));
            conditions.give(target, Condition::Cursed(2), for_rounds(1));
        }
        MightyDeed::Push => {
            let behind = hex_behind(fighter, target);
            states.change(target, move |state| state.position = Some(behind));
            events.push(CombatEvent::Shifted { who: target.id(), to: behind });
            steps.push_all_next(over_the_edge.then(|| CombatStep::Wound(Blow::fatal(target.id(), target.health))));
        }
    }
}
