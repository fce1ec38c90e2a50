//! A dungeon's room as the field of a fight, five feet to the hex.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Field, Tile};
use crate::{
    content::{Furnishing, Id, Prop, Terrain},
    game::dungeon::{Delve, Works},
    region::{Heading, HexNumber},
};

/// What a hex of the field is, indoors. Its `Tile` says what it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fitting {
    Wall,
    Doorway,
    #[strum(to_string = "{0}")]
    Furniture(Furnishing),
}

/// In tenths of a foot from the middle of the field.
fn centre(at: HexNumber) -> [i32; 2] {
    [
        (at.column - 1 - Field::COLUMNS / 2) * 43,
        (at.row - 1 - Field::ROWS / 2) * 50 + if at.column % 2 == 0 { 13 } else { -12 },
    ]
}

fn gap(at: HexNumber, [x, y]: [i32; 2]) -> i32 {
    (centre(at)[0] - x).pow(2) + (centre(at)[1] - y).pow(2)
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

impl Field {
    /// Also gives the open hexes, from the door that the party came in by to the far side. A crowd too great for the room pushes its walls out.
    pub(super) fn of_room(works: &Works, delve: &Delve, crowd: usize, terrain: &Id<Terrain>) -> (Self, Vec<HexNumber>) {
        let room = works.room(delve.room).0;
        let (outline, mut all): (_, Vec<_>) = (room.outline(), Self::hexes().collect());
        all.sort_by_key(|&at| (!outline.contains(centre(at)), gap(at, [0, 0])));
        let room_for =
            all.iter().filter(|&&at| outline.contains(centre(at))).count().max(crowd + 2 * room.furniture.len() + 4);
        let floor: BTreeSet<_> = all.iter().copied().take(room_for).collect();
        let mut fittings: BTreeMap<_, _> = all.iter().skip(room_for).map(|&at| (at, Fitting::Wall)).collect();

        // A passage runs straight out from the middle of the room's cell.
        let doorway = |heading: Heading| {
            let (hub, step) = (room.offset.map(|feet| -10 * i32::from(feet)), heading.step().map(i32::from));
            let outward = (0..20).map(|reach| [0, 1].map(|axis| hub[axis] + 25 * reach * step[axis]));
            let beyond = outward
                .filter_map(|point| all.iter().copied().min_by_key(|&at| gap(at, point)))
                .find(|at| !floor.contains(at));
            beyond.filter(|&at| Self::LAYOUT.neighbours(at).iter().any(|beside| floor.contains(beside)))
        };
        let heading_to = |to| room.heading_to(works.room(to).0);
        let exit = works.plan.exit_of(delve.room);
        fittings.extend(
            works
                .known_doors(delve.room)
                .map(|door| heading_to(door.0))
                .chain(exit)
                .filter_map(doorway)
                .map(|at| (at, Fitting::Doorway)),
        );

        let mut field = Self {
            terrain: terrain.clone(),
            tiles: fittings
                .iter()
                .filter(|(_, fitting)| **fitting == Fitting::Wall)
                .map(|(&at, _)| (at, Tile::Obstacle))
                .collect(),
            fittings,
        };
        for &(piece, x, y) in &room.furniture {
            let Some(&at) = floor.iter().min_by_key(|&&at| gap(at, [x, y].map(|feet| 10 * i32::from(feet)))) else {
                continue;
            };
            // Nothing solid may touch anything else solid, or it could wall off a corner.
            let is_solid = matches!(tile_of(piece), Tile::Obstacle | Tile::Prop(Prop::Ledge));
            let is_clear = Self::LAYOUT.neighbours(at).into_iter().all(|beside| field.is_open(beside));
            field.tiles.insert(at, if is_solid && !is_clear { Tile::Cover } else { tile_of(piece) });
            field.fittings.insert(at, Fitting::Furniture(piece));
        }
        let entry = delve
            .came_from
            .map(heading_to)
            .or(exit)
            .and_then(doorway)
            .or(floor.first().copied())
            .map_or([0, 0], centre);
        all.retain(|&at| field.is_open(at) && floor.contains(&at));
        all.sort_by_key(|&at| gap(at, entry));
        (field, all)
    }
}
