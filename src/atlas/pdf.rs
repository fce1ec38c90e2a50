//! This module writes the booklet's pages as a PDF, with links and bookmarks.

use std::collections::BTreeMap;

use emath::{Rect, Vec2, vec2};
use krilla::{
    Document,
    action::LinkAction,
    annotation::{LinkAnnotation, Target},
    color::rgb,
    destination::XyzDestination,
    geom::{self, Point, Size, Transform},
    graphic::Graphic,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::Fill,
    surface::Surface,
    text::{Font, TextDirection},
};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{Options, Tree};

use super::{
    ExportOptions, ExportOutput, Subject,
    booklet::{Booklet, Medium, Piece},
    fonts::Borrowed,
    map::{Framing, Sheet},
    pages::{self, Page, Pages},
    svg::Svg,
    typeset::{Metrics, Run, Style, TypesetPage},
};
use crate::{
    art::{
        drawing::{Drawing, Layer, Stamp, StampLook, document},
        page::RADIUS,
    },
    region::markup::Link,
};

/// A sheet of the map takes about as long as so many pages of text.
const WORK_OF_A_SHEET: usize = 20;

struct PdfWriter<'a> {
    document: Document,
    fonts: Vec<Font>,
    svg: Options<'a>,
    art: PartGraphics,
    places: BTreeMap<&'a str, XyzDestination>,
    black_and_white: bool,
}

fn draw_svg(surface: &mut Surface, svg: &str, options: &Options, place: Rect) -> Option<()> {
    let tree = Tree::from_str(svg, options).ok()?;
    let size = Size::from_wh(place.width(), place.height())?;
    surface.push_transform(&Transform::from_translate(place.left(), place.top()));
    let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
    surface.pop();
    drawn
}

/// Each part is stored once in the file, however often it is stamped.
type PartGraphics = rustc_hash::FxHashMap<StampLook, Graphic>;

fn draw_layers(
    surface: &mut Surface,
    drawing: &Drawing,
    to_paper: emath::RectTransform,
    art: &mut PartGraphics,
    is_black_and_white: bool,
) -> Option<()> {
    let options = Options::default();
    let svg = |frame, shapes: &str| document(frame, &Svg::new(is_black_and_white).retoned(shapes));
    for layer in &drawing.layers {
        let stamps = match layer {
            Layer::Shapes(shapes) => {
                draw_svg(surface, &svg(drawing.frame, shapes), &options, *to_paper.to())?;
                continue;
            }
            Layer::Stamps(stamps) => stamps,
        };
        for stamp in stamps.iter().map(Stamp::for_print) {
            let graphic = art.entry(stamp.look()).or_insert_with(|| {
                let mut builder = surface.stream_builder();
                draw_svg(&mut builder.surface(), &svg(stamp.own_frame(), &stamp.shapes()), &options, stamp.own_frame());
                Graphic::new(builder.finish(), false)
            });
            let (at, scale) = (to_paper * stamp.at, stamp.scale * to_paper.scale().x);
            surface.push_transform(&Transform::from_row(
                if stamp.is_mirrored { -scale } else { scale },
                0.0,
                0.0,
                scale,
                at.x,
                at.y,
            ));
            surface.draw_graphic(graphic.clone());
            surface.pop();
        }
    }
    Some(())
}

