//! Two facing pages of the booklet, as pixels.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};
use resvg::tiny_skia::Pixmap;
use strum::VariantArray;

use super::{
    ExportOptions, Subject,
    booklet::{Booklet, Medium},
    fonts::{Borrowed, Face},
    map::{Framing, Sheet},
    pages::{self, Page, Pages},
    raster,
    svg::Svg,
    typeset::{Run, Style, TypesetPage},
};
use crate::art::drawing::Drawing;

pub struct Spread {
    /// The title page is alone, as the last page may be.
    pub pages: Vec<Pixmap>,
    /// This is the index of the first of them.
    pub first: usize,
    pub pages_in_all: usize,
    /// Each chapter comes with the index of its first page.
    pub chapters: Vec<(String, usize)>,
}

fn inset(shapes: &str, frame: Rect, place: Rect) -> String {
    let sides = |rect: Rect| [rect.left(), rect.top(), rect.width(), rect.height()];
    let ([x, y, width, height], [left, top, across, down]) = (sides(place), sides(frame));
    format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {across} {down}">{shapes}</svg>"#
    )
}

fn map_in(place: Rect, sheet: Sheet) -> Svg {
    let frame = sheet.frame;
    let mut svg = sheet.flattened();
    svg.body = inset(&svg.body, frame, place);
    svg
}

fn with_text(mut svg: Svg, text: &TypesetPage) -> Svg {
    for (plan, place) in &text.plans {
        let shapes = svg.apart(|svg| svg.add_all(&plan.drawing, &plan.lettering));
        svg.body += &inset(&shapes, plan.drawing.frame, *place);
    }
    svg.body += r#"<g xml:space="preserve">"#;
    for &Run { ref text, font, style: Style(face, size, colour), at, .. } in &text.runs {
        let face = Face::VARIANTS.get(font).copied().unwrap_or(face);
        svg.text(text, at - vec2(0.0, Svg::BASELINE * size), (face, size, colour), "start");
    }
    svg.body += "</g>";
    svg
}

fn drawn(page: &Page, paper: Vec2, subject: &Subject, edition: &ExportOptions) -> (Svg, Vec2) {
    let sheet = |&corners| Sheet::of(subject, edition, corners, Framing::WithLegend);
    match page {
        Page::Map(corners) => {
            let sheet = sheet(corners);
            let (size, place) = pages::fitted(&sheet, paper);
            (map_in(place, sheet), size)
        }
        Page::Opening(corners, place, text) => (with_text(map_in(*place, sheet(corners)), text), paper),
        Page::Text(text) => (with_text(Svg::of(edition), text), paper),
    }
}

/// Gives the spread that has a page, or the last one. A page is `height` pixels high, unless it is turned.
pub fn spread(subject: &Subject, edition: &ExportOptions, page: usize, height: f32) -> Result<Spread, String> {
    let edition = &ExportOptions { outlines_names: false, ..*edition };
    let booklet = Booklet::of(subject, edition, Medium::Paper);
    let (borrowed, _) = Borrowed::for_print(subject);
    let pages = Pages::of(&booklet, subject, edition, &borrowed);
    let page = page.min(pages.each.len() - 1);
    let first = page.saturating_sub(1 - page % 2);
    let options = borrowed.for_svg();
    let facing = pages.each[first..].iter().take(if first == 0 { 1 } else { 2 }).map(|page| {
        let (mut svg, size) = drawn(page, pages.paper, subject, edition);
        let frame = Rect::from_min_size(Pos2::ZERO, size);
        let mut paper = Drawing::new(frame);
        paper.fill_all(Color32::WHITE, 1.0);
        svg.body = svg.apart(|svg| svg.add(&paper)) + &svg.body;
        raster::of_svg(&svg.finish(frame, ""), size, height / pages.paper.y, &options)
    });
    Ok(Spread {
        pages: facing.collect::<Result<_, _>>()?,
        first,
        pages_in_all: pages.each.len(),
        chapters: booklet.chapters().map(|(_, title)| (title.into(), pages.places[title].0)).collect(),
    })
}
