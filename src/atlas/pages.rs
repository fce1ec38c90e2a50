//! The pages of a printed booklet: a title page, the map on enough sheets for its hex numbers to be legible, and then
//! the chapters. The PDF and the workshop's preview are both drawn from them.

use std::collections::BTreeMap;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{
    ExportOptions, PaperSize, Subject,
    booklet::Booklet,
    fonts::{Borrowed, Face},
    legend::CREDIT,
    map::{Framing, Sheet},
    printed_plans,
    text::PAGE_NUMBER,
    typeset::{MARGIN, Metrics, Run, Style, TypesetPage, Typesetter},
};
use crate::{
    art::ink::{INK, RED},
    english::counted,
    region::{HexNumber, TerrainGrid, markup::Link},
};

/// These are the most columns and rows that fit on a sheet with legible hex numbers.
const MOST_ON_A_SHEET: [usize; 2] = [26, 17];

/// Text goes under the map only if there are so many points of room.
const LEAST_ROOM_UNDER_THE_MAP: f32 = 130.0;

pub enum Page<'a> {
    Text(TypesetPage<'a>),
    /// It has the hexes between these corners.
    Map([HexNumber; 2]),
    /// It has such a map in this place, and text under it.
    Opening([HexNumber; 2], Rect, TypesetPage<'a>),
}

pub struct Pages<'a> {
    pub paper: Vec2,
    pub each: Vec<Page<'a>>,
    /// This maps each heading and chapter to the index of its page and its position on that page.
    pub places: BTreeMap<&'a str, (usize, Pos2)>,
}

impl PaperSize {
    fn points(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::A5 => vec2(419.53, 595.28),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// Gives the size of a map's page, which is turned to suit it, and the map's place there.
pub(super) fn fitted(sheet: &Sheet, paper: Vec2) -> (Vec2, Rect) {
    let size = if sheet.frame.aspect_ratio() > 1.0 { paper.yx() } else { paper };
    let scale = ((size - Vec2::splat(MARGIN)) / sheet.frame.size()).min_elem();
    (size, Rect::from_center_size((size / 2.0).to_pos2(), sheet.frame.size() * scale))
}

/// Gives the map's place at the head of a page, if it is no smaller there and leaves room for text.
fn over_text(sheet: &Sheet, paper: Vec2) -> Option<Rect> {
    let (size, place) = fitted(sheet, paper);
    let place = place.translate(vec2(0.0, MARGIN / 2.0 - place.top()));
    (size == paper && place.bottom() + LEAST_ROOM_UNDER_THE_MAP + MARGIN < paper.y).then_some(place)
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

fn title_page<'a>(
    subject: &Subject,
    booklet: &'a Booklet,
    places: &BTreeMap<&str, (usize, Pos2)>,
    paper: Vec2,
    metrics: &mut Metrics,
) -> TypesetPage<'a> {
    let middle = paper.x / 2.0;
    let width = paper.x - 4.0 * MARGIN;
    let mut runs = Vec::new();
    let title = metrics.plain(&booklet.title, Style(Face::Display, 40.0, INK), width);
    let top = paper.y * if paper.y < 700.0 { 0.14 } else { 0.24 };
    let below = top - 10.0 + 50.0 * title.len().min(4) as f32;
    runs.extend(placed(title.into_iter().take(4).collect(), pos2(middle, top), true));
    let (columns, rows) = subject.region.ground.size();
    let readers = match subject.book {
        Some(_) => "The account of a campaign.",
        None if subject.for_players => "For the players.",
        None => "For the GM alone.",
    };
    let edition = format!(
        "{columns} by {rows} hexes of {}. {readers}",
        counted(subject.region.procedure.hex_miles.into(), "mile", "miles")
    );
    let half_width = if subject.book.is_some() { 130.0 } else { 80.0 };
    runs.extend(placed(metrics.plain(&edition, Style(Face::Italic, 14.0, RED), width), pos2(middle, below), true));
    for ((link, chapter), row) in booklet.chapters().zip(0_u8..) {
        let page = places[chapter].0 + 1;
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

/// Fills in the pages that links refer to, and adds the running head and the page's number.
fn finish(
    page: &mut TypesetPage,
    number: usize,
    places: &BTreeMap<&str, (usize, Pos2)>,
    paper: Vec2,
    metrics: &mut Metrics,
) {
    for run in page.runs.iter_mut().filter(|run| run.text == PAGE_NUMBER) {
        if let Some(Link::Anchor(anchor)) = run.link
            && let Some(place) = places.get(&**anchor)
        {
            run.text = format!(" p. {}", place.0 + 1);
        }
    }
    let hexes = match page.numbers[..] {
        [] => String::new(),
        [only] => only.into(),
        [first, .., last] => format!("{first} to {last}"),
    };
    let head = metrics.plain(&hexes, Style(Face::SansBold, 10.0, RED), paper.x);
    let width: f32 = head.iter().flatten().map(|run| run.width).sum();
    let left = if number.is_multiple_of(2) { MARGIN } else { paper.x - MARGIN - width };
    page.runs.extend(placed(head, pos2(left, MARGIN * 0.7), false));
    let foot = metrics.plain(&format!("{}  {number}", page.chapter), Style(Face::Sans, 9.0, INK), paper.x);
    page.runs.extend(placed(foot, pos2(paper.x / 2.0, paper.y - MARGIN / 2.0), true));
}

impl<'a> Pages<'a> {
    pub fn of(booklet: &'a Booklet, subject: &Subject, edition: &ExportOptions, borrowed: &Borrowed) -> Self {
        let paper = edition.paper.points();
        let extent = Sheet::extent(subject, edition);
        let is_blank = subject.party.is_some() && subject.region.ground.hexes().nth(1).is_none();
        let is_on_one_page = subject.book.is_some() || printed_plans::has_small_maps(subject, edition);
        let mut sheets =
            if is_on_one_page { vec![extent] } else { sheets_of(&subject.region.ground, extent, is_blank) };
        let mut typesetter = Typesetter::new(Metrics::new(borrowed), paper);
        let is_shared = subject.book.is_none() && is_on_one_page && !booklet.pieces.is_empty();
        let opening = is_shared.then(|| over_text(&Sheet::of(subject, edition, extent, Framing::WithLegend), paper));
        let opening = opening.flatten();
        if let Some(place) = opening {
            sheets.clear();
            typesetter.begin_below(place.bottom());
        }
        typesetter.flow(&booklet.pieces);
        let Typesetter { mut metrics, mut leaves, anchors, .. } = typesetter;
        leaves.retain(|_| !booklet.pieces.is_empty());

        let front = 1 + sheets.len();
        let places = anchors.into_iter().map(|(anchor, (leaf, at))| (anchor, (front + leaf, at)));
        let places: BTreeMap<_, _> = places.chain([(Booklet::MAP, (1, Pos2::ZERO))]).collect();
        for (leaf, number) in leaves.iter_mut().zip(front + 1..) {
            finish(leaf, number, &places, paper, &mut metrics);
        }
        let title = Page::Text(title_page(subject, booklet, &places, paper, &mut metrics));
        let mut leaves = leaves.into_iter();
        let opening = opening.and_then(|place| Some(Page::Opening(extent, place, leaves.next()?)));
        let each =
            [title].into_iter().chain(sheets.into_iter().map(Page::Map)).chain(opening).chain(leaves.map(Page::Text));
        Self { paper, each: each.collect(), places }
    }
}
