//! Meeting the threat or one of its lieutenants, and what follows when one falls.

use bevy::ecs::prelude::*;

use super::{lairs::MOST_FOES, last_fight, outposts};
use crate::{
    content::{Condition, Content, Creature, Id, Leader},
    english::{capitalised, listed},
    game::{
        model::{
            ActorId, Clock, Conditions, EncounterLeader, Health, Meeting, Monster, Name, PartyMap, Scenario,
            StoryEvent, Strand, ThreatForm, ThreatState, Until,
        },
        rules::{
            character::combat_stats,
            common::{
                event_log::EventLog,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

/// A leader's powers last longer than any fight.
const POWERS_LAST_HOURS: u32 = 24 * 30;
const THE_THREAT: ActorId = ActorId::Foe('a');

/// One who is added to a lair's own dwellers.
struct Newcomer {
    name: Option<Name>,
    monster: Monster,
    hit_points: u32,
    conditions: Vec<Condition>,
}

impl Newcomer {
    fn leader(id: &Id<Leader>, content: &Content) -> Self {
        let leader = &content.leaders[id];
        Self {
            name: Some(leader.name.as_str().into()),
            monster: Monster { leader: Some(id.clone()), ..Monster::of_kind(leader.like.clone()) },
            hit_points: leader.hit_points.into(),
            conditions: vec![Condition::Unshakable],
        }
    }

    fn minion(conditions: &[Condition], scenario: &Scenario) -> Self {
        let kind = outposts::minions(scenario);
        let hit_points = scenario.content.creatures[kind].hit_dice.greatest().max(1).unsigned_abs().div_ceil(2);
        Self { name: None, monster: Monster::of_kind(kind.clone()), hit_points, conditions: conditions.into() }
    }
}

fn is_the_last_fight(meeting: &Meeting, state: &ThreatState, scenario: &Scenario) -> bool {
    let lairs = scenario.region.threat.as_ref().zip(meeting.lair.as_ref());
    state.form == ThreatForm::Web && !state.is_ended && lairs.is_some_and(|(threat, lair)| lair.0 == threat.lair)
}

/// The threat is the only one of its kind.
pub fn as_met(meeting: Meeting, state: &ThreatState, scenario: &Scenario) -> Meeting {
    if is_the_last_fight(&meeting, state, scenario) { Meeting { count: 1, ..meeting } } else { meeting }
}

fn the_threat(
    name: &str,
    kind: &Id<Creature>,
    (uncut, weakened): (&[Strand], i8),
    map: &PartyMap,
    scenario: &Scenario,
) -> Newcomer {
    let rules = &scenario.content.campaign.last_fight;
    let mut threat = match last_fight::villain(scenario) {
        Some(villain) => Newcomer::leader(villain, &scenario.content),
        None => Newcomer {
            name: None,
            monster: Monster::of_kind(kind.clone()),
            hit_points: rules.hit_points.into(),
            conditions: vec![Condition::Unshakable, Condition::Blessed(rules.bonus)],
        },
    };
    let added: u32 = uncut.iter().map(|&strand| last_fight::added_percent(strand, map, scenario)).sum();
    threat.name = Some(name.into());
    threat.hit_points =
        threat.hit_points.saturating_mul((100 + added).saturating_add_signed((-i32::from(weakened)).max(-90))) / 100;
    threat
        .conditions
        .extend(uncut.contains(&Strand::Relic).then_some(Condition::Warded(scenario.threats_strengths().ward)));
    threat
}

/// Gives all who join a meeting in a lair, the leader first.
fn newcomers(meeting: &Meeting, state: &ThreatState, map: &PartyMap, scenario: &Scenario) -> Vec<Newcomer> {
    let Some((threat, lair)) = scenario.region.threat.as_ref().zip(meeting.lair.as_ref()) else { return Vec::new() };
    let is_the_last = is_the_last_fight(meeting, state, scenario);
    let strands = last_fight::strands(state, map, scenario);
    let uncut: Vec<_> = strands.into_iter().filter(|&(_, is_cut)| !is_cut).map(|(strand, _)| strand).collect();
    let mut all = Vec::from_iter(
        is_the_last.then(|| the_threat(&threat.name, &meeting.creature, (&uncut, state.weakened), map, scenario)),
    );
    for (clue, lieutenant) in last_fight::lieutenants(scenario) {
        if uncut.contains(&Strand::Lieutenant(clue)) && (is_the_last || threat.clues[clue] == lair.0) {
            all.push(Newcomer::leader(lieutenant, &scenario.content));
        }
    }
    if is_the_last {
        let guard = if uncut.contains(&Strand::Ally) { last_fight::guard_size(scenario) } else { 0 };
        let retinue = if uncut.contains(&Strand::Habits) { last_fight::retinue_size(scenario) } else { 0 };
        all.extend((0..retinue).map(|_| Newcomer::minion(&[], scenario)));
        all.extend((0..guard).map(|_| Newcomer::minion(&[Condition::Unshakable], scenario)));
    }
    all
}

/// This runs once a lair's own dwellers have been spawned. The threat takes the place of its lair's one dweller.
pub fn reinforce(
    In(meeting): In<Meeting>,
    foes: Actors<Entity>,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (state, map): (Res<ThreatState>, Res<PartyMap>),
    mut commands: Commands,
) -> Option<EncounterLeader> {
    let content = &scenario.content;
    let is_the_threat = is_the_last_fight(&meeting, &state, &scenario);
    let dwellers = if is_the_threat { 0 } else { meeting.count.max(1) };
    let ids = ('a'..='z').take(MOST_FOES.into()).skip(dwellers.into());
    let joining: Vec<_> = ids.zip(newcomers(&meeting, &state, &map, &scenario)).collect();
    let (letter, first) = joining.first()?;

    let mut groups: Vec<_> = joining.iter().filter_map(|(_, one)| one.name.as_ref().map(Name::to_string)).collect();
    let minions = (joining.len() - groups.len()) as u8;
    groups.extend((minions > 0).then(|| content.creatures[outposts::minions(&scenario)].counted(minions)));
    groups.extend((dwellers > 0).then(|| content.creatures[&meeting.creature].group_of(dwellers, content)));
    let leader = EncounterLeader {
        id: ActorId::Foe(*letter),
        name: first.name.clone()?,
        is_the_threat,
        whole_group: listed(&groups),
    };

    if let Some(dweller) = foes.by_id(THE_THREAT).filter(|_| is_the_threat) {
        commands.entity(dweller).despawn();
    }
    let until = Until::Time(clock.after_hours(POWERS_LAST_HOURS));
    for (letter, Newcomer { name, monster, hit_points, conditions }) in joining {
        let lettered = || format!("{} {}", capitalised(&monster.creature(content).name), letter.to_ascii_uppercase());
        let name = name.unwrap_or_else(|| lettered().as_str().into());
        let health = Health::full(hit_points.clamp(1, 999).cast_signed());
        let timed = conditions.into_iter().map(|condition| (condition, until)).collect();
        commands
            .spawn(combat_stats::monster_bundle(ActorId::Foe(letter), name, health, monster, content))
            .insert(Conditions { timed, ..Conditions::default() });
    }
    Some(leader)
}

/// This runs as any fight ends. A lieutenant who has fallen stays so, however the fight went.
pub fn note_the_fallen(
    mut foes: Actors<(&Name, &Health, &Monster)>,
    scenario: Res<Scenario>,
    mut state: ResMut<ThreatState>,
    events: EventLog,
) {
    for (_, (name, health, monster)) in foes.in_order_mut().into_iter().rev() {
        let Some(leader) = monster.leader.as_ref().filter(|_| !health.is_up()) else { continue };
        for (clue, _) in last_fight::lieutenants(&scenario).into_iter().filter(|&(_, held)| held == leader) {
            state.lieutenants_slain[clue] = true;
        }
        events.push(StoryEvent::LeaderFell { name: name.clone(), leader: leader.clone() });
    }
}
