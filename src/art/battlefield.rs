//! The field of a fight, as a place seen from a slant: its ground, and what stands on it.

use std::collections::BTreeMap;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    borders::{self, Borders},
    drawing::{Drawable, Drawing, Stamp, ellipse, rectangle},
    ink::{INK, PARCHMENT, path},
    interior,
    landscape::Ground,
    page::Page,
    random::{Random, part, variants},
    tones::{rgb, shaded},
    ways,
};
use crate::{
    content::{ArtPart, Content, Prop, Surface},
    game::{Field, Fitting, Tile},
    region::HexNumber,
};

const HEX_RADIUS: f32 = 40.0;
const SLANT: f32 = 0.8;
/// High ground is drawn so much higher, with all that stands on it.
pub const RISE: f32 = 14.0;
const WALLS: [&str; 3] = ["hedge", "stakes", "ruined-wall"];
const WANDER: f32 = 0.16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Floor {
    Plain,
    Sand,
    Water,
    Drop,
    High,
    Painted(Surface),
    Rock,
    Doorway,
}

#[derive(Debug, Clone, Hash)]
pub struct FieldPicture {
    ground: Ground,
    floors: BTreeMap<HexNumber, Floor>,
    standing: Vec<(HexNumber, ArtPart)>,
    /// Below ground, it says whether the room is a cave.
    is_a_cave: Option<bool>,
    /// This is the part of the page that is drawn: the left, top, right and bottom.
    frame: [i32; 4],
    pub is_night: bool,
}

/// What stands on the field is a picture of its own, so that hexes can be tinted beneath it.
#[derive(Hash)]
pub struct FieldScenery(pub FieldPicture);

pub fn page(origin: Pos2, scale: f32) -> Page {
    Page::new(Field::LAYOUT, origin, HEX_RADIUS * scale).squashed(SLANT)
}

/// Gives the part of the page that must be in view: the hexes that are not rock, with room for those who stand in them.
pub fn extent(field: &Field) -> Rect {
    let page = page(Pos2::ZERO, 1.0);
    let places: Vec<_> =
        Field::hexes().filter(|at| field.fittings.get(at) != Some(&Fitting::Wall)).map(|at| page.place(at)).collect();
    let margin = if field.fittings.is_empty() { vec2(42.0, 36.0) } else { vec2(80.0, 70.0) };
    let extent = Rect::from_points(&places).expand2(margin);
    extent.with_min_y(extent.top() - 44.0)
}

impl FieldPicture {
    pub fn of(field: &Field, ground: Ground, is_a_cave: bool, frame: Rect, content: &Content) -> Self {
        let mut floors = BTreeMap::new();
        let mut standing = Vec::new();
        let usual = ground.scenery();
        for at in Field::hexes() {
            let random = &mut Random::of((at, field.tiles.len()));
            let scenery = field.scenery.get(&at).map(|kind| &content.scenery[kind]);
            let tile = field.tiles.get(&at);
            let floor = match (field.fittings.get(&at), tile) {
                (Some(Fitting::Wall), _) => Floor::Rock,
                (Some(Fitting::Doorway), _) => Floor::Doorway,
                _ if let Some(surface) = scenery.and_then(|kind| kind.surface) => Floor::Painted(surface),
                (_, Some(Tile::Prop(Prop::Sand))) => Floor::Sand,
                (_, Some(Tile::Prop(Prop::Stream))) => Floor::Water,
                (_, Some(Tile::Prop(Prop::Ledge))) => Floor::Drop,
                (_, Some(Tile::HighGround)) => Floor::High,
                _ => Floor::Plain,
            };
            floors.insert(at, floor);
            let art = match (field.fittings.get(&at), scenery, tile) {
                (Some(&Fitting::Furniture(piece)), _, Some(Tile::Obstacle | Tile::Cover)) => {
                    Some(interior::art_of(piece, is_a_cave, random))
                }
                (Some(_), ..) => None,
                (_, Some(kind), _) => (!kind.art.is_empty()).then(|| random.one_of(&kind.art)),
                (_, _, Some(Tile::Obstacle)) => Some(random.part(usual.obstacles)),
                (_, _, Some(Tile::Cover)) => Some(random.part(usual.cover)),
                (_, _, Some(Tile::Prop(Prop::Branch))) => Some(part("bough")),
                _ => None,
            };
            standing.extend(art.map(|art| (at, art)));
        }
        // A thing that is mostly among high ground, water or paving stands on it.
        for &(at, _) in &standing {
            let around = Field::LAYOUT.neighbours(at).map(|beside| floors.get(&beside).copied());
            let is_among = |floor| {
                2 * around.iter().filter(|&&other| other == Some(floor)).count() > around.iter().flatten().count()
            };
            let among =
                [Floor::High, Floor::Sand, Floor::Painted(Surface::Paving)].into_iter().find(|&floor| is_among(floor));
            floors.extend(
                among
                    .filter(|_| field.tiles.get(&at) == Some(&Tile::Obstacle) || among != Some(Floor::High))
                    .map(|floor| (at, floor)),
            );
        }
        let ground = if ground.is_water {
            Ground { colour: rgb(0xe2d3a4), is_water: false, landscape: crate::content::Landscape::Coast, ..ground }
        } else {
            ground
        };
        let frame = [frame.left(), frame.top(), frame.right(), frame.bottom()].map(|edge| edge.round() as i32);
        Self {
            ground,
            floors,
            standing,
            is_a_cave: (!field.fittings.is_empty()).then_some(is_a_cave),
            frame,
            is_night: false,
        }
    }

