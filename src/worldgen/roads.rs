//! This module joins settlements by the easiest routes. A route that leads on to a town is a road, and any other is a
//! trail.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use super::{drainage::Drainage, grid::Size, settlements::Town};
use crate::{
    content::{Content, Id, Terrain, WayKind},
    dice::Dice,
    region::Way,
};

const RIVER_CROSSING_COST: u32 = 14;
/// If two settlements are already connected, a direct trail between them is built only if it costs no more than this.
const MAX_SHORT_CUT_COST: u32 = 175;
const TOWN_SIZE: u8 = 3;

/// This records which settlement is cheapest to reach from one cell.
#[derive(Clone, Copy)]
struct Nearest {
    town: usize,
    cost: u32,
    by: Option<usize>,
}

fn nearest_towns(size: Size, towns: &[Town], cost: &[Option<u32>]) -> Vec<Option<Nearest>> {
    let mut nearest = vec![None; size.hexes()];
    for (town, &Town { cell, .. }) in towns.iter().enumerate() {
        nearest[cell] = Some(Nearest { town, cost: 0, by: None });
    }
    let mut front: BinaryHeap<_> =
        towns.iter().enumerate().map(|(town, place)| Reverse((0, place.cell, town))).collect();
    // A cell costs the same to enter from any side, so the first route that reaches it is the cheapest.
    while let Some(Reverse((so_far, cell, town))) = front.pop() {
        for beside in size.around(cell) {
            if let (None, Some(more)) = (nearest[beside], cost[beside]) {
                nearest[beside] = Some(Nearest { town, cost: so_far + more, by: Some(cell) });
                front.push(Reverse((so_far + more, beside, town)));
            }
        }
    }
    nearest
}

fn network_of(joined: &mut [usize], mut town: usize) -> usize {
    while joined[town] != town {
        joined[town] = joined[joined[town]];
        town = joined[town];
    }
    town
}

pub fn join(
    size: Size,
    towns: &[Town],
    drainage: &Drainage,
    terrain: &[&Id<Terrain>],
    content: &Content,
    dice: &mut Dice,
) -> Vec<Way> {
    let cost = size.cells().map(|cell| {
        let land = &content.terrains[terrain[cell]];
        (!land.water)
            .then(|| land.miles.0.pow(2) / 3 + dice.die(14) + RIVER_CROSSING_COST * u32::from(drainage.channels[cell]))
    });
    let nearest = nearest_towns(size, towns, &cost.collect::<Vec<_>>());
    let mut meetings = BTreeMap::new();
    for (cell, here) in size.cells().filter_map(|cell| Some((cell, nearest[cell]?))) {
        for (beside, there) in size
            .around(cell)
            .filter_map(|beside| Some((beside, nearest[beside]?)))
            .filter(|(_, there)| here.town < there.town)
        {
            let way = (here.cost + there.cost, [cell, beside]);
            meetings.entry([here.town, there.town]).and_modify(|best| *best = way.min(*best)).or_insert(way);
        }
    }
    let mut links: Vec<_> = meetings.into_iter().map(|(ends, (cost, cells))| (cost, ends, cells)).collect();
    links.sort_unstable();

    let (mut joined, mut tree, mut short_cuts): (Vec<_>, _, _) = ((0..towns.len()).collect(), Vec::new(), Vec::new());
    let mut linked = vec![Vec::new(); towns.len()];
    for (cost, ends @ [a, b], cells) in links {
        let [ours, theirs] = ends.map(|town| network_of(&mut joined, town));
        joined[ours] = theirs;
        if ours != theirs {
            tree.push((ends, cells));
        } else if cost <= MAX_SHORT_CUT_COST
            && !linked[a].iter().any(|between| linked[b].contains(between))
            && dice.die(2) == 1
        {
            short_cuts.push((cells, WayKind::Trail));
        } else {
            continue;
        }
        linked[a].push(b);
        linked[b].push(a);
    }

    let is_a_town = |town: usize| town == 0 || content.features[towns[town].kind].size >= TOWN_SIZE;
    let backwaters = backwaters(towns.len(), tree.iter().map(|link| link.0), is_a_town);
    let kind =
        |ends: [usize; 2]| if ends.iter().any(|&town| backwaters[town]) { WayKind::Trail } else { WayKind::Road };
    let homeward =
        |from| std::iter::successors(Some(from), |&cell: &usize| nearest[cell]?.by).map(|cell| size.number(cell));
    let ways =
        tree.into_iter().map(|(ends, cells)| (cells, kind(ends))).chain(short_cuts).map(|([here, there], kind)| {
            let mut hexes: Vec<_> = homeward(here).collect();
            hexes.reverse();
            hexes.extend(homeward(there));
            Way { kind, name: None, hexes }
        });
    ways.collect()
}

/// Returns, for each settlement, whether it lies off every route between two towns.
fn backwaters(count: usize, tree: impl Iterator<Item = [usize; 2]>, is_a_town: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut links = vec![Vec::new(); count];
    let mut backwater = vec![false; count];
    for [a, b] in tree {
        links[a].push(b);
        links[b].push(a);
    }
    let mut due: Vec<_> = (0..count).collect();
    while let Some(place) = due.pop() {
        if !backwater[place] && !is_a_town(place) && links[place].iter().filter(|&&next| !backwater[next]).count() <= 1
        {
            backwater[place] = true;
            due.extend(&links[place]);
        }
    }
    backwater
}
