//! How the last fight stands. The threat has a ward, a guard, its lieutenants and its outposts, less whatever the party
//! has stripped from it.

use super::{lairs, outposts};
use crate::{
    content::{Danger, Id, Leader},
    game::model::{Ally, PartyMap, Scenario, Strand, ThreatForm, ThreatState},
};

/// The clue that the relic lies with.
pub const RELIC_CLUE: usize = 2;

/// Gives each lieutenant, with the number of the clue that it holds. The later guarded clues have them.
pub fn lieutenants(scenario: &Scenario) -> Vec<(usize, &Id<Leader>)> {
    let Some(threat) = &scenario.region.threat else { return Vec::new() };
    let own = &scenario.content.threats[&threat.kind].lieutenants;
    let all = if own.is_empty() { &scenario.content.campaign.usual_lieutenants } else { own };
    let guarded = (0..threat.clues.len())
        .filter(|&clue| scenario.sites(threat.clues[clue]).iter().any(|site| site.lair.is_some()));
    // Of three, each telling leaves one out.
    let left_out = (all.len() > 2).then_some(usize::from(threat.retold));
    let serving = all.iter().enumerate().filter(|&(place, _)| Some(place) != left_out).map(|(_, id)| id);
    let mut posted: Vec<_> = guarded.rev().zip(serving.rev()).collect();
    posted.reverse();
    posted
}

pub fn lieutenant_at(clue: usize, scenario: &Scenario) -> Option<&Id<Leader>> {
    lieutenants(scenario).into_iter().find(|&(held, _)| held == clue).map(|(_, lieutenant)| lieutenant)
}

/// There is none if the region has put some other creature in the threat's lair.
pub fn villain(scenario: &Scenario) -> Option<&Id<Leader>> {
    let threat = scenario.region.threat.as_ref()?;
    let kind = &scenario.content.threats[&threat.kind];
    let is_at_home = scenario.sites(threat.lair).iter().any(|site| site.lair.as_ref() == Some(&kind.creature));
    kind.villain.as_ref().filter(|_| is_at_home)
}

/// Gives each strand of the web, and whether the party has cut it.
pub fn strands(state: &ThreatState, map: &PartyMap, scenario: &Scenario) -> Vec<(Strand, bool)> {
    let Some(threat) = scenario.region.threat.as_ref().filter(|_| state.form == ThreatForm::Web) else {
        return Vec::new();
    };
    let is_beaten =
        |clue: usize| state.lieutenants_slain[clue] || !lairs::is_occupied(scenario, map, threat.clues[clue]);
    let held = lieutenants(scenario).into_iter().map(|(clue, _)| (Strand::Lieutenant(clue), is_beaten(clue)));
    let ally = (state.ally != Ally::None).then_some((Strand::Ally, state.ally == Ally::Won));
    let learnt = [
        (Strand::Approaches, map.surveyed.contains(&threat.lair) && !state.on_guard.contains(&threat.lair)),
        (Strand::Habits, map.tracked.contains(&threat.lair)),
    ];
    let outposts = (!map.outposts.is_empty()).then_some((Strand::Outposts, false));
    held.chain([(Strand::Relic, state.clues_found[RELIC_CLUE])]).chain(ally).chain(learnt).chain(outposts).collect()
}

fn minions_of(hit_dice: u8, scenario: &Scenario) -> u8 {
    (2 * u32::from(hit_dice) / scenario.content.creatures[outposts::minions(scenario)].threat()).min(12) as u8
}

pub fn guard_size(scenario: &Scenario) -> u8 {
    minions_of(scenario.content.campaign.last_fight.guard_hit_dice, scenario)
}

pub fn retinue_size(scenario: &Scenario) -> u8 {
    minions_of(scenario.content.campaign.last_fight.retinue_hit_dice, scenario)
}

/// Gives the percentage of its hit points that an uncut strand adds to the threat.
pub fn added_percent(strand: Strand, map: &PartyMap, scenario: &Scenario) -> u32 {
    let strengths = scenario.threats_strengths();
    match strand {
        Strand::Relic => strengths.relic.into(),
        Strand::Ally => strengths.ally.into(),
        Strand::Lieutenant(_) => strengths.lieutenant.into(),
        Strand::Outposts => u32::from(strengths.outpost) * map.outposts.len() as u32,
        Strand::Approaches | Strand::Habits => 0,
    }
}

/// A fight lasts about so many rounds, so one that the threat loses takes off that share of its strength.
const USUAL_ROUNDS: u32 = 7;
/// A lieutenant counts as this many half hit dice for each of its hit dice.
const LIEUTENANTS_STRENGTH: u32 = 3;

/// Gives what a strand adds to the threat's strength while it is uncut, in half hit dice.
pub fn weight(strand: Strand, map: &PartyMap, scenario: &Scenario) -> u32 {
    let content = &scenario.content;
    let of_its_own = bare_strength(scenario) * added_percent(strand, map, scenario) / 100;
    of_its_own
        + match strand {
            Strand::Lieutenant(clue) => lieutenant_at(clue, scenario)
                .map_or(0, |held| LIEUTENANTS_STRENGTH * u32::from(content.leaders[held].hit_dice)),
            Strand::Relic | Strand::Outposts => 0,
            Strand::Approaches => bare_strength(scenario) / USUAL_ROUNDS,
            Strand::Habits => {
                u32::from(retinue_size(scenario)) * content.creatures[outposts::minions(scenario)].threat()
            }
            Strand::Ally => u32::from(guard_size(scenario)) * content.creatures[outposts::minions(scenario)].threat(),
        }
}

/// Gives the strength of the threat with every strand cut, in half hit dice.
pub fn bare_strength(scenario: &Scenario) -> u32 {
    2 * u32::from(scenario.content.campaign.last_fight.counts_as_hit_dice)
}

/// A clue sounds dire while a lieutenant holds it, and the relic's sounds deadly.
pub fn danger_of_clue(clue: usize, state: &ThreatState, map: &PartyMap, scenario: &Scenario) -> Danger {
    let Some(at) = scenario.region.threat.as_ref().map(|threat| threat.clues[clue]) else { return Danger::Home };
    let of_the_place = lairs::danger_of_hex(scenario, at, lairs::is_occupied(scenario, map, at));
    match strands(state, map, scenario).contains(&(Strand::Lieutenant(clue), false)) {
        true if clue == RELIC_CLUE => Danger::Deadly,
        true => of_the_place.max(Danger::Dire),
        false => of_the_place,
    }
}