    fn frame(&self) -> Rect {
        let [left, top, right, bottom] = self.frame.map(|edge| edge as f32);
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    }

    /// Beyond the field, the ground goes on as it is at the edge.
    fn floor(&self, at: HexNumber) -> Floor {
        self.floors[&HexNumber::new(at.column.clamp(1, Field::COLUMNS), at.row.clamp(1, Field::ROWS))]
    }

    fn hexes(&self) -> Vec<HexNumber> {
        let page = page(Pos2::ZERO, 1.0);
        let [first, last] = [self.frame().min, self.frame().max].map(|corner| page.pick(corner));
        (first.column - 2..=last.column + 2)
            .flat_map(|column| (first.row - 2..=last.row + 3).map(move |row| HexNumber::new(column, row)))
            .collect()
    }

    fn region(&self, is_in: impl Fn(HexNumber, Floor) -> bool) -> String {
        Borders::of(&page(Pos2::ZERO, 1.0), self.hexes().into_iter().filter(|&at| is_in(at, self.floor(at))), WANDER)
            .path()
    }

    fn places(&self, floor: Floor) -> impl Iterator<Item = (HexNumber, Pos2)> {
        self.hexes()
            .into_iter()
            .filter(move |&at| self.floor(at) == floor)
            .map(|at| (at, page(Pos2::ZERO, 1.0).place(at)))
    }

    fn spans_a_drop(&self, at: HexNumber) -> bool {
        self.floor(at) == Floor::Painted(Surface::Planks)
            && Field::LAYOUT.neighbours(at).into_iter().any(|beside| self.floor(beside) == Floor::Drop)
    }

    fn paint_soft_ground(&self, drawing: &mut Drawing, earth: Color32) {
        let patches = [
            (Floor::Sand, rgb(0xecd9a0), rgb(0xc2a86c)),
            (Floor::Painted(Surface::Mud), rgb(0xab9870), rgb(0x6b5a3e)),
            (Floor::Painted(Surface::Snow), rgb(0xfbfaf4), rgb(0xa9b6c4)),
            (Floor::Painted(Surface::Earth), earth.lerp_to_gamma(rgb(0xdcbf8c), 0.75), rgb(0xa88c5e)),
            (Floor::Painted(Surface::Paving), rgb(0xcfc4b0), rgb(0x8f8370)),
        ];
        for (floor, colour, marks) in patches {
            let patch = self.region(|_, other| other == floor);
            drawing.line(&patch, colour, 10.0, 0.6);
            drawing.fill(&patch, colour, 1.0);
            drawing.line(&patch, marks, 1.2, 0.6);
            let each = self
                .places(floor)
                .flat_map(|(at, centre)| (0..4).map(move |mark| centre + Random::of((at, mark)).offset(20.0)));
            let mark = match floor {
                Floor::Sand => "h.1m5 3h.1m-8 2h.1",
                Floor::Painted(Surface::Paving) => "h12v-7m-12 7v6",
                Floor::Painted(Surface::Earth) => "h7",
                _ => "q6-4 12 0",
            };
            drawing.line(&each.map(|at| path(&[at]) + mark).collect::<String>(), marks, 1.4, 0.8);
        }
    }

