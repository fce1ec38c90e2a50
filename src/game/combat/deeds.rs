//! What one fighter does with their part of a round.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battlefield, Ending, Position, Readiness, Strike, Tile};
use crate::{
    content::{Condition, Prop},
    game::{
        Actor, ActorId, Event, Purpose,
        character::{Actors, Affect, Pace, Supplies, Until, give_aid},
        encounter::evasion,
        magic::Casting,
        steps::{Step, Steps, take_step},
        table::Table,
    },
    region::HexNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Moving leaves the action still to take.
    Step(HexNumber),
    Close(ActorId),
    /// Attacking and aiding include the move that they need.
    Attack(ActorId),
    Shoot(ActorId),
    Aim(ActorId),
    /// Turning undead.
    Turn,
    Aid(ActorId),
    Pass,
}

pub fn do_deed(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    mut commands: Commands,
) {
    take_step!(steps, Step::Act(doer, deed));
    let company = actors.company();
    let (Some(battle), Some(doer)) = (battlefield.battle(&company), company.get(doer)) else { return };
    let to = if let Deed::Step(to) = deed { to } else { battle.check(doer, deed).unwrap_or(doer.at()) };
    let who = doer.name.clone();
    let mut body = commands.entity(doer.entity);
    body.insert(Position(to)).remove::<Readiness>().cure(Condition::Exposed);
    match deed {
        Deed::Step(_) | Deed::Close(_) => {
            let Some(before) = doer.readiness else { return };
            let taken = battle.reach(doer, before.steps).steps_to(to).unwrap_or(before.steps);
            let halted = battle.is_engaged(doer, to)
                || deed != Deed::Step(to)
                || battle.field().has(Tile::Prop(Prop::Stream), to);
            let disengaged = before.disengaged || battle.is_engaged(doer, doer.at());
            body.insert(Readiness { steps: if halted { 0 } else { before.steps - taken }, moved: true, disengaged });
            let toward = if let Deed::Close(foe) = deed { company.get(foe) } else { None };
            table.tell(Event::Stepped { who, toward: toward.map(|foe| foe.name.clone()) });
        }
        Deed::Attack(target) | Deed::Shoot(target) | Deed::Aim(target) => {
            let (shooting, aimed) = (deed != Deed::Attack(target), deed == Deed::Aim(target));
            let tumbling = battle.is_a_tumble(doer, to);
            if aimed {
                body.give(Condition::Exposed, Until::Round(battle.round() + 1));
                table.tell(Event::Aimed { who });
            }
            let attacks =
                doer.prowess.attacks.iter().enumerate().filter(|(_, attack)| attack.range.is_some() == shooting);
            let made = attacks
                .take(if shooting { 1 } else { usize::MAX })
                .map(|(attack, _)| Step::Strike(Strike { attacker: doer.id, attack, target, aimed, tumbling }));
            steps.next(std::iter::repeat_n(made, 1 + usize::from(doer.is(Condition::Hasted))).flatten());
        }
        Deed::Turn => steps.push(Step::TurnUndead(doer.id)),
        Deed::Aid(patient) => {
            if let Some(patient) = company.get(patient) {
                give_aid(doer, patient, battle.aid_check(doer), &mut table, &mut commands);
            }
        }
        Deed::Pass => drop(body.remove::<Casting>()),
    }
    let blow = |enemy: &Actor| {
        Some(Strike {
            attacker: enemy.id,
            attack: enemy.prowess.attacks.iter().position(|attack| attack.range.is_none())?,
            target: doer.id,
            aimed: false,
            tumbling: false,
        })
    };
    let blows: Vec<_> = battle.parting_blows(doer, to).filter_map(blow).map(Step::Strike).collect();
    if !blows.is_empty() {
        table.tell(Event::Withdrew { who: doer.name.clone() });
    }
    steps.next(blows);
}

/// Leaves the step for `strike`.
pub fn spend_arrow(steps: Res<Steps>, actors: Actors, mut supplies: Single<&mut Supplies>) {
    if let Some(&Step::Strike(Strike { attacker: attacker @ ActorId::Seat(_), attack, .. })) = steps.top() {
        let loosed = actors
            .get(attacker)
            .is_some_and(|archer| archer.prowess.attacks.get(attack).is_some_and(|weapon| weapon.arrows));
        supplies.arrows = supplies.arrows.saturating_sub(loosed.into());
    }
}

/// A failed flight costs the party its round.
pub fn flee(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    pace: Single<&Pace>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Flee);
    let company = actors.company();
    let Some(battle) = battlefield.battle(&company) else { return };
    let cover = battle.content.terrains[&battle.field().terrain].cover;
    if table.passes(Purpose::Evasion, None, evasion(&company, &pace, cover, battle.content)) {
        return steps.end_fight(Ending::Fled);
    }
    table.tell(Event::Evaded { them: battle.encounter.them(battle.content), escaped: false });
    for actor in company.party() {
        commands.entity(actor.entity).remove::<(Readiness, Casting)>();
    }
}
