//! This module writes the booklet as one HTML page, which needs no other file and no script.

use minijinja::{Environment, context};

use super::{
    ExportOptions, ExportOutput, Subject,
    booklet::Booklet,
    fonts::Face,
    key::{Block, KeyWriter},
    map::Sheet,
    svg::{escaped, path},
};
use crate::region::{HexNumber, Picture};

const PIXELS_A_FOOT: f32 = 2.6;

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let booklet = Booklet::of(subject, edition);
    let mut sheet = Sheet::whole(subject, edition);
    let frame = sheet.frame;
    let gazette = KeyWriter { region: &subject.region, content: &subject.content, for_players: subject.for_players };
    for &at in subject.region.keys.keys().filter(|at| booklet.has(&at.to_string())) {
        sheet.over.body += &format!(
            r##"<a href="#key-{at}"><title>{at} {}</title><path id="map-{at}" d="{}Z"/></a>"##,
            escaped(&gazette.title(at)),
            path(&sheet.page.outline(at, 0.94))
        );
    }
    let blocks = booklet.blocks.iter().map(|block| match block {
        Block::Chapter(label) => context! { kind => "chapter", label },
        Block::Heading { anchor, title } => context! { kind => if HexNumber::is_printed(anchor) { "hex" } else { "heading" }, anchor, label => title },
        Block::Subheading(label) => context! { kind => "subheading", label },
        Block::Aloud(text) => context! { kind => "aloud", spans => booklet.spans(text) },
        Block::Plain(text) => context! { kind => "plain", spans => booklet.spans(text) },
        Block::Fact { label, text, see } => context! { kind => "fact", label, spans => booklet.spans_and_link(text, see) },
        Block::Plan(svg, size) => context! { kind => "plan", label => &*Picture::encode(svg.as_bytes()), width => (size.x * PIXELS_A_FOOT) as u32 },
    });
    let fonts = [Face::Display, Face::Prose, Face::Italic, Face::Bold, Face::Sans].map(Face::embedded).concat();
    let page = context! { title => booklet.title, fonts, map => sheet.flattened().finish(frame, ""), blocks => blocks.collect::<Vec<_>>() };
    Environment::new()
        .render_named_str("booklet.html", include_str!("../../assets/booklet.html"), page)
        .map(ExportOutput::from)
        .map_err(|error| error.to_string())
}