    fn paint_water(&self, drawing: &mut Drawing) {
        let is_wet = |at, floor| {
            matches!(floor, Floor::Water | Floor::Painted(Surface::DeepWater | Surface::Shallows | Surface::Planks))
                && !self.spans_a_drop(at)
        };
        let water = self.region(is_wet);
        drawing.line(&water, rgb(0xe6d9ac), 12.0, 0.6);
        drawing.fill(&water, ways::WATER.lerp_to_gamma(PARCHMENT, 0.12), 1.0);
        let deep = self.region(|at, floor| {
            is_wet(at, floor) && matches!(floor, Floor::Painted(Surface::DeepWater | Surface::Planks))
        });
        drawing.fill(&deep, rgb(0x5f8aa6), 1.0);
        drawing.line(&water, INK, 2.0, 1.0);
        let ripples = |floor, mark: &'static str| {
            self.places(floor)
                .map(move |(at, centre)| path(&[centre + Random::of(at).offset(12.0) - vec2(10.0, 0.0)]) + mark)
        };
        drawing.line(&ripples(Floor::Water, "h14m-6 6h10").collect::<String>(), ways::BANK, 1.2, 0.7);
        drawing.line(
            &ripples(Floor::Painted(Surface::DeepWater), "q4-5 8 0q4-5 8 0q4-5 8 0").collect::<String>(),
            rgb(0xdcebe6),
            1.4,
            0.8,
        );
        let stones = self.places(Floor::Painted(Surface::Shallows)).flat_map(|(at, centre)| {
            [-20.0, 0.0, 20.0].map(|across| {
                ellipse(centre + vec2(across, 0.0) + Random::of((at, across as i32)).offset(5.0), 11.0, 7.0)
            })
        });
        drawing.inked(&stones.collect::<String>(), rgb(0xcfc4b0), 1.4);
    }

    fn paint_heights(&self, drawing: &mut Drawing, earth: Color32) {
        let hatching = |floor, down: f32, length: f32| {
            let strokes = self.places(floor).flat_map(move |(at, centre)| {
                (-4..=4_i8).map(move |stroke| {
                    centre + vec2(f32::from(stroke) * 8.0, down) + Random::of((at, stroke)).offset(3.0)
                })
            });
            strokes.map(|from| path(&[from, from + vec2(-2.0, length)])).collect::<String>()
        };
        let drop = self.region(|at, floor| floor == Floor::Drop || self.spans_a_drop(at));
        if !drop.is_empty() {
            drawing.within(&drop, |drawing| {
                drawing.fill(&drop, rgb(0x9c8a72), 1.0);
                drawing.line(&hatching(Floor::Drop, -34.0, 44.0), INK, 1.0, 0.5);
                drawing.raised(-22.0, |drawing| drawing.fill(&drop, rgb(0x74634f), 1.0));
                drawing.raised(-38.0, |drawing| drawing.fill(&drop, rgb(0x4d4035), 1.0));
            });
            drawing.line(&drop, INK, 2.4, 1.0);
        }
        let high = self.region(|_, floor| floor == Floor::High);
        if !high.is_empty() {
            drawing.raised(-7.0, |drawing| drawing.fill(&high, INK, 0.16));
            drawing.inked(&high, rgb(0x9c7c52), 1.6);
            drawing.within(&high, |drawing| drawing.line(&hatching(Floor::High, 0.0, 34.0), INK, 1.0, 0.55));
            drawing.raised(RISE, |drawing| drawing.inked(&high, earth.lerp_to_gamma(rgb(0xf8f3cc), 0.55), 1.8));
        }
    }

    /// Each plank lies across the way from one hex of a bridge to the next.
    fn paint_bridges(&self, drawing: &mut Drawing) {
        let spans: Vec<_> = self.places(Floor::Painted(Surface::Planks)).collect();
        let mut planks = String::new();
        for &(at, centre) in &spans {
            for step in -2..=2_i8 {
                let toward = HexNumber::new(at.column + i32::from(step.signum()), at.row);
                let down = (page(Pos2::ZERO, 1.0).place(toward).y - centre.y) * f32::from(step.abs()) / 5.0;
                planks +=
                    &rectangle(Rect::from_center_size(centre + vec2(f32::from(step) * 12.0, down), vec2(12.0, 50.0)));
            }
        }
        drawing.raised(-6.0, |drawing| drawing.fill(&planks, INK, 0.45));
        drawing.inked(&planks, rgb(0xbb935e), 1.4);
    }

    fn lift(&self, at: HexNumber) -> Vec2 {
        vec2(0.0, if self.floor(at) == Floor::High { -RISE } else { 0.0 })
    }

    fn open_hexes(&self) -> impl Iterator<Item = HexNumber> {
        self.floors
            .iter()
            .filter(|(_, floor)| !matches!(floor, Floor::Rock | Floor::Drop | Floor::Painted(Surface::DeepWater)))
            .map(|(&at, _)| at)
    }

    fn paint_grid(&self, drawing: &mut Drawing) {
        let page = page(Pos2::ZERO, 1.0);
        let (high, low): (Vec<_>, Vec<_>) = self.open_hexes().partition(|&at| self.floor(at) == Floor::High);
        drawing.line(&borders::grid(&page, &low), INK, 1.0, 0.17);
        drawing.raised(RISE, |drawing| drawing.line(&borders::grid(&page, &high), INK, 1.0, 0.17));
    }

    /// Draws one unbroken wall through neighbouring hexes, in place of their stamps. `stamps` are in the order of `standing`.
    fn lay_dry_walls(&self, drawing: &mut Drawing, stamps: &mut [Stamp]) {
        let is_dry_stone = |stamp: &&mut Stamp| variants("dry-wall").contains(&stamp.part);
        let each = self.standing.iter().zip(stamps).filter(|(_, stamp)| is_dry_stone(stamp));
        let mut walls: BTreeMap<_, _> = each.map(|(&(at, _), stamp)| (at, stamp)).collect();
        let pairs = walls.keys().flat_map(|&at| Field::LAYOUT.neighbours(at).map(|beside| [at, beside]));
        let pairs: Vec<_> = pairs.filter(|&[at, beside]| beside > at && walls.contains_key(&beside)).collect();
        let lengths: Vec<_> = pairs.iter().map(|pair| pair.map(|at| walls[&at].at - vec2(0.0, 6.0))).collect();
        let line: String = lengths.iter().map(|ends| path(ends)).collect();
        for (colour, width) in [(INK, 17.0), (rgb(0x9c8f7d), 13.6)] {
            [0.0, 6.0, 12.0, 18.0]
                .into_iter()
                .for_each(|rise| drawing.raised(rise, |drawing| drawing.line(&line, colour, width, 1.0)));
        }
        drawing.raised(19.0, |drawing| drawing.line(&line, rgb(0xd3c8b4), 11.0, 1.0));
        let random = &mut Random::of(lengths.len());
        let stones = lengths.iter().flat_map(|&[from, to]| {
            (0..15_u8).map(move |stone| from.lerp(to, f32::from(stone) / 15.0) - vec2(0.0, f32::from(stone % 3) * 9.5))
        });
        drawing.line(&stones.map(|at| ellipse(at + random.offset(1.5), 5.4, 3.6)).collect::<String>(), INK, 0.9, 0.6);
        for at in pairs.into_iter().flatten() {
            walls.entry(at).and_modify(|stamp| stamp.part = part("tuft"));
        }
    }

    fn darken(&self, drawing: &mut Drawing) {
        let fire = self
            .standing
            .iter()
            .find(|(_, art)| *art == part("campfire"))
            .map(|&(at, _)| page(Pos2::ZERO, 1.0).place(at));
        let near = if fire.is_some() { rgb(0xffe6b0) } else { rgb(0xb4b8d8) };
        drawing.light(fire.unwrap_or(self.frame().center()), 430.0, [near, rgb(0x8088b8)]);
    }
}

