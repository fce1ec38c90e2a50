//! This module writes the booklet as a PDF. It has a title page, the map on enough sheets for its hex numbers to be
//! legible, and then the chapters.

use std::collections::BTreeMap;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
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
    ExportOptions, ExportOutput, PaperSize, Subject,
    booklet::{Booklet, Medium, Piece},
    fonts::{Borrowed, Face},
    legend::CREDIT,
    map::{Framing, Sheet},
    printed_plans,
    svg::Svg,
    text::PAGE_NUMBER,
    typeset::{MARGIN, Metrics, Run, Style, TypesetPage, Typesetter},
};
use crate::{
    art::{
        drawing::{Drawing, Layer, Stamp, StampLook, document},
        ink::{INK, RED},
        page::RADIUS,
    },
    region::{HexNumber, TerrainGrid, markup::Link},
};

/// These are the most columns and rows that fit on a sheet with legible hex numbers.
const MOST_ON_A_SHEET: [usize; 2] = [26, 17];

struct PdfWriter<'a> {
    document: Document,
    fonts: Vec<Font>,
    svg: Options<'a>,
    art: PartGraphics,
    places: BTreeMap<&'a str, XyzDestination>,
    black_and_white: bool,
}

/// Neighbouring sheets overlap by one line of hexes.
fn sheets_of(ground: &TerrainGrid, [origin, last]: [HexNumber; 2], keeps_blanks: bool) -> Vec<[HexNumber; 2]> {
    let (columns, rows) = ((1 + last.column - origin.column) as usize, (1 + last.row - origin.row) as usize);
    let spans = |first: i32, length: usize, most: usize| {
        let parts = length.div_ceil(most);
        (0..parts).map(move |part| {
            [part * length / parts, ((part + 1) * length / parts).min(length - 1)].map(|offset| first + offset as i32)
        })
    };
    let sheets = spans(origin.row, rows, MOST_ON_A_SHEET[1]).flat_map(|[top, bottom]| {
        spans(origin.column, columns, MOST_ON_A_SHEET[0])
            .map(move |[left, right]| [HexNumber::new(left, top), HexNumber::new(right, bottom)])
    });
    sheets
        .filter(|[first, last]| {
            keeps_blanks
                || (first.column..=last.column)
                    .any(|column| (first.row..=last.row).any(|row| ground.get(HexNumber::new(column, row)).is_some()))
        })
        .collect()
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

fn placed<'a>(lines: Vec<Vec<Run<'a>>>, at: Pos2, middle: bool) -> impl Iterator<Item = Run<'a>> {
    lines.into_iter().zip(0_u16..).flat_map(move |(line, row)| {
        let width: f32 = line.iter().map(|run| run.width).sum();
        line.into_iter().map(move |run| Run {
            at: run.at
                + at.to_vec2()
                + vec2(if middle { -width / 2.0 } else { 0.0 }, f32::from(row) * run.style.1 * 1.25),
            ..run
        })
    })
}

impl PdfWriter<'_> {
    fn print(&mut self, size: Vec2, leaf: &TypesetPage, map: Option<&Sheet>) -> Option<()> {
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
        if let Some(sheet) = map {
            let scale = ((size - Vec2::splat(MARGIN)) / sheet.frame.size()).min_elem();
            let place = Rect::from_center_size((size / 2.0).to_pos2(), sheet.frame.size() * scale);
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

fn title_page<'a>(
    subject: &Subject,
    title: &str,
    chapters: &'a [(Link, usize)],
    paper: Vec2,
    metrics: &mut Metrics,
) -> TypesetPage<'a> {
    let middle = paper.x / 2.0;
    let width = paper.x - 4.0 * MARGIN;
    let mut runs = Vec::new();
    let title = metrics.plain(title, Style(Face::Display, 40.0, INK), width);
    let top = paper.y * if paper.y < 700.0 { 0.14 } else { 0.24 };
    let below = top - 10.0 + 50.0 * title.len().min(4) as f32;
    runs.extend(placed(title.into_iter().take(4).collect(), pos2(middle, top), true));
    let (columns, rows) = subject.region.ground.size();
    let readers = match subject.book {
        Some(_) => "The account of a campaign.",
        None if subject.for_players => "For the players.",
        None => "For the GM alone.",
    };
    let edition = format!("{columns} by {rows} hexes of six miles. {readers}");
    let half_width = if subject.book.is_some() { 130.0 } else { 80.0 };
    runs.extend(placed(metrics.plain(&edition, Style(Face::Italic, 14.0, RED), width), pos2(middle, below), true));
    for ((link, page), row) in chapters.iter().zip(0_u8..) {
        let Link::Anchor(chapter) = link else { continue };
        let entry = [(chapter.to_owned(), -half_width), (page.to_string(), half_width - 14.0)].map(|(text, x)| {
            placed(
                metrics.wrap([(&*text, Style(Face::Prose, 14.0, INK), Some(link))], width),
                pos2(middle + x, below + paper.y * (0.09 + 0.027 * f32::from(row))),
                false,
            )
        });
        runs.extend(entry.into_iter().flatten());
    }
    runs.extend(placed(
        metrics.plain(CREDIT, Style(Face::Italic, 9.0, INK), width),
        pos2(middle, paper.y - MARGIN),
        true,
    ));
    TypesetPage { runs, ..TypesetPage::default() }
}

