//! The last fight. The threat has a ward, a guard and its lieutenants, less whatever the party has stripped from it.

use bevy::ecs::prelude::*;

use super::{lairs, lairs::MOST_FOES, outposts};
use crate::{
    content::{Condition, Creature, Id, Lieutenant},
    game::{
        model::{
            ActorId, Ally, Clock, Conditions, Health, Meeting, Name, PartyMap, Scenario, Strand, ThreatForm,
            ThreatState, Until,
        },
        rules::{
            character::combat_stats,
            common::roster::{ActorLookup, Actors},
        },
    },
};

/// The clue that the relic lies with.
pub const RELIC_CLUE: usize = 2;
/// The threat's powers last longer than any fight.
const POWERS_LAST_HOURS: u32 = 24 * 30;

/// Gives each lieutenant, with the number of the clue that it holds. The later guarded clues have them.
pub fn lieutenants(scenario: &Scenario) -> Vec<(usize, &Lieutenant)> {
    let Some(threat) = &scenario.region.threat else { return Vec::new() };
    let own = &scenario.content.threats[&threat.kind].lieutenants;
    let all = if own.is_empty() { &scenario.content.campaign.usual_lieutenants } else { own };
    let guarded = (0..threat.clues.len())
        .filter(|&clue| scenario.sites(threat.clues[clue]).iter().any(|site| site.lair.is_some()));
    let mut posted: Vec<_> = guarded.rev().zip(all.iter().rev()).collect();
    posted.reverse();
    posted
}

/// Gives each strand of the web, and whether the party has cut it.
pub fn strands(state: &ThreatState, map: &PartyMap, scenario: &Scenario) -> Vec<(Strand, bool)> {
    let Some(threat) = scenario.region.threat.as_ref().filter(|_| state.form == ThreatForm::Web) else {
        return Vec::new();
    };
    let is_beaten = |clue: usize| !lairs::is_occupied(scenario, map, threat.clues[clue]);
    let held = lieutenants(scenario).into_iter().map(|(clue, _)| (Strand::Lieutenant(clue), is_beaten(clue)));
    let ally = (state.ally != Ally::None).then_some((Strand::Ally, state.ally == Ally::Won));
    held.chain([(Strand::Relic, state.clues_found[RELIC_CLUE])]).chain(ally).collect()
}

pub fn lieutenant_at(clue: usize, scenario: &Scenario) -> Option<&Lieutenant> {
    lieutenants(scenario).into_iter().find(|&(held, _)| held == clue).map(|(_, lieutenant)| lieutenant)
}

fn minions_of(hit_dice: u8, scenario: &Scenario) -> u8 {
    (2 * u32::from(hit_dice) / scenario.content.creatures[outposts::minions(scenario)].threat()).min(12) as u8
}

pub fn guard_size(scenario: &Scenario) -> u8 {
    minions_of(scenario.content.campaign.last_fight.guard_hit_dice, scenario)
}

fn retinue_size(scenario: &Scenario) -> u8 {
    minions_of(scenario.content.campaign.last_fight.retinue_hit_dice, scenario)
}

fn hit_points(scenario: &Scenario) -> u16 {
    let own = scenario.region.threat.as_ref().and_then(|threat| scenario.content.threats[&threat.kind].hit_points);
    own.unwrap_or(scenario.content.campaign.last_fight.hit_points)
}

/// A hit die is worth four and a half hit points.
fn half_hit_dice_of(hit_points: u32) -> u32 {
    4 * hit_points / 9
}

/// Gives what a strand adds to the threat's strength while it is uncut, in half hit dice.
pub fn weight(strand: Strand, scenario: &Scenario) -> u32 {
    let content = &scenario.content;
    let rules = &content.campaign.last_fight;
    match strand {
        Strand::Lieutenant(clue) => {
            lieutenant_at(clue, scenario).map_or(0, |held| 2 * content.creatures[&held.creature].threat())
        }
        Strand::Relic => half_hit_dice_of(u32::from(rules.hit_points) * u32::from(rules.warded_percent) / 100),
        Strand::Ally => u32::from(guard_size(scenario)) * content.creatures[outposts::minions(scenario)].threat(),
    }
}