impl Drawable for FieldPicture {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(self.frame());
        let page = page(Pos2::ZERO, 1.0);
        let earth = self.ground.wash().lerp_to_gamma(rgb(0xdcd8a8), if self.ground.is_snowy() { 0.0 } else { 0.35 });
        match self.is_a_cave {
            Some(is_a_cave) => {
                let of_kind = |is_wanted: fn(Floor) -> bool| {
                    self.floors.iter().filter(|(_, floor)| is_wanted(**floor)).map(|(&at, _)| at).collect::<Vec<_>>()
                };
                let floor = of_kind(|floor| !matches!(floor, Floor::Rock | Floor::Doorway));
                interior::room_from_above(
                    &mut drawing,
                    &page,
                    &floor,
                    &of_kind(|floor| floor == Floor::Doorway),
                    is_a_cave,
                );
            }
            None => {
                drawing.fill_all(earth, 1.0);
                let random = &mut Random::of(self.standing.len());
                for _ in 0..40 {
                    let at = self.frame().lerp_inside(vec2(random.between(0.0, 1.0), random.between(0.0, 1.0)));
                    let colour = if random.happens(0.5) { shaded(earth) } else { PARCHMENT };
                    drawing.fill(&ellipse(at, random.between(50.0, 130.0), random.between(18.0, 40.0)), colour, 0.16);
                }
            }
        }
        self.paint_soft_ground(&mut drawing, earth);
        self.paint_water(&mut drawing);
        self.paint_heights(&mut drawing, earth);
        self.paint_bridges(&mut drawing);
        self.paint_grid(&mut drawing);
        if self.is_a_cave.is_none() {
            let bare = self.hexes().into_iter().filter(|&at| matches!(self.floor(at), Floor::Plain | Floor::High));
            drawing.stamps(bare.filter_map(|at| {
                let random = &mut Random::of((at, self.standing.len()));
                let spot = page.place(at) + self.lift(at) + random.offset(17.0);
                random.happens(0.3).then(|| self.ground.stamp(self.ground.scenery().details, spot, 1.0, random))
            }));
        }
        match self.is_a_cave {
            Some(_) => {
                drawing.light(self.frame().center(), self.frame().width() * 0.55, [rgb(0xfff0cc), rgb(0x9a8478)])
            }
            None if self.is_night => self.darken(&mut drawing),
            None => {}
        }
        drawing
    }
}

