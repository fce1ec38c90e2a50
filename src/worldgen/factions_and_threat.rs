//! This module places the factions' seats, and the clues that lead to the region's main threat.

use super::{dungeons::add_dungeon, names::Namer, stocker::may_lair, stocking::is_free};
use crate::{
    content::{Creature, Danger, Feature, Id, WeaponMaterial},
    dice::{Dice, Stream},
    region::{Faction, HexNumber, Region, Site, Threat},
};

/// The threat's lair is this many steps from home, if the land extends that far.
pub const THREAT_DISTANCE: u32 = 14;

/// This lists each hex that can be reached on foot from home, with its number of steps.
type ReachableHexes = [(HexNumber, u32)];

fn build(region: &mut Region, at: HexNumber, kind: &Id<Feature>, dweller: Option<&Id<Creature>>, namer: &mut Namer) {
    let patterns = &namer.content.features[kind].names;
    let mut site = Site::unhidden(kind.clone(), namer.content);
    site.lair = dweller.cloned();
    if let Some(terrain) = region.ground.get(at).filter(|_| !patterns.is_empty()) {
        site = site.named(namer.place(patterns, at, terrain));
    }
    region.keys.entry(at).or_default().sites.push(site);
}

/// Returns the free land hex with the lowest `fault` score. Hexes with a road or trail are penalised, and a small
/// random term breaks ties.
fn find_free_hex(
    region: &Region,
    country: &ReachableHexes,
    namer: &Namer,
    dice: &mut Dice,
    fault: impl Fn(HexNumber, u32) -> u32,
) -> Option<HexNumber> {
    let free = country.iter().filter(|&&(at, _)| is_free(region, at) && region.is_land(at, namer.content));
    free.min_by_key(|&&(at, steps)| {
        4 * fault(at, steps) + 8 * u32::from(region.ways.has_road_or_trail(at)) + dice.die(6)
    })
    .map(|room| room.0)
}

pub fn place_threat(region: &mut Region, country: &ReachableHexes, namer: &mut Namer, dice: &mut Dice) {
    let content = namer.content;
    let layout = region.layout;
    let kinds: Vec<_> = content.threats.iter().filter(|(_, kind)| !kind.reserved).collect();

    let room = country.iter().filter(|&&(at, _)| is_free(region, at) && region.is_land(at, content)).count();
    let Some(&(id, kind)) = dice.pick(&kinds).filter(|_| region.threat.is_none() && room >= 4) else { return };
    let farthest = country.last().map_or(0, |last| last.1);

    let mut trail = Vec::new();
    for part in [22, 45, 72, 100] {
        let wanted = farthest * part / 100;
        let last = trail.last().copied().unwrap_or(region.start);
        // Each site should be farther from home than the one before, and a real journey away from it.
        let fault = |at, steps: u32| {
            2 * steps.abs_diff(wanted) + layout.distance(last, at).abs_diff(farthest / 2).saturating_sub(3)
        };
        let Some(at) = find_free_hex(region, country, namer, dice, fault) else { return };
        let fits = |feature: &Feature| region.ground.get(at).is_some_and(|terrain| feature.terrains.contains(terrain));
        let mut places: Vec<_> = content
            .features
            .iter()
            .filter(|(_, feature)| feature.notable && !feature.hidden && fits(feature))
            .collect();
        dice.shuffle(&mut places);
        let (place, feature) = places
            .into_iter()
            .max_by_key(|(_, feature)| feature.dwellers.is_empty() == trail.is_empty())
            .unwrap_or((&kind.lair, &content.features[&kind.lair]));
        // The party gets the relic only with the last clue, so ordinary weapons must be able to harm the guards.
        let fits = |guard: &Creature| {
            guard.harmed_by == WeaponMaterial::Ordinary && may_lair(guard, region.danger(at, content), &content.rules)
        };
        let guards = feature.dwellers.iter().filter(|&guard| fits(&content.creatures[guard]));
        let guard = guards.max_by_key(|&guard| {
            (content.creatures[guard].nature == content.creatures[&kind.creature].nature, dice.die(100))
        });
        if part < 100 {
            build(region, at, place, guard, namer);
        } else {
            build(region, at, &kind.lair, Some(&kind.creature), namer);
            region.keys.entry(at).and_modify(|key| {
                key.sites = key.sites.drain(..).map(Site::hidden).collect();
                // The final dungeon needs only about two levels, so it is sized for the border band.
                for site in &mut key.sites {
                    add_dungeon(site, Danger::Border, content, dice);
                    site.name
                        .get_or_insert_with(|| format!("{}'s {}", namer.person(at), content.features[&site.kind].name));
                }
            });
        }
        trail.push(at);
    }
    let [first, second, third, lair] = trail[..] else { return };
    let name = namer.place(&kind.names, lair, region.ground.get(lair).unwrap_or(&content.rules.finds.plain_land));
    region.threat = Some(Threat {
        name,
        kind: id.clone(),
        clues: [first, second, third],
        lair,
        stages: Vec::new(),
        days_a_stage: None,
        clue_texts: None,
        retold: kind.retold.is_some()
            && Dice::new(lair.as_seed() ^ third.as_seed().rotate_left(17), Stream::Generation(0)).die(2) == 2,
    });
}

pub fn place_factions(region: &mut Region, country: &ReachableHexes, namer: &mut Namer, dice: &mut Dice) {
    let content = namer.content;
    let layout = region.layout;
    let mut kinds: Vec<_> = content.factions.iter().collect();
    if !region.factions.is_empty() || kinds.len() < 2 {
        return;
    }
    dice.shuffle(&mut kinds);
    // Factions seated in towns alternate with those seated in the wilderness, so that each has a rival of the other
    // sort.
    let (mut civil, mut wild): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|(_, kind)| kind.seat.is_none());
    for place in 0..2 + dice.die(3) {
        let (preferred, other) = if place % 2 == 0 { (&mut civil, &mut wild) } else { (&mut wild, &mut civil) };
        let Some((id, kind)) = preferred.pop().or_else(|| other.pop()) else { break };
        let crowding =
            |at| region.factions.iter().map(|other| 6_u32.saturating_sub(layout.distance(at, other.seat))).sum::<u32>();
        let fault = |at, steps: u32| steps.abs_diff(5 + place) + 2 * crowding(at);
        let towns = country.iter().filter(|(at, _)| region.keys.get(at).is_some_and(|key| key.has_settlement(content)));
        let town = towns.min_by_key(|&&(at, steps)| fault(at, steps)).map_or(region.start, |town| town.0);
        let stronghold =
            kind.seat.as_ref().and_then(|seat| Some((find_free_hex(region, country, namer, dice, fault)?, seat)));
        if let Some((at, seat)) = stronghold {
            build(region, at, seat, Some(&kind.creature), namer);
        }
        let seat = stronghold.map_or(town, |(at, _)| at);
        let name =
            namer.place(&kind.names, region.start, region.ground.get(seat).unwrap_or(&content.rules.finds.plain_land));
        let leader = format!("{} {}", kind.title, namer.person(seat));
        region.factions.push(Faction { name, kind: id.clone(), seat, leader, rival: String::new(), aim: None });
    }
    for place in 0..region.factions.len() {
        let rival = if place ^ 1 < region.factions.len() { place ^ 1 } else { place - 1 };
        region.factions[place].rival = region.factions[rival].name.clone();
    }
}