impl PdfWriter<'_> {
    fn print(&mut self, size: Vec2, leaf: &TypesetPage, map: Option<(&Sheet, Rect)>) -> Option<()> {
        let mut page = self.document.start_page_with(PageSettings::from_wh(size.x, size.y)?);
        let mut links: Vec<_> = leaf
            .runs
            .iter()
            .filter_map(|run| {
                Some((
                    Rect::from_min_size(run.at - vec2(0.0, run.style.1), vec2(run.width, 1.2 * run.style.1)),
                    match run.link? {
                        Link::Anchor(anchor) => Target::Destination(self.places.get(&**anchor)?.clone().into()),
                        Link::Web(address) => Target::Action(LinkAction::new(address.clone()).into()),
                        Link::Note(_) => return None,
                    },
                ))
            })
            .collect();
        let mut surface = page.surface();
        if let Some((sheet, place)) = map {
            let scale = place.width() / sheet.frame.width();
            draw_svg(&mut surface, &sheet.under.finish(sheet.frame, ""), &self.svg, place)?;
            let to_paper = emath::RectTransform::from_to(sheet.frame, place);
            draw_layers(&mut surface, &sheet.drawing, to_paper, &mut self.art, self.black_and_white)?;
            draw_svg(&mut surface, &sheet.over.finish(sheet.frame, ""), &self.svg, place)?;
            let hexes = self
                .places
                .iter()
                .filter_map(|(anchor, to)| Some((sheet.page.place(anchor.parse().ok()?), to)))
                .filter(|hex| sheet.land.shrink(RADIUS / 2.0).contains(hex.0));
            links.extend(hexes.map(|(centre, to)| {
                (
                    Rect::from_center_size(to_paper * centre, Vec2::splat(1.4 * RADIUS * scale)),
                    Target::Destination(to.clone().into()),
                )
            }));
        }
        for (plan, place) in &leaf.plans {
            let to_paper = emath::RectTransform::from_to(plan.drawing.frame, *place);
            let mut edge = krilla::geom::PathBuilder::new();
            edge.push_rect(krilla::geom::Rect::from_xywh(place.left(), place.top(), place.width(), place.height())?);
            surface.push_clip_path(&edge.finish()?, &Default::default());
            draw_layers(&mut surface, &plan.drawing, to_paper, &mut self.art, self.black_and_white)?;
            surface.pop();
            draw_svg(&mut surface, &plan.lettering.finish(plan.drawing.frame, ""), &self.svg, *place)?;
        }
        for Run { text, font, style: Style(_, size, colour), at, .. } in &leaf.runs {
            let colour = if self.black_and_white {
                rgb::Color::black()
            } else {
                rgb::Color::new(colour.r(), colour.g(), colour.b())
            };
            surface.set_fill(Some(Fill { paint: colour.into(), ..Fill::default() }));
            surface.draw_text(
                Point::from_xy(at.x, at.y),
                self.fonts[*font].clone(),
                *size,
                text,
                false,
                TextDirection::Auto,
            );
        }
        surface.finish();
        for (place, to) in links {
            let area = geom::Rect::from_ltrb(place.left(), place.top(), place.right(), place.bottom())?;
            page.add_annotation(LinkAnnotation::new(area, to).into());
        }
        Some(())
    }
}

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let edition = &ExportOptions { outlines_names: false, ..*edition };
    let booklet = Booklet::of(subject, edition, Medium::Paper);
    let (borrowed, missing) = Borrowed::for_print(subject);
    let Pages { paper, each, places } = Pages::of(&booklet, subject, edition, &borrowed);
    let mut press = PdfWriter {
        document: Document::new(),
        fonts: Metrics::files(&borrowed)
            .map(|(font, index)| Font::new(font.to_vec().into(), index))
            .collect::<Option<_>>()
            .ok_or("a font of the system's cannot be read")?,
        svg: borrowed.for_svg(),
        art: PartGraphics::default(),
        places: places
            .into_iter()
            .map(|(anchor, (page, at))| (anchor, XyzDestination::new(page, Point::from_xy(at.x, at.y))))
            .collect(),
        black_and_white: edition.black_and_white,
    };
    let work_of = |page: &Page| if matches!(page, Page::Text(_)) { 1 } else { WORK_OF_A_SHEET };
    let (mut done, work) = (0, each.iter().map(work_of).sum());
    for page in each {
        subject.progress.reach(done, work);
        done += work_of(&page);
        let printed = match page {
            Page::Text(text) => press.print(paper, &text, None),
            Page::Opening(corners, place, text) => {
                press.print(paper, &text, Some((&Sheet::of(subject, edition, corners, Framing::WithLegend), place)))
            }
            Page::Map(corners) => {
                let sheet = Sheet::of(subject, edition, corners, Framing::WithLegend);
                let (size, place) = pages::fitted(&sheet, paper);
                press.print(size, &TypesetPage::default(), Some((&sheet, place)))
            }
        };
        printed.ok_or("a page cannot be drawn")?;
    }

    let mut outline = Outline::new();
    for (_, title) in booklet.chapters() {
        let mut node = OutlineNode::new(title.into(), press.places[title].clone());
        let own =
            booklet.pieces.iter().skip_while(|piece| !matches!(piece, Piece::Chapter(own) if own == title)).skip(1);
        for piece in own.take_while(|piece| !matches!(piece, Piece::Chapter(_))) {
            if let Piece::Heading { anchor, number, title } = piece {
                let text = number.as_ref().map_or(title.clone(), |number| format!("{number} {title}"));
                node.push_child(OutlineNode::new(text, press.places[anchor.as_str()].clone()));
            }
        }
        outline.push_child(node);
    }
    press.document.set_outline(outline);
    press.document.set_metadata(Metadata::new().title(booklet.title.clone()).creator("Sixmile".into()));
    Ok(ExportOutput {
        bytes: press.document.finish().map_err(|error| format!("the PDF cannot be made: {error}"))?,
        notes: missing.into_iter().collect(),
    })
}
