//! Raiding a lair in the open takes a turn and no miles. The party cannot be surprised.

use bevy::ecs::prelude::*;

use super::travel_context::TravelContext;
use crate::{
    game::{
        model::{
            EncounterStep, Journey, LairSurvivors, March, Meeting, PartyMap, Refusal, Scenario, SiteKnowledge, Steps,
            Turn, TurnAction, WildernessRefusal,
        },
        rules::{common::plan::require, country::lairs},
    },
    region::{HexNumber, Site},
};

/// Gives a lair in this hex that has no dungeon, and that the party has found and not yet cleared.
pub fn lair_here<'s>(scenario: &'s Scenario, map: &PartyMap, at: HexNumber) -> Option<&'s Site> {
    let is_open_lair = |site: &&Site| site.lair.is_some() && site.dungeon.is_none();
    scenario.sites(at).iter().filter(is_open_lair).find(|site| map.site(at, site) == Some(SiteKnowledge::Found))
}

pub fn check(travel: &TravelContext) -> Result<(), Refusal> {
    require(lair_here(travel.scenario, travel.map, travel.journey.at).is_some(), WildernessRefusal::NoLair)?;
    travel.check_not_lost()?;
    require(travel.journey.march != March::Recovering, WildernessRefusal::NoMiles)
}

pub fn approach_lair(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    map: Res<PartyMap>,
    journey: Res<Journey>,
    survivors: Res<LairSurvivors>,
    mut steps: ResMut<Steps>,
) {
    if turn.achieved(TurnAction::Raid)
        && let Some(site) = lair_here(&scenario, &map, journey.at)
        && let Some(creature) = site.lair.clone()
    {
        let lair = site.reference(journey.at);
        let count = lairs::strength(&scenario, &survivors, &lair, &creature);
        steps.push_last(EncounterStep::Meet(Meeting { creature, count, lair: Some(lair), party_aware: true }));
    }
}
