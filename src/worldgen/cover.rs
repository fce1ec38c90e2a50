//! This module computes rainfall, and chooses each hex's terrain from it.

use rayon::prelude::*;

use super::{
    drainage::Drainage,
    grid::percentile,
    noise::{NOISE_MAX, Noise, patch},
    relief::{Landform, Relief},
};
use crate::{
    content::{Content, Id, Percent, Recipe, Terrain},
    dice::Dice,
};

/// The wind blows from the west. It gathers water at sea and drops it on high ground, so the land east of a range is
/// dry.
pub fn rainfall(relief: &Relief, recipe: &Recipe, dice: &mut Dice) -> Vec<i64> {
    let size = relief.size;
    let showers = Noise::new(patch(recipe.patches), dice);
    let mut air = vec![0; size.hexes()];
    for cell in size.cells() {
        let upwind = size.around(cell).filter(|&beside| beside / size.rows < cell / size.rows);
        let (sum, count) = upwind.fold((0, 0), |(sum, count), beside| (sum + air[beside], count + 1));
        let arriving = if count == 0 { NOISE_MAX * 3 / 4 } else { sum / count };
        air[cell] = match relief.form[cell] {
            Landform::Sea | Landform::Lake => arriving + (NOISE_MAX - arriving) / 4,
            Landform::Lowland => arriving + (NOISE_MAX * 3 / 4 - arriving) / 7,
            Landform::Upland => arriving * 19 / 20,
            Landform::Peak => arriving / 2,
        };
    }
    size.cells_in_parallel().map(|cell| (2 * air[cell] + 5 * showers.rough(size.position(cell))) / 7).collect()
}

pub fn choose_terrain<'c>(
    relief: &Relief,
    drainage: &Drainage,
    damp: &[i64],
    recipe: &Recipe,
    content: &'c Content,
    dice: &mut Dice,
) -> Vec<&'c Id<Terrain>> {
    let size = relief.size;
    let parts = &content.generation;
    let climate = &parts.climates[&recipe.climate];
    let lowland = || size.cells().filter(|&cell| relief.form[cell] == Landform::Lowland);
    let bands: Vec<_> = climate
        .cover
        .iter()
        .map(|(share, terrain)| (percentile(lowland().map(|cell| damp[cell]), *share), terrain))
        .collect();

    let [frost, seep] = [(); 2].map(|()| Noise::new(patch(recipe.patches), dice));
    let warmth = |cell: usize| {
        (cell % size.rows * NOISE_MAX as usize / size.rows) as i64 + frost.rough(size.position(cell)) * 2 / 3
    };
    let cold = climate.cold.as_ref().map(|(share, terrain)| (percentile(lowland().map(warmth), *share), terrain));
    let low = percentile(lowland().map(|cell| relief.height[cell]), Percent(60));
    let sodden = |cell: usize| {
        let wet = size
            .around(cell)
            .chain([cell])
            .filter(|&near| drainage.channels[near] > 0 || relief.form[near] == Landform::Lake);
        let lie = if relief.height[cell] <= low { NOISE_MAX } else { 0 };
        lie + wet.count().min(3) as i64 * NOISE_MAX / 12 + damp[cell] / 2 + seep.at(size.position(cell))
    };
    let sodden: Vec<_> = size
        .cells_in_parallel()
        .map(|cell| if relief.form[cell] == Landform::Lowland { sodden(cell) } else { 0 })
        .collect();
    let marshy = percentile(lowland().map(|cell| sodden[cell]), Percent(100 - climate.marsh.0));

    let natural = size.cells().map(|cell| match relief.form[cell] {
        Landform::Sea => &parts.sea,
        Landform::Lake => &parts.lake,
        Landform::Upland => &parts.uplands,
        Landform::Peak => &parts.peaks,
        Landform::Lowland if sodden[cell] >= marshy => &parts.marsh,
        Landform::Lowland => match cold {
            Some((thaw, frozen)) if warmth(cell) < thaw => frozen,
            _ => bands.iter().find(|band| damp[cell] < band.0).unwrap_or(&bands[bands.len() - 1]).1,
        },
    });
    let mut terrain: Vec<_> = natural.collect();
    for cell in lowland() {
        let beside =
            size.around(cell).filter(|&beside| relief.form[beside] == Landform::Lowland).map(|beside| terrain[beside]);
        // A single hex that matches none of its neighbours looks like noise, so it takes their commonest terrain.
        if beside.clone().all(|other| other != terrain[cell]) {
            let commonest = beside.clone().max_by_key(|&kind| beside.clone().filter(|&other| other == kind).count());
            terrain[cell] = commonest.filter(|&kind| kind != &parts.marsh).unwrap_or(terrain[cell]);
        }
    }
    for cell in lowland() {
        let frozen = cold.is_some_and(|(_, frozen)| terrain[cell] == frozen);
        if drainage.channels[cell] > 0 && !frozen && content.terrains[terrain[cell]].barren {
            terrain[cell] = &climate.banks;
        } else if terrain[cell] == &climate.banks && relief.touches(cell, Landform::Sea) {
            terrain[cell] = &parts.shore;
        }
    }
    terrain
}
