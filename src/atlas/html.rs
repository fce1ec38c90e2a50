//! This module writes the booklet as one HTML page, which needs no other file. Only its search needs scripts.

use minijinja::{Environment, context};

use super::{
    ExportOptions, ExportOutput, Subject,
    booklet::{Booklet, Medium, Piece},
    fonts::Face,
    html_text::{self, Dialect},
    key::KeyWriter,
    map::Sheet,
    svg::escaped,
};
use crate::art::ink::path;

const PIXELS_A_FOOT: f32 = 2.6;

struct OnePage;

impl Dialect for OnePage {
    fn link(&self, anchor: &str, text: &str) -> String {
        format!(r##"<a href="#key-{}">{text}</a>"##, escaped(anchor))
    }
}

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let booklet = Booklet::of(subject, edition, Medium::Screen);
    let mut sheet = Sheet::whole(subject, edition);
    let frame = sheet.frame;
    let gazette = KeyWriter { region: &subject.region, content: &subject.content, for_players: subject.for_players };
    for &at in subject.region.keys.keys().filter(|at| booklet.has(&at.to_string())) {
        sheet.over.body += &format!(
            r##"<a href="#key-{at}"><title>{} {}</title><path id="map-{at}" d="{}Z"/></a>"##,
            subject.region.numbering.show(at),
            escaped(&gazette.title(at)),
            path(&sheet.page.outline(at, 0.94))
        );
    }
    // The plans use parts that the map defines, so that the page has each only once.
    let mut whole = sheet.flattened();
    let blocks = booklet.pieces.iter().map(|piece| match piece {
        Piece::Chapter(label) => context! { kind => "chapter", label },
        Piece::Heading { anchor, number, title } => context! { kind => "heading", anchor, number, label => title },
        Piece::Subheading(label) => context! { kind => "subheading", label },
        Piece::Text(voice, paragraphs) => {
            context! { kind => "text", html => html_text::text(*voice, paragraphs, &OnePage) }
        }
        Piece::Plan(plan) => {
            let frame = plan.drawing.frame;
            let shapes = whole.apart(|svg| svg.add_all(&plan.drawing, &plan.lettering));
            let view_box = format!("{} {} {} {}", frame.left(), frame.top(), frame.width(), frame.height());
            context! { kind => "plan", shapes, view_box, width => (plan.size.x * PIXELS_A_FOOT) as u32 }
        }
    });
    let blocks: Vec<_> = blocks.collect();
    let fonts = [Face::Display, Face::Prose, Face::Italic, Face::Bold].map(Face::embedded).concat();
    let page = context! { title => booklet.title, fonts, map => whole.finish(frame, ""), blocks };
    Environment::new()
        .render_named_str("booklet.html", include_str!("../../assets/booklet.html"), page)
        .map(ExportOutput::from)
        .map_err(|error| error.to_string())
}
