//! Meeting those who live in a room, and what they do afterwards: let the party by, run, or fetch help.

use bevy::ecs::prelude::*;

use super::{dungeon_context::Underground, light};
use crate::{
    content::{Condition, Content, Creature, CreatureType, Id},
    game::{
        model::{
            Approach, DungeonAction, DungeonEvent, DungeonState, DungeonStep, DungeonVisit, Dungeons, Dwellers,
            Encounter, EncounterStep, FightEnding, Journey, Meeting, Minutes, Mood, RoomEncounter, Scenario, Seen,
            Side, Steps, Wedge,
        },
        rules::{
            common::{actor_queries::ActorData, event_log::EventLog, roster::Roster},
            country::lairs::MOST_FOES,
        },
    },
    region::RoomNumber,
};

/// Begins an encounter with a wandering group, or else with the room's own dwellers.
pub fn meet(
    underground: &mut Underground,
    wanderers: Option<(Id<Creature>, u8)>,
    is_sought: bool,
) -> Option<EncounterStep> {
    let dark = !light::is_lit(&underground.context()?);
    let (visit, dungeon) = underground.current.get_mut()?;
    let state = dungeon.state_mut(visit.room);
    let were_heard = state.heard == Some(true);
    let residents = state.dwellers.as_mut().filter(|_| wanderers.is_none());
    let foes_ready = residents.as_ref().is_some_and(|dwellers| dwellers.alerted || dwellers.at_peace);
    visit.encounter = Some(RoomEncounter { resident: residents.is_some(), foes_ready, dark, ending: None });
    let lair = residents.as_ref().filter(|dwellers| dwellers.masters).map(|_| visit.site.clone());
    let party_aware = is_sought || residents.as_ref().is_some_and(|dwellers| were_heard || dwellers.met);
    let (creature, count) = wanderers.or(residents.map(|dwellers| {
        dwellers.met = true;
        (dwellers.creature.clone(), dwellers.count)
    }))?;
    Some(EncounterStep::Meet(Meeting { creature, count, lair, party_aware }))
}

pub fn confront(mut underground: Underground, mut steps: ResMut<Steps>) {
    steps.push_all_next(meet(&mut underground, None, true));
}

/// Gives how many of those now met have run from the party before.
pub fn beaten_before(dungeons: &Dungeons, journey: &Journey) -> u8 {
    let visit = journey.below.as_ref().filter(|visit| visit.encounter.is_some_and(|encounter| encounter.resident));
    let residents = visit.and_then(|visit| dungeons.entered[&visit.site].state(visit.room).dwellers.as_ref());
    residents.map_or(0, |dwellers| dwellers.beaten)
}

/// A fight makes noise.
pub fn note_the_fight(In(ending): In<FightEnding>, mut journey: ResMut<Journey>) {
    let Some(visit) = &mut journey.below else { return };
    if let Some(encounter) = &mut visit.encounter {
        encounter.ending = Some(ending);
    }
    visit.noise = visit.noise.saturating_add(1);
}

/// They run to friends next door, who are then fetched. With none, they run to an empty room, or right away.
fn run_off(
    runaways: Dwellers,
    visit: &DungeonVisit,
    dungeon: &mut DungeonState,
    content: &Content,
) -> Option<DungeonEvent> {
    let from = visit.room;
    let speaks = |dwellers: &Dwellers| content.creatures[&dwellers.creature].speaks();
    let are_friends = |others: &Dwellers| !others.masters && speaks(&runaways) && speaks(others);
    let open = dungeon
        .known_doors(from)
        .filter(|&(to, _, door)| door.wedge != Some(Wedge::Shut) && dungeon.is_passable(from, to));
    let to = open
        .map(|(to, ..)| to)
        .filter(|&to| Some(to) != visit.came_from && dungeon.state(to).dwellers.as_ref().is_none_or(are_friends))
        .max_by_key(|&to| dungeon.state(to).dwellers.is_some())?;
    let for_help = dungeon.state(to).dwellers.is_some();
    match &mut dungeon.state_mut(to).dwellers {
        Some(friends) if friends.creature == runaways.creature => {
            friends.count = friends.count.saturating_add(runaways.count).min(MOST_FOES);
            friends.beaten = friends.beaten.saturating_add(runaways.count).min(friends.count);
        }
        Some(_) => {}
        empty => {
            *empty = Some(Dwellers { alerted: true, at_peace: false, met: false, beaten: runaways.count, ..runaways })
        }
    }
    dungeon.summoned = for_help.then_some(to);
    Some(DungeonEvent::RanOff { heading: dungeon.heading(from, to), for_help })
}

/// This runs as the two sides part. A party that has run or hidden falls back to the last room.
pub fn settle_the_encounter(
    encounter: If<Res<Encounter>>,
    actors: Query<ActorData>,
    mut underground: Underground,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(way_out) = underground.context().map(|below| below.way_out()) else { return };
    let Some((visit, dungeon)) = underground.current.get_mut() else { return };
    // Above ground the ten minutes fall within the wilderness turn.
    if encounter.lasts_a_turn {
        steps.push_next(DungeonStep::EndTurn);
        steps.pass_time_last(Minutes::DUNGEON_TURN);
    }
    let Some(RoomEncounter { resident, ending, .. }) = visit.encounter.take() else { return };
    let actors = Roster::of(&actors);
    // The undead run only when they are turned, and then they stay away.
    let is_undead = encounter.kind(&scenario.content).nature == CreatureType::Undead;
    let staying = actors.able(Side::Foes).filter(|foe| !is_undead || !foe.has_condition(Condition::Fleeing));
    let left = (staying.count() as u8).min(encounter.count);
    let state = dungeon.state_mut(visit.room);
    if actors.side(Side::Foes).any(|foe| !foe.is_up()) {
        state.slain = Some(encounter.creature.clone());
    }
    let has_run = matches!(
        encounter.tried.last(),
        Some(Approach::Evade | Approach::Hide | Approach::DropFood | Approach::DropCoin)
    );
    let falls_back = match ending {
        Some(ending) => ending == FightEnding::Fled,
        None => has_run || encounter.mood.is_none_or(|mood| mood == Mood::Attacking),
    };
    if let Some(dwellers) = state.dwellers.take_if(|_| resident) {
        let dwellers = Dwellers { count: left.max(1), beaten: dwellers.beaten.min(left), ..dwellers };
        let may_return = !dwellers.masters && !is_undead;
        if ending == Some(FightEnding::Routed) && may_return {
            run_off(dwellers, visit, dungeon, &scenario.content).into_iter().for_each(|event| events.push(event));
        } else if !ending.is_some_and(FightEnding::is_won) {
            state.dwellers = Some(Dwellers { at_peace: !falls_back, alerted: encounter.mood.is_some(), ..dwellers });
        }
    }
    if falls_back && (resident || encounter.mood.is_some()) {
        let is_known_way =
            |&room: &RoomNumber| dungeon.is_passable(visit.room, room) && dungeon.state(room).seen > Seen::No;
        let back = visit.came_from.filter(is_known_way).or(way_out.get(1).copied());
        steps.push_next(back.map_or(DungeonStep::Act(DungeonAction::Exit), DungeonStep::ReachRoom));
    }
}
