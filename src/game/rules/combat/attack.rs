//! An attack is a d20 with its bonuses, against the target's armour class. A natural 20 always hits, and rolls its
//! damage twice. Circumstances give advantage or disadvantage, or move the damage die up or down the ladder.

use crate::content::Prop;
use crate::content::Tactics;
use bevy::ecs::prelude::*;

use super::{
    battle::{Battle, Battlefield},
    movement, weapons,
    weapons::Range,
};
use crate::{
    content::{Attack, ClassAbility, ClassSkill, Condition, Content, Creature, CreatureType, HitEffect, SaveKind},
    dice::{Advantage, Chance, Check, DiceExpr, DieSteps, Goal, Modifier},
    game::{
        model::{
            Blow, CombatEvent, CombatRefusal, CombatStats, CombatStep, Conditions, EquipSlot, Field, ItemInstance,
            Moves, PoorSight, Refusal, RollPurpose, Side, Steps, Strike, Tile,
        },
        rules::common::{
            actor_queries::Fighter, class_skills, dice_roller::DiceRoller, edits::Edits, event_log::EventLog,
        },
    },
    region::HexNumber,
};

const CRITICAL: u32 = 20;
const BACKSTAB: Modifier = Modifier(4);
const SHIELD_WALL: Modifier = Modifier(2);
const AIMED: Modifier = Modifier(2);
/// It is added to hit and to damage when the mighty deed die succeeds.
const MIGHTY: Modifier = Modifier(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Circumstance {
    HelplessTarget,
    LongRange,
    Backstab,
    Bane,
    Cover,
    ShieldWall,
    FromAbove,
    FromBelow,
    WadingTarget,
    Exhausted,
    NoLight,
    ShotInTheDark,
    ShotInThickWeather,
    Blinded,
    BlindedTarget,
    Invisible,
    InvisibleTarget,
    Disarmed,
    Slowed,
    Empowered,
}

/// The button's odds and the system both use this.
pub struct AttackOdds {
    armour_class: i32,
    modifier: Modifier,
    edge: Advantage,
    /// A fighter throws this with every attack.
    pub deed_die: Option<Check>,
    /// There is one for each weapon that can harm the target, and the highest roll counts.
    pub damage: Vec<(DiceExpr, Advantage)>,
    pub damage_bonus: Modifier,
    pub circumstances: Vec<Circumstance>,
}

impl AttackOdds {
    pub fn to_hit(&self, is_mighty: bool) -> Check {
        let modifier = self.modifier + if is_mighty { MIGHTY } else { Modifier(0) };
        Check::d20(modifier, self.armour_class.min(20 + modifier.0)).with(self.edge)
    }

    pub fn chance(&self) -> Chance {
        let plain = self.to_hit(false).chance();
        self.deed_die.map_or(plain, |die| die.chance().leads_to(self.to_hit(true).chance(), plain))
    }
}

pub fn armour_class(stats: &CombatStats, shield: Option<&ItemInstance>, conditions: &Conditions) -> i32 {
    let shield = shield.map_or(0, |shield| 1 + i32::from(shield.plus()));
    stats.armour_class + shield + conditions.ward() - 2 * i32::from(conditions.has(Condition::Exposed))
}

pub fn is_in_a_shield_wall(battle: &Battle, fighter: &Fighter) -> bool {
    let is_beside = |fellow: &Fighter| Field::distance(fellow.at(), fighter.at()) == 1;
    battle.tactics_of(fighter) == Tactics::ShieldWall
        && fighter.is_able()
        && !fighter.state.surprised
        && battle.fighters.able(fighter.side()).any(is_beside)
}

/// Gives each circumstance that holds, with what it does to the roll and to the damage die.
fn circumstances(
    battle: &Battle,
    attacker: &Fighter,
    attack: &Attack,
    target: &Fighter,
) -> Vec<(Circumstance, Advantage, DieSteps)> {
    use Circumstance::*;
    let field = battle.field();
    let is_a_shot = attack.range.is_some();
    let is_party = attacker.side() == Side::Party;
    let is_helpless = !is_a_shot && !target.is_able();
    let is_unaware =
        !is_a_shot && (target.state.surprised || is_helpless || attacker.has_condition(Condition::Invisible));
    let is_far = attack.range.is_some_and(|range| Field::distance(attacker.at(), target.at()) * 2 > range.into());
    let is_bane = attack.bane.is_some() && attack.bane == target.kind(battle.content).map(|kind| kind.nature);
    let is_unlit =
        |sight| battle.fight.poor_sight == Some(sight) && !battle.fighters.party_has_condition(Condition::Lit);
    let better = Advantage::ADVANTAGE;
    let worse = Advantage::DISADVANTAGE;
    let even = Advantage::NONE;
    let all = [
        (is_helpless, HelplessTarget, better, DieSteps::ENHANCED),
        (is_far, LongRange, even, DieSteps::IMPAIRED),
        (is_unaware && attacker.has_gift(ClassAbility::Backstab, battle.content), Backstab, even, DieSteps(0)),
        (is_bane, Bane, even, DieSteps(2)),
        (is_a_shot && battle.field().has(Tile::Cover, target.at()), Cover, even, DieSteps(0)),
        (is_in_a_shield_wall(battle, target), ShieldWall, even, DieSteps(0)),
        (field.is_above(attacker.at(), target.at()), FromAbove, better, DieSteps(0)),
        (!is_a_shot && field.is_above(target.at(), attacker.at()), FromBelow, even, DieSteps::IMPAIRED),
        (
            field.has(Tile::Prop(Prop::Stream), target.at()) && !field.has(Tile::Prop(Prop::Stream), attacker.at()),
            WadingTarget,
            better,
            DieSteps(0),
        ),
        (is_party && battle.fatigue.exhausted, Exhausted, worse, DieSteps(0)),
        (is_party && is_unlit(PoorSight::Dark), NoLight, worse, DieSteps(0)),
        (is_a_shot && is_unlit(PoorSight::Night), ShotInTheDark, worse, DieSteps(0)),
        (is_a_shot && battle.fight.poor_sight == Some(PoorSight::Weather), ShotInThickWeather, worse, DieSteps(0)),
        (attacker.has_condition(Condition::Blinded), Blinded, worse, DieSteps(0)),
        (target.has_condition(Condition::Blinded), BlindedTarget, better, DieSteps(0)),
        (attacker.has_condition(Condition::Invisible), Invisible, better, DieSteps(0)),
        (target.has_condition(Condition::Invisible), InvisibleTarget, worse, DieSteps(0)),
        (attacker.has_condition(Condition::Disarmed), Disarmed, even, DieSteps(-2)),
        (attacker.has_condition(Condition::Slowed), Slowed, even, DieSteps::IMPAIRED),
        (attacker.has_condition(Condition::Empowered), Empowered, even, DieSteps::ENHANCED),
    ];
    all.into_iter().filter(|row| row.0).map(|(_, circumstance, edge, rungs)| (circumstance, edge, rungs)).collect()
}

pub fn odds(battle: &Battle, attacker: &Fighter, attack: &Attack, target: &Fighter, aimed: bool) -> AttackOdds {
    let stats = attacker.stats;
    let holding = circumstances(battle, attacker, attack, target);
    let holds = |wanted| holding.iter().any(|&(circumstance, ..)| circumstance == wanted);
    let when = |applies, modifier| if applies { modifier } else { Modifier(0) };
    let rungs = holding.iter().fold(DieSteps(0), |sum, &(.., rungs)| sum + rungs);
    let cover = if holds(Circumstance::Cover) { battle.content.rules.fights.cover_bonus.into() } else { 0 };
    let ability = if attack.range.is_some() { stats.aim } else { stats.strength };
    let bonuses = when(holds(Circumstance::Backstab), BACKSTAB) + when(aimed, AIMED);
    AttackOdds {
        armour_class: armour_class(target.stats, target.wearing(EquipSlot::Shield), target.conditions)
            + cover
            + when(holds(Circumstance::ShieldWall), SHIELD_WALL).0,
        modifier: stats.attack_bonus + ability + attack.plus + attacker.conditions.luck() + bonuses,
        edge: holding.iter().fold(Advantage::NONE, |sum, &(_, edge, _)| sum + edge),
        deed_die: stats.deeds_from.map(|least| Check::new(DiceExpr::D6, Goal::AtLeast(least))),
        damage: weapons::harmful(attacker, attack, target, battle.content)
            .map(|weapon| weapon.damage.shifted(rungs))
            .collect(),
        damage_bonus: when(attack.range.is_none(), stats.strength) + attack.plus,
        circumstances: holding.iter().map(|&(circumstance, ..)| circumstance).collect(),
    }
}

/// Gives the nearest hex from which a target can be struck, over a friend's shoulder if the weapon is long.
pub fn striking_place(battle: &Battle, moves: &Moves, attacker: &Fighter, target: &Fighter) -> Option<HexNumber> {
    if attacker.stats.reach() == 1 {
        return moves.beside(target.at());
    }
    let reachable = Field::LAYOUT.within(target.at(), 2).filter(|&at| moves.steps_to(at).is_some());
    moves.nearest(reachable.filter(|&at| battle.field().has_sight(at, target.at())))
}

/// Gives the hex that a melee attack would be made from.
pub fn check_melee(battle: &Battle, attacker: &Fighter, target: &Fighter) -> Result<HexNumber, Refusal> {
    weapons::check_can_harm(attacker, target, Range::Melee, battle.content)?;
    if Field::distance(attacker.at(), target.at()) == 1 {
        return Ok(attacker.at());
    }
    Ok(striking_place(battle, &movement::moves(battle, attacker), attacker, target).ok_or(CombatRefusal::OutOfReach)?)
}

/// An acrobat who comes three hexes to the attack does double damage.
pub fn is_a_tumble(attacker: &Fighter, from: HexNumber, content: &Content) -> bool {
    attacker.has_gift(ClassAbility::Tumbling, content) && Field::distance(attacker.at(), from) >= 3
}

/// A melee hit on a surprised person kills, if the class skill succeeds and the save fails.
fn assassinates(
    attacker: &Fighter,
    attack: &Attack,
    target: &Fighter,
    content: &Content,
    dice: &mut DiceRoller,
) -> bool {
    attack.range.is_none()
        && target.state.surprised
        && target.kind(content).is_some_and(|kind| kind.nature == CreatureType::People)
        && attacker
            .career
            .is_some_and(|career| class_skills::roll(dice, attacker.name, career, ClassSkill::Assassinate, content))
        && !dice.passes(RollPurpose::Save(SaveKind::Death), Some(target.name), target.save(SaveKind::Death))
}

pub fn strike(
    In(strike): In<Strike>,
    battlefield: Battlefield,
    mut conditions: Edits<Conditions>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let battle = battlefield.battle();
    let Some((attacker, target)) = battle.sides_of(strike) else { return };
    let is_merciless = attacker.kind(battle.content).is_some_and(Creature::kills_the_fallen);
    let is_worthwhile = attacker.is_able() && target.can_be_hurt() && (target.is_up() || is_merciless);
    let Some(attack) = attacker.stats.attacks.get(strike.attack).filter(|_| is_worthwhile) else { return };
    let odds = odds(&battle, attacker, attack, target, strike.aimed);
    let who = attacker.name.clone();
    let whom = target.name.clone();
    conditions.cure(attacker, Condition::Invisible);

    let mighty = odds.deed_die.is_some_and(|die| dice.passes(RollPurpose::MightyDeed, None, die));
    let roll = dice.roll(RollPurpose::Attack, None, odds.to_hit(mighty));
    if !roll.succeeded() || odds.damage.is_empty() {
        let helpless = roll.succeeded() || !target.is_able();
        let shot = !roll.succeeded() && attack.range.is_some();
        return events.push(CombatEvent::Missed {
            attacker: attacker.id(),
            who,
            whom,
            target: target.id(),
            helpless,
            shot,
        });
    }

    let critical = roll.natural() == CRITICAL;
    let mut roll_damage = |bonus| {
        let each =
            odds.damage.iter().map(|&(damage, edge)| dice.total_with(edge, RollPurpose::Damage, None, damage, bonus));
        each.max().unwrap_or(0)
    };
    let mut damage = roll_damage(odds.damage_bonus + if mighty { MIGHTY } else { Modifier(0) });
    if critical {
        damage += roll_damage(Modifier(0));
    }
    if odds.circumstances.contains(&Circumstance::Backstab) || strike.tumbling {
        damage *= 2;
        events.push(CombatEvent::Doubled { who: who.clone(), tumbling: strike.tumbling });
    }
    if assassinates(attacker, attack, target, battle.content, &mut dice) {
        damage = damage.max(target.health.hit_points.now);
    }
    let damage = damage.max(1).cast_unsigned();
    events.push(CombatEvent::Hit { who, whom, verb: attack.verb.clone(), critical, damage });

    let venom = (attack.rider.is_none() && attacker.has_condition(Condition::Venomous)).then_some(HitEffect::Poison);
    if venom.is_some() {
        conditions.cure(attacker, Condition::Venomous);
    }
    let blow =
        Blow { from: Some(attacker.id()), critical, rider: attack.rider.or(venom), ..Blow::plain(target.id(), damage) };
    steps
        .push_next(CombatStep::OfferShield(blow))
        .then_all(odds.deed_die.map(|_| CombatStep::AfterHit { strike, mighty }));
}
