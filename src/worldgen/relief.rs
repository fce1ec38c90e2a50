//! This module generates the heights that divide sea from land, and raises mountain ranges with their foothills.

use rayon::prelude::*;

use super::{
    grid::{Size, percentile},
    noise::{NOISE_MAX, Noise, patch},
};
use crate::{
    content::{Percent, Recipe},
    dice::Dice,
};

/// A body of water with fewer hexes than this is a lake, unless it touches the edge of the map.
const SMALLEST_SEA: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landform {
    Sea,
    Lake,
    Lowland,
    Upland,
    Peak,
}

pub struct Relief {
    pub size: Size,
    pub height: Vec<i64>,
    pub form: Vec<Landform>,
}

impl Relief {
    pub fn is_land(&self, cell: usize) -> bool {
        self.form[cell] >= Landform::Lowland
    }

    pub fn land(&self) -> impl Iterator<Item = usize> {
        self.size.cells().filter(|&cell| self.is_land(cell))
    }

    pub fn touches(&self, cell: usize, form: Landform) -> bool {
        self.size.around(cell).any(|beside| self.form[beside] == form)
    }
}

/// With little water, the land slopes toward one coast. With a lot, it falls away on all sides and breaks into islands.
fn continent(size: Size, recipe: &Recipe, dice: &mut Dice) -> Vec<i64> {
    let drowned = (i64::from(recipe.water.0) - 35).clamp(0, 30);
    let swell = Noise::new(patch(recipe.patches) * (30 - drowned * 3 / 5) / 10, dice);
    let [east, south] =
        *dice.pick(&[[5, 0], [-5, 0], [0, 5], [0, -5], [4, 3], [-4, 3], [3, -4], [-3, -4]]).unwrap_or(&[5, 0]);
    let far = size.position(size.hexes() - 1);
    let heights = size.cells_in_parallel().map(|cell| {
        let at = size.position(cell);
        let [x, y] = [0, 1].map(|axis| at[axis] * NOISE_MAX / (far[axis] + 28) - NOISE_MAX / 2);
        let tilt = (x * east + y * south) / 8;
        let rim = (x.abs().max(y.abs()) - NOISE_MAX * 3 / 8).max(0) * 3;
        swell.rough(at) + (tilt * (30 - drowned) - rim * drowned) / 30
    });
    heights.collect()
}

pub fn raise(size: Size, recipe: &Recipe, dice: &mut Dice) -> Relief {
    let mut height = continent(size, recipe, dice);
    let sea_level = percentile(height.iter().copied(), Percent(recipe.water.of(80) as u8));
    let form =
        height.iter().map(|&height| if height < sea_level { Landform::Sea } else { Landform::Lowland }).collect();
    let mut relief = Relief { size, height: Vec::new(), form };
    for pool in size.tracts(|cell| (!relief.is_land(cell)).then_some(())) {
        if pool.len() < SMALLEST_SEA && !pool.iter().any(|&cell| size.is_on_the_edge(cell)) {
            for cell in pool {
                relief.form[cell] = Landform::Lake;
            }
        }
    }

    let patch = patch(recipe.patches);
    let [spine, extent, wander, knolls] =
        [patch * 2, patch * 2, patch * 2 / 3, patch * 2 / 3].map(|wavelength| Noise::new(wavelength, dice));
    let uplift: Vec<_> = size
        .cells_in_parallel()
        .map(|cell| {
            let [x, y] = size.position(cell);
            let bent =
                [x + wander.at([x, y]) * patch / (2 * NOISE_MAX), y + wander.at([y, x]) * patch / (2 * NOISE_MAX)];
            let inland = (height[cell] - sea_level).clamp(0, NOISE_MAX / 4);
            spine.ridged(bent) * (extent.at([x, y]) + 2 * inland) / NOISE_MAX + knolls.at([x, y]) / 4
        })
        .collect();
    let highest = |most: usize| {
        percentile(relief.land().map(|cell| uplift[cell]), Percent(100 - recipe.ruggedness.of(most) as u8))
    };
    let peaks = highest(22);
    let uplands = highest(50);
    for cell in size.cells() {
        if relief.is_land(cell) && uplift[cell] >= uplands {
            relief.form[cell] = if uplift[cell] >= peaks { Landform::Peak } else { Landform::Upland };
        }
    }
    for cell in size.cells() {
        let alone =
            |form| relief.form[cell] == form && !relief.touches(cell, Landform::Peak) && !relief.touches(cell, form);
        if alone(Landform::Upland) {
            relief.form[cell] = Landform::Lowland;
        } else if alone(Landform::Peak)
            || relief.form[cell] == Landform::Lowland && relief.touches(cell, Landform::Peak)
        {
            relief.form[cell] = Landform::Upland;
        }
        let step = [0, 0, 0, NOISE_MAX / 8, NOISE_MAX / 2][relief.form[cell] as usize];
        height[cell] += if relief.is_land(cell) { uplift[cell] / 6 + step } else { 0 };
    }
    Relief { height, ..relief }
}
