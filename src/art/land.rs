//! The map as one drawing. Washes, woods, ranges and coasts run across the edges of hexes.
//!
//! It is drawn from a copy of what a `Country` shows, so a hex that is unknown has no effect on its neighbours.

use std::collections::BTreeMap;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rayon::prelude::*;

use super::{
    borders::{self, Borders},
    country::{Country, Prominence, Vignette},
    drawing::{Drawable, Drawing, Stamp, bounds_of, ellipse},
    ink::{INK, PARCHMENT},
    landscape::Ground,
    page::{Page, RADIUS},
    random::Random,
    tones::{rgb, shaded},
    ways::{self, Course, Link},
};
use crate::{
    content::{Landscape, WayKind},
    region::{HexNumber, Layout},
};

const WANDER: f32 = 0.26;
/// What stands in a hex can show this far from it.
const OVERHANG: f32 = 2.6 * RADIUS;
/// A map with more hexes than this has one clump to a hex.
const MOST_HEXES_IN_FULL: usize = 12_000;
/// One thread draws the scenery of so many hexes at a time.
const HEXES_IN_A_BATCH: usize = 200;

#[derive(Hash)]
struct LandHex {
    ground: Option<Ground>,
    is_faint: bool,
    links: Vec<Link>,
    vignettes: Vec<Vignette>,
}

#[derive(Hash)]
pub struct Land {
    layout: Layout,
    /// These are the left, top, right and bottom, on a page of ordinary zoom.
    frame: [i32; 4],
    hexes: BTreeMap<HexNumber, LandHex>,
    /// Over a GM's own picture only the grid, the ways and the sites are drawn.
    pub has_no_ground: bool,
}

/// Gives where each vignette stands in a hex of ordinary size, and its scale.
pub fn arranged(vignettes: &[Vignette]) -> Vec<(Vignette, Vec2, f32)> {
    let (mut main, aside): (Vec<_>, Vec<_>) = vignettes.iter().partition(|each| each.prominence != Prominence::Aside);
    main.sort_by_key(|each: &Vignette| each.prominence);
    main.truncate(3);
    let fitted = |each: Vignette, at: Vec2, side: f32| {
        let own = bounds_of(each.part);
        let scale = side / own.size().max_elem().max(if each.prominence == Prominence::Aside { 50.0 } else { 96.0 });
        (each, at - vec2(own.center().x, own.bottom()) * scale, scale)
    };
    let count = main.len() as f32;
    let main = main.iter().zip(0_u8..).map(|(&each, place)| {
        let side = if each.prominence == Prominence::Major { 66.0 } else { 42.0 } / count.powf(0.45);
        fitted(each, vec2((f32::from(place) - (count - 1.0) / 2.0) * 68.0 / count, 6.0 + side * 0.36), side)
    });
    let feet =
        [vec2(27.0, 34.0), vec2(-27.0, 34.0), vec2(0.0, 42.0), vec2(38.0, 8.0), vec2(-38.0, 8.0), vec2(20.0, -16.0)];
    main.chain(aside.into_iter().zip(feet).map(|(each, foot)| fitted(each, foot, 28.0))).collect()
}

/// Gives the room that each of a hex's vignettes takes on a page.
pub fn footprints(vignettes: &[Vignette], centre: Pos2, zoom: f32) -> Vec<Rect> {
    let each = arranged(vignettes).into_iter();
    each.map(|(each, at, scale)| {
        (bounds_of(each.part).shrink(5.0) * scale * zoom).translate(centre.to_vec2() + at * zoom)
    })
    .collect()
}

impl Land {
    pub fn page(layout: Layout) -> Page {
        Page::new(layout, Pos2::ZERO, RADIUS)
    }

