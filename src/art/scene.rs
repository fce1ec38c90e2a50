//! The picture of a scene, a meeting or a camp, composed from the country, the hour, the weather, the site and the cast.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    drawing::{Drawable, Drawing, Stamp, bounds_of, curve, ellipse, rectangle},
    figures::Figure,
    ink::{GOLD, INK, PARCHMENT, path},
    interior,
    landscape::Ground,
    random::{Random, part},
    tones::{hex, rgb, shaded},
    ways,
};
use crate::content::{ArtPart, Furnishing, Landscape, WeatherOverlay};

/// A picture is at least this wide and this high, whatever its shape.
const SMALLEST: Vec2 = vec2(720.0, 250.0);
const FIGURE_SCALE: f32 = 1.85;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Daylight {
    Dawn,
    Day,
    Dusk,
    Night,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Setting {
    Wilds,
    Camp,
    Street,
    Below { is_a_cave: bool, furniture: Vec<Furnishing> },
}

#[derive(Debug, Clone, Hash)]
pub struct ScenePicture {
    pub ground: Ground,
    /// This shows on the skyline.
    pub beyond: Option<Ground>,
    pub light: Daylight,
    pub weather: Option<WeatherOverlay>,
    pub setting: Setting,
    pub site: Option<ArtPart>,
    pub has_a_road: bool,
    pub has_a_river: bool,
    pub party: Vec<Figure>,
    pub others: Vec<Figure>,
    /// It is felt and not met, and looms in the sky.
    pub looming: Option<Figure>,
    /// The same seed puts the same trees in the same places.
    pub seed: u64,
    /// This is the width as a percentage of the height.
    pub shape_percent: u16,
}

impl ScenePicture {
    /// The shape goes in coarse steps, so that resizing a window draws few pictures.
    pub fn shaped(self, size: Vec2) -> Self {
        Self { shape_percent: ((size.x / size.y.max(1.0) * 20.0).ceil().clamp(8.0, 200.0) * 5.0) as u16, ..self }
    }

    pub fn size(&self) -> Vec2 {
        let shape = f32::from(self.shape_percent) / 100.0;
        // A small cast is seen from closer.
        let least = if self.party.len() + self.others.len() <= 2 && self.site.is_none() { 0.7 } else { 1.0 };
        let width = (least * if shape < 1.5 { 480.0 * shape.max(0.9) } else { SMALLEST.x }).max(SMALLEST.y * shape);
        vec2(width, width / shape).round()
    }

    fn is_overcast(&self) -> bool {
        self.weather.is_some_and(|veil| veil != WeatherOverlay::Wind)
    }

    /// Gives the colours overhead and at the horizon. Night is drawn pale, and darkened with all the rest.
    fn sky(&self) -> [Color32; 2] {
        match self.light {
            Daylight::Night => [0x7f8fc4, 0xc9bcd4],
            Daylight::Dusk => [0xb596a8, 0xf2c58c],
            _ if self.is_overcast() => [0xb9bcb4, 0xe0dac4],
            Daylight::Dawn => [0xcfd3c8, 0xf6dcae],
            Daylight::Day => [0xb9d2d2, 0xeee6c8],
        }
        .map(rgb)
    }

    fn paint_sky(&self, drawing: &mut Drawing, horizon: f32, random: &mut Random) {
        let frame = drawing.frame;
        let [overhead, low] = self.sky();
        drawing.shapes(format!(
            r#"<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{}"/><stop offset="1" stop-color="{}"/></linearGradient><path d="{}" fill="url(#sky)"/>"#,
            hex(overhead), hex(low), rectangle(frame.with_max_y(horizon + 30.0))
        ));
        let height =
            if matches!(self.light, Daylight::Dawn | Daylight::Dusk) { horizon - 52.0 } else { horizon * 0.36 };
        let sun = pos2(frame.width() * random.between(0.14, 0.4), height);
        match self.light {
            _ if self.is_overcast() => {}
            Daylight::Night => {
                let stars = (0..frame.width() as u32 / 12)
                    .map(|_| ellipse(pos2(random.between(0.0, frame.width()), random.between(0.0, horizon)), 1.3, 1.3));
                drawing.fill(&stars.collect::<String>(), Color32::WHITE, 1.0);
                drawing.inked(
                    &format!("{}a22 22 0 1 0 24 30a19 19 0 0 1-24-30", path(&[sun - vec2(0.0, 20.0)])),
                    Color32::WHITE,
                    1.2,
                );
            }
            _ => {
                let rays = (0..28_u8).map(|ray| {
                    let way = Vec2::angled(f32::from(ray) * std::f32::consts::TAU / 28.0);
                    path(&[sun + way * 36.0, sun + way * (43.0 + 7.0 * f32::from(ray % 2))])
                });
                drawing.line(&rays.collect::<String>(), GOLD, 1.4, 0.8);
                drawing.fill(
                    &ellipse(sun, 29.0, 29.0),
                    if self.light == Daylight::Dusk { rgb(0xe08e4c) } else { GOLD },
                    1.0,
                );
            }
        }
        let clouds = (frame.width() / if self.is_overcast() { 110.0 } else { 320.0 }) as u32;
        let tones = super::tones::Tones::default().hazed(overhead, if self.is_overcast() { 55 } else { 25 });
        drawing.stamps((0..clouds).map(|_| {
            let at = pos2(random.between(0.0, frame.width()), random.between(30.0, (horizon - 50.0).max(40.0)));
            Stamp::new(random.part(&["cloud"]), at, random.one_of(&[0.9, 1.3, 1.7])).toned(tones)
        }));
    }

    /// Gives a rank of parts across the whole picture.
    fn rank(
        &self,
        ground: Ground,
        names: &[&str],
        y: f32,
        (scale, spacing): (f32, f32),
        haze: u8,
        random: &mut Random,
    ) -> Vec<Stamp> {
        let count = (self.size().x / spacing) as u16 + 2;
        let each = (0..count).map(|place| {
            let at = pos2((f32::from(place) + random.between(-0.4, 0.4)) * spacing, y + random.between(-4.0, 4.0));
            let stamp = ground.stamp(names, at, scale * random.one_of(&[0.75, 1.0, 1.2]), random);
            stamp.toned(stamp.tones.hazed(self.sky()[1], haze))
        });
        each.collect()
    }

    fn paint_skyline(&self, drawing: &mut Drawing, horizon: f32, random: &mut Random) {
        let is_high = |ground: &Ground| !ground.scenery().relief.is_empty();
        let far = [Some(self.ground), self.beyond].into_iter().flatten().find(is_high);
        let is_near = is_high(&self.ground);
        match far {
            Some(far) if far.landscape == Landscape::Mountains => {
                drawing.stamps(self.rank(far, &["mountain"], horizon + 8.0, (0.66, 150.0), 62, random));
                drawing.stamps(self.rank(
                    far,
                    &["mountain", "crag"],
                    horizon + 14.0,
                    (if is_near { 0.95 } else { 0.5 }, 230.0),
                    if is_near { 14 } else { 40 },
                    random,
                ));
            }
            Some(far) => {
                drawing.stamps(self.rank(far, far.scenery().relief, horizon + 6.0, (1.0, 150.0), 52, random));
                drawing.stamps(self.rank(
                    far,
                    far.scenery().relief,
                    horizon + 14.0,
                    (1.3, 260.0),
                    if is_near { 12 } else { 36 },
                    random,
                ));
            }
            None if self.ground.is_water || self.ground.landscape == Landscape::Coast => {}
            None => drawing.stamps(self.rank(self.ground, &["hill"], horizon + 8.0, (0.8, 240.0), 60, random)),
        }
    }

    fn paint_ground(&self, drawing: &mut Drawing, horizon: f32, random: &mut Random) {
        let frame = drawing.frame;
        let line_at = |y: f32, wander: f32, random: &mut Random| {
            curve(
                &(0..=8_u8)
                    .map(|step| pos2(frame.width() * f32::from(step) / 8.0, y + random.between(-wander, wander)))
                    .collect::<Vec<_>>(),
            )
        };
        let band = |drawing: &mut Drawing, line: &str, colour, ink| {
            drawing.fill(&format!("{line}V{}H0Z", frame.bottom()), colour, 1.0);
            drawing.line(line, INK, 1.4, ink);
        };
        let is_a_shore = self.ground.is_water || self.ground.landscape == Landscape::Coast;
        let earth = if self.ground.is_water {
            rgb(0xe2d3a4)
        } else {
            self.ground.wash().lerp_to_gamma(rgb(0xd8d6a0), if self.ground.is_snowy() { 0.0 } else { 0.25 })
        };
        let far = if is_a_shore { ways::WATER } else { earth.lerp_to_gamma(self.sky()[1], 0.3) };
        band(drawing, &line_at(horizon, if is_a_shore { 0.0 } else { 5.0 }, random), far, 0.45);
        if self.has_a_river || self.ground.landscape == Landscape::Swamp {
            band(drawing, &line_at(horizon + 22.0, 7.0, random), ways::WATER, 0.8);
        }
        if is_a_shore || self.has_a_river {
            drawing.stamps(self.rank(self.ground, &["ripple"], horizon + 34.0, (1.3, 90.0), 0, random));
        }
        band(
            drawing,
            &line_at(horizon + 46.0, 7.0, random),
            earth,
            if is_a_shore || self.has_a_river { 0.9 } else { 0.25 },
        );
        band(drawing, &line_at(frame.bottom() - 14.0, 8.0, random), earth.lerp_to_gamma(shaded(earth), 0.5), 0.0);
        if self.has_a_road || self.setting == Setting::Street {
            let road = line_at(frame.bottom() - 44.0, 12.0, random);
            drawing.line(&road, ways::VERGE, 54.0, 0.7);
            drawing.line(&road, ways::ROAD, 51.0, 1.0);
        }
    }

    /// Trees keep clear of the middle, where the site and the cast are.
    fn scenery(&self, horizon: f32, random: &mut Random) -> Vec<Stamp> {
        let size = self.size();
        let ground = self.ground;
        let usual = ground.scenery();
        let off_centre = |stamp: &Stamp| (stamp.at.x - size.x / 2.0).abs();
        let mut stamps = Vec::new();
        if usual.woodedness > 0.0 {
            let spacing = 30.0 / usual.woodedness.max(0.14);
            stamps.extend(self.rank(ground, usual.trees, horizon + 12.0, (0.75, spacing), 36, random));
            let middle = self.rank(ground, usual.trees, horizon + 58.0, (1.45, 1.9 * spacing), 10, random);
            stamps.extend(
                middle.into_iter().filter(|stamp| {
                    self.setting != Setting::Street && (self.site.is_none() || off_centre(stamp) > 150.0)
                }),
            );
            let near = self.rank(ground, usual.trees, size.y - 10.0, (2.7, 3.2 * spacing), 0, random);
            stamps.extend(near.into_iter().filter(|stamp| off_centre(stamp) > (size.x / 2.0 - 20.0).min(400.0)));
        }
        if ground.landscape == Landscape::Farmland && !ground.is_snowy() && !self.has_a_river {
            stamps.extend(self.rank(ground, &["field"], horizon + 26.0, (0.7, 110.0), 20, random));
        }
        let low = self.rank(ground, usual.cover, horizon + 76.0, (1.3, 170.0), 0, random);
        stamps.extend(low.into_iter().filter(|stamp| off_centre(stamp) > 170.0));
        for y in [horizon + 70.0, size.y - 6.0].into_iter().filter(|_| !ground.is_water) {
            stamps.extend(self.rank(ground, usual.details, y, (1.5, 95.0), 0, random));
        }
        let (middle, foot) = (size.x / 2.0, horizon + 72.0);
        let tones = ground.tones(random);
        if self.setting == Setting::Street {
            let houses: &[_] =
                if ground.landscape == Landscape::Desert { &["buildings/adobe"] } else { &["buildings/house"] };
            stamps.extend(self.rank(ground, houses, foot - 26.0, (1.2, 120.0), 26, random));
            stamps.extend(
                self.rank(ground, houses, foot, (1.8, 190.0), 0, random)
                    .into_iter()
                    .filter(|stamp| off_centre(stamp) > 170.0),
            );
            stamps.push(Stamp::new(
                random.part(&["buildings/inn", "buildings/market", "buildings/hall"]),
                pos2(middle, foot),
                1.7,
            ));
        }
        if self.setting == Setting::Camp {
            stamps.push(Stamp::new(part("tent"), pos2(middle + 185.0, foot + 16.0), 1.9));
        }
        if let Some(site) = self.site {
            let scale = ((foot - 12.0) / -bounds_of(site).top()).min(2.1);
            stamps.push(
                Stamp::new(site, pos2(middle + if self.others.is_empty() { 70.0 } else { 20.0 }, foot), scale)
                    .toned(tones),
            );
        }
        stamps
    }

    /// The party faces right and anyone else faces it. In camp with nobody else, it stands round the fire.
    fn place_the_cast(&self) -> Vec<(&Figure, Pos2, bool)> {
        let size = self.size();
        let is_round_a_fire = self.setting == Setting::Camp && self.others.is_empty();
        let (left, right): (Vec<_>, Vec<_>) = match is_round_a_fire {
            true => (self.party.iter().step_by(2).collect(), self.party.iter().skip(1).step_by(2).collect()),
            false => (self.party.iter().collect(), self.others.iter().collect()),
        };
        let is_alone = right.is_empty() && self.site.is_none() && !is_round_a_fire;
        let gap = if is_alone { -30.0 * left.len().saturating_sub(1) as f32 - 30.0 } else { 34.0 };
        let mut placed = Vec::new();
        for (side, way) in [(left, -1.0), (right, 1.0)] {
            let widths: Vec<_> = side.iter().map(|figure| figure.bounds().width().max(44.0) * FIGURE_SCALE).collect();
            let squeeze = ((size.x / 2.0 - gap - 24.0) / widths.iter().sum::<f32>()).min(0.8);
            let mut out = gap;
            for ((figure, width), place) in side.into_iter().zip(widths).zip(0_u8..) {
                let at = pos2(
                    size.x / 2.0 + way * (out + width * squeeze / 2.0),
                    size.y - 20.0 - 20.0 * f32::from(place % 2),
                );
                placed.push((figure, at, way > 0.0));
                out += width * squeeze;
            }
        }
        placed.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
        placed
    }

    fn paint_weather(&self, drawing: &mut Drawing, horizon: f32, random: &mut Random) {
        let size = self.size();
        let mut scattered = |spacing: f32, mark: &str| {
            let spots = (0..(size.x * size.y / spacing / spacing) as u32)
                .map(|_| pos2(random.between(0.0, size.x), random.between(-10.0, size.y)));
            spots.map(|spot| path(&[spot]) + mark).collect::<String>()
        };
        match self.weather {
            Some(WeatherOverlay::Rain) => drawing.line(&scattered(48.0, "l-5 16"), rgb(0x4f6f96), 1.1, 0.55),
            Some(WeatherOverlay::Downpour) => {
                drawing.fill_all(rgb(0x3c4a60), 0.2);
                drawing.line(&scattered(25.0, "l-9 24"), rgb(0xdfe6ee), 1.1, 0.55);
            }
            Some(WeatherOverlay::Snow) => drawing.line(&scattered(28.0, "h.1"), Color32::WHITE, 4.0, 0.9),
            Some(WeatherOverlay::Wind) => drawing.line(&scattered(190.0, "q40-8 60-2a7 7 0 1 0-6-11"), INK, 1.1, 0.4),
            Some(WeatherOverlay::Mist) => {
                let thickness = if self.light == Daylight::Night { 0.35 } else { 1.0 };
                drawing.fill_all(PARCHMENT, 0.18 * thickness);
                for _ in 0..size.x as u32 / 45 {
                    let at = pos2(random.between(0.0, size.x), horizon + random.between(-50.0, 70.0));
                    drawing.fill(
                        &ellipse(at, random.between(90.0, 190.0), random.between(8.0, 16.0)),
                        rgb(0xf6f3e8),
                        0.16 * thickness,
                    );
                }
            }
            Some(WeatherOverlay::Cloud) | None => {}
        }
    }
}

impl Drawable for ScenePicture {
    fn draw(&self) -> Drawing {
        let size = self.size();
        let mut drawing = Drawing::new(Rect::from_min_size(Pos2::ZERO, size));
        let random = &mut Random::of(self.seed);
        let horizon = size.y - 130.0 - (size.y - SMALLEST.y).clamp(0.0, 200.0) * 0.15;
        if let Setting::Below { is_a_cave, furniture } = &self.setting {
            interior::room_from_the_side(&mut drawing, size.y - 92.0, furniture, *is_a_cave, random);
        } else {
            self.paint_sky(&mut drawing, horizon, random);
            if let Some(figure) = &self.looming {
                let scale = (horizon + 50.0) / figure.bounds().height();
                drawing.shapes(figure.shapes(
                    pos2(size.x * 0.66, horizon + 56.0),
                    scale,
                    true,
                    Some((self.sky()[0], 58)),
                ));
            } else {
                self.paint_skyline(&mut drawing, horizon, random);
            }
            self.paint_ground(&mut drawing, horizon, random);
            drawing.stamps(self.scenery(horizon, random));
        }
        let fire = pos2(size.x / 2.0, size.y - 22.0);
        if self.setting == Setting::Camp {
            drawing.stamps([Stamp::new(part("campfire"), fire, 1.6)]);
        }
        for (figure, at, is_mirrored) in self.place_the_cast() {
            let bounds = figure.bounds();
            let scale = FIGURE_SCALE.min((at.y - 4.0) / bounds.height());
            drawing.fill(&ellipse(at, bounds.width() * scale * 0.36, 6.0), INK, 0.17);
            drawing.shapes(figure.shapes(at, scale, is_mirrored, None));
        }
        let lit_from = fire - vec2(0.0, 50.0);
        match (&self.setting, self.light) {
            (Setting::Below { .. }, _) => drawing.light(lit_from, 430.0, [rgb(0xffeec4), rgb(0x6e5c58)]),
            (Setting::Camp | Setting::Street, Daylight::Night) => {
                drawing.light(lit_from, 330.0, [rgb(0xffe4ac), rgb(0x666ea4)])
            }
            (_, Daylight::Night) => drawing.light(lit_from, 380.0, [rgb(0xeee8ec), rgb(0x7c84b8)]),
            (_, Daylight::Dusk) => drawing.light(lit_from, 420.0, [rgb(0xffeccc), rgb(0xdcb4a8)]),
            _ => {}
        }
        if !matches!(self.setting, Setting::Below { .. }) {
            self.paint_weather(&mut drawing, horizon, random);
        }
        drawing
    }
}
