//! This module computes drainage. It puts lakes in hollows, and traces rivers that merge as they run downhill.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    grid::{Size, percentile},
    names::Namer,
    noise::NOISE_MAX,
    relief::{Landform, Relief},
};
use crate::{
    content::{Content, Id, Percent, Recipe, Terrain, WayKind},
    dice::Dice,
    region::{HexNumber, Layout, Way},
};

/// A river needs the rain from about this many hexes of ordinary land.
const CATCHMENT: i64 = 30;
const SHORTEST_RIVER: usize = 4;
/// Up to this much random height is added when routing water. It does not show on the map, but it bends a river that
/// would run straight down an even slope.
const MEANDER: u32 = NOISE_MAX as u32 / 9;

pub struct Drainage {
    pub rivers: Vec<River>,
    /// This counts the rivers in each cell. A cell with two is a confluence.
    pub channels: Vec<u8>,
}

/// A river runs from its source to a sea, a lake, another river or the edge of the map.
pub struct River {
    pub course: Vec<usize>,
    leaves_the_map: bool,
}

impl River {
    pub fn to_way(&self, size: Size, terrain: &[&Id<Terrain>], namer: &mut Namer) -> Way {
        let mut hexes: Vec<_> = self.course.iter().map(|&cell| size.number(cell)).collect();
        let (middle, [.., before, last]) = (self.course[self.course.len() / 2], &hexes[..]) else {
            unreachable!("a river has several hexes")
        };
        let off_the_map = Layout::default().neighbours(*last).into_iter().filter(|&beyond| size.cell(beyond).is_none());
        let beyond: Option<HexNumber> = off_the_map.max_by_key(|&beyond| Layout::default().distance(*before, beyond));
        hexes.extend(beyond.filter(|_| self.leaves_the_map));
        let name = namer.place(&namer.content.gazetteer.rivers, size.number(middle), terrain[middle]);
        Way { kind: WayKind::River, name: Some(name), hexes }
    }
}

/// Floods the map inward from the sea and the edges, lowest cell first. It returns the cells in that order, and the
/// cell that each drains into. Hollows are filled to their rims, so the land never rises downstream.
fn flood(relief: &mut Relief, dice: &mut Dice) -> (Vec<usize>, Vec<Option<usize>>) {
    let size = relief.size;
    let mut order = Vec::new();
    let mut outlet = vec![None; size.hexes()];
    let mut reached = vec![false; size.hexes()];
    // The edge of the map is treated as higher than it is, so that rivers head for the sea if there is one.
    let exits = size.cells().filter_map(|cell| {
        match relief.form[cell] {
            Landform::Sea => relief.size.around(cell).any(|beside| relief.is_land(beside)).then_some(i64::MIN),
            _ => size.is_on_the_edge(cell).then(|| relief.height[cell] + NOISE_MAX / 4),
        }
        .map(|level| Reverse((level, cell as u32, None::<u32>)))
    });
    let (mut shore, mut queued): (BinaryHeap<_>, _) = (exits.collect(), vec![false; size.hexes()]);
    let floor = relief.height.clone();
    while let Some(Reverse((_, cell, from))) = shore.pop() {
        let cell = cell as usize;
        // Water that reaches the edge leaves the map, and does not run along it.
        let from = from
            .map(|from| from as usize)
            .filter(|&from| !(size.is_on_the_edge(cell) && size.is_on_the_edge(from) && relief.is_land(from)));
        if std::mem::replace(&mut reached[cell], true) {
            continue;
        }
        order.push(cell);
        outlet[cell] = from;
        relief.height[cell] = from.map_or(floor[cell], |from| floor[cell].max(relief.height[from]));
        for beside in size.around(cell).filter(|&beside| relief.form[beside] != Landform::Sea) {
            if !std::mem::replace(&mut queued[beside], true) {
                shore.push(Reverse((floor[beside] + i64::from(dice.die(MEANDER)), beside as u32, Some(cell as u32))));
            }
        }
    }
    let depth = |cell: usize| relief.height[cell] - floor[cell];
    let deep = percentile(relief.land().map(depth), Percent(98)).max(NOISE_MAX / 16);
    let hollows: Vec<_> =
        relief.land().filter(|&cell| depth(cell) > deep && relief.form[cell] == Landform::Lowland).collect();
    for cell in hollows {
        relief.form[cell] = Landform::Lake;
    }
    (order, outlet)
}

pub fn drain(relief: &mut Relief, damp: &[i64], recipe: &Recipe, content: &Content, dice: &mut Dice) -> Drainage {
    let size = relief.size;
    let (order, outlet) = flood(relief, dice);
    let rain = |cell: usize| damp[cell] + if relief.form[cell] > Landform::Lowland { NOISE_MAX } else { NOISE_MAX / 2 };
    let (mut flow, mut feeder): (Vec<_>, _) = (size.cells().map(rain).collect(), vec![None::<usize>; size.hexes()]);
    for (cell, below) in order.iter().rev().filter_map(|&cell| Some((cell, outlet[cell]?))) {
        flow[below] += flow[cell];
        feeder[below] = feeder[below].filter(|&greatest| flow[greatest] >= flow[cell]).or(Some(cell));
    }
    let plenty = content.generation.climates[&recipe.climate].rivers.map_or(100, |percent| percent.get().into());
    let enough = CATCHMENT * NOISE_MAX * (150 - i64::from(recipe.water.0)) / (plenty * 13 / 10);

    let mut drainage = Drainage { rivers: Vec::new(), channels: vec![0; size.hexes()] };
    for mouth in order.into_iter().filter(|&cell| relief.is_land(cell) && flow[cell] >= enough) {
        let ends_well = outlet[mouth].is_none_or(|below| !relief.is_land(below) || drainage.channels[below] > 0);
        if drainage.channels[mouth] > 0 || !ends_well {
            continue;
        }
        let upstream = |&cell: &usize| {
            feeder[cell].filter(|&above| {
                relief.is_land(cell) && relief.form[cell] != Landform::Peak && flow[above] >= enough / 12
            })
        };
        let mut course: Vec<_> =
            outlet[mouth].into_iter().chain(std::iter::successors(Some(mouth), upstream)).collect();
        course.reverse();
        if course.len() >= SHORTEST_RIVER || course.len() > 1 && !relief.is_land(course[0]) {
            for &cell in course.iter().filter(|&&cell| relief.is_land(cell)) {
                drainage.channels[cell] += 1;
            }
            drainage.rivers.push(River { course, leaves_the_map: outlet[mouth].is_none() });
        }
    }
    drainage
}
