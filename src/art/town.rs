//! A settlement's plan. It goes by the settlement's hex, size and country, so it is the same each time.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use strum::VariantArray;

use super::{
    country::Country,
    drawing::{Drawable, Drawing, Stamp, bounds_of, curve, ellipse, rectangle},
    ink::{INK, PARCHMENT, path},
    landscape::Ground,
    random::{Random, part},
    tones::{rgb, shaded},
    ways,
};
use crate::{
    content::{ArtPart, Content, Feature, Fortune, Id, Landscape, WayKind},
    region::HexNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, VariantArray)]
pub enum Building {
    Inn,
    Market,
    Stables,
    Temple,
    Smith,
    Sage,
    Trainer,
}

#[derive(Debug, Clone, Hash)]
pub struct TownPlan {
    seed: HexNumber,
    /// It is from 1 to 4.
    size: u8,
    has_a_keep: bool,
    ground: Ground,
    has_a_river: bool,
    is_on_a_shore: bool,
    /// A house stands in the place of any other.
    pub buildings: Vec<Building>,
    pub fortune: Option<Fortune>,
    /// More country is drawn round it, out to this width and height.
    pub least_size: [u16; 2],
}

impl TownPlan {
    pub fn of(country: &dyn Country, at: HexNumber, kind: &Id<Feature>, content: &Content) -> Option<Self> {
        let size = content.features[kind].size.clamp(1, 4);
        let rules = &content.rules.towns;
        let is_there = |building: &Building| match building {
            Building::Inn | Building::Market | Building::Stables => true,
            Building::Temple => rules.temple_level[usize::from(size) - 1] > 0,
            Building::Smith => size >= rules.smith_from,
            Building::Sage => size >= rules.sage_from,
            Building::Trainer => size >= rules.trainer_from,
        };
        let ground = country.ground(at)?;
        Some(Self {
            seed: at,
            size,
            has_a_keep: matches!(kind.as_str(), "keep" | "castle" | "city"),
            has_a_river: country.ways_from(at).iter().any(|&(_, kind)| kind == WayKind::River),
            is_on_a_shore: ground.is_water
                || country
                    .layout()
                    .neighbours(at)
                    .into_iter()
                    .any(|hex| country.ground(hex).is_some_and(|ground| ground.is_water)),
            ground: if ground.is_water {
                Ground { colour: rgb(0xe2d3a4), is_water: false, landscape: Landscape::Coast, ..ground }
            } else {
                ground
            },
            buildings: Building::VARIANTS.iter().copied().filter(is_there).collect(),
            fortune: None,
            least_size: [0; 2],
        })
    }

    /// Gives the part that must be in view. The square is at the origin.
    pub fn extent(&self) -> Rect {
        let half = [vec2(370.0, 195.0), vec2(450.0, 225.0), vec2(530.0, 270.0), vec2(600.0, 305.0)]
            [usize::from(self.size) - 1];
        Rect::from_center_size(pos2(0.0, -22.0), 2.0 * half)
    }

    pub fn frame(&self) -> Rect {
        Rect::from_center_size(
            self.extent().center(),
            self.extent().size().max(Vec2::from(self.least_size.map(f32::from))),
        )
    }

    fn street_at(&self, x: f32) -> Pos2 {
        let random = &mut Random::of((self.seed, "street"));
        let (slope, sway, length) =
            (random.between(-0.15, 0.15), random.between(-30.0, 30.0), random.between(90.0, 150.0));
        pos2(x, slope * x + sway * (x / length).sin())
    }

    /// Gives the points of the main street, and of the lane that crosses it at the square.
    fn streets(&self) -> [Vec<Pos2>; 2] {
        let random = &mut Random::of((self.seed, "lane"));
        let (lean, reach) = (random.between(-0.32, 0.32), self.frame().size() / 2.0 + Vec2::splat(60.0));
        let steps = |reach: f32| (-(reach as i16) / 24..=reach as i16 / 24).map(|step| f32::from(step) * 24.0);
        let lane = steps(reach.y)
            .filter(|&y| (y <= 0.0 || !self.is_on_a_shore || y < self.shore()) && (y >= 0.0 || self.size > 1));
        [
            steps(reach.x).map(|x| self.street_at(x)).collect(),
            lane.map(|y| pos2(lean * y + 14.0 * (y / 70.0).sin(), y)).collect(),
        ]
    }

