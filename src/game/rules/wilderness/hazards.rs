//! Hazards bar every way on but the way back. Crossing fails on a d6 at or under the difficulty of the hex,
//! unless a class skill saves it, and may be tried again.

use bevy::ecs::prelude::*;

use super::travel_context::{Travel, TravelContext};
use crate::{
    content::{AvoidanceRoll, ClassAbility, ClassSkill, Gold, Hazard, HazardHarm, Id, Miles, Rations, Victims},
    dice::{Chance, Check},
    game::{
        model::{
            Blow, CharacterStep, CombatEvent, CombatStep, Fatigue, Feat, GroupCheck, Journey, PartyMap, Refusal,
            RollPurpose, Scenario, Scenes, Steps, Turn, TurnAction, TurnOutcome, WildernessEvent, WildernessRefusal,
            XpSource,
        },
        rules::{
            common::{
                actor_queries::AdventurerData, class_skills, dice_roller::DiceRoller, event_log::EventLog,
                plan::require, roster::Roster,
            },
            items::stores::Stores,
        },
    },
    region::HexNumber,
};

/// Gives the hazard that the party has met or seen in a hex, and has not yet passed.
pub fn barring<'a>(travel: &TravelContext<'a>, at: HexNumber) -> Option<&'a Id<Hazard>> {
    let met = || travel.scenario.key(at)?.hazard.as_ref().filter(|_| travel.map.has_visited(at));
    travel.map.hazards_seen.get(&at).or_else(met).filter(|_| !travel.map.hazards_passed.contains(&at))
}

fn here<'a>(travel: &TravelContext<'a>) -> Option<&'a Hazard> {
    barring(travel, travel.journey.at).map(|id| &travel.content.hazards[id])
}

pub fn check(travel: &TravelContext) -> Result<(), Refusal> {
    require(here(travel).is_some(), WildernessRefusal::NoHazard)?;
    travel.check_not_lost()
}

pub fn miles_to_cross(travel: &TravelContext) -> Miles {
    let miles = here(travel).map_or(Miles(0), |hazard| travel.content.rules.hazard_miles(hazard.grade));
    travel.procedure().scaled(miles) + travel.delay_by_weather()
}

/// The button's odds and the system both use this.
pub struct CrossingOdds<'a> {
    /// The crossing fails if this comes up.
    pub mishap: Check,
    /// This class skill is a second chance, for those who have it.
    pub skill: ClassSkill,
    pub rescuers: &'a GroupCheck,
}

impl CrossingOdds<'_> {
    pub fn chance(&self) -> Chance {
        Chance::any([self.mishap.chance().opposite(), self.rescuers.chance()])
    }
}

pub fn odds<'a>(travel: &TravelContext<'a>) -> CrossingOdds<'a> {
    let (skill, rescuers) = match here(travel).map(|hazard| &hazard.harm) {
        Some(HazardHarm::Injury { .. }) => (ClassSkill::Climb, &travel.skills.climbers),
        _ => (ClassSkill::Tightrope, &travel.skills.rope_walkers),
    };
    CrossingOdds { mishap: Check::in_six(travel.difficulty()), skill, rescuers }
}

pub fn roll_to_cross(travel: Travel, mut turn: ResMut<Turn>, mut dice: DiceRoller) {
    if turn.achieved(TurnAction::CrossHazard) {
        let odds = odds(&travel.context());
        if dice.passes(RollPurpose::Hazard, None, odds.mishap) && !dice.second_chance(odds.skill, odds.rescuers) {
            turn.outcome = TurnOutcome::Failed;
        }
    }
}

pub fn pass_hazard(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(hazard) = scenario.key(journey.at).and_then(|key| key.hazard.clone()) else { return };
    if turn.outcome == TurnOutcome::Done {
        map.hazards_passed.insert(journey.at);
        events.push(WildernessEvent::HazardPassed(hazard));
        steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Hazard)));
    }
}

/// A shield can take an injury, and cannot take a sickness.
pub fn suffer_hazard(
    (turn, scenario, journey): (Res<Turn>, Res<Scenario>, Res<Journey>),
    adventurers: Query<AdventurerData>,
    (mut fatigue, mut scenes): (ResMut<Fatigue>, ResMut<Scenes>),
    mut stores: Stores,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let is_protected = turn.outcome != TurnOutcome::Unfinished && scenes.protected_crossing.take() == Some(journey.at);
    let hazard = scenario.key(journey.at).and_then(|key| key.hazard.as_ref());
    let Some(hazard) = hazard.filter(|_| turn.outcome == TurnOutcome::Failed) else { return };
    if is_protected {
        return events.push(WildernessEvent::HazardFailedSafely);
    }
    events.push(WildernessEvent::HazardFailed(hazard.clone()));
    let content = &scenario.content;
    let (victims, avoid, damage, is_injury) = match content.hazards[hazard].harm {
        HazardHarm::Injury { victims, avoid, damage } => (victims, avoid, damage, true),
        HazardHarm::Sickness { victims, avoid, damage } => (victims, avoid, damage, false),
        HazardHarm::LoseFood(lost) => return stores.lose_food(Rations(dice.amount(RollPurpose::Rations, lost))),
        HazardHarm::LoseGold(lost) => return stores.lose_gold(Gold(dice.amount(RollPurpose::Gold, lost))),
        HazardHarm::Exhaustion => {
            fatigue.exhausted = true;
            return events.push(WildernessEvent::Exhausted);
        }
    };
    let party = Roster::of(&adventurers);
    let victims: Vec<_> = match victims {
        Victims::One => dice.pick(party.able_party()).into_iter().collect(),
        Victims::All => party.able_party().collect(),
    };
    for victim in
        victims.into_iter().filter(|victim| is_injury || !victim.career.has(ClassAbility::ProofAgainstDisease, content))
    {
        let (purpose, check) = match avoid {
            AvoidanceRoll::Save(against) => (RollPurpose::Save(against), victim.save(against)),
            AvoidanceRoll::Check(ability, difficulty) => {
                (RollPurpose::Check(ability), victim.ability_check(ability, difficulty, content).with(fatigue.edge()))
            }
        };
        let is_spared = dice.passes(purpose, Some(victim.name), check)
            || is_injury && class_skills::roll(&mut dice, victim.name, victim.career, ClassSkill::Falling, content);
        if !is_spared {
            let blow = Blow::plain(victim.id(), dice.amount(RollPurpose::Damage, damage).max(1));
            events.push(CombatEvent::Hurt { who: victim.name.clone(), damage: blow.damage });
            steps.push_last(if is_injury { CombatStep::OfferShield(blow) } else { CombatStep::Wound(blow) });
        }
    }
    steps.push_last(CombatStep::TendTheDying);
}
