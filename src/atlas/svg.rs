//! This module writes drawing primitives and text as SVG.

use std::{collections::BTreeSet, fmt::Write};

use ecolor::Color32;
use emath::{Pos2, Rect};
use rayon::prelude::*;
use strum::VariantArray;

use super::fonts::Face;
use crate::{
    art::{
        drawing::{Drawing, Layer, OUTLINE, Stamp, StampLook, inside},
        ink::{INK, Mark, PARCHMENT},
        rounded::{tenths, whole},
        tones::in_black_and_white,
    },
    content::Icon,
};

const STAMPS_IN_A_BATCH: usize = 2000;

/// Control characters become spaces, because XML cannot represent most of them.
pub fn escaped(text: &str) -> String {
    let printable: String = text
        .chars()
        .map(|letter| if letter.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&letter) { ' ' } else { letter })
        .collect();
    quick_xml::escape::escape(printable).into_owned()
}

fn write_use(body: &mut String, id: usize, stamp: &Stamp) {
    _ = write!(body, r##"<use href="#p{id}" transform="{}"/>"##, stamp.transform());
}

#[derive(Default)]
pub struct Svg {
    pub black_and_white: bool,
    backs_names: bool,
    pub body: String,
    icons: BTreeSet<String>,
    parts: Vec<String>,
    ids: rustc_hash::FxHashMap<StampLook, usize>,
}

impl Svg {
    /// A text's baseline is this share of its size below the point that it is given.
    pub const BASELINE: f32 = 0.3;

    pub fn new(black_and_white: bool) -> Self {
        Self { black_and_white, ..Self::default() }
    }

    pub fn of(edition: &super::ExportOptions) -> Self {
        Self { backs_names: !edition.outlines_names, ..Self::new(edition.black_and_white) }
    }

    pub fn tone(&self, colour: Color32) -> String {
        match colour.intensity() {
            _ if !self.black_and_white => colour.to_hex()[..7].into(),
            0.58.. => "#fff".into(),
            _ => "#000".into(),
        }
    }

    pub fn draw<'m>(&mut self, marks: impl IntoIterator<Item = Mark<'m>>) {
        for mark in marks {
            match mark {
                Mark::Icon { name, at, size, colour } => {
                    self.icons.insert(name.into());
                    self.body += &format!(
                        r##"<use href="#icon-{name}" transform="translate({:.1} {:.1})scale({:.4})" fill="{}"/>"##,
                        at.x - size / 2.0,
                        at.y - size / 2.0,
                        size / 512.0,
                        self.tone(colour)
                    );
                }
                Mark::Text { text, at, size, colour } => self.text(&text, at, (Face::Bold, size, colour), "middle"),
                Mark::Part { part, at, scale } => {
                    self.stamp(&Stamp { outline: 1.5 * OUTLINE, ..Stamp::new(part, at, scale) })
                }
                _ => self.shapes(&mark.element().unwrap_or_default()),
            }
        }
    }

    pub fn retoned(&self, shapes: &str) -> String {
        if self.black_and_white { in_black_and_white(shapes) } else { shapes.into() }
    }

    fn shapes(&mut self, shapes: &str) {
        if self.black_and_white { self.body += &in_black_and_white(shapes) } else { self.body += shapes }
    }

    /// Each part is defined once, however often it is stamped.
    fn define(&mut self, stamp: &Stamp) -> usize {
        let next = self.parts.len();
        let id = *self.ids.entry(stamp.look()).or_insert(next);
        if id == next {
            self.parts.push(format!(r#"<g id="p{id}">{}</g>"#, self.retoned(&stamp.shapes())));
        }
        id
    }

    fn stamp(&mut self, stamp: &Stamp) {
        let id = self.define(stamp);
        write_use(&mut self.body, id, stamp);
    }

    /// A map has tens of thousands, so they are written on every core.
    fn stamp_all(&mut self, stamps: &[Stamp]) {
        let ids: Vec<_> = stamps.iter().map(|stamp| self.define(&stamp.for_print())).collect();
        let batches = stamps.par_chunks(STAMPS_IN_A_BATCH).zip(ids.par_chunks(STAMPS_IN_A_BATCH));
        self.body.par_extend(batches.map(|(stamps, ids)| {
            let mut uses = String::new();
            stamps.iter().zip(ids).for_each(|(stamp, &id)| write_use(&mut uses, id, stamp));
            uses
        }));
    }

    pub fn add_all(&mut self, drawing: &Drawing, lettering: &Self) {
        self.add(drawing);
        self.icons.extend(lettering.icons.iter().cloned());
        self.body += &lettering.body;
    }

    /// Gives what `draw` adds, for another picture on the same page. Its parts are still defined here.
    pub fn apart(&mut self, draw: impl FnOnce(&mut Self)) -> String {
        let own = std::mem::take(&mut self.body);
        draw(self);
        std::mem::replace(&mut self.body, own)
    }

    pub fn add(&mut self, drawing: &Drawing) {
        for layer in &drawing.layers {
            match layer {
                Layer::Shapes(shapes) => self.shapes(shapes),
                Layer::Stamps(stamps) => self.stamp_all(stamps),
            }
        }
    }

    pub fn text(&mut self, text: &str, at: Pos2, (face, size, colour): (Face, f32, Color32), anchor: &str) {
        let class = <&str>::from(face);
        let fill = self.tone(colour);
        _ = write!(
            self.body,
            r#"<text x="{}" y="{}" class="{class}" font-size="{}" fill="{fill}" text-anchor="{anchor}">{}</text>"#,
            tenths(at.x),
            tenths(at.y + Self::BASELINE * size),
            tenths(size),
            escaped(text)
        );
    }

    /// Each has a pale patch behind it. There are thousands, so they share their attributes.
    pub fn hex_numbers(&mut self, numbers: &[(String, Pos2)], size: f32) {
        let (paper, ink, class) = (self.tone(PARCHMENT), self.tone(INK), <&str>::from(Face::Sans));
        let patch =
            |(_, at): &(String, Pos2)| format!("M{} {}h{}", whole(at.x - 0.75 * size), whole(at.y), whole(1.5 * size));
        let patches: String = numbers.iter().map(patch).collect();
        _ = write!(
            self.body,
            r#"<path d="{patches}" fill="none" stroke="{paper}" stroke-opacity=".7" stroke-width="{size}" stroke-linecap="round"/><g class="{class}" font-size="{size}" fill="{ink}" text-anchor="middle">"#
        );
        for (number, at) in numbers {
            _ = write!(
                self.body,
                r#"<text x="{}" y="{}">{}</text>"#,
                whole(at.x),
                whole(at.y + Self::BASELINE * size),
                escaped(number)
            );
        }
        self.body += "</g>";
    }

    /// Sets the letters off in the colour of the paper.
    pub fn lettering(&mut self, lines: &[String], top: Pos2, style: (Face, f32, Color32)) {
        let (paper, size) = (self.tone(PARCHMENT), style.1);
        let rows = lines
            .iter()
            .zip(0_u8..)
            .map(|(line, row)| (line, top + emath::vec2(0.0, size * (0.45 + 0.9 * f32::from(row)))));
        self.body += &if self.backs_names {
            let patches = rows.clone().map(|(line, at)| {
                let width = size * line.chars().count() as f32 * if style.0 == Face::Display { 0.5 } else { 0.4 };
                format!("M{:.0} {:.0}h{width:.0}", at.x - width / 2.0, at.y)
            });
            let patches: String = patches.collect();
            format!(
                r#"<path d="{patches}" fill="none" stroke="{paper}" stroke-opacity=".85" stroke-width="{size:.0}" stroke-linecap="round"/><g>"#
            )
        } else {
            format!(
                r#"<g stroke="{paper}" stroke-width="{:.1}" stroke-linejoin="round" paint-order="stroke">"#,
                size / 3.5
            )
        };
        for (line, at) in rows {
            self.text(line, at, style, "middle");
        }
        self.body += "</g>";
    }

    pub fn finish(&self, frame: Rect, more_style: &str) -> String {
        let icons = self.icons.iter().map(|name| {
            format!(
                r#"<g id="icon-{name}">{}</g>"#,
                inside(Icon::svg(name).unwrap_or_default()).replace(r##" fill="#fff""##, "")
            )
        });
        let shapes: String = icons.chain(self.parts.iter().cloned()).collect();
        let style: String = Face::VARIANTS
            .iter()
            .map(|&face| format!(".{}{{{},Alegreya,serif}}", <&str>::from(face), face.css()))
            .collect();
        let Pos2 { x, y } = frame.min;
        let width = frame.width();
        let height = frame.height();
        let head = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}"><style>{style}{more_style}</style><defs>"#
        );
        [&head, &shapes, "</defs>", &self.body, "</svg>\n"].concat()
    }
}