    fn shore(&self) -> f32 {
        self.extent().bottom() - 34.0
    }

    fn river(&self) -> Vec<Pos2> {
        let side = Random::of((self.seed, "river")).one_of(&[-1.0, 1.0]) * (self.extent().right() - 52.0);
        let reach = self.frame().height() as i16 / 48 + 3;
        let each = (-reach..=reach).map(|step| f32::from(step) * 24.0).map(|y| pos2(side + 26.0 * (y / 80.0).sin(), y));
        each.filter(|_| self.has_a_river).collect()
    }

    /// Gives where each trade stands, whether or not the settlement has it.
    fn plots(&self) -> Vec<(Building, Pos2)> {
        let random = &mut Random::of((self.seed, "plots"));
        let side = random.one_of(&[-1.0, 1.0]);
        let mut far = [(-250.0, -36.0), (255.0, -36.0), (-140.0, 122.0), (275.0, 118.0), (-275.0, 122.0)];
        far.rotate_left(random.one_of(&[0, 1, 2, 3, 4]));
        let (inn, temple) = ((-118.0, -42.0), (118.0, -46.0));
        let plots = [inn, (112.0, 112.0), far[0], temple, far[1], far[2], far[3]];
        Building::VARIANTS
            .iter()
            .zip(plots)
            .map(|(&building, (x, down))| (building, self.street_at(side * x) + vec2(0.0, down) + random.offset(5.0)))
            .collect()
    }

    fn art_of(&self, building: Building) -> ArtPart {
        part(match building {
            Building::Inn => "buildings/inn",
            Building::Market if self.size == 1 => "buildings/stall",
            Building::Market => "buildings/market",
            Building::Stables => "buildings/stables",
            Building::Temple if self.size <= 2 => "buildings/chapel",
            Building::Temple => "buildings/temple",
            Building::Smith => "buildings/smithy",
            Building::Sage => "buildings/sage",
            Building::Trainer => "buildings/training-yard",
        })
    }

    /// Gives each building that can be gone into, with its box.
    pub fn doors(&self) -> Vec<(Building, Rect)> {
        let open = self.plots().into_iter().filter(|(building, _)| self.buildings.contains(building));
        open.map(|(building, at)| (building, bounds_of(self.art_of(building)).translate(at.to_vec2()))).collect()
    }

    /// Gives places in the square and along the street for people to stand.
    pub fn standing_room(&self) -> impl Iterator<Item = Pos2> {
        [-52.0, 56.0, -190.0, 190.0, -310.0, 320.0].map(|x| self.street_at(x) + vec2(0.0, 22.0)).into_iter()
    }

    fn paint_ground(&self, drawing: &mut Drawing, random: &mut Random) {
        let frame = drawing.frame;
        let earth = self.ground.wash().lerp_to_gamma(rgb(0xdcd8a8), if self.ground.is_snowy() { 0.0 } else { 0.45 });
        drawing.fill_all(earth, 1.0);
        for _ in 0..24 {
            let at = frame.lerp_inside(vec2(random.between(0.0, 1.0), random.between(0.0, 1.0)));
            drawing.fill(
                &ellipse(at, random.between(60.0, 140.0), random.between(20.0, 44.0)),
                if random.happens(0.5) { shaded(earth) } else { PARCHMENT },
                0.16,
            );
        }
        let river = curve(&self.river());
        drawing.line(&river, INK, 43.0, 1.0);
        if self.is_on_a_shore {
            let steps = (0..=frame.width() as u16 / 70 + 2).map(|step| frame.left() - 40.0 + f32::from(step) * 70.0);
            let shore = curve(&steps.map(|x| pos2(x, self.shore() + 9.0 * (x / 60.0).sin())).collect::<Vec<_>>());
            drawing.inked(&format!("{shore}V{}H{}Z", frame.bottom() + 9.0, frame.left() - 40.0), ways::WATER, 1.8);
        }
        drawing.line(&river, ways::WATER, 39.5, 1.0);
        let [street, lane] = self.streets().map(|points| curve(&points));
        let square = ellipse(Pos2::ZERO, 62.0 + 10.0 * f32::from(self.size), 30.0 + 3.0 * f32::from(self.size));
        for (colour, more) in [(ways::VERGE, 2.6), (ways::ROAD, 0.0)] {
            drawing.line(&street, colour, 34.0 + more, 1.0);
            drawing.line(&lane, colour, 22.0 + more, 1.0);
            drawing.line(&square, colour, 4.0 + more, 1.0);
        }
        drawing.fill(&square, ways::ROAD, 1.0);
        let crossing = self
            .river()
            .into_iter()
            .min_by(|a, b| (a.y - self.street_at(a.x).y).abs().total_cmp(&(b.y - self.street_at(b.x).y).abs()));
        let planks = crossing
            .into_iter()
            .flat_map(|at| (-3..=3_i8).map(move |plank| self.street_at(at.x + 9.0 * f32::from(plank))));
        drawing.inked(
            &planks.map(|at| rectangle(Rect::from_center_size(at, vec2(9.0, 40.0)))).collect::<String>(),
            rgb(0xbb935e),
            1.3,
        );
    }

