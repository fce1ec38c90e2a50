//! Passing a hazard, and the harm of failing to.

use bevy::ecs::prelude::*;

use super::{Action, Chart, Fatigue, Journey, turn::Outcome};
use crate::{
    content::{Avoid, ClassSkill, Gift, Gold, Harm, Rations, Victims},
    game::{
        Event, Purpose, Setting,
        character::{Actors, Blow, Feat, Merit, Supplies},
        steps::{Step, Steps},
        table::Table,
    },
};

pub fn pass_hazard(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut chart: ResMut<Chart>,
    journey: Single<&Journey>,
) {
    if steps.turn().is_some_and(|turn| turn.achieved(Action::Cross)) {
        chart.hazards_passed.insert(journey.at);
        let hazard = setting.key(journey.at).and_then(|key| key.hazard.clone());
        if let Some(hazard) = hazard {
            table.tell(Event::HazardPassed(hazard));
        }
        steps.interrupt_turn(Step::Earn(Merit::Feat(Feat::Hazard)));
    }
}

pub fn suffer_hazard(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    party: Single<(&Journey, &mut Fatigue, &mut Supplies)>,
) {
    if !steps.turn().is_some_and(|turn| (turn.action, turn.outcome) == (Action::Cross, Outcome::Failed)) {
        return;
    }
    let (journey, mut fatigue, mut supplies) = party.into_inner();
    let key = setting.key(journey.at);
    let Some(hazard) = key.and_then(|key| key.hazard.as_ref()) else { return };
    table.tell(Event::HazardFailed(hazard.clone()));
    let (victims, avoid, dice, landing): (_, _, _, fn(Blow) -> Step) = match setting.content.hazards[hazard].harm {
        Harm::Injury { victims, avoid, damage } => (victims, avoid, damage, Step::Threaten),
        Harm::Sickness { victims, avoid, damage } => (victims, avoid, damage, Step::Wound),
        Harm::LoseFood(dice) => return supplies.lose_food(Rations(table.amount(Purpose::Rations, dice)), &mut table),
        Harm::LoseGold(dice) => return supplies.lose_gold(Gold(table.amount(Purpose::Gold, dice)), &mut table),
        Harm::Exhaustion => {
            fatigue.exhausted = true;
            return table.tell(Event::Exhausted);
        }
    };
    let company = actors.company();
    let victims: Vec<_> = match victims {
        Victims::One => table.pick(company.able_party()).into_iter().collect(),
        Victims::All => company.able_party().collect(),
    };
    let (content, injury) = (&setting.content, matches!(setting.content.hazards[hazard].harm, Harm::Injury { .. }));
    for victim in victims.into_iter().filter(|victim| injury || !victim.has(Gift::ProofAgainstDisease, content)) {
        let (purpose, check) = match (avoid, victim.sheet) {
            (Avoid::Save(against), _) => (Purpose::Save(against), victim.save(against)),
            (Avoid::Check(ability, difficulty), Some(sheet)) => {
                (Purpose::Check(ability), sheet.check(ability, difficulty, &setting.content.rules).with(fatigue.edge()))
            }
            (Avoid::Check(..), None) => continue,
        };
        let spared = table.passes(purpose, Some(victim.name), check)
            || injury && table.second_chance(victim, ClassSkill::Falling, content);
        if !spared {
            let damage = table.amount(Purpose::Damage, dice).max(1);
            table.tell(Event::Hurt { who: victim.name.clone(), damage });
            steps.interrupt_turn(landing(Blow::plain(victim.id, damage)));
        }
    }
    steps.interrupt_turn(Step::Tend);
}