impl Drawable for FieldScenery {
    fn draw(&self) -> Drawing {
        let field = &self.0;
        let page = page(Pos2::ZERO, 1.0);
        let mut drawing = Drawing::new(field.frame());
        let foot = |at| page.place(at) + field.lift(at) + vec2(0.0, 12.0);
        let mut stamps: Vec<_> = field
            .standing
            .iter()
            .map(|&(at, art)| {
                let scale = (78.0 / super::drawing::bounds_of(art).width()).min(1.12);
                Stamp::new(art, foot(at), scale).toned(field.ground.tones(&mut Random::of(at)))
            })
            .collect();
        field.lay_dry_walls(&mut drawing, &mut stamps);
        // Any other wall has another length between each two of its hexes, so that it is unbroken.
        let is_a_wall = |art: ArtPart| WALLS.iter().any(|name| variants(name).contains(&art));
        let walls: BTreeMap<_, _> = field
            .standing
            .iter()
            .zip(stamps.clone())
            .filter(|((_, art), _)| is_a_wall(*art))
            .map(|(&(at, _), stamp)| (at, stamp))
            .collect();
        for (&at, stamp) in &walls {
            let onward = Field::LAYOUT
                .neighbours(at)
                .into_iter()
                .filter(|&beside| beside > at)
                .filter_map(|beside| walls.get(&beside));
            for next in onward {
                let lengths: &[f32] = if next.at.x == stamp.at.x { &[0.25, 0.5, 0.75] } else { &[0.5] };
                stamps.extend(lengths.iter().map(|&share| Stamp { at: stamp.at.lerp(next.at, share), ..*stamp }));
            }
        }
        // The country beyond the field is drawn too, where it cannot hide any of it.
        let usual = field.ground.scenery();
        let is_beyond =
            |at: &HexNumber| at.row < 1 || at.row > Field::ROWS + 1 || !(0..=Field::COLUMNS + 1).contains(&at.column);
        for at in field
            .hexes()
            .into_iter()
            .filter(is_beyond)
            .filter(|&at| matches!(field.floor(at), Floor::Plain | Floor::High))
        {
            let random = &mut Random::of((at, field.standing.len()));
            let names = if random.happens(usual.woodedness.max(0.14)) { usual.trees } else { usual.cover };
            let spot = foot(at) + random.offset(12.0);
            stamps.extend(
                (names == usual.trees || random.happens(0.1)).then(|| field.ground.stamp(names, spot, 1.1, random)),
            );
        }
        if field.is_night {
            let dimmed = |stamp: &mut Stamp| {
                stamp.tones = stamp.tones.hazed(rgb(0x2c3358), if stamp.part == part("campfire") { 0 } else { 30 })
            };
            stamps.iter_mut().for_each(dimmed);
        }
        drawing.stamps(stamps);
        drawing
    }
}