pub fn write(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let edition = &ExportOptions { outlines_names: false, ..*edition };
    let paper = match edition.paper {
        PaperSize::A4 => vec2(595.28, 841.89),
        PaperSize::A5 => vec2(419.53, 595.28),
        PaperSize::Letter => vec2(612.0, 792.0),
    };
    let booklet = Booklet::of(subject, edition, Medium::Paper);
    let (borrowed, missing) = Borrowed::for_print(subject);
    let extent = Sheet::extent(subject, edition);
    let is_blank = subject.party.is_some() && subject.region.ground.hexes().nth(1).is_none();
    let is_on_one_page = subject.book.is_some() || printed_plans::has_small_maps(subject, edition);
    let sheets = if is_on_one_page { vec![extent] } else { sheets_of(&subject.region.ground, extent, is_blank) };
    let mut typesetter = Typesetter::new(Metrics::new(&borrowed), paper);
    typesetter.flow(&booklet.pieces);
    let Typesetter { mut metrics, mut leaves, anchors, .. } = typesetter;
    let front = 1 + sheets.len();
    leaves.retain(|_| !booklet.pieces.is_empty());

    let chapters = booklet.pieces.iter().filter_map(|block| {
        if let Piece::Chapter(title) = block {
            Some((title.as_str(), front + anchors[title.as_str()].0 + 1))
        } else {
            None
        }
    });
    let chapters: Vec<_> = [("Map", 2)].into_iter().chain(chapters).collect();
    let places =
        anchors.iter().map(|(&anchor, &(leaf, at))| (anchor, front + leaf, at)).chain([("Map", 1, Pos2::ZERO)]);
    let mut press = PdfWriter {
        document: Document::new(),
        fonts: Metrics::files(&borrowed)
            .map(|(font, index)| Font::new(font.to_vec().into(), index))
            .collect::<Option<_>>()
            .ok_or("a font of the system's cannot be read")?,
        svg: borrowed.for_svg(),
        art: PartGraphics::default(),
        places: places
            .map(|(anchor, page, at)| (anchor, XyzDestination::new(page, Point::from_xy(at.x, at.y))))
            .collect(),
        black_and_white: edition.black_and_white,
    };
    let contents: Vec<_> = chapters.iter().map(|&(title, page)| (Link::Anchor(title.into()), page)).collect();
    let mut printed = press.print(paper, &title_page(subject, &booklet.title, &contents, paper, &mut metrics), None);
    // A sheet of the map takes about as long as so many pages of text.
    const A_SHEET: usize = 20;
    let work = A_SHEET * sheets.len() + leaves.len();
    for (done, sheet) in
        sheets.into_iter().map(|corners| Sheet::of(subject, edition, corners, Framing::WithLegend)).enumerate()
    {
        subject.progress.reach(A_SHEET * done, work);
        printed = printed.and(press.print(
            if sheet.frame.aspect_ratio() > 1.0 { paper.yx() } else { paper },
            &TypesetPage::default(),
            Some(&sheet),
        ));
    }
    for (mut leaf, number) in leaves.into_iter().zip(front + 1..) {
        for run in leaf.runs.iter_mut().filter(|run| run.text == PAGE_NUMBER) {
            if let Some(Link::Anchor(anchor)) = run.link
                && let Some(place) = anchors.get(&**anchor)
            {
                run.text = format!(" p. {}", front + place.0 + 1);
            }
        }
        subject.progress.reach(A_SHEET * (front - 1) + number - front, work);
        let hexes = match leaf.numbers[..] {
            [] => String::new(),
            [only] => only.into(),
            [first, .., last] => format!("{first} to {last}"),
        };
        let head = metrics.plain(&hexes, Style(Face::SansBold, 10.0, RED), paper.x);
        let width: f32 = head.iter().flatten().map(|run| run.width).sum();
        leaf.runs.extend(placed(
            head,
            pos2(if number % 2 == 0 { MARGIN } else { paper.x - MARGIN - width }, MARGIN * 0.7),
            false,
        ));
        leaf.runs.extend(placed(
            metrics.plain(&format!("{}  {number}", leaf.chapter), Style(Face::Sans, 9.0, INK), paper.x),
            pos2(paper.x / 2.0, paper.y - MARGIN / 2.0),
            true,
        ));
        printed = printed.and(press.print(paper, &leaf, None));
    }
    printed.ok_or("a page cannot be drawn")?;

    let mut outline = Outline::new();
    for (title, _) in &chapters {
        let mut node = OutlineNode::new((*title).into(), press.places[title].clone());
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
