//! This module draws one level of a dungeon, in units of feet. It draws hatched rock, floors, doors and the contents of
//! each room.

use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    art::{
        figures,
        ink::{GOLD, HATCH_GAP, INK, Mark, PARCHMENT, RED},
        interior,
        random::{Random, part},
        ways,
    },
    content::{Content, DoorKind, Furnishing, Shape},
    game::{KnownDoor, KnownRoom, Wedge},
    region::{Heading, Outline},
};

const PASSAGE: f32 = 8.0;
const WALL: f32 = 2.2;
const PEN: f32 = 0.5;
/// A door lies up to this far to one side of the line between two rooms.
const BEND: f32 = 7.0;
/// A passage is drawn this far past a door that has not been gone through.
const RUNS_ON: f32 = 4.0;
const WALL_STONE: Color32 = Color32::from_rgb(0xb5, 0xa8, 0x92);

fn point([x, y]: [i32; 2]) -> Pos2 {
    pos2(x as f32, y as f32)
}

fn along(heading: Heading) -> Vec2 {
    Vec2::from(heading.step().map(f32::from))
}

/// Returns a pseudo-random number from 0 to 1 that depends only on the position.
fn position_noise(at: Pos2) -> f32 {
    ((at.x * 12.99 + at.y * 78.23).sin() * 4375.85).rem_euclid(1.0)
}

pub fn extent(outline: Outline) -> Rect {
    Rect::from_center_size(point(outline.middle), point(outline.size).to_vec2())
}

/// Returns the walls as a clockwise polygon whose last point repeats the first.
pub fn walls(outline: Outline) -> Vec<Pos2> {
    let middle = point(outline.middle);
    let half = point(outline.size).to_vec2() / 2.0;
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    let ring = |rough: f32| {
        (0..36)
            .map(move |step| half * Vec2::angled(step as f32 * TAU / 36.0))
            .map(move |spoke| middle + spoke * (1.0 + rough * position_noise(middle + spoke)))
    };
    let mut points: Vec<_> = match outline.shape {
        Shape::Square => corners.map(|corner| middle + half * corner).into(),
        Shape::Octagon => corners
            .into_iter()
            .flat_map(|corner| {
                let cut = half.min_elem() / 2.0;
                let first = corner.x * corner.y > 0.0;
                [first, !first]
                    .map(|upright| middle + (half - if upright { vec2(0.0, cut) } else { vec2(cut, 0.0) }) * corner)
            })
            .collect(),
        Shape::Round => ring(0.0).collect(),
        Shape::Cave => ring(0.14).collect(),
    };
    points.push(points[0]);
    points
}

/// Gives the path from a room to its door, which is halfway to the next room and a little to one side, so that the
/// passage bends. There is none for stairs and shafts.
pub fn passage(room: &KnownRoom, door: &KnownDoor) -> Option<Vec<Pos2>> {
    let hub = point(room.outline.hub);
    let way = Some(along(door.heading)).filter(|&way| way != Vec2::ZERO)?;
    let halfway = hub.lerp(point(door.toward), 0.5);
    let turn = hub + way * (halfway - hub).dot(way);
    if turn.distance(halfway) > 1.0 {
        return Some(vec![hub, turn, halfway]);
    }
    let door = halfway + way.rot90().abs() * (2.0 * position_noise(halfway) - 1.0) * BEND;
    let wall = extent(room.outline).shrink(2.0).clamp(turn);
    let last_turn = wall.lerp(halfway, 0.8) + (door - halfway);
    Some(vec![hub, wall, wall.lerp(halfway, 0.25), last_turn, door])
}

/// Stairs, shafts and an upward exit are each drawn in a corner of the room.
fn corner(room: &KnownRoom, place: usize) -> Pos2 {
    let side = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)][place % 3];
    let reach = if room.outline.shape == Shape::Square { 1.0 } else { 0.72 };
    point(room.outline.middle) + (extent(room.outline).size() / 2.0 - Vec2::splat(5.0)) * side * reach
}

