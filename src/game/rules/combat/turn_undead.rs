//! Turning undead is one d20 for them all. On a success 2d6 hit dice flee, the weakest first.

use bevy::ecs::prelude::*;

use super::battle::Battle;
use crate::{
    content::{ClassAbility, Condition, Content, Creature, CreatureType, Options},
    dice::{Check, DiceExpr, Modifier},
    game::{
        model::{
            ActorId, Blow, Career, CombatEvent, CombatRefusal, CombatStep, Conditions, CreatureKnowledge, Encounter,
            Fight, Refusal, RollPurpose, Scenario, Side, Steps, Until,
        },
        rules::common::{
            actor_queries::{Fighter, FighterData},
            dice_roller::DiceRoller,
            edits::Edits,
            event_log::EventLog,
            plan::require,
            roster::Roster,
        },
    },
};

/// The threat itself is on this column, whatever its kind.
const LAST_COLUMN: u32 = 9;

/// An entry of the turning table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    Impossible,
    Needs(u32),
    Turned,
    Damaged,
}

impl Turning {
    /// Gives the least face that succeeds, if any does.
    pub fn least_face(self) -> Option<u32> {
        match self {
            Self::Impossible => None,
            Self::Needs(face) => Some(face),
            Self::Turned | Self::Damaged => Some(1),
        }
    }

    pub fn check(self) -> Option<Check> {
        self.least_face().map(|least| Check::d20(Modifier(0), least.cast_signed()))
    }
}

fn column(kind: &Creature) -> u32 {
    kind.turned_as.map_or(kind.level(), u32::from).clamp(1, LAST_COLUMN)
}

/// Every column of the table is the same ladder, begun two levels later than the one before.
fn entry(column: u32, level: u32) -> Turning {
    const LADDER: [u32; 12] = [20, 19, 18, 17, 15, 13, 11, 9, 7, 5, 3, 2];
    match (level + 6).checked_sub(2 * column).filter(|_| level > 0).map(|rung| rung as usize) {
        None => Turning::Impossible,
        Some(rung @ ..12) => Turning::Needs(LADDER[rung]),
        Some(12..15) => Turning::Turned,
        Some(_) => Turning::Damaged,
    }
}

pub fn against(kind: &Creature, level: u32) -> Turning {
    entry(column(kind), level)
}

/// Under one option a paladin turns as if two levels lower.
pub fn turning_level(career: &Career, options: Options, content: &Content) -> u32 {
    u32::from(career.level)
        .saturating_sub(2 * u32::from(options.lesser_paladins && career.has(ClassAbility::LesserTurning, content)))
}

/// In a scene, the dead are turned as the weakest of their kinds are.
pub fn odds_in_a_scene(career: &Career, options: Options, content: &Content) -> Option<Check> {
    entry(1, turning_level(career, options, content)).check().filter(|_| career.has(ClassAbility::TurnsUndead, content))
}

/// Gives the undead that are able and have not been turned.
pub fn unturned<'r, 'a, 'c>(
    fighters: &'r Roster<Fighter<'a>>,
    content: &'c Content,
) -> impl Iterator<Item = (&'r Fighter<'a>, &'c Creature)> {
    let standing = fighters.able(Side::Foes).filter(|foe| !foe.has_condition(Condition::Fleeing));
    standing.filter_map(|foe| Some((foe, foe.kind(content)?))).filter(|(_, kind)| kind.nature == CreatureType::Undead)
}

pub fn check(battle: &Battle, priest: &Fighter) -> Result<(), Refusal> {
    if !priest.has_gift(ClassAbility::TurnsUndead, battle.content) {
        return Err(CombatRefusal::CannotTurnUndead(priest.name.clone()).into());
    }
    require(unturned(&battle.fighters, battle.content).next().is_some(), CombatRefusal::NoUndead)?;
    require(!battle.fight.turning_barred.contains(&priest.id()), CombatRefusal::TurningFailed)
}

pub fn turn_undead(
    In(priest): In<ActorId>,
    (fighters, mut conditions): (Query<FighterData>, Edits<Conditions>),
    (scenario, options): (Res<Scenario>, Res<Options>),
    ((mut fight, mut encounter), mut knowledge): (
        (If<ResMut<Fight>>, If<ResMut<Encounter>>),
        ResMut<CreatureKnowledge>,
    ),
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let fighters = Roster::of(&fighters);
    let Some((priest, career)) = fighters.get(priest).and_then(|priest| Some((priest, priest.career?))) else { return };
    let level = turning_level(career, *options, &scenario.content);
    let mut undead: Vec<_> = unturned(&fighters, &scenario.content).collect();
    let leader = encounter.leader.as_ref().filter(|leader| leader.is_the_threat).map(|leader| leader.id);
    let column_of = |foe: &Fighter, kind| if Some(foe.id()) == leader { LAST_COLUMN } else { column(kind) };
    undead.sort_by_key(|&(foe, kind)| column_of(foe, kind));
    knowledge.turning_tried.extend(undead.iter().filter_map(|(foe, _)| Some(foe.monster?.kind.clone())));

    // The die is always thrown, and with no target beside it, so that it gives nothing away.
    let face = dice.amount(RollPurpose::Turning, DiceExpr::D20);
    let succeeds = |foe, kind| entry(column_of(foe, kind), level).least_face().is_some_and(|least| face >= least);
    let any_succeeds = undead.first().is_some_and(|&(foe, kind)| succeeds(foe, kind));
    let mut hit_dice = if any_succeeds { dice.amount(RollPurpose::HitDice, DiceExpr::TWO_D6) } else { 1 };
    let mut turned = Vec::new();
    let mut failed = false;
    for (foe, kind) in undead {
        failed = hit_dice > 0 && !succeeds(foe, kind);
        if failed || hit_dice < kind.level() && !turned.is_empty() {
            break;
        }
        hit_dice = hit_dice.saturating_sub(kind.level());
        conditions.change(foe, |conditions| {
            conditions.cure(Condition::Unshakable);
            conditions.give(Condition::Fleeing, Until::FightEnds);
        });
        turned.push((foe, kind));
    }
    if failed {
        fight.turning_barred.push(priest.id());
        encounter.lasts_a_turn = true;
    }
    let away_for = if turned.is_empty() { 0 } else { dice.amount(RollPurpose::TurnsAway, DiceExpr::new(2, 4)) };
    let whom = turned.iter().map(|(foe, _)| foe.name.clone()).collect();
    events.push(CombatEvent::Turned { who: priest.name.clone(), whom, away_for, failed });

    turned.retain(|&(foe, kind)| entry(column_of(foe, kind), level) == Turning::Damaged);
    if !turned.is_empty() {
        let damage = dice.amount(RollPurpose::Damage, DiceExpr::new(level, 8));
        turned.iter().for_each(|(foe, _)| events.push(CombatEvent::Hurt { who: foe.name.clone(), damage }));
        steps.push_all_next(turned.iter().map(|(foe, _)| CombatStep::Wound(Blow::plain(foe.id(), damage))));
    }
}
