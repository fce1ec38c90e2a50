//! A picture, as layers of shapes and of stamped parts.

use std::{fmt, hash::Hash, sync::LazyLock};

use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    ink::{INK, Mark},
    rounded::{Rounded, tenths},
    tones::{Tones, hex},
};
use crate::content::ArtPart;

/// This is the width of a part's outline at its own size.
pub const OUTLINE: f32 = 1.6;

/// All that a picture is drawn from. Two that hash alike are the same picture.
pub trait Drawable: Hash + Send + Sync + 'static {
    fn draw(&self) -> Drawing;
}

#[derive(Clone)]
pub struct Drawing {
    pub frame: Rect,
    pub layers: Vec<Layer>,
}

#[derive(Clone)]
pub enum Layer {
    /// These are SVG elements.
    Shapes(String),
    Stamps(Vec<Stamp>),
}

#[derive(Debug, Clone, Copy)]
pub struct Stamp {
    pub part: ArtPart,
    /// The part stands here.
    pub at: Pos2,
    pub scale: f32,
    pub is_mirrored: bool,
    pub tones: Tones,
    /// This is the width of its outline, before it is scaled.
    pub outline: f32,
}

/// Gives the numbers of one of the attributes of a part's root.
pub fn numbers_of(part: ArtPart, attribute: &str) -> Vec<f32> {
    let value = part.svg().split_once(&format!("{attribute}=\"")).and_then(|(_, rest)| rest.split('"').next());
    value.unwrap_or_default().split(' ').filter_map(|number| number.parse().ok()).collect()
}

/// Gives a part's box, about the point where it stands.
pub fn bounds_of(part: ArtPart) -> Rect {
    fn read(part: ArtPart) -> Rect {
        match numbers_of(part, "viewBox")[..] {
            [x, y, width, height] => Rect::from_min_size(pos2(x, y), vec2(width, height)),
            _ => Rect::ZERO,
        }
    }
    static BUILT_IN: LazyLock<FxHashMap<ArtPart, Rect>> =
        LazyLock::new(|| ArtPart::all().map(|part| (part, read(part))).collect());
    BUILT_IN.get(&part).copied().unwrap_or_else(|| read(part))
}

pub fn inside(svg: &str) -> &str {
    svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>")).map_or("", |(inside, _)| inside)
}

/// Gives the attributes that a part's shapes inherit.
pub fn pen(ink: Color32, outline: f32) -> String {
    format!(
        r#"fill="none" stroke="{}" stroke-width="{outline:.2}" stroke-linecap="round" stroke-linejoin="round""#,
        hex(ink)
    )
}

pub fn document(frame: Rect, body: &str) -> String {
    let Rect { min: Pos2 { x, y }, .. } = frame;
    let (width, height) = frame.size().into();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}">{body}</svg>"#
    )
}

/// Stamps that have the same look differ only in place, size and the way that they face.
#[derive(PartialEq, Eq, Hash)]
pub struct StampLook(ArtPart, Tones, u32);

impl Stamp {
    pub fn look(&self) -> StampLook {
        StampLook(self.part, self.tones, self.outline.to_bits())
    }

    /// Gives the stamp with fewer differences from others, so that a file defines fewer parts.
    pub fn for_print(&self) -> Self {
        Self {
            outline: (self.outline * 1.25).round().max(1.0) / 1.25,
            tones: self.tones.that_matter_to(self.part),
            ..*self
        }
    }

    /// Its outline grows more slowly than it does, as if it were drawn with much the same pen.
    pub fn new(part: ArtPart, at: Pos2, scale: f32) -> Self {
        Self { part, at, scale, is_mirrored: false, tones: Tones::default(), outline: OUTLINE / scale.sqrt() }
    }

    pub fn toned(self, tones: Tones) -> Self {
        Self { tones, ..self }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Gives the part about its own origin, at its own size.
    pub fn shapes(&self) -> String {
        self.tones.applied_to(&format!("<g {}>{}</g>", pen(INK, self.outline), inside(self.part.svg())))
    }

    /// It leaves room for a heavier outline.
    pub fn own_frame(&self) -> Rect {
        bounds_of(self.part).expand(self.outline)
    }

    pub fn transform(&self) -> impl fmt::Display {
        let [across, down] = [if self.is_mirrored { -self.scale } else { self.scale }, self.scale].map(Rounded::<3>);
        fmt::from_fn(move |out| write!(out, "matrix({across} 0 0 {down} {} {})", tenths(self.at.x), tenths(self.at.y)))
    }
}

impl Drawing {
    pub fn new(frame: Rect) -> Self {
        Self { frame, layers: Vec::new() }
    }

    pub fn shapes(&mut self, elements: impl AsRef<str>) {
        match self.layers.last_mut() {
            Some(Layer::Shapes(shapes)) => *shapes += elements.as_ref(),
            _ => self.layers.push(Layer::Shapes(elements.as_ref().into())),
        }
    }

