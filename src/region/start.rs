//! This module chooses where the party starts on a map that names no start.

use std::collections::BTreeMap;

use super::{HexNumber, Key, Layout, TerrainGrid};
use crate::content::Content;

/// Chooses a hex on the largest land mass. It prefers a named settlement, then any settlement, and then easy terrain
/// near the middle of the map. It returns `None` if there is no land.
pub fn choose_start(
    ground: &TerrainGrid,
    layout: Layout,
    keys: &BTreeMap<HexNumber, Key>,
    content: &Content,
) -> Option<HexNumber> {
    let (columns, rows) = ground.size();
    let origin = ground.origin();
    let middle = HexNumber::new(origin.column + columns as i32 / 2, origin.row + rows as i32 / 2);
    let land = largest_land(ground, layout, content);
    let settled = |at: &HexNumber| keys.get(at).filter(|key| key.has_settlement(content));
    land.into_iter().min_by_key(|&at| {
        let welcome = match settled(&at) {
            Some(key) if key.name.is_some() => 0,
            Some(_) => 1,
            None => 2,
        };
        let effort = ground.get(at).map_or(0, |terrain| content.terrains[terrain].miles.0);
        (welcome, effort + layout.distance(at, middle), at)
    })
}

fn largest_land(ground: &TerrainGrid, layout: Layout, content: &Content) -> Vec<HexNumber> {
    let (columns, rows) = ground.size();
    let waters: Vec<_> = ground.palette().iter().filter(|&id| content.terrains[id].water).collect();
    let mut seen = vec![false; columns * rows];
    let mut claim = |at: HexNumber| {
        ground.index(at).is_some_and(|index| !std::mem::replace(&mut seen[index], true))
            && ground.get(at).is_some_and(|terrain| !waters.contains(&terrain))
    };
    let mut largest = Vec::new();
    for (first, _) in ground.hexes() {
        let mut land: Vec<_> = claim(first).then_some(first).into_iter().collect();
        let mut next = 0;
        while let Some(&at) = land.get(next) {
            land.extend(layout.neighbours(at).into_iter().filter(|&beside| claim(beside)));
            next += 1;
        }
        if land.len() > largest.len() {
            largest = land;
        }
    }
    largest
}
