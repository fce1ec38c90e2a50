//! This module places settlements. It prefers easy terrain, rivers and harbours, and keeps settlements apart.

use super::{
    drainage::Drainage,
    relief::{Landform, Relief},
};
use crate::{
    content::{Content, Cover, Feature, Id, Recipe, SettlementLocation, Terrain},
    dice::Dice,
    region::Layout,
};

/// At the highest setting, there are this many settlements in a thousand hexes of land.
const MAX_SETTLEMENT_DENSITY: usize = 70;

pub struct Town<'c> {
    pub cell: usize,
    pub kind: &'c Id<Feature>,
    pub situation: SettlementLocation,
    /// The settlement's name is chosen to suit this terrain.
    pub country: &'c Id<Terrain>,
}

/// The first settlement in the result is the party's home.
pub fn found<'c>(
    relief: &Relief,
    drainage: &Drainage,
    terrain: &[&'c Id<Terrain>],
    recipe: &Recipe,
    content: &'c Content,
    dice: &mut Dice,
) -> Vec<Town<'c>> {
    let size = relief.size;
    let parts = &content.generation;
    let layout = Layout::default();
    let by_water = |cell| relief.touches(cell, Landform::Sea) || relief.touches(cell, Landform::Lake);
    let mut appeal = |cell: usize| {
        let land = &content.terrains[terrain[cell]];
        let water = 14 * u32::from(drainage.channels[cell].min(2)) + 12 * u32::from(by_water(cell));
        let drawbacks =
            3 * land.miles.0.min(15) + 12 * u32::from(land.barren) + 20 * u32::from(size.is_on_the_edge(cell));
        80 + water + dice.die(24) - drawbacks
    };
    let mut sites: Vec<_> = relief.land().map(|cell| (appeal(cell), cell)).collect();
    sites.sort_unstable_by(|a, b| b.cmp(a));

    let mut on_mainland = vec![false; size.hexes()];
    let mainland = size.tracts(|cell| relief.is_land(cell).then_some(())).into_iter().max_by_key(Vec::len);
    for cell in mainland.into_iter().flatten() {
        on_mainland[cell] = true;
    }
    let apart = |a, b| layout.distance(size.number(a), size.number(b));
    let middle = size.columns / 2 * size.rows + size.rows / 2;
    let mainland = || sites.iter().filter(|site| on_mainland[site.1]);
    let home = mainland()
        .min_by_key(|&&(appeal, cell)| 200 + 3 * apart(cell, middle) - appeal)
        .expect("the sea never takes all the land")
        .1;
    let market =
        mainland().find(|site| (4..=6).contains(&apart(home, site.1))).map(|site| (site.1, &parts.settlements[0].0));

    let mut placed: Vec<_> = [(home, &parts.home)].into_iter().chain(market).collect();
    let total = recipe.settled.of(sites.len() * MAX_SETTLEMENT_DENSITY) / 1000;
    for (kind, share, elbow_room) in &parts.settlements {
        let mut taken = vec![false; size.hexes()];
        let claim = |cell, taken: &mut [bool]| {
            for near in layout.within(size.number(cell), (*elbow_room).into()).filter_map(|near| size.cell(near)) {
                taken[near] = true;
            }
        };
        for &(cell, _) in &placed {
            claim(cell, &mut taken);
        }
        let mut left = share.of(total + 4).saturating_sub(placed.iter().filter(|town| town.1 == kind).count());
        for &(_, cell) in &sites[..sites.len() * 3 / 4] {
            if left > 0 && !taken[cell] {
                claim(cell, &mut taken);
                placed.push((cell, kind));
                left -= 1;
            }
        }
    }
    let towns = placed.into_iter().map(|(cell, kind)| {
        let land = &content.terrains[terrain[cell]];
        let situation = match () {
            () if relief.touches(cell, Landform::Sea) => SettlementLocation::Shore,
            () if drainage.channels[cell] > 0 => SettlementLocation::River,
            () if relief.form[cell] > Landform::Lowland => SettlementLocation::Upland,
            () if land.cover == Cover::Dense => SettlementLocation::Woodland,
            () if land.barren => SettlementLocation::Dry,
            () => SettlementLocation::Open,
        };
        // The commonest terrain nearby is used, because a green river bank is not typical of the area.
        let near =
            layout.within(size.number(cell), 2).filter_map(|near| size.cell(near)).filter(|&near| relief.is_land(near));
        let near: Vec<_> = near.map(|near| terrain[near]).collect();
        let country = near
            .iter()
            .copied()
            .max_by_key(|&kind| near.iter().filter(|&&other| other == kind).count())
            .unwrap_or(terrain[cell]);
        Town { cell, kind, situation, country }
    });
    towns.collect()
}

/// Turns easy terrain beside settlements into fields. A larger settlement gets more of them.
pub fn add_farmland<'c>(
    towns: &[Town],
    relief: &Relief,
    terrain: &mut [&'c Id<Terrain>],
    content: &'c Content,
    dice: &mut Dice,
) {
    let parts = &content.generation;
    let easy = content.terrains[&content.generation.fields].miles;
    for town in towns {
        let size = u32::from(content.features[town.kind].size);
        for cell in relief.size.around(town.cell).chain([town.cell]).filter(|&cell| relief.is_land(cell)) {
            let open = content.terrains[terrain[cell]].miles <= easy && terrain[cell] != &parts.shore;
            if open && size > 1 && (cell == town.cell || dice.die(4) <= size) {
                terrain[cell] = &parts.fields;
            }
        }
    }
}
