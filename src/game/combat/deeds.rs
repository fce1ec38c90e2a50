//! What one fighter does with their part of a round.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battlefield, Ending, Position, Readiness, Strike};
use crate::{
    game::{
        ActorId, Event, Purpose,
        character::{Actors, Pace, give_aid},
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
    body.insert(Position(to)).remove::<Readiness>();
    match deed {
        Deed::Step(_) | Deed::Close(_) => {
            let Some(before) = doer.readiness else { return };
            let taken = battle.reach(doer, before.steps).get(&to).copied().unwrap_or(before.steps);
            let halted = battle.is_engaged(doer, to) || deed != Deed::Step(to);
            let disengaged = before.disengaged || battle.is_engaged(doer, doer.at());
            body.insert(Readiness { steps: if halted { 0 } else { before.steps - taken }, disengaged });
            let toward = if let Deed::Close(foe) = deed { company.get(foe) } else { None };
            table.tell(Event::Stepped { who, toward: toward.map(|foe| foe.name.clone()) });
        }
        Deed::Attack(target) | Deed::Shoot(target) => {
            let shooting = deed == Deed::Shoot(target);
            let attacks =
                doer.prowess.attacks.iter().enumerate().filter(|(_, attack)| attack.range.is_some() == shooting);
            let made = attacks.take(if shooting { 1 } else { usize::MAX });
            steps.next(made.map(|(attack, _)| Step::Strike(Strike { attacker: doer.id, attack, target })));
        }
        Deed::Aid(patient) => {
            if let Some(patient) = company.get(patient) {
                give_aid(doer, patient, battle.aid_check(), &mut table, &mut commands);
            }
        }
        Deed::Pass => {
            if doer.readiness.is_some_and(|readiness| readiness.steps > 0) {
                table.tell(Event::Waited { who });
            }
            body.remove::<Casting>();
        }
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
