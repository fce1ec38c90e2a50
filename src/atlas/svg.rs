//! This module writes drawing primitives and text as SVG.

use std::collections::BTreeSet;

use ecolor::Color32;
use emath::{Pos2, Rect};
use strum::VariantArray;

use super::{
    fonts::Face,
    ink::{Mark, PARCHMENT},
};
use crate::content::{Art, Icon};

/// Control characters become spaces, because XML cannot represent most of them.
pub fn escaped(text: &str) -> String {
    let printable: String = text
        .chars()
        .map(|letter| if letter.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&letter) { ' ' } else { letter })
        .collect();
    quick_xml::escape::escape(printable).into_owned()
}

fn inside(svg: &str) -> &str {
    svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>")).map_or("", |(inside, _)| inside)
}

pub fn path(points: &[Pos2]) -> String {
    let points: Vec<_> = points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)).collect();
    format!("M{}", points.join(" "))
}

#[derive(Default)]
pub struct Svg {
    pub black_and_white: bool,
    pub body: String,
    icons: BTreeSet<String>,
    art: BTreeSet<String>,
}

impl Svg {
    pub fn new(black_and_white: bool) -> Self {
        Self { black_and_white, ..Self::default() }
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
            let line = |course: String, width: f32, colour, more: &str| {
                format!(
                    r#"<path d="{course}" fill="none" stroke="{}" stroke-width="{width:.2}"{more}/>"#,
                    self.tone(colour)
                )
            };
            let element = match mark {
                Mark::Line { points, width, colour } if points.first() == points.last() => {
                    line(path(&points) + "Z", width, colour, "")
                }
                Mark::Line { points, width, colour } => {
                    line(path(&points), width, colour, r#" stroke-linecap="round""#)
                }
                Mark::Dashes { points, width, colour, dash } => {
                    line(path(&points), width, colour, &format!(r#" stroke-dasharray="{dash}""#))
                }
                Mark::Strokes { ends, .. } if ends.is_empty() => continue,
                Mark::Strokes { ends, width, colour } => {
                    line(ends.iter().map(|ends| path(ends)).collect(), width, colour, "")
                }
                Mark::Fill { points, colour } => {
                    format!(r#"<path d="{}" fill="{}"/>"#, path(&points), self.tone(colour))
                }
                Mark::Disc { at, radius, colour } => format!(
                    r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" fill="{}"/>"#,
                    at.x,
                    at.y,
                    self.tone(colour)
                ),
                Mark::Icon { name, at, size, colour } => {
                    self.icons.insert(name.into());
                    format!(
                        r##"<use href="#icon-{name}" transform="translate({:.1} {:.1})scale({:.4})" fill="{}"/>"##,
                        at.x - size / 2.0,
                        at.y - size / 2.0,
                        size / 512.0,
                        self.tone(colour)
                    )
                }
                Mark::Text { text, at, size, colour } => {
                    self.text(&text, at, (Face::Bold, size, colour), "middle");
                    continue;
                }
            };
            self.body += &element;
        }
    }

    pub fn text(&mut self, text: &str, at: Pos2, (face, size, colour): (Face, f32, Color32), anchor: &str) {
        let class = <&str>::from(face);
        let fill = self.tone(colour);
        self.body += &format!(
            r#"<text x="{:.1}" y="{:.1}" class="{class}" font-size="{size:.1}" fill="{fill}" text-anchor="{anchor}">{}</text>"#,
            at.x,
            at.y + 0.3 * size,
            escaped(text)
        );
    }

    /// Wraps the text to lines of about `letters` characters, and outlines each letter in the colour of the paper.
    pub fn lettering(&mut self, text: &str, top: Pos2, style: (Face, f32, Color32), letters: usize) {
        self.body += &format!(
            r#"<g stroke="{}" stroke-width="{:.1}" stroke-linejoin="round" paint-order="stroke">"#,
            self.tone(PARCHMENT),
            style.1 / 4.0
        );
        for (line, row) in textwrap::wrap(text, letters).iter().zip(0_u8..4) {
            self.text(line, top + emath::vec2(0.0, style.1 * (0.5 + 0.9 * f32::from(row))), style, "middle");
        }
        self.body += "</g>";
    }

    pub fn stamp(&mut self, art: &str, at: Pos2, scale: f32) {
        self.body += &format!(r##"<use href="#{art}" transform="translate({:.1} {:.1})scale({scale})"/>"##, at.x, at.y);
        self.art.insert(art.into());
    }

    /// Returns a terrain drawing with its ids prefixed, so that they do not clash with another drawing's. In black and
    /// white, only its dark parts remain.
    fn drawing(&self, name: &str) -> String {
        let drawing = inside(Art::svg(name).unwrap_or_default())
            .replace("id=\"", &format!("id=\"{name}-"))
            .replace("href=\"#", &format!("href=\"#{name}-"));
        let mut is_a_stroke = false;
        let retoned = drawing.split_inclusive("=\"").map(|piece| {
            let colour = piece
                .split('"')
                .next()
                .and_then(|value| Color32::from_hex(value).ok())
                .filter(|_| self.black_and_white);
            let tone = colour
                .map(|colour| if colour.intensity() < if is_a_stroke { 0.7 } else { 0.25 } { "#000" } else { "#fff" });
            is_a_stroke = piece.ends_with("stroke=\"");
            tone.zip(piece.find('"')).map_or(piece.into(), |(tone, end)| format!("{tone}{}", &piece[end..]))
        });
        format!(r#"<g id="{name}">{}</g>"#, retoned.collect::<String>())
    }

    pub fn finish(&self, frame: Rect, more_style: &str) -> String {
        let icons = self.icons.iter().map(|name| {
            format!(
                r#"<g id="icon-{name}">{}</g>"#,
                inside(Icon::svg(name).unwrap_or_default()).replace(r##" fill="#fff""##, "")
            )
        });
        let shapes: String = icons.chain(self.art.iter().map(|name| self.drawing(name))).collect();
        let style: String = Face::VARIANTS
            .iter()
            .map(|&face| format!(".{}{{{},Alegreya,serif}}", <&str>::from(face), face.css()))
            .collect();
        let Pos2 { x, y } = frame.min;
        let width = frame.width();
        let height = frame.height();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}"><style>{style}{more_style}</style><defs>{shapes}</defs>{}</svg>"#,
            self.body
        ) + "\n"
    }
}
