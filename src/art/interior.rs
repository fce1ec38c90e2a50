//! Rooms below ground: from a slant for a fight, and from the side for a scene.

use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};

use super::{
    borders::Borders,
    drawing::{Drawing, Stamp, curve, ellipse, rectangle},
    ink::{INK, path},
    page::Page,
    random::{Random, part},
    tones::rgb,
};
use crate::{
    content::{ArtPart, Furnishing},
    region::HexNumber,
};

pub const ROCK: Color32 = rgb(0x40362d);
pub const MASONRY: Color32 = rgb(0x9c8f7d);
const FLOOR: Color32 = rgb(0xd6c8a6);
const WALL_HEIGHT: f32 = 58.0;

pub fn art_of(piece: Furnishing, is_a_cave: bool, random: &mut Random) -> ArtPart {
    random.part(match piece {
        Furnishing::Pillar if is_a_cave => &["stalagmite"],
        Furnishing::Pillar => &["pillar"],
        Furnishing::Boulder => &["boulder"],
        Furnishing::Tomb => &["tomb"],
        Furnishing::Table => &["table"],
        Furnishing::Barrels => &["barrels", "crates"],
        Furnishing::Dust => &["pebbles"],
        Furnishing::Pit => &["rubble"],
        Furnishing::Pool => &["ripple"],
    })
}

/// Gives courses of stone over an area.
pub fn masonry(area: Rect, course: f32, random: &mut Random) -> String {
    let mut joints = String::new();
    for row in 0..(area.height() / course) as u16 + 1 {
        let y = area.top() + f32::from(row) * course;
        joints += &path(&[pos2(area.left(), y), pos2(area.right(), y)]);
        let mut x = area.left();
        while x < area.right() {
            x += random.between(1.4, 2.6) * course;
            joints += &path(&[pos2(x, y), pos2(x, y + course)]);
        }
    }
    joints
}

/// A built room has straight walls, with its corners cut where the floor does not reach them.
fn straight_walls(page: &Page, floor: &[HexNumber]) -> String {
    let places: Vec<_> = floor.iter().map(|&at| page.place(at)).collect();
    let room = Rect::from_points(&places).expand2(vec2(38.0, 27.0));
    let cut = |corner: Pos2| {
        places.iter().map(|place| (*place - corner).abs()).map(|gap| gap.x + gap.y).fold(f32::MAX, f32::min) - 62.0
    };
    let corners = [
        (room.left_top(), [0.0, 1.0]),
        (room.right_top(), [-1.0, 0.0]),
        (room.right_bottom(), [0.0, -1.0]),
        (room.left_bottom(), [1.0, 0.0]),
    ];
    let points = corners.into_iter().flat_map(|(corner, back)| {
        let by = Some(cut(corner)).filter(|&cut| cut > 36.0).unwrap_or(0.0);
        let back = emath::Vec2::from(back);
        [corner + back * by, corner + back.rot90() * by]
    });
    path(&points.collect::<Vec<_>>()) + "Z"
}

/// The far wall shows its face, and the others only their tops.
pub fn room_from_above(
    drawing: &mut Drawing,
    page: &Page,
    floor: &[HexNumber],
    doorways: &[HexNumber],
    is_a_cave: bool,
) {
    let random = &mut Random::of(floor);
    let outline =
        if is_a_cave { Borders::of(page, floor.iter().copied(), 0.2).path() } else { straight_walls(page, floor) };
    let room = Rect::from_points(&floor.iter().map(|&at| page.place(at)).collect::<Vec<_>>()).expand2(vec2(38.0, 27.0));
    drawing.fill_all(ROCK, 1.0);
    let hatching = (0..500).map(|_| {
        let at = drawing.frame.lerp_inside(vec2(random.between(0.0, 1.0), random.between(0.0, 1.0)));
        path(&[at]) + random.one_of(&["l9-9m-4 12l9-9m-4 12l8-8", "l12 4m-13 2l12 4m-13 2l11 4"])
    });
    drawing.line(&hatching.collect::<String>(), rgb(0x2c241d), 1.4, 0.8);
    let rises = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share * WALL_HEIGHT);
    for (colour, width) in [(INK, 50.0), (rgb(0xb5a892), 45.0), (INK, 11.0)] {
        rises.into_iter().for_each(|rise| drawing.raised(rise, |drawing| drawing.line(&outline, colour, width, 1.0)));
    }
    for rise in rises {
        drawing.raised(rise, |drawing| {
            drawing.line(&outline, MASONRY, 7.0, 1.0);
            drawing.fill(&outline, MASONRY, 1.0);
        });
    }
    drawing.raised(WALL_HEIGHT, |drawing| {
        let cracks = (0..60).map(|_| {
            path(&[room.lerp_inside(vec2(random.between(0.0, 1.0), random.between(-0.1, 0.6)))]) + "l-4 14 5 9-3 15"
        });
        let joints = if is_a_cave { cracks.collect() } else { masonry(room.expand(8.0), 15.0, random) };
        drawing.within(&outline, |drawing| drawing.line(&joints, INK, 1.0, 0.45));
    });
    drawing.line(&outline, FLOOR, 7.0, 1.0);
    drawing.fill(&outline, FLOOR, 1.0);
    drawing.line(&outline, INK, 1.4, 0.6);
    let mut stamps = Vec::new();
    for &at in doorways {
        let centre = page.place(at);
        let threshold = room.shrink(26.0).clamp(centre);
        let outward = centre + (centre - threshold).normalized() * 2000.0;
        if centre.y < room.top() + 30.0 && room.shrink(20.0).x_range().contains(centre.x) {
            stamps.push(Stamp::new(part("archway"), pos2(centre.x, room.top().max(centre.y + 20.0)), 1.15));
            continue;
        }
        let beyond = path(&[threshold.lerp(centre, 0.8) + (centre - threshold).normalized() * 30.0, outward]);
        for (colour, width) in [(INK, 84.0), (rgb(0xb5a892), 79.0), (INK, 54.0)] {
            drawing.line(&beyond, colour, width, 1.0);
        }
        drawing.line(&path(&[threshold, outward]), FLOOR, 50.0, 1.0);
    }
    let is_clear = |x: f32, stamps: &[Stamp]| stamps.iter().all(|stamp| (stamp.at.x - x).abs() > 44.0);
    for share in [0.3, 0.7].into_iter().filter(|_| !is_a_cave) {
        let x = emath::lerp(room.x_range(), share);
        stamps.extend(is_clear(x, &stamps).then(|| Stamp::new(part("wall-torch"), pos2(x, room.top() - 18.0), 1.0)));
    }
    for &at in floor {
        let litter = random.part(&["crack", "crack", "pebbles", if is_a_cave { "mushrooms" } else { "bones" }]);
        stamps.extend(random.happens(0.16).then(|| Stamp::new(litter, page.place(at) + random.offset(14.0), 0.8)));
    }
    drawing.stamps(stamps);
}

