//! Tracking leads to the lair if it is here, a hex nearer it if the way is open, and otherwise to the creature.
//! It also tells their number, narrows any lead to their lair, and shows when a third of them are out.

use bevy::ecs::prelude::*;

use super::{
    moving, task_rule,
    task_rule::TaskRule,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::Skill,
    dice::{Advantage, Check},
    game::{
        model::{
            Clock, EncounterStep, Informant, Journey, LairSurvivors, Meeting, PartyMap, Refusal, Scenario,
            SiteKnowledge, StandingOrders, Steps, TaskSuccess, Tracks, WildernessEvent, WildernessRefusal,
            WildernessStep,
        },
        rules::{
            common::{event_log::EventLog, plan::require},
            country::{areas, lairs, last_fight, outposts},
        },
    },
    region::{HexNumber, SiteRef},
};

pub const RULE: TaskRule = TaskRule {
    check,
    roll: |travel| Some(travel.skill_check(Skill::Tracking, Advantage::NONE)),
    encounter_rolls: 1,
    on_success: |runner, success| runner.run_with(follow_tracks, success),
};

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    require(travel.journey.tracks.is_some(), WildernessRefusal::NoTracks)?;
    travel.check_not_lost()
}

fn hex_nearer(travel: &TravelContext, lair: HexNumber) -> Option<HexNumber> {
    let layout = travel.scenario.layout();
    let at = travel.journey.at;
    let mut around = layout.neighbours(at).into_iter();
    around.find(|&hex| layout.distance(hex, lair) < layout.distance(at, lair) && moving::check(travel, hex).is_ok())
}

fn follow_tracks(
    In(success): In<TaskSuccess>,
    mut party: ParamSet<(Travel, ResMut<Journey>, ResMut<PartyMap>)>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let travel = party.p0();
    let travel = travel.context();
    let at = travel.journey.at;
    events.push(task_rule::task_done(success, travel.journey, &scenario));
    let Some(Tracks { creature, count, lair, .. }) = travel.journey.tracks.clone() else { return };
    let unfound_lair = lair.clone().filter(|lair| travel.map.sites.get(lair) < Some(&SiteKnowledge::Found));
    let nearer = unfound_lair.as_ref().and_then(|lair| hex_nearer(&travel, lair.0));

    events.push(WildernessEvent::TracksRead { creature: creature.clone(), count });
    if let Some(lair) = &unfound_lair {
        areas::narrow(lair.0, Informant::Tracks, at, &mut party.p2(), &scenario, &events);
    }
    party.p2().tracked.extend(lair.as_ref().map(|lair| lair.0));
    let mut journey = party.p1();
    if let Some(hex) = nearer {
        events.push(WildernessEvent::Moved { toward: scenario.layout().bearing(at, hex), by: None });
        moving::step_to(&mut journey, hex, &scenario);
        steps.push_next(WildernessStep::Arrive(hex));
        return;
    }
    journey.tracks = None;
    match unfound_lair {
        Some(lair) if lair.0 == at => steps.push_next(WildernessStep::Discover(lair)),
        // Those who serve the threat are only watched home.
        _ if lair.is_some_and(|lair| scenario.is_on_the_threats_trail(lair.0)) => return,
        _ => steps.push_next(EncounterStep::Meet(Meeting { creature, count, lair: None, party_aware: true })),
    };
}

/// In the area of a lair that it seeks, or beside one of the threat's, the party may cross its dwellers' tracks. This runs on entering a hex.
pub fn cross_tracks(
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (map, survivors): (Res<PartyMap>, Res<LairSurvivors>),
    mut journey: ResMut<Journey>,
    mut orders: ResMut<StandingOrders>,
    events: EventLog,
) {
    let at = journey.at;
    let is_within = |centre, radius: u8| scenario.layout().distance(centre, at) <= radius.into();
    let areas = map.areas.iter().filter(|(_, area)| is_within(area.centre, area.radius)).map(|(&place, _)| place);
    let strongholds = scenario.region.threat.iter().flat_map(|threat| threat.trail());
    let is_untracked = |place| !map.tracked.contains(&place) && lairs::is_occupied(&scenario, &map, place);
    let strongholds = strongholds.filter(|&place| is_within(place, 1) && is_untracked(place));
    let mut sought = areas.chain(strongholds).filter(|_| journey.tracks.is_none());
    let lair = sought.find_map(|place| {
        scenario.sites(place).iter().find_map(|site| Some((site.reference(place), site.lair.as_ref()?)))
    });
    let odds = Check::in_six(scenario.content.campaign.leads.tracks);
    let is_crossed = |lair: &SiteRef| lair.0 == at || scenario.fixed_dice(at, !clock.week()).test(odds).succeeded();
    if let Some((lair, creature)) = lair.filter(|(lair, _)| is_crossed(lair)) {
        let (creature, count) = match scenario.threat_with_its_lair_at(lair.0).is_some() {
            true => (outposts::minions(&scenario), last_fight::retinue_size(&scenario).max(1)),
            false => (creature, lairs::strength(&scenario, &survivors, &lair, creature)),
        };
        journey.tracks = Some(Tracks { creature: creature.clone(), count, day: clock.day(), lair: Some(lair) });
        orders.interrupt();
        events.push(WildernessEvent::TracksCrossed(creature.clone()));
    }
}
