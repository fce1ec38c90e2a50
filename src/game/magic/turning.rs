//! Turning undead.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Content, Creature, Gift, Nature, Options},
    dice::{Check, DiceExpr, Goal},
    game::{
        Actor, Event, Purpose, Setting, Side,
        character::{Actors, Affect, Blow, Until},
        combat::Fight,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Chart,
    },
};

/// An entry of the turning table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display)]
pub enum Turning {
    #[display("impossible")]
    Impossible,
    #[display("{_0} or more")]
    Needs(u32),
    #[display("certain")]
    Turned,
    #[display("certain, with damage")]
    Damaged,
}

fn column(kind: &Creature) -> u32 {
    kind.turned_as.map_or(kind.level(), u32::from).clamp(1, 9)
}

/// Every column of the table is the same ladder, begun two levels later than the one before.
fn turning_in(column: u32, level: u32) -> Turning {
    const LADDER: [u32; 12] = [20, 19, 18, 17, 15, 13, 11, 9, 7, 5, 3, 2];
    match (level + 6).checked_sub(2 * column).filter(|_| level > 0).map(|rung| rung as usize) {
        None => Turning::Impossible,
        Some(rung @ ..12) => Turning::Needs(LADDER[rung]),
        Some(12..15) => Turning::Turned,
        Some(_) => Turning::Damaged,
    }
}

pub fn turning_for(level: u32, kind: &Creature) -> Turning {
    turning_in(column(kind), level)
}

/// Outside a fight, the dead are turned as the weakest of their kinds are. None for one who cannot do it at all.
pub fn turning_check(priest: &Actor, options: Options, content: &Content) -> Option<Check> {
    let least = match turning_in(1, turning_level(priest, options, content)) {
        _ if !priest.has(Gift::TurnsUndead, content) => return None,
        Turning::Impossible => return None,
        Turning::Needs(face) => face.cast_signed(),
        Turning::Turned | Turning::Damaged => 1,
    };
    Some(Check::new(DiceExpr::D20, Goal::AtLeast(least)))
}

pub fn turning_level(priest: &Actor, options: Options, content: &Content) -> u32 {
    priest
        .prowess
        .level
        .saturating_sub(2 * u32::from(options.lesser_paladins && priest.has(Gift::LesserTurning, content)))
}

pub fn turn_undead(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, options): (Res<Setting>, Res<Options>),
    mut chart: ResMut<Chart>,
    fight: Option<ResMut<Fight>>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::TurnUndead(priest));
    let company = actors.company();
    let (Some(priest), Some(mut fight)) = (company.get(priest), fight) else { return };
    let foes = company
        .able(Side::Foes)
        .filter(|foe| !foe.is(Condition::Fleeing))
        .filter_map(|foe| Some((foe, foe.kind(&setting.content)?)));
    let mut undead: Vec<_> = foes.filter(|(_, kind)| kind.nature == Nature::Undead).collect();
    undead.sort_by_key(|(_, kind)| column(kind));
    chart.turning_tried.extend(undead.iter().filter_map(|(foe, _)| Some(foe.monster?.kind.clone())));

    // Always thrown, and with no target beside it, so that it gives nothing away.
    let face = table.amount(Purpose::Turning, DiceExpr::D20);
    let level = turning_level(priest, *options, &setting.content);
    let succeeds = |kind| match turning_for(level, kind) {
        Turning::Impossible => false,
        Turning::Needs(least) => face >= least,
        Turning::Turned | Turning::Damaged => true,
    };
    let mut hit_dice = if undead.first().is_some_and(|&(_, kind)| succeeds(kind)) {
        table.amount(Purpose::HitDice, DiceExpr::TWO_D6)
    } else {
        1
    };
    let (mut turned, mut failed) = (Vec::new(), false);
    for (foe, kind) in undead {
        failed = hit_dice > 0 && !succeeds(kind);
        if failed || hit_dice < kind.level() && !turned.is_empty() {
            break;
        }
        hit_dice = hit_dice.saturating_sub(kind.level());
        commands.entity(foe.entity).give(Condition::Fleeing, Until::FightEnds);
        turned.push((foe, kind));
    }
    if failed {
        fight.turning_barred.push(priest.id);
    }
    let away_for = if turned.is_empty() { 0 } else { table.amount(Purpose::TurnsAway, DiceExpr::new(2, 4)) };
    table.tell(Event::Turned {
        who: priest.name.clone(),
        whom: turned.iter().map(|(foe, _)| foe.name.clone()).collect(),
        away_for,
        failed,
    });

    turned.retain(|&(_, kind)| turning_for(level, kind) == Turning::Damaged);
    if !turned.is_empty() {
        let damage = table.amount(Purpose::Damage, DiceExpr::new(level, 8));
        for (foe, _) in &turned {
            table.tell(Event::Hurt { who: foe.name.clone(), damage });
        }
        steps.next(turned.iter().map(|(foe, _)| Step::Wound(Blow::plain(foe.id, damage))));
    }
}