/// Draws a far wall down to `floor`, with a way on, torches and furniture.
pub fn room_from_the_side(
    drawing: &mut Drawing,
    floor: f32,
    furniture: &[Furnishing],
    is_a_cave: bool,
    random: &mut Random,
) {
    let frame = drawing.frame;
    drawing.fill_all(MASONRY, 1.0);
    let along = |y: f32, wander: f32, random: &mut Random| -> Vec<_> {
        (0..=16_u8)
            .map(|step| pos2(frame.width() * f32::from(step) / 16.0, y + random.between(-wander, wander)))
            .collect()
    };
    if is_a_cave {
        let cracks = (0..frame.width() as u32 / 14).map(|_| {
            path(&[pos2(random.between(0.0, frame.width()), random.between(0.0, floor))]) + "l-7 24 8 16-5 28"
        });
        drawing.line(&cracks.collect::<String>(), INK, 1.3, 0.4);
        let teeth = (0..frame.width() as u32 / 34 + 1).map(|tooth| {
            format!("L{} {:.0}l17 {:.0}", tooth * 34, random.between(6.0, 22.0), random.between(8.0, 54.0))
        });
        drawing.inked(&format!("M-9-9{}V-9Z", teeth.collect::<String>()), rgb(0x6b5f55), 2.0);
    } else {
        drawing.line(&masonry(frame.with_max_y(floor), 26.0, random), INK, 1.3, 0.4);
    }
    let ground = curve(&along(floor, if is_a_cave { 9.0 } else { 0.0 }, random));
    drawing.fill(&format!("{ground}V{}H0Z", frame.bottom()), FLOOR, 1.0);
    drawing.line(&ground, INK, 2.0, 1.0);
    drawing.fill(&rectangle(Rect::from_min_size(pos2(0.0, floor), vec2(frame.width(), 12.0))), INK, 0.1);
    let middle = frame.center().x + random.between(-60.0, 60.0);
    let mut stamps = Vec::new();
    if is_a_cave {
        drawing.within(&rectangle(frame.with_max_y(floor)), |drawing| {
            drawing.inked(&ellipse(pos2(middle, floor), 58.0, 112.0), ROCK, 2.0)
        });
    } else {
        stamps.push(Stamp::new(random.part(&["archway", "door"]), pos2(middle, floor + 2.0), 2.1));
        stamps.extend(
            [-120.0, 120.0].map(|across| Stamp::new(part("wall-torch"), pos2(middle + across, floor - 62.0), 1.7)),
        );
    }
    let dressing: &[_] = if is_a_cave {
        &["stalagmite", "boulder", "rocks"]
    } else {
        &["pillar", "statue", "bookshelf", "brazier", "banner"]
    };
    let mut pieces = furniture.iter().filter(|piece| !matches!(piece, Furnishing::Dust | Furnishing::Pool));
    for place in (2..=frame.width() as u16 / 200 + 1).flat_map(|step| [f32::from(step), -f32::from(step)]) {
        let art = match pieces.next() {
            Some(&piece) => art_of(piece, is_a_cave, random),
            None => random.part(dressing),
        };
        stamps.push(Stamp::new(
            art,
            pos2(middle + place * 105.0 + random.between(-16.0, 16.0), floor + random.between(12.0, 30.0)),
            1.7,
        ));
    }
    for _ in 0..frame.width() as u32 / 70 {
        let at = pos2(random.between(0.0, frame.width()), random.between(floor + 30.0, frame.bottom()));
        stamps.push(Stamp::new(
            random.part(&["crack", "pebbles", "crack", if is_a_cave { "mushrooms" } else { "bones" }]),
            at,
            1.3,
        ));
    }
    drawing.stamps(stamps);
}