pub fn place_of(room: &KnownRoom, door: &KnownDoor) -> Pos2 {
    let earlier = room.doors.iter().filter(|other| other.to < door.to && passage(room, other).is_none());
    passage(room, door).map_or_else(|| corner(room, earlier.count()), |passage| passage[passage.len() - 1])
}

pub fn place_of_exit(room: &KnownRoom) -> Option<Pos2> {
    let way = along(room.exit?);
    let floor = extent(room.outline);
    let hub = point(room.outline.hub);
    Some(if way == Vec2::ZERO { corner(room, 2) } else { floor.expand(13.0).clamp(hub + way * 99.0) })
}

/// Gives each passage of a room as a line. One that leads somewhere unexplored, or out, runs on a little.
fn passages(room: &KnownRoom) -> Vec<Vec<Pos2>> {
    let legs = room.doors.iter().filter_map(|door| {
        let mut line = passage(room, door)?;
        line.extend(line.last().filter(|_| !door.explored).map(|&end| end + along(door.heading) * RUNS_ON));
        Some(line)
    });
    let out = place_of_exit(room)
        .filter(|_| room.exit != Some(Heading::Up))
        .map(|mouth| vec![point(room.outline.hub), mouth]);
    legs.chain(out).collect()
}

fn corners(rect: Rect) -> Vec<Pos2> {
    vec![rect.right_bottom(), rect.left_bottom(), rect.left_top(), rect.right_top(), rect.right_bottom()]
}

/// Adds hatching outside a clockwise line, in bundles of three strokes that each have their own slant.
fn hatch(line: &[Pos2], beyond: f32, bundles: &mut Vec<[Pos2; 2]>) {
    let mut due = 0.0;
    for side in line.windows(2) {
        let length = side[0].distance(side[1]);
        let way = (side[1] - side[0]).normalized();
        while due < length {
            let at = side[0] + way * due + way.rot90() * (beyond + 2.1);
            let slant = Vec2::angled(due * 0.4 + position_noise(at) * TAU);
            bundles.push([at - slant * HATCH_GAP, at + slant * HATCH_GAP]);
            due += 3.7;
        }
        due -= length;
    }
}

fn door<'a>(room: &KnownRoom, door: &KnownDoor, floor: Color32, marks: &mut Vec<Mark<'a>>) {
    let at = place_of(room, door);
    let way = along(door.heading);
    let across = way.rot90() * PASSAGE / 2.0;
    let icon = |name, size| Mark::Icon { name, at, size, colour: INK };
    let leaf = |at: Pos2, across: Vec2, fill| {
        let points =
            corners(Rect::from_two_pos(at - across, at + across).expand2((across.rot90().normalized() * 1.3).abs()));
        [Mark::Fill { points: points.clone(), colour: fill }, Mark::Line { points, width: 0.55, colour: INK }]
    };
    let caption = |text: &str, at| Mark::Text { text: text.into(), at, size: 4.2, colour: INK };
    match door.kind {
        DoorKind::Passage => {}
        DoorKind::Stairs | DoorKind::Shaft => marks.extend([
            icon(if door.kind == DoorKind::Shaft { "hole-ladder" } else { "stairs" }, 8.0),
            caption(&door.heading.to_string(), at + vec2(-9.0, 0.0)),
        ]),
        _ if door.wedge == Some(Wedge::Open) => marks.extend(leaf(at + across * 0.7, way * PASSAGE / 2.0, GOLD)),
        DoorKind::Secret => marks.extend(leaf(at, across, INK).into_iter().chain([
            Mark::Disc { at, radius: 2.9, colour: floor },
            Mark::Text { text: "S".into(), at, size: 6.0, colour: INK },
        ])),
        _ if door.passable => marks.extend(leaf(at, across, if door.wedge.is_some() { GOLD } else { floor })),
        DoorKind::Locked => marks.extend(
            leaf(at, across, INK)
                .into_iter()
                .chain([Mark::Disc { at, radius: 3.0, colour: floor }, icon("padlock", 5.0)]),
        ),
        _ => marks.extend(leaf(at, across, INK)),
    }
    if door.wedge == Some(Wedge::Shut) {
        marks.push(Mark::Strokes {
            ends: [1.0, -1.0].map(|slant| [-0.7, 0.7].map(|end| at + (across + way * slant * 4.0) * end)).into(),
            width: 0.7,
            colour: INK,
        });
    }
    if door.heard == Some(true) && !door.explored {
        marks.extend(badge(
            "human-ear",
            at + way * 8.0 + if way == Vec2::ZERO { vec2(0.0, 7.0) } else { Vec2::ZERO },
            RED,
        ));
    }
}