    /// The nearer ones cover the farther.
    pub fn stamps(&mut self, stamps: impl IntoIterator<Item = Stamp>) {
        let mut stamps: Vec<_> = stamps.into_iter().collect();
        stamps.par_sort_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.at.x.total_cmp(&b.at.x)));
        self.layers.push(Layer::Stamps(stamps));
    }

    /// Adds another drawing as it is.
    pub fn append(&mut self, other: Self) {
        for layer in other.layers {
            match layer {
                Layer::Shapes(shapes) => self.shapes(shapes),
                stamps => self.layers.push(stamps),
            }
        }
    }

    /// Adds another drawing, with its origin at a point.
    pub fn add(&mut self, other: Self, at: Pos2, scale: f32) {
        for layer in other.layers {
            match layer {
                Layer::Shapes(shapes) => {
                    self.shapes(format!(r#"<g transform="matrix({scale} 0 0 {scale} {} {})">{shapes}</g>"#, at.x, at.y))
                }
                Layer::Stamps(stamps) => self.stamps(stamps.into_iter().map(|stamp| Stamp {
                    at: at + stamp.at.to_vec2() * scale,
                    scale: stamp.scale * scale,
                    ..stamp
                })),
            }
        }
    }

    /// Icons and text are left out.
    pub fn marks<'m>(&mut self, marks: impl IntoIterator<Item = Mark<'m>>) {
        for run in marks.into_iter().collect::<Vec<_>>().chunk_by(Mark::has_the_pen_of) {
            match run[0] {
                Mark::Part { part, at, scale } => {
                    self.stamps([Stamp { outline: 1.5 * OUTLINE, ..Stamp::new(part, at, scale) }])
                }
                _ => self.shapes(Mark::element_of_all(run).unwrap_or_default()),
            }
        }
    }

    pub fn fill(&mut self, path: &str, colour: Color32, opacity: f32) {
        if !path.is_empty() {
            let opacity = if opacity < 1.0 { format!(r#" fill-opacity="{opacity}""#) } else { String::new() };
            self.shapes(format!(r#"<path d="{path}" fill="{}"{opacity}/>"#, hex(colour)));
        }
    }

    pub fn line(&mut self, path: &str, colour: Color32, width: f32, opacity: f32) {
        if !path.is_empty() {
            let opacity = if opacity < 1.0 { format!(r#" stroke-opacity="{opacity}""#) } else { String::new() };
            self.shapes(format!(r#"<path d="{path}" {}{opacity}/>"#, pen(colour, width)));
        }
    }

    /// Fills a shape, and draws round it in ink.
    pub fn inked(&mut self, path: &str, colour: Color32, width: f32) {
        self.fill(path, colour, 1.0);
        self.line(path, INK, width, 1.0);
    }

    pub fn fill_all(&mut self, colour: Color32, opacity: f32) {
        self.fill(&rectangle(self.frame.expand(2.0)), colour, opacity);
    }

    /// Tints all that is drawn so far, from one colour at a source of light to another at that distance from it.
    pub fn light(&mut self, source: Pos2, reach: f32, [near, far]: [Color32; 2]) {
        self.shapes(format!(
            r#"<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{}" cy="{}" r="{reach}"><stop offset=".25" stop-color="{}"/><stop offset="1" stop-color="{}"/></radialGradient><path d="{}" fill="url(#light)" style="mix-blend-mode:multiply"/>"#,
            source.x, source.y, hex(near), hex(far), rectangle(self.frame.expand(2.0))
        ));
    }

    /// Draws some shapes only within another.
    pub fn within(&mut self, path: &str, draw: impl FnOnce(&mut Self)) {
        let id = format!(
            "clip{}-{}",
            self.layers.len(),
            if let Some(Layer::Shapes(shapes)) = self.layers.last() { shapes.len() } else { 0 }
        );
        self.shapes(format!(r#"<clipPath id="{id}"><path d="{path}"/></clipPath><g clip-path="url(#{id})">"#));
        draw(self);
        self.shapes("</g>");
    }

    /// Draws some shapes higher up.
    pub fn raised(&mut self, by: f32, draw: impl FnOnce(&mut Self)) {
        self.shapes(format!(r#"<g transform="translate(0 {})">"#, -by));
        draw(self);
        self.shapes("</g>");
    }
}

pub fn rectangle(rect: Rect) -> String {
    format!("M{:.1} {:.1}H{:.1}V{:.1}H{:.1}Z", rect.left(), rect.top(), rect.right(), rect.bottom(), rect.left())
}

pub fn ellipse(centre: Pos2, across: f32, down: f32) -> String {
    let [x, y, there, back, across, down] =
        [centre.x - across, centre.y, 2.0 * across, -2.0 * across, across, down].map(tenths);
    format!("M{x} {y}a{across} {down} 0 1 0 {there} 0a{across} {down} 0 1 0 {back} 0Z")
}

/// Gives a smooth line from the first point to the last, which passes near the others.
pub fn curve(points: &[Pos2]) -> String {
    let ([first, .., last], inner) = (points, points.get(1..).unwrap_or_default()) else { return String::new() };
    let bends = inner.windows(2).map(|pair| {
        let end = pair[0].lerp(pair[1], 0.5);
        format!("Q{:.1} {:.1} {:.1} {:.1}", pair[0].x, pair[0].y, end.x, end.y)
    });
    format!("M{:.1} {:.1}{}L{:.1} {:.1}", first.x, first.y, bends.collect::<String>(), last.x, last.y)
}

impl Hash for Drawing {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        for layer in &self.layers {
            match layer {
                Layer::Shapes(shapes) => shapes.hash(state),
                Layer::Stamps(stamps) => {
                    stamps.iter().for_each(|stamp| (stamp.look(), stamp.transform().to_string()).hash(state))
                }
            }
        }
    }
}

impl Drawable for Drawing {
    fn draw(&self) -> Drawing {
        self.clone()
    }
}
