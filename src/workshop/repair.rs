//! This module repairs a region after each edit, so that it can always be saved, read back and played.

use crate::{
    content::{Content, Id, Terrain},
    region::{HexNumber, Region, Site, Standing, Way, Ways, choose_start},
};

/// This says what happens to a hex's sites when its terrain changes.
#[derive(Debug, PartialEq, Eq)]
pub enum RepaintEffect {
    Harmless,
    /// The sites are removed, because they were rolled at random and nothing refers to them.
    RemovesSites,
    Refused,
}

/// A `terrain` of `None` means that the hex would become a hole.
pub fn repaint_effect(
    region: &Region,
    at: HexNumber,
    terrain: Option<&Id<Terrain>>,
    content: &Content,
) -> RepaintEffect {
    let Some(terrain) = terrain else {
        return if at == region.start || has_content_or_references(region, at) {
            RepaintEffect::Refused
        } else {
            RepaintEffect::Harmless
        };
    };
    let drowns = |site: &Site| !content.features[&site.kind].terrains.contains(terrain);
    let key = region.keys.get(&at).filter(|key| key.has_settlement(content) || key.sites.iter().any(drowns));
    match key {
        _ if !content.terrains[terrain].water => RepaintEffect::Harmless,
        _ if at == region.start => RepaintEffect::Refused,
        Some(_) if !region.is_land(at, content) => RepaintEffect::Harmless,
        Some(key) if key.standing == Standing::Rolled && !leads_to(region, at) => RepaintEffect::RemovesSites,
        Some(_) => RepaintEffect::Refused,
        None => RepaintEffect::Harmless,
    }
}

/// Returns whether removing the hex would lose anything but its terrain.
fn has_content_or_references(region: &Region, at: HexNumber) -> bool {
    region.keys.contains_key(&at)
        || region.labels.contains_key(&at)
        || region.people.contains_key(&at)
        || leads_to(region, at)
}

pub fn leads_to(region: &Region, at: HexNumber) -> bool {
    region.hexes_led_to().any(|hex| hex == at)
}

pub fn repair(region: &mut Region, content: &Content) {
    let Region { ground, keys, layout, .. } = region;
    if ground.get(region.start).is_none_or(|terrain| content.terrains[terrain].water) {
        region.start = choose_start(ground, *layout, keys, content).unwrap_or_else(|| {
            _ = ground.set(ground.origin(), &content.rules.finds.plain_land);
            ground.origin()
        });
    }
    let is_there = |at| ground.get(at).is_some();
    region.labels.retain(|&at, label| is_there(at) && !label.is_empty());
    region.people.retain(|&at, people| is_there(at) && !people.is_empty());
    for talk in [&mut region.leads, &mut region.rumours] {
        talk.retain(|lead| is_there(lead.to));
    }
    region.quests.retain(|quest| is_there(quest.from) && is_there(quest.to));
    for table in &mut region.tables {
        table.hexes.retain(|&at| is_there(at));
    }
    region.factions.retain(|faction| is_there(faction.seat));
    let names: Vec<_> = region.factions.iter().map(|faction| faction.name.clone()).collect();
    for faction in
        region.factions.iter_mut().filter(|faction| faction.rival == faction.name || !names.contains(&faction.rival))
    {
        faction.rival.clear();
    }
    let sites = |at| keys.get(&at).into_iter().flat_map(|key| &key.sites);
    region.threat.take_if(|threat| {
        threat.clues.iter().any(|&at| sites(at).next().is_none()) || sites(threat.lair).all(|site| site.lair.is_none())
    });

    let legs = |way: &Way| way.hexes.windows(2).map(|leg| (leg[0], leg[1])).collect::<Vec<_>>();
    if region.ways.all().iter().flat_map(legs).any(|(from, to)| layout.distance(from, to) != 1) {
        let joined = |way: &Way| {
            way.hexes
                .first()
                .copied()
                .into_iter()
                .chain(legs(way).into_iter().flat_map(|(from, to)| layout.line(from, to).skip(1)))
                .collect()
        };
        region.ways =
            Ways::new(region.ways.all().iter().map(|way| Way { hexes: joined(way), ..way.clone() }).collect());
    }
}