fn badge(name: &str, at: Pos2, colour: Color32) -> [Mark<'_>; 2] {
    [Mark::Disc { at, radius: 3.7, colour }, Mark::Icon { name, at, size: 5.4, colour: PARCHMENT }]
}

fn contents<'a>(room: &KnownRoom<'a>, content: &Content, marks: &mut Vec<Mark<'a>>) {
    let floor = extent(room.outline);
    let faint = INK.lerp_to_gamma(PARCHMENT, 0.45);
    let dots = (-3..=3)
        .flat_map(|x| (-2..=2).map(move |y| [x, y]))
        .map(|[x, y]| [10 * x + room.outline.size[0] / 2 % 10, 10 * y + room.outline.size[1] / 2 % 10]);
    let dots = dots
        .filter(|dot| room.outline.contains(dot.map(|feet| 10 * (feet.abs() + 2))))
        .map(|dot| floor.center() + point(dot).to_vec2());
    marks.push(Mark::Strokes {
        ends: dots.flat_map(|at| [Vec2::X, Vec2::Y].map(|arm| [at - arm, at + arm])).collect(),
        width: 0.22,
        colour: faint,
    });
    let standing =
        |part, at: Pos2, height: f32| Mark::Part { part, at: at + vec2(0.0, height * 0.3), scale: height / 62.0 };
    let mut furniture = room.furniture.to_vec();
    furniture.sort_by_key(|&(_, _, y)| y);
    for (piece, x, y) in furniture {
        let at = floor.center() + vec2(x.into(), y.into());
        let hollow = |colour| [(3.2, INK), (2.8, colour)].map(|(radius, colour)| Mark::Disc { at, radius, colour });
        match piece {
            Furnishing::Pit => marks.extend(hollow(interior::ROCK)),
            Furnishing::Pool => marks.extend(hollow(ways::WATER)),
            _ => marks.push(standing(
                interior::art_of(piece, room.outline.shape == Shape::Cave, &mut Random::of((x, y))),
                at,
                8.5,
            )),
        }
    }
    let things = [
        room.dwellers.map(|(kind, _)| figures::creature(kind, content)),
        room.coffer.map(|_| part("chest")),
        room.has_items.then(|| part("bedroll")),
        room.slain.filter(|_| room.dwellers.is_none()).map(|_| part("bones")),
    ];
    let right = floor.center() + vec2(floor.width() / 2.0 - 7.0, 0.0);
    marks.extend(
        things
            .into_iter()
            .flatten()
            .zip([0.0, -7.0, 6.0, 0.0])
            .map(|(thing, down)| standing(thing, right + vec2(-f32::abs(down) / 2.0, down), 12.0)),
    );
    let signs = [room.trap.map(|trap| (&*trap.icon, RED)), room.scene.map(|icon| (icon, INK))];
    marks.extend(
        signs
            .into_iter()
            .flatten()
            .zip([0.0, 8.0])
            .flat_map(|((name, colour), across)| badge(name, floor.center_top() + vec2(5.0 + across, 4.5), colour)),
    );
    let inset =
        if room.outline.shape == Shape::Square { vec2(floor.width() / -2.0 + 4.0, 0.0) } else { vec2(-4.5, 1.2) };
    marks.push(Mark::Text {
        text: room.number.to_string(),
        at: floor.center_top() + inset + vec2(0.0, 3.8),
        size: 6.0,
        colour: INK,
    });
}