    /// Gives the points of a town's wall, less its gates and whatever would stand in water.
    fn wall(&self) -> Vec<Vec<Pos2>> {
        let extent = self.extent();
        let half = extent.size() / 2.0 - vec2(if self.has_a_river { 112.0 } else { 50.0 }, 44.0);
        let ring = (0..=120_u8).map(|step| Vec2::angled(f32::from(step) * std::f32::consts::TAU / 120.0));
        let ring = ring.map(|way| {
            extent.center()
                + vec2(0.0, 22.0)
                + half * vec2(way.x.signum() * way.x.abs().sqrt(), way.y.signum() * way.y.abs().sqrt())
        });
        let streets = self.streets().concat();
        let is_a_gap = |at: &Pos2| {
            streets.iter().any(|point| point.distance(*at) < 26.0) || self.is_on_a_shore && at.y > self.shore() - 20.0
        };
        ring.filter(|_| self.size >= 3)
            .collect::<Vec<_>>()
            .split(is_a_gap)
            .filter(|stretch| stretch.len() > 1)
            .map(<[_]>::to_vec)
            .collect()
    }
}

/// The room that is taken, so that nothing is built on anything else.
struct Lots {
    taken: Vec<Rect>,
    ways: Vec<Pos2>,
    shore: f32,
    stamps: Vec<Stamp>,
}

impl Lots {
    /// A thing may overlap the roof of what is behind it.
    fn try_to_put(&mut self, stamp: Stamp) -> bool {
        let whole = (bounds_of(stamp.part) * stamp.scale).translate(stamp.at.to_vec2());
        let foot = whole.with_min_y(whole.bottom() - (whole.height() * 0.55).max(whole.height().min(26.0))).shrink(4.0);
        let is_free = foot.bottom() < self.shore
            && !self.taken.iter().any(|taken| taken.intersects(foot))
            && !self.ways.iter().any(|&point| foot.expand(19.0).contains(point));
        if is_free {
            self.taken.push(foot);
            self.stamps.push(stamp);
        }
        is_free
    }
}