    /// Copies all that shows within a frame.
    pub fn within(country: &dyn Country, frame: Rect) -> Self {
        let page = Self::page(country.layout());
        let [first, last] =
            [frame.min - Vec2::splat(OVERHANG), frame.max + Vec2::splat(OVERHANG)].map(|corner| page.pick(corner));
        let hexes = (first.column..=last.column)
            .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)));
        Self::of(country, hexes, frame)
    }

    pub fn of(country: &dyn Country, hexes: impl IntoIterator<Item = HexNumber>, frame: Rect) -> Self {
        let copy = |at| LandHex {
            ground: country.ground(at),
            is_faint: country.is_faint(at),
            links: ways::links(country, at),
            vignettes: country.vignettes(at),
        };
        Self {
            layout: country.layout(),
            frame: [frame.left(), frame.top(), frame.right(), frame.bottom()].map(|edge| edge.round() as i32),
            hexes: hexes.into_iter().filter(|&at| country.is_on_map(at)).map(|at| (at, copy(at))).collect(),
            has_no_ground: false,
        }
    }

    /// Gives one hex of a terrain by itself.
    pub fn swatch(ground: Ground, layout: Layout) -> Self {
        let hex = LandHex { ground: Some(ground), is_faint: false, links: Vec::new(), vignettes: Vec::new() };
        Self {
            layout,
            frame: [-56, -56, 56, 56],
            hexes: [(layout.number(hexx::Hex::ZERO), hex)].into(),
            has_no_ground: false,
        }
    }

    /// Adds blank hexes, which a party has yet to fill in.
    pub fn with_blanks(mut self, hexes: &[HexNumber]) -> Self {
        for &at in hexes {
            self.hexes.entry(at).or_insert(LandHex {
                ground: None,
                is_faint: false,
                links: Vec::new(),
                vignettes: Vec::new(),
            });
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.hexes.is_empty()
    }

    pub fn frame(&self) -> Rect {
        let [left, top, right, bottom] = self.frame.map(|edge| edge as f32);
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    }

    fn ground(&self, at: HexNumber) -> Option<Ground> {
        self.hexes.get(&at)?.ground
    }

    fn borders(&self, is_in: impl Fn(&LandHex) -> bool) -> Borders {
        Borders::of(
            &Self::page(self.layout),
            self.hexes.iter().filter(|(_, hex)| is_in(hex)).map(|(&at, _)| at),
            WANDER,
        )
    }

    /// Each wash bleeds a little into the next, and water has an ink line where it is known to meet land.
    fn lay_washes(&self, drawing: &mut Drawing) {
        let mut grounds: Vec<Ground> = Vec::new();
        for ground in self.hexes.values().filter_map(|hex| hex.ground) {
            grounds.extend((!grounds.contains(&ground)).then_some(ground));
        }
        grounds.sort_by_key(|ground| (ground.is_water, ground.landscape, ground.colour.to_array()));
        let is_land = |at| self.ground(at).is_some_and(|ground| !ground.is_water);
        drawing.fill(&self.borders(|hex| hex.ground.is_some()).path(), rgb(0xcfc99a), 1.0);
        for ground in grounds {
            let borders = self.borders(|hex| hex.ground == Some(ground));
            let path = borders.path();
            if ground.is_water {
                drawing.line(&borders.stretches(is_land), rgb(0xeadfb8), 15.0, 0.7);
                drawing.line(&path, ground.wash(), 1.0, 1.0);
            } else {
                drawing.line(&path, ground.wash(), 8.0, 1.0);
                drawing.line(&borders.stretches(is_land), ground.wash(), 24.0, 0.4);
            }
            drawing.fill(&path, ground.wash(), 1.0);
        }
        let water = self.borders(|hex| hex.ground.is_some_and(|ground| ground.is_water));
        let shore = water.stretches(is_land);
        if !shore.is_empty() {
            drawing.within(&water.path(), |drawing| {
                for width in [36.0, 16.0] {
                    drawing.line(&shore, rgb(0xdcebe6), width, 0.28);
                }
            });
            drawing.line(&shore, INK, 1.7, 1.0);
        }
    }

    /// Gives the middle of a hex and a ring round it, and then each edge and corner that it shares with its own kind.
    fn spots(&self, at: HexNumber, ground: Ground) -> [Vec<Pos2>; 3] {
        let page = Self::page(self.layout);
        let centre = page.place(at);
        let is_wooded = |ground: Ground| ground.scenery().woodedness > 0.5;
        let is_akin = |hex: HexNumber| {
            hex > at
                && self
                    .ground(hex)
                    .is_some_and(|other| other.landscape == ground.landscape || is_wooded(other) && is_wooded(ground))
        };
        let around = self.layout.neighbours(at);
        let inner = [centre].into_iter().chain(page.outline(at, 0.54)).collect();
        let edges =
            around.into_iter().filter(|&hex| is_akin(hex)).map(|hex| centre.lerp(page.place(hex), 0.5)).collect();
        let pairs = (0..6)
            .map(|side| [around[side], around[(side + 1) % 6]])
            .filter(|pair| pair.iter().all(|&hex| is_akin(hex)));
        [
            inner,
            edges,
            pairs
                .map(|[first, second]| centre.lerp(page.place(first).lerp(page.place(second), 0.5), 2.0 / 3.0))
                .collect(),
        ]
    }

    fn scenery(&self, at: HexNumber, hex: &LandHex, courses: &[Course], drawing: &mut Drawing) -> Vec<Stamp> {
        let Some(ground) = hex.ground else { return Vec::new() };
        let page = Self::page(self.layout);
        let scenery = ground.scenery();
        let random = &mut Random::of(at);
        let near = [at].into_iter().chain(self.layout.neighbours(at)).filter_map(|at| Some((at, self.hexes.get(&at)?)));
        let sites: Vec<_> = near.flat_map(|(at, hex)| footprints(&hex.vignettes, page.place(at), 1.0)).collect();
        let is_clear = |spot: Pos2, room: f32| {
            let is_beside = |course: &Course| {
                course.kind != WayKind::Border && course.points.iter().any(|point| point.distance(spot) < room)
            };
            !sites.iter().any(|site| site.expand(room / 2.0).contains(spot)) && !courses.iter().any(is_beside)
        };
        let [inner, edges, corners] = self.spots(at, ground);
        let mut stamps = Vec::new();
        let mut put = |names: &[&str], spot: Pos2, scale: f32, height: f32, random: &mut Random| {
            let scale = scale * random.one_of(&[0.88, 1.0, 1.12]);
            stamps.push(ground.stamp(names, spot + vec2(0.0, height * scale * 0.42), scale, random));
        };
        if let Some(picture) = ground.picture {
            let foot = inner[0] + vec2(0.0, 0.3 * bounds_of(picture).height() + 3.0);
            return Vec::from_iter(hex.vignettes.is_empty().then(|| Stamp::new(picture, foot, 0.6)));
        }
        if self.hexes.len() > MOST_HEXES_IN_FULL {
            let (names, scale, height) = match ground.landscape {
                _ if !is_clear(inner[0], 1.0) => return stamps,
                Landscape::Mountains => (scenery.relief, 0.48, 150.0),
                _ if !scenery.relief.is_empty() => (scenery.relief, 0.48, 50.0),
                _ if scenery.woodedness > 0.1 => (scenery.trees, 0.8, 72.0),
                _ => (scenery.details, 0.9, 12.0),
            };
            put(names, inner[0], scale, height, random);
            return stamps;
        }
        let mut is_filled = false;
        if ground.landscape == Landscape::Mountains {
            is_filled = is_clear(inner[0], 24.0);
            if is_filled {
                put(scenery.relief, inner[0] + random.offset(9.0), 0.46, 150.0, random);
            }
            for &spot in inner
                .iter()
                .skip(1)
                .step_by(2)
                .filter(|_| !is_filled)
                .chain(&edges)
                .filter(|&&spot| is_clear(spot, 18.0))
            {
                let (names, scale, height) = if is_filled && random.happens(0.4) {
                    (scenery.relief, 0.34, 150.0)
                } else {
                    (&["crag"][..], 0.36, 95.0)
                };
                put(names, spot + random.offset(6.0), scale, height, random);
            }
        } else if !scenery.relief.is_empty() {
            let chance = if ground.landscape == Landscape::Hills { 0.9 } else { 0.32 };
            let turn = random.one_of(&[1, 2]);
            for &spot in inner.iter().skip(turn).step_by(2).chain(&corners).filter(|&&spot| is_clear(spot, 18.0)) {
                if random.happens(chance) {
                    put(scenery.relief, spot + random.offset(7.0), 0.38, 50.0, random);
                }
            }
        }
        for spot in inner.into_iter().chain(edges).chain(corners).filter(|_| !is_filled) {
            let spot = spot + random.offset(6.0);
            match ground.landscape {
                _ if !is_clear(spot, 13.0) => {}
                _ if random.happens(scenery.woodedness) => {
                    put(scenery.trees, spot, if scenery.woodedness > 0.5 { 0.46 } else { 0.34 }, 72.0, random)
                }
                Landscape::Farmland if !ground.is_snowy() && is_clear(spot, 19.0) && random.happens(0.5) => {
                    put(&["field"], spot, 0.31, 0.0, random)
                }
                Landscape::Swamp if random.happens(0.6) => {
                    drawing.fill(&ellipse(spot + vec2(3.0, 6.0), 13.0, 4.5), shaded(ways::WATER), 0.6);
                    put(&["reeds"], spot, 0.36, 30.0, random);
                }
                _ if random.happens(0.22) => put(scenery.details, spot, 0.62, 0.0, random),
                _ => {}
            }
        }
        stamps
    }

    /// The known land fades into bare paper, and what has only been seen from afar is paler.
    fn fade(&self, drawing: &mut Drawing) {
        drawing.fill(&self.borders(|hex| hex.is_faint).path(), PARCHMENT, 0.22);
        let edge = self
            .borders(|hex| hex.ground.is_some())
            .stretches(|at| self.hexes.get(&at).is_some_and(|hex| hex.ground.is_none()));
        for width in [11.0, 16.0, 23.0, 32.0] {
            drawing.line(&edge, PARCHMENT, width, 0.3);
        }
    }

    /// It has no paper under it.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::new(self.frame());
        self.draw_on(&mut drawing);
        drawing
    }

    /// Gives, for each batch of hexes in order, what lies flat on the ground and what stands on it.
    fn all_scenery(&self, courses: &[Vec<Course>]) -> Vec<(Drawing, Vec<Stamp>)> {
        let hexes: Vec<_> = self.hexes.iter().zip(courses).collect();
        let batches = hexes.par_chunks(HEXES_IN_A_BATCH).map(|batch| {
            let mut beneath = Drawing::new(self.frame());
            let stamps = batch.iter().flat_map(|&((&at, hex), courses)| self.scenery(at, hex, courses, &mut beneath));
            let stamps = stamps.collect();
            (beneath, stamps)
        });
        batches.collect()
    }

    fn draw_on(&self, drawing: &mut Drawing) {
        let page = Self::page(self.layout);
        let courses_of = |(&at, hex): (&HexNumber, &LandHex)| {
            ways::courses(&page, at, &hex.links, hex.ground.map(|ground| ground.is_water))
        };
        let courses: Vec<_> = self.hexes.iter().map(courses_of).collect();
        let mut lines = Drawing::new(drawing.frame);
        let mut draw_lines = || {
            lines.line(&borders::grid(&page, &self.hexes.keys().copied().collect::<Vec<_>>()), INK, 0.8, 0.22);
            lines.marks(ways::marks(1.0, courses.iter().flatten()));
        };
        if self.has_no_ground {
            draw_lines();
        } else {
            let lay_the_rest = || {
                self.lay_washes(drawing);
                draw_lines();
            };
            let batches = rayon::join(lay_the_rest, || self.all_scenery(&courses)).1;
            let mut stamps = Vec::with_capacity(batches.iter().map(|batch| batch.1.len()).sum());
            for (beneath, batch) in batches {
                drawing.append(beneath);
                stamps.extend(batch);
            }
            drawing.stamps(stamps);
            self.fade(drawing);
        }
        drawing.append(lines);
        drawing.stamps(self.hexes.iter().flat_map(|(&at, hex)| {
            let tones = hex.ground.map(|ground| ground.tones(&mut Random::of(at))).unwrap_or_default();
            let centre = page.place(at);
            arranged(&hex.vignettes)
                .into_iter()
                .map(move |(each, offset, scale)| Stamp::new(each.part, centre + offset, scale).toned(tones))
        }));
    }
}

impl Drawable for Land {
    fn draw(&self) -> Drawing {
        let mut drawing = Drawing::new(self.frame());
        if !self.has_no_ground {
            drawing.fill_all(PARCHMENT, 1.0);
        }
        self.draw_on(&mut drawing);
        drawing
    }
}
