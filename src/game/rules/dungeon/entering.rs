//! Going in and coming out, and what changes in a dungeon between visits.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::{dungeon_context, dungeon_context::CurrentDungeon};
use crate::{
    content::{Creature, DoorKind, Id},
    dice::{Check, Dice},
    game::{
        model::{
            Career, Clock, Discovery, DungeonEvent, DungeonRefusal, DungeonState, DungeonStep, DungeonVisit, Dwellers,
            Health, LairSurvivors, March, PartyMap, Refusal, RoomState, Scenario, Seen, SiteKnowledge, Steps, Wedge,
            WildernessRefusal,
        },
        rules::{
            common::{event_log::EventLog, game_state::GameState, plan::require},
            country::lairs,
        },
    },
    region::{Dungeon, HexNumber, Site},
    worldgen::{Habitat, build_dungeon},
};

/// Gives a site that the party has found in this hex, and that has a dungeon.
pub fn way_down<'s>(scenario: &'s Scenario, map: &PartyMap, at: HexNumber) -> Option<&'s Site> {
    scenario.sites(at).iter().find(|site| site.dungeon.is_some() && map.has_found(at, site))
}

pub fn check_enter(state: &GameState) -> Result<(), Refusal> {
    require(way_down(state.scenario, state.map, state.journey.at).is_some(), DungeonRefusal::NoWayDown)?;
    require(state.journey.march != March::Recovering, WildernessRefusal::NoMiles)?;
    require(!state.journey.lost, WildernessRefusal::Lost)
}

/// `masters` are those of the site's lair, if it has yet to be cleared. They wait in the dungeon's heart.
fn first_state(dungeon: &Dungeon, habitat: Habitat, mut masters: Option<(Id<Creature>, u8)>, day: u32) -> DungeonState {
    let plan = Dungeon { picture: None, ..build_dungeon(dungeon, habitat) };
    let hidden = |is_present: bool| if is_present { Discovery::Hidden } else { Discovery::Gone };
    let rooms = plan.rooms.iter().map(|(&number, room)| {
        let masters = masters.take_if(|_| room.heart).map(|group| Dwellers { masters: true, ..Dwellers::new(group) });
        let state = RoomState {
            dwellers: masters.or(room.dwellers.clone().map(Dwellers::new)),
            hoard: room
                .hoard
                .as_ref()
                .map_or(Discovery::Gone, |hoard| if hoard.hidden { Discovery::Hidden } else { Discovery::Found }),
            trap: hidden(room.trap.is_some()),
            scene: hidden(room.chamber.is_some()),
            ..RoomState::default()
        };
        (number, state)
    });
    DungeonState {
        rooms: rooms.collect(),
        plan: plan.into(),
        doors: BTreeMap::new(),
        last_visit_day: day,
        summoned: None,
    }
}

/// Truces lapse with any absence. With each week, stuck doors that are not spiked open swell shut again,
/// and something may move into an empty room.
fn restock(dungeon: &mut DungeonState, day: u32, habitat: Habitat, mut dice: Dice) {
    let weeks = day.saturating_sub(std::mem::replace(&mut dungeon.last_visit_day, day)) / 7;
    let refills = Check::in_six(habitat.content.rules.dungeons.refills);
    dungeon.summoned = None;
    for (state, room) in dungeon.rooms.values_mut().zip(dungeon.plan.rooms.values()) {
        state.heard = None;
        if let Some(dwellers) = &mut state.dwellers {
            dwellers.at_peace = false;
            dwellers.alerted = false;
        }
        let is_vacant = state.dwellers.is_none() && state.seen > Seen::No && !room.exit;
        if is_vacant && (0..weeks.min(52)).any(|_| dice.test(refills).succeeded()) {
            let newcomers = Habitat { masters: None, ..habitat }.group(room.level, &mut |sides| dice.die(sides));
            state.dwellers = newcomers.map(Dwellers::new);
        }
    }
    for (&(from, to), door) in dungeon.doors.iter_mut().filter(|(_, door)| weeks > 0 && door.wedge != Some(Wedge::Open))
    {
        door.freed &= dungeon.plan.rooms.get(&from).and_then(|room| room.doors.get(&to)) != Some(&DoorKind::Stuck);
    }
}

pub fn enter(
    mut current: CurrentDungeon,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (map, survivors): (Res<PartyMap>, Res<LairSurvivors>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let at = current.journey.at;
    let Some(site) = way_down(&scenario, &map, at) else { return };
    let reference = site.reference(at);
    let Some((written, habitat)) = site.dungeon.as_ref().zip(dungeon_context::habitat(&scenario, &reference)) else {
        return;
    };
    let is_new = !current.dungeons.entered.contains_key(&reference);
    let dungeon = current.dungeons.entered.entry(reference.clone()).or_insert_with(|| {
        let masters = site.lair.as_ref().filter(|_| map.site(at, site) != Some(SiteKnowledge::Cleared));
        let masters =
            masters.map(|creature| (creature.clone(), lairs::strength(&scenario, &survivors, &reference, creature)));
        first_state(written, habitat, masters, clock.day())
    });
    restock(dungeon, clock.day(), habitat, scenario.fixed_dice(at, clock.day()));
    let Some(room) = dungeon.plan.entrance() else { return };
    events.push(DungeonEvent::WentBelow {
        clock: *clock,
        place: scenario.region.site_display_name(at, site, &scenario.content),
        about: dungeon.plan.about.clone().filter(|_| is_new),
    });
    current.journey.below = Some(DungeonVisit {
        site: reference,
        room,
        came_from: None,
        turns: 0,
        feet: 0,
        flame: 0,
        doused: false,
        noise: 0,
        encounter: None,
    });
    steps.push_next(DungeonStep::ReachRoom(room));
}

pub fn exit(mut current: CurrentDungeon, members: Query<&Health, With<Career>>, clock: Res<Clock>, events: EventLog) {
    let Some(visit) = current.journey.below.take() else { return };
    current.dungeons.get_mut(&visit.site).last_visit_day = clock.day();
    if !members.iter().all(Health::is_gone) {
        events.push(DungeonEvent::CameOut(*clock));
    }
}