impl Drawable for TownPlan {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(self.frame());
        self.paint_ground(&mut drawing, &mut Random::of(self.seed));
        let random = &mut Random::of((self.seed, "houses"));
        let (ground, extent, wall) = (self.ground, self.extent(), self.wall());
        let houses: &[_] = match ground.landscape {
            Landscape::Desert | Landscape::Barrens => &["buildings/adobe"],
            Landscape::Swamp | Landscape::Jungle if self.size <= 2 => {
                &["buildings/stilt-house", "buildings/hut", "buildings/house-1"]
            }
            _ if self.size == 1 => &["buildings/house-1", "buildings/house-3", "buildings/house-7", "buildings/hut"],
            _ if self.size == 2 => &[
                "buildings/house-1",
                "buildings/house-2",
                "buildings/house-3",
                "buildings/house-6",
                "buildings/house-7",
            ],
            _ => &[
                "buildings/house-2",
                "buildings/house-4",
                "buildings/house-5",
                "buildings/house-6",
                "buildings/house-8",
            ],
        };
        let mut lots = Lots {
            taken: vec![Rect::from_center_size(Pos2::ZERO, vec2(190.0, 80.0))],
            ways: [self.streets().concat(), self.river(), wall.concat()].concat(),
            shore: if self.is_on_a_shore { self.shore() - 8.0 } else { f32::MAX },
            stamps: vec![Stamp::new(
                part(if self.size <= 2 { "buildings/well" } else { "buildings/market-cross" }),
                pos2(0.0, 2.0),
                0.85,
            )],
        };
        for (building, at) in self.plots() {
            let house = random.part(houses);
            let art = if self.buildings.contains(&building) { self.art_of(building) } else { house };
            let whole = bounds_of(self.art_of(building)).translate(at.to_vec2());
            lots.taken.push(whole.with_max_y(at.y + 46.0));
            lots.stamps.push(Stamp::new(art, at, 1.0));
        }
        for stretch in &wall {
            let line = path(stretch);
            for (rise, colour, width) in [
                (0.0, INK, 9.0),
                (7.0, INK, 9.0),
                (14.0, INK, 9.0),
                (0.0, rgb(0x9c8f7d), 6.0),
                (5.0, rgb(0x9c8f7d), 6.0),
                (10.0, rgb(0x9c8f7d), 6.0),
                (14.0, rgb(0xd8cdb8), 6.0),
            ] {
                drawing.raised(rise, |drawing| drawing.line(&line, colour, width, 1.0));
            }
            let towers = stretch.iter().step_by(stretch.len().div_ceil(2)).chain(stretch.last());
            lots.stamps.extend(towers.map(|&at| Stamp::new(part("buildings/wall-tower"), at + vec2(0.0, 5.0), 0.7)));
        }
        let mut build = |names: &[&str], scale, within: Rect, count: usize, random: &mut Random| {
            let mut each = (0..40 * count).map(|_| {
                ground.stamp(
                    names,
                    within.lerp_inside(vec2(random.between(0.0, 1.0), random.between(0.0, 1.0))),
                    scale,
                    random,
                )
            });
            for _ in 0..count {
                each.find(|&stamp| lots.try_to_put(stamp));
            }
        };
        let inner = Rect::from_center_size(extent.center() + vec2(0.0, 36.0), extent.size() - vec2(210.0, 130.0));
        let high_end = inner.with_max_y(inner.top() + 60.0).translate(vec2(0.0, 26.0));
        build(
            &[if self.has_a_keep { "buildings/keep" } else { "buildings/hall" }],
            0.95,
            high_end,
            (self.size > 1).into(),
            random,
        );
        build(
            &["buildings/windmill", "buildings/barn"],
            0.85,
            extent.shrink2(vec2(60.0, 90.0)),
            2 * usize::from(self.size <= 2),
            random,
        );
        build(houses, 0.8, inner, [3, 10, 30, 60][usize::from(self.size) - 1], random);
        let animals: &[_] = if ground.landscape == Landscape::Desert {
            &["animals/camel"]
        } else {
            &["animals/sheep", "animals/sheep", "animals/cow"]
        };
        build(animals, 0.5, extent, 5 - usize::from(self.size), random);
        let usual = ground.scenery();
        let around = self.frame().expand(30.0);
        let room = around.area() / 500_000.0;
        build(
            &["field"],
            0.95,
            around,
            if ground.is_snowy() || usual.woodedness > 0.5 { 0 } else { (7.0 * room) as usize },
            random,
        );
        build(usual.trees, 0.85, around, (room * (22.0 + 130.0 * usual.woodedness)) as usize, random);
        build(usual.details, 1.0, around, (40.0 * room) as usize, random);
        let is_a_house = |stamp: &&mut Stamp| stamp.scale == 0.8;
        for house in
            lots.stamps.iter_mut().filter(is_a_house).step_by(3).filter(|_| self.fortune == Some(Fortune::Worse))
        {
            house.part = part("buildings/burnt-house");
        }
        let banners = [-78.0, 78.0].map(|x| Stamp::new(part("banner"), pos2(x, -20.0), 0.8));
        lots.stamps.extend(banners.into_iter().filter(|_| self.fortune == Some(Fortune::Better)));
        lots.stamps.extend(
            self.is_on_a_shore.then(|| Stamp::new(part("buildings/jetty"), pos2(50.0, self.shore() + 22.0), 1.0)),
        );
        drawing.stamps(lots.stamps);
        drawing
    }
}