/// Gives the strength of the threat and its retinue, with every strand cut, in half hit dice.
/// A kind's own hit points allow for its powers, so every kind counts as having the usual ones.
pub fn bare_strength(scenario: &Scenario) -> u32 {
    let content = &scenario.content;
    half_hit_dice_of(content.campaign.last_fight.hit_points.into())
        + u32::from(retinue_size(scenario)) * content.creatures[outposts::minions(scenario)].threat()
}

/// The threat is the only one of its kind.
pub fn as_met(meeting: Meeting, state: &ThreatState, scenario: &Scenario) -> Meeting {
    if is_the_last_fight(&meeting, state, scenario) { Meeting { count: 1, ..meeting } } else { meeting }
}

fn is_the_last_fight(meeting: &Meeting, state: &ThreatState, scenario: &Scenario) -> bool {
    state.form == ThreatForm::Web
        && scenario
            .region
            .threat
            .as_ref()
            .zip(meeting.lair.as_ref())
            .is_some_and(|(threat, lair)| lair.0 == threat.lair)
}

/// This runs once a lair's own dwellers have been spawned. A lieutenant has as many hit points as its kind can.
pub fn reinforce(
    In(meeting): In<Meeting>,
    mut foes: Actors<(&mut Name, &mut Health, &mut Conditions)>,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (state, map): (Res<ThreatState>, Res<PartyMap>),
    mut commands: Commands,
) {
    let is_the_last = is_the_last_fight(&meeting, &state, &scenario);
    let Some((threat, lair)) = scenario.region.threat.as_ref().zip(meeting.lair) else { return };
    let content = &scenario.content;
    let until = Until::Time(clock.after_hours(POWERS_LAST_HOURS));
    let mut letters = ('a'..='z').take(MOST_FOES.into()).skip(meeting.count.max(1).into());
    let mut spawn = |creature: &Id<Creature>, name: Option<&str>| {
        let Some(letter) = letters.next() else { return };
        let kind = &content.creatures[creature];
        let greatest = kind.hit_dice.greatest().max(1);
        let health = Health::full(if name.is_some() { greatest } else { (greatest + 1) / 2 });
        let lettered = format!("{} {}", crate::english::capitalised(&kind.name), letter.to_ascii_uppercase());
        let mut foe = commands.spawn(combat_stats::monster_bundle(
            ActorId::Foe(letter),
            name.unwrap_or(&lettered).into(),
            health,
            creature,
            content,
        ));
        if name.is_some() {
            foe.entry::<Conditions>().and_modify(move |mut conditions| conditions.give(Condition::Unshakable, until));
        }
    };
    if is_the_last {
        (0..retinue_size(&scenario)).for_each(|_| spawn(outposts::minions(&scenario), None));
    }
    let mut is_warded = false;
    for (strand, _) in strands(&state, &map, &scenario).into_iter().filter(|&(_, is_cut)| !is_cut) {
        match strand {
            Strand::Lieutenant(clue) if is_the_last || threat.clues[clue] == lair.0 => {
                lieutenant_at(clue, &scenario).into_iter().for_each(|held| spawn(&held.creature, Some(&held.name)));
            }
            Strand::Ally if is_the_last => {
                (0..guard_size(&scenario)).for_each(|_| spawn(outposts::minions(&scenario), None))
            }
            Strand::Relic => is_warded = true,
            Strand::Lieutenant(_) | Strand::Ally => {}
        }
    }
    let Some((mut name, mut health, mut conditions)) = foes.by_id_mut(ActorId::Foe('a')).filter(|_| is_the_last) else {
        return;
    };
    let rules = &content.campaign.last_fight;
    let percent = if is_warded { rules.warded_percent } else { 100 };
    *name = threat.name.as_str().into();
    *health = Health::full((i32::from(hit_points(&scenario)) * i32::from(percent) / 100).clamp(1, 999));
    conditions.give(Condition::Unshakable, until);
    conditions.give(Condition::Blessed(rules.bonus), until);
    if is_warded {
        conditions.give(Condition::Warded(rules.ward), until);
    }
}