pub struct Level<'r, 'a> {
    pub rooms: Vec<&'r KnownRoom<'a>>,
    pub content: &'r Content,
}

impl<'a> Level<'_, 'a> {
    pub fn bounds(&self) -> Rect {
        self.rooms
            .iter()
            .flat_map(|room| {
                passages(room)
                    .into_iter()
                    .map(|line| Rect::from_points(&line).expand(PASSAGE / 2.0))
                    .chain([extent(room.outline)])
            })
            .fold(Rect::NOTHING, Rect::union)
            .expand(10.0)
    }

    /// The rock is hatched round the rooms that have been mapped.
    pub fn rock_and_floors(&self, floor: impl Fn(&KnownRoom) -> Color32) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        for room in self.rooms.iter().filter(|room| room.mapped) {
            let mut ends = Vec::new();
            hatch(&walls(room.outline), WALL, &mut ends);
            for mut line in passages(room) {
                hatch(&line, PASSAGE / 2.0 + WALL, &mut ends);
                line.reverse();
                hatch(&line, PASSAGE / 2.0 + WALL, &mut ends);
            }
            marks.push(Mark::Hatching { bundles: ends, colour: INK });
        }
        // The brightest floors are drawn last, because passages overlap at a door.
        let mut rooms = self.rooms.clone();
        rooms.sort_by_key(|room| floor(room).r());
        let layers: [(f32, &dyn Fn(&KnownRoom) -> Color32); 4] =
            [(WALL + PEN, &|_| INK), (WALL, &|_| WALL_STONE), (PEN, &|_| INK), (0.0, &floor)];
        for (thickness, colour) in layers {
            for alike in rooms.chunk_by(|a, b| colour(a) == colour(b)) {
                let colour = colour(alike[0]);
                marks.extend(alike.iter().map(|room| walls(room.outline)).map(|points| {
                    if thickness > 0.0 {
                        Mark::Line { points, width: 2.0 * thickness, colour }
                    } else {
                        Mark::Fill { points, colour }
                    }
                }));
                marks.extend(alike.iter().flat_map(|room| passages(room)).map(|points| Mark::Line {
                    points,
                    width: PASSAGE + 2.0 * thickness,
                    colour,
                }));
            }
        }
        marks
    }

    /// Covers the end of each passage that leads somewhere unknown, so that it runs off into the dark.
    pub fn unknown_ends(&self, rock: Color32) -> Vec<Mark<'a>> {
        let doors = self.rooms.iter().flat_map(|&room| room.doors.iter().map(move |door| (room, door)));
        let ends = doors.filter(|(_, door)| self.rooms.iter().all(|room| room.number != door.to)).filter_map(
            |(room, door)| {
                let (way, half_width) = (along(door.heading), PASSAGE / 2.0 + WALL + 2.0 * PEN);
                let end = *passage(room, door)?.last()? + way * RUNS_ON;
                let cover = Rect::from_two_pos(end - way.rot90() * half_width, end + (way + way.rot90()) * half_width);
                Some(Mark::Fill { points: corners(cover), colour: rock })
            },
        );
        ends.collect()
    }

    pub fn fittings(&self, floor: Color32) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        for &room in &self.rooms {
            // A door that is known from both sides is drawn only once.
            let own = room
                .doors
                .iter()
                .filter(|each| !each.explored || each.to > room.number || passage(room, each).is_none());
            for each in own {
                door(room, each, floor, &mut marks);
            }
            marks.extend(place_of_exit(room).into_iter().flat_map(|at| badge("sun", at, INK)));
            contents(room, self.content, &mut marks);
        }
        marks
    }
}
