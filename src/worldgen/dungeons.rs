//! This module decides which sites have a dungeon, and how large each is.

use super::{names::Namer, stocker::may_lair, stocking::is_free};
use crate::{
    content::{Content, Danger},
    dice::{Check, Dice},
    english::indefinite,
    region::{Dungeon, Lead, Region, Site},
};

/// Gives a site a dungeon if its kind can have one. The danger of the hex decides the size.
pub fn add_dungeon(site: &mut Site, danger: Danger, content: &Content, dice: &mut Dice) {
    let Some((id, kind)) = content.dungeons.iter().find(|(_, kind)| kind.sites.contains(&site.kind)) else { return };
    let (least, most, levels) = content.generation.depths[danger as usize];
    let size =
        (least.saturating_add(dice.die(u32::from(most.saturating_sub(least)) + 1) as u8 - 1)).clamp(1, kind.most_rooms);
    // If the kind of dungeon limits the rooms on a level to fewer than were wanted, it gets one more level.
    let levels =
        (levels.saturating_sub(dice.die(2) as u8 - 1).saturating_add((size < least).into())).clamp(1, kind.most_levels);
    site.dungeon = Some(
        Dungeon {
            picture: None,
            kind: id.clone(),
            seed: Some(dice.die(999_999)),
            levels: Some(levels),
            size: Some(size),
            about: None,
            rooms: Default::default(),
        }
        .into(),
    );
}

pub fn maybe_add_dungeon(site: &mut Site, danger: Danger, content: &Content, dice: &mut Dice) {
    if dice.test(Check::in_six(content.generation.has_depths)).succeeded() {
        add_dungeon(site, danger, content, dice);
    }
}

/// Makes sure that there is a small dungeon within two hexes of home, and gives the party a lead to any that it adds.
/// If no hex is free and `under_home` is true, the dungeon goes in the home hex.
pub fn add_starting_dungeon(region: &mut Region, under_home: bool, namer: &mut Namer, dice: &mut Dice) {
    let content = namer.content;
    let near = region.walk(region.start, 2, false, namer.content);
    if near.iter().any(|&(at, _)| region.sites(at).iter().any(|site| site.dungeon.is_some())) {
        return;
    }

    let free = near
        .iter()
        .filter(|&&(at, _)| is_free(region, at) && region.is_land(at, content))
        .max_by_key(|&&(at, steps)| (!region.ways.has_road_or_trail(at), steps, dice.die(99)));
    let Some((at, terrain)) = free
        .map(|free| free.0)
        .or(under_home.then_some(region.start))
        .and_then(|at| Some((at, region.ground.get(at)?)))
    else {
        return;
    };
    let places =
        content.dungeons.values().flat_map(|kind| kind.sites.iter().map(move |id| (kind, id, &content.features[id])));
    let Some((kind, id, feature)) = places
        .filter(|place| !place.2.names.is_empty())
        .max_by_key(|place| (place.2.terrains.contains(terrain), dice.die(99)))
    else {
        return;
    };
    let dwellers = kind.dwellers.iter().filter(|&id| {
        content.creatures[id].threat() <= 2 && may_lair(&content.creatures[id], Danger::Home, &content.rules)
    });
    let name = namer.place(&feature.names, at, terrain);
    let mut site = Site::unhidden(id.clone(), content).named(name.clone());
    site.lair = dwellers.max_by_key(|_| dice.die(99)).cloned();
    add_dungeon(&mut site, Danger::Home, content, dice);
    region.leads.push(Lead { to: at, text: format!("{name}, {} with a way down", indefinite(&feature.name)) });
    region.keys.entry(at).or_default().sites.push(site);
}
