//! A dungeon's room as the field of a fight, at five feet to the hex.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    content::{Furnishing, Id, Prop, Terrain},
    game::model::{DungeonState, DungeonVisit, Field, Fitting, Tile},
    region::{Heading, HexNumber, Room},
};

/// A point is measured in tenths of a foot from the middle of the field.
type Point = [i32; 2];

fn centre(at: HexNumber) -> Point {
    let stagger = if at.column % 2 == 0 { 13 } else { -12 };
    [(at.column - 1 - Field::COLUMNS / 2) * 43, (at.row - 1 - Field::ROWS / 2) * 50 + stagger]
}

fn distance_squared(at: HexNumber, [x, y]: Point) -> i32 {
    let [east, south] = centre(at);
    (east - x).pow(2) + (south - y).pow(2)
}

fn tile_of(piece: Furnishing) -> Tile {
    match piece {
        Furnishing::Pillar | Furnishing::Boulder => Tile::Obstacle,
        Furnishing::Tomb | Furnishing::Table | Furnishing::Barrels => Tile::Cover,
        Furnishing::Dust => Tile::Prop(Prop::Sand),
        Furnishing::Pit => Tile::Prop(Prop::Ledge),
        Furnishing::Pool => Tile::Prop(Prop::Stream),
    }
}

/// A passage runs straight out from the middle of the room's cell.
fn doorway(room: &Room, heading: Heading, all: &[HexNumber], floor: &BTreeSet<HexNumber>) -> Option<HexNumber> {
    let hub = room.offset.map(|feet| -10 * i32::from(feet));
    let step = heading.step().map(i32::from);
    let outward = (0..20).map(|reach| [0, 1].map(|axis| hub[axis] + 25 * reach * step[axis]));
    let centres: Vec<_> = all.iter().map(|&at| (at, centre(at))).collect();
    let nearest_to =
        |[x, y]: Point| centres.iter().min_by_key(|(_, [east, south])| (east - x).pow(2) + (south - y).pow(2));
    let mut hexes = outward.filter_map(nearest_to).map(|&(at, _)| at);
    let beyond = hexes.find(|at| !floor.contains(at));
    beyond.filter(|&at| Field::LAYOUT.neighbours(at).iter().any(|beside| floor.contains(beside)))
}

fn furnish(field: &mut Field, room: &Room, floor: &BTreeSet<HexNumber>) {
    for &(piece, x, y) in &room.furniture {
        let point = [x, y].map(|feet| 10 * i32::from(feet));
        let Some(&at) = floor.iter().min_by_key(|&&at| distance_squared(at, point)) else { continue };
        // Nothing solid may touch anything else solid, or it could wall off a corner.
        let would_block = tile_of(piece).is_solid() && !field.is_open_all_round(at);
        field.tiles.insert(at, if would_block { Tile::Cover } else { tile_of(piece) });
        field.fittings.insert(at, Fitting::Furniture(piece));
    }
}

/// Also gives the open hexes, from the door that the party came in by to the far side.
/// A crowd that is too great for the room pushes its walls out.
pub fn lay_out(
    dungeon: &DungeonState,
    visit: &DungeonVisit,
    crowd: usize,
    terrain: &Id<Terrain>,
) -> (Field, Vec<HexNumber>) {
    let room = dungeon.room(visit.room);
    let outline = room.outline();
    let mut all: Vec<_> = Field::hexes().collect();
    all.sort_by_cached_key(|&at| (!outline.contains(centre(at)), distance_squared(at, [0, 0])));
    let inside = all.iter().filter(|&&at| outline.contains(centre(at))).count();
    let floor_size = inside.max(crowd + 2 * room.furniture.len() + 4);
    let floor: BTreeSet<_> = all.iter().copied().take(floor_size).collect();

    let mut fittings: BTreeMap<_, _> = all.iter().skip(floor_size).map(|&at| (at, Fitting::Wall)).collect();
    let exit = dungeon.plan.exit_of(visit.room);
    let headings = dungeon.known_doors(visit.room).map(|(to, ..)| dungeon.heading(visit.room, to)).chain(exit);
    fittings
        .extend(headings.filter_map(|heading| doorway(room, heading, &all, &floor)).map(|at| (at, Fitting::Doorway)));
    let walls = fittings.iter().filter(|&(_, &fitting)| fitting == Fitting::Wall).map(|(&at, _)| (at, Tile::Obstacle));
    let mut field = Field { tiles: walls.collect(), fittings, ..Field::bare(terrain) };
    furnish(&mut field, room, &floor);

    let way_in = visit.came_from.map(|from| dungeon.heading(visit.room, from)).or(exit);
    let entry = way_in.and_then(|heading| doorway(room, heading, &all, &floor)).or(floor.first().copied());
    let entry = entry.map_or([0, 0], centre);
    all.truncate(floor_size);
    all.retain(|&at| field.is_open(at));
    all.sort_by_key(|&at| distance_squared(at, entry));
    (field, all)
}
