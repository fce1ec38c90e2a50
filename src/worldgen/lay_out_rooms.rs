//! This module lays out a dungeon's rooms, doors and stairs, before the rooms are stocked.

use std::collections::BTreeMap;

use crate::{
    content::{DoorKind, DungeonKind, Furnishing, LevelLayout},
    dice::Dice,
    region::{Heading, MAX_ROOM_FEET, MIN_ROOM_FEET, Room, RoomNumber},
};

/// A level with this many rooms has a shaft as well as stairs. A dungeon with this many rooms has a second exit.
const LARGE_ROOM_COUNT: usize = 8;

/// Returns the cells of one level, each with the index of the cell that it branches from.
fn dig(count: usize, growth: LevelLayout, dice: &mut Dice) -> Vec<([i16; 2], usize)> {
    let mut cells = vec![([0, 0], 0)];
    while cells.len() < count {
        // The cell south of the first one is kept free for the entrance.
        let sides = cells
            .iter()
            .enumerate()
            .flat_map(|(from, &(cell, _))| Heading::LEVEL.map(|heading| (heading.from(cell), from)));
        let free = sides.filter(|&(cell, _)| cell != [0, 1] && cells.iter().all(|taken| taken.0 != cell));
        let cost = |&([x, y], from): &([i16; 2], usize)| {
            let x = i32::from(x);
            let y = i32::from(y);
            let age = (cells.len() - from) as i32;
            let bias = match growth {
                LevelLayout::Spine => 7 * x.abs().pow(2) + 2 * y.abs() + 9 * y.max(0),
                LevelLayout::Warren => 4 * age.min(4) + x.abs() + 2 * y.abs(),
                LevelLayout::Block => 3 * x.abs() + 4 * (y + 1).abs(),
            };
            bias + dice.die(12).cast_signed()
        };
        let Some(next) = free.min_by_key(cost) else { break };
        cells.push(next);
    }
    cells
}

/// Pillars and tombs are mirrored about the centre of the room. No piece is placed so close to a wall or another piece
/// that it cuts off a corner.
fn furnish(room: &mut Room, kind: &DungeonKind, dice: &mut Dice) {
    for _ in 0..dice.die(3) {
        let Some(&piece) = dice.pick(&kind.furniture) else { return };
        let [x, y] = room.size.map(|feet| (dice.die(u32::from(feet) / 5 - 2) * 5) as i8 + 3 - (feet / 2) as i8);
        let mirrored: &[_] = match piece {
            Furnishing::Pillar => &[(1, 1), (-1, 1), (1, -1), (-1, -1)],
            Furnishing::Tomb => &[(1, 1), (-1, 1)],
            _ => &[(1, 1)],
        };
        for (x, y) in mirrored.iter().map(|(east, south)| (x * east, y * south)) {
            let clear_of_walls = room.outline().contains([x, y].map(|feet| 10 * (i32::from(feet.abs()) + 5)));
            if clear_of_walls && room.furniture.iter().all(|other| (other.1 - x).abs().max((other.2 - y).abs()) >= 10) {
                room.furniture.push((piece, x, y));
            }
        }
    }
}

fn shaped(cell: [i16; 2], level: u8, kind: &DungeonKind, dice: &mut Dice) -> Room {
    let size = [0, 1].map(|axis| {
        MIN_ROOM_FEET[axis] + 10 * (dice.die(u32::from(MAX_ROOM_FEET[axis] - MIN_ROOM_FEET[axis]) / 10 + 1) as u8 - 1)
    });
    let size = if size == MIN_ROOM_FEET { [30, 20] } else { size };
    let offset = size.map(|feet| (dice.die(3) as i8 - 2) * (feet / 20 * 5).min(10) as i8 * i8::from(feet > 20));
    let mut room = Room {
        level,
        at: Some(cell),
        size,
        offset,
        shape: dice.pick(&kind.shapes).copied().unwrap_or_default(),
        ..Room::default()
    };
    furnish(&mut room, kind, dice);
    room
}

/// The route to the stairs and to the heart room never needs a secret door.
pub fn lay_out_rooms(kind: &DungeonKind, levels: u8, size: u8, dice: &mut Dice) -> BTreeMap<RoomNumber, Room> {
    let (mut rooms, mut stairs_from): (Vec<Room>, Option<(usize, usize)>) = (Vec::new(), None);
    let number = |index: usize| RoomNumber(index as u16 + 1);
    for level in 1..=levels {
        let first = rooms.len();
        let cells = dig(size.into(), kind.growth, dice);
        let depth =
            |index| std::iter::successors(Some(index), |&index: &usize| (index > 0).then(|| cells[index].1)).count();
        let far = (0..cells.len()).max_by_key(|&index| depth(index)).unwrap_or(0);
        rooms.extend(cells.iter().map(|&(cell, _)| shaped(cell, level, kind, dice)));
        let mut loops = 0;
        for (index, &(cell, parent)) in cells.iter().enumerate().skip(1) {
            for other in
                (0..index).filter(|&other| Heading::LEVEL.iter().any(|heading| heading.from(cell) == cells[other].0))
            {
                let is_a_loop = other != parent;
                if is_a_loop
                    && loops > 0
                    && dice.die(100)
                        > match kind.growth {
                            LevelLayout::Spine => 30,
                            LevelLayout::Warren => 20,
                            LevelLayout::Block => 40,
                        }
                {
                    continue;
                }
                loops += u32::from(is_a_loop);
                let may_be_secret = is_a_loop || index != far && cells.iter().all(|cell| cell.1 != index);
                let doors: Vec<_> =
                    kind.doors.iter().filter(|&&door| may_be_secret || door != DoorKind::Secret).collect();
                let hidden = may_be_secret && kind.doors.contains(&DoorKind::Secret) && dice.die(6) == 1;
                rooms[first + index].doors.insert(
                    number(first + other),
                    if hidden { DoorKind::Secret } else { dice.pick(&doors).map_or(DoorKind::Passage, |&&door| door) },
                );
            }
        }
        if let Some((above, stairhead)) = stairs_from {
            rooms[first].doors.insert(number(stairhead), DoorKind::Stairs);
            if cells.len() >= LARGE_ROOM_COUNT {
                let [top, foot] = [above, first].map(|first| first + dice.die(cells.len() as u32 - 1) as usize);
                rooms[foot].doors.entry(number(top)).or_insert(DoorKind::Shaft);
            }
        }
        stairs_from = Some((first, first + far));
        rooms[first + far].heart = level == levels;
    }
    rooms[0].exit = true;
    let outermost = rooms
        .iter()
        .enumerate()
        .filter(|(_, room)| room.level == 1 && !room.heart)
        .max_by_key(|(_, room)| room.at.map(|[x, y]| 2 * x.abs() + y.abs()));
    if let Some((back_door, _)) = outermost.filter(|_| rooms.len() >= LARGE_ROOM_COUNT) {
        rooms[back_door].exit = true;
    }
    rooms.into_iter().enumerate().map(|(index, room)| (number(index), room)).collect()
}
