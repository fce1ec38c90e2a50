//! This module generates a region from a seed, and stocks any region. It uses only integer arithmetic, so that a seed
//! gives the same region on every platform.

mod cover;
mod details;
mod drainage;
mod dungeons;
mod factions_and_threat;
mod grid;
mod labels;
mod lay_out_rooms;
mod names;
mod noise;
mod relief;
mod roads;
mod rooms;
mod settlements;
mod stocker;
mod stocking;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use details::rumour_of;
pub use grid::Size;
use names::Namer;
pub use names::person_name;
pub use rooms::{Habitat, build_dungeon};
pub use stocking::{Stock, StockKinds, another_name, name_bare_settlements, roll_details, roll_hex, stock, stock_with};
use strum::VariantArray;

use crate::{
    content::{Content, Recipe},
    dice::{Dice, Stream},
    region::{HexNumber, Key, Layout, Region, Site, TerrainGrid, Ways},
};

/// Each stage of generation has its own stream of dice, so that a change to one stage does not affect the others.
#[derive(Clone, Copy)]
enum Part {
    Land,
    Names,
    Stock,
    Intrigue,
    Details,
}

fn dice_for(part: Part, seed: u64) -> Dice {
    Dice::new(seed, Stream::Generation(u64::MAX - part as u64))
}

/// Generates the terrain, settlements and ways, and leaves the other hexes unstocked. `progress` is called as each
/// stage begins.
pub fn lay_out(seed: u64, size: Size, recipe: &Recipe, content: &Content, progress: &mut dyn FnMut(&str)) -> Region {
    let mut dice = dice_for(Part::Land, seed);
    progress("raising the land");
    let mut relief = relief::raise(size, recipe, &mut dice);
    progress("running the rivers");
    let damp = cover::rainfall(&relief, recipe, &mut dice);
    let drainage = drainage::drain(&mut relief, &damp, recipe, content, &mut dice);
    let mut terrain = cover::choose_terrain(&relief, &drainage, &damp, recipe, content, &mut dice);
    progress("building towns and roads");
    let towns = settlements::found(&relief, &drainage, &terrain, recipe, content, &mut dice);
    let mut ways = roads::join(size, &towns, &drainage, &terrain, content, &mut dice);
    settlements::add_farmland(&towns, &relief, &mut terrain, content, &mut dice);

    let mut ground =
        TerrainGrid::new(HexNumber::new(1, 1), size.columns, size.rows).expect("a size is within the limit");
    for (cell, terrain) in terrain.iter().enumerate() {
        ground.set(size.number(cell), terrain).expect("the data has few enough terrains");
    }
    let mut namer = Namer::new(Layout::default(), content, dice_for(Part::Names, seed));
    let keys = towns.iter().map(|town| {
        let at = size.number(town.cell);
        let name = namer.place(&content.gazetteer.settlements[&town.situation], at, town.country);
        (at, Key { name: Some(name), sites: vec![Site::new(town.kind.clone(), None)], ..Key::default() })
    });
    let (keys, start): (BTreeMap<_, _>, _) = (keys.collect(), size.number(towns[0].cell));
    ways.extend(drainage.rivers.iter().map(|river| river.to_way(size, &terrain, &mut namer)));
    let ways = Ways::new(ways);
    let labels =
        labels::name_tracts(size, &terrain, |at| keys.contains_key(&at) || ways.has_road_or_trail(at), &mut namer);
    let land = ground.palette().iter().filter(|&kind| !content.terrains[kind].water);
    let commonest = land
        .max_by_key(|&kind| terrain.iter().step_by(1 + terrain.len() / 2000).filter(|&&other| other == kind).count())
        .unwrap_or(towns[0].country);
    let name = namer.place(&content.gazetteer.regions, start, commonest);
    let mut region = Region { keys, ways, labels, ..Region::bare(name, Layout::default(), ground, start) };
    dungeons::add_starting_dungeon(&mut region, size.columns.min(size.rows) >= 6, &mut namer, &mut dice);
    region.about = labels::introduction(&region, content);
    region
}

/// Gives a region that is drawn exactly as `generate`'s is, but has none of the stories that only a GM reads.
pub fn generate_map(
    seed: u64,
    size: Size,
    recipe: &Recipe,
    content: &Content,
    progress: &mut dyn FnMut(&str),
) -> Region {
    let mut region = lay_out(seed, size, recipe, content, progress);
    progress("stocking the hexes");
    let kinds = Stock::VARIANTS.iter().copied().filter(|kind| ![Stock::Names, Stock::Stories].contains(kind));
    stock_with(&mut region, seed, &kinds.collect(), &|_| true, content);
    region
}

pub fn generate(seed: u64, size: Size, recipe: &Recipe, content: &Content, progress: &mut dyn FnMut(&str)) -> Region {
    let mut region = lay_out(seed, size, recipe, content, progress);
    progress("stocking the hexes");
    stock(&mut region, seed, u32::MAX, content);
    region
}
