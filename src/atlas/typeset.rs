//! This module lays out a booklet in pages of two columns.

use std::collections::{BTreeMap, VecDeque};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use strum::VariantArray;
use textwrap::WordSeparator;

use super::{
    booklet::Piece,
    fonts::{Borrowed, Face},
    key::PrintedPlan,
    text::Voice,
};
use crate::{
    art::ink::{INK, RED},
    region::markup::{self, Link, Paragraph},
};

pub const MARGIN: f32 = 37.0;
const GUTTER: f32 = 16.0;
const NARROWEST_FOR_TWO_COLUMNS: f32 = 400.0;
const BODY: f32 = 9.5;
const LEADING: f32 = 1.18;
/// These scales are in points for each foot. The first is the largest at which a plan is drawn, and the second is the
/// smallest at which its numbers are legible.
const PLAN_SCALES: [f32; 2] = [1.3, 0.95];

/// The bundled fonts come first, in the order of `Face`, and the system fonts follow them.
pub struct Metrics<'f> {
    fonts: Vec<FontRef<'f>>,
    letters: BTreeMap<(usize, char), (usize, f32)>,
}

#[derive(Clone, Copy)]
pub struct Style(pub Face, pub f32, pub Color32);

pub struct Run<'a> {
    pub text: String,
    pub font: usize,
    pub style: Style,
    /// This is the left end of the run's baseline.
    pub at: Pos2,
    pub width: f32,
    pub link: Option<&'a Link>,
}

#[derive(Default)]
pub struct TypesetPage<'a> {
    pub runs: Vec<Run<'a>>,
    pub plans: Vec<(&'a PrintedPlan, Rect)>,
    pub chapter: &'a str,
    /// These hexes have their headings on it.
    pub numbers: Vec<&'a str>,
}

impl<'f> Metrics<'f> {
    pub fn files(borrowed: &'f Borrowed) -> impl Iterator<Item = (&'f [u8], u32)> {
        Face::VARIANTS
            .iter()
            .map(|face| (face.bytes(), 0))
            .chain(borrowed.0.iter().map(|(font, index)| (&**font, *index)))
    }

    pub fn new(borrowed: &'f Borrowed) -> Self {
        Self {
            fonts: Self::files(borrowed).flat_map(|(font, index)| FontRef::from_index(font, index)).collect(),
            letters: BTreeMap::new(),
        }
    }

    /// Returns the index of the first font that has the character, and the character's width in that font at size 1.
    fn letter(&mut self, face: Face, letter: char) -> (usize, f32) {
        *self.letters.entry((face as usize, letter)).or_insert_with(|| {
            let mut tried =
                [face as usize, Face::Prose as usize].into_iter().chain(Face::VARIANTS.len()..self.fonts.len());
            let found = tried.find_map(|place| {
                Some((
                    place,
                    self.fonts[place]
                        .glyph_metrics(Size::new(1000.0), LocationRef::default())
                        .advance_width(self.fonts[place].charmap().map(letter)?)?
                        / 1000.0,
                ))
            });
            found.unwrap_or((face as usize, 0.5))
        })
    }

    /// Breaks the spans into lines. Each line is a list of runs whose positions start from 0.
    pub fn wrap<'a, 't>(
        &mut self,
        spans: impl IntoIterator<Item = (&'t str, Style, Option<&'a Link>)>,
        width: f32,
    ) -> Vec<Vec<Run<'a>>> {
        let mut lines = Vec::new();
        let mut line = Vec::<Run>::new();
        let mut x = 0.0;
        for (text, style @ Style(face, size, _), link) in spans {
            let mut continues = false;
            for word in
                text.split_inclusive('\n').flat_map(|text| WordSeparator::UnicodeBreakProperties.find_words(text))
            {
                let length: f32 = word.word.chars().map(|letter| self.letter(face, letter).1 * size).sum();
                for (place, letter) in word.word.chars().chain(word.whitespace.chars()).enumerate() {
                    let (font, advance) = self.letter(face, letter);
                    // Punctuation after a link may hang into the margin.
                    let needed = match (word.word.chars().any(char::is_alphanumeric), place) {
                        (false, _) if word.word.len() <= 3 => f32::NEG_INFINITY,
                        (_, 0) => length,
                        _ => advance * size,
                    };
                    if letter == '\n' || letter != ' ' && x > 0.0 && x + needed > width + 0.01 {
                        // An opening bracket goes to the next line with the link that follows it.
                        let bracket = line.pop_if(|run| run.text == "(").map(|run| Run { at: Pos2::ZERO, ..run });
                        x = bracket.as_ref().map_or(0.0, |bracket| bracket.width);
                        continues &= bracket.is_none();
                        lines.push(std::mem::replace(&mut line, Vec::from_iter(bracket)));
                    }
                    if letter.is_control() {
                        continue;
                    }
                    // A shaped run is a little narrower than its letters, and the gap must not follow a bracket.
                    continues &= word.word != "(";
                    if !std::mem::replace(&mut continues, true) || line.last().is_none_or(|run| run.font != font) {
                        line.push(Run { text: String::new(), font, style, at: pos2(x, 0.0), width: 0.0, link });
                    }
                    if let Some(run) = line.last_mut() {
                        run.text.push(letter);
                        run.width += advance * size;
                    }
                    x += advance * size;
                }
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    pub fn plain<'a>(&mut self, text: &str, style: Style, width: f32) -> Vec<Vec<Run<'a>>> {
        self.wrap([(text, style, None)], width)
    }
}

pub struct Typesetter<'a, 'f> {
    pub metrics: Metrics<'f>,
    pub leaves: Vec<TypesetPage<'a>>,
    /// This maps each heading and chapter to the index of its page and its position on that page.
    pub anchors: BTreeMap<&'a str, (usize, Pos2)>,
    frame: Rect,
    /// The columns of the current page start at this height.
    top: f32,
    pen: Pos2,
    /// The first column ended at this height.
    foot: f32,
    floats: VecDeque<&'a PrintedPlan>,
}

impl<'a, 'f> Typesetter<'a, 'f> {
    pub fn new(metrics: Metrics<'f>, paper: Vec2) -> Self {
        let frame = Rect::from_min_size(Pos2::ZERO, paper).shrink(MARGIN);
        Self {
            metrics,
            leaves: vec![TypesetPage::default()],
            anchors: BTreeMap::new(),
            frame,
            top: frame.top(),
            pen: frame.min,
            foot: frame.top(),
            floats: VecDeque::new(),
        }
    }

    /// Leaves the first page empty down to this height.
    pub fn begin_below(&mut self, height: f32) {
        self.top = height + BODY;
        self.pen.y = self.top;
    }

    fn column(&self) -> f32 {
        let width = self.frame.width();
        if width < NARROWEST_FOR_TWO_COLUMNS { width } else { (width - GUTTER) / 2.0 }
    }

    fn leaf(&mut self) -> &mut TypesetPage<'a> {
        self.leaves.last_mut().expect("there is always a leaf")
    }

    fn start_new_page(&mut self) {
        let chapter = self.leaf().chapter;
        self.leaves.push(TypesetPage { chapter, ..TypesetPage::default() });
        (self.top, self.pen) = (self.frame.top(), self.frame.min);
    }

    fn make_room(&mut self, height: f32) {
        while self.pen.y + height > self.frame.bottom() && self.pen.y > self.frame.top() {
            if self.pen.x > self.frame.left() || self.frame.width() < NARROWEST_FOR_TWO_COLUMNS {
                self.start_new_page()
            } else {
                self.foot = self.pen.y;
                self.pen = pos2(self.frame.right() - self.column(), self.top)
            }
            let room = self.frame.bottom() - self.pen.y;
            if let Some(plan) = self.floats.front().copied().filter(|plan| self.plan_size(plan.size).0.y < room) {
                self.floats.pop_front();
                self.place(plan);
            }
        }
    }

    fn set(&mut self, lines: Vec<Vec<Run<'a>>>, size: f32, indent: f32) {
        for line in lines {
            self.make_room(size * LEADING);
            self.pen.y += size * LEADING;
            let shift = self.pen.to_vec2() + vec2(indent, -0.25 * size);
            self.leaf().runs.extend(line.into_iter().map(|run| Run { at: run.at + shift, ..run }));
        }
    }

    fn heading(&mut self, anchor: &'a str, number: Option<&str>, text: &str, style: Style, room_below: f32) {
        self.pen.y += if self.pen.y > self.top { 0.55 * style.1 } else { 0.0 };
        self.make_room(room_below);
        self.anchors.insert(anchor, (self.leaves.len() - 1, self.pen));
        let number = number.map(|number| format!("{number}  "));
        let lines = self.metrics.wrap(
            number
                .iter()
                .map(|number| (&**number, Style(Face::SansBold, style.1, RED), None))
                .chain([(text, style, None)]),
            self.column(),
        );
        self.set(lines, style.1, 0.0);
    }

    fn wrap(&mut self, runs: &'a [markup::Run], face: Face, width: f32) -> Vec<Vec<Run<'a>>> {
        let spans = runs.iter().map(|run| {
            let face = match (run.is_bold, run.is_italic, face) {
                (true, ..) => Face::Bold,
                (_, true, Face::Italic) => Face::Prose,
                (_, true, _) => Face::Italic,
                _ => face,
            };
            let link = run.link.as_ref().filter(|link| !matches!(link, Link::Note(_)));
            (run.text.as_str(), Style(face, BODY, if link.is_some() { RED } else { INK }), link)
        });
        self.metrics.wrap(spans, width)
    }

    /// Narrow columns get what they need, and the others share the rest.
    fn table(&mut self, rows: &'a [Vec<Vec<markup::Run>>], indent: f32) {
        const GAP: f32 = 6.0;
        let mut widths = vec![0.0_f32; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (place, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            let lines = self.wrap(cell, Face::Bold, f32::INFINITY);
            widths[place] = lines
                .iter()
                .map(|line| line.iter().map(|run| run.width).sum::<f32>() + GAP)
                .fold(widths[place], f32::max);
        }
        let mut order: Vec<_> = (0..widths.len()).collect();
        order.sort_by(|&a, &b| widths[a].total_cmp(&widths[b]));
        let mut room = self.column() - indent + GAP;
        for (done, &place) in order.iter().enumerate() {
            widths[place] = widths[place].min(room / (order.len() - done) as f32);
            room -= widths[place];
        }
        for (place, row) in rows.iter().enumerate() {
            let (mut lines, mut left) = (Vec::<Vec<Run>>::new(), 0.0);
            for (cell, &width) in row.iter().zip(&widths) {
                for (number, line) in self
                    .wrap(cell, if place == 0 { Face::Bold } else { Face::Prose }, width - GAP)
                    .into_iter()
                    .enumerate()
                {
                    lines.resize_with(lines.len().max(number + 1), Vec::new);
                    lines[number].extend(line.into_iter().map(|run| Run { at: run.at + vec2(left, 0.0), ..run }));
                }
                left += width;
            }
            self.set(lines, BODY, indent);
        }
    }

    fn text(&mut self, voice: Voice, paragraphs: &'a [Paragraph]) {
        const STEP: f32 = 11.0;
        let (face, indent) = if voice == Voice::Aloud { (Face::Italic, 9.0) } else { (Face::Prose, 0.0) };
        for paragraph in paragraphs {
            match paragraph {
                Paragraph::Table(rows) => self.table(rows, indent),
                Paragraph::Text(runs) | Paragraph::Heading(runs) => {
                    let face = if matches!(paragraph, Paragraph::Heading(_)) { Face::SansBold } else { face };
                    let lines = self.wrap(runs, face, self.column() - indent);
                    self.set(lines, BODY, indent);
                }
                Paragraph::Item { depth, number, runs } => {
                    let indent = indent + STEP * (1 + depth.min(&6)) as f32;
                    let mut lines = self.wrap(runs, face, self.column() - indent);
                    let marker = self
                        .metrics
                        .plain(&markup::marker(*number), Style(Face::Prose, BODY, INK), f32::INFINITY)
                        .into_iter()
                        .flatten();
                    if let Some(first) = lines.first_mut() {
                        first.splice(..0, marker.map(|run| Run { at: pos2(-run.width - 3.0, 0.0), ..run }));
                    }
                    self.set(lines, BODY, indent);
                }
            }
            self.pen.y += 1.5;
        }
    }

    /// Returns a plan's size and whether it spans the page. It stays in one column if it is legible there.
    fn plan_size(&self, feet: Vec2) -> (Vec2, bool) {
        let scale = |width: f32| (vec2(width, self.frame.height() - 110.0) / feet).min_elem().min(PLAN_SCALES[0]);
        let is_wide = scale(self.column()) < PLAN_SCALES[1] && scale(self.frame.width()) > scale(self.column());
        (feet * scale(if is_wide { self.frame.width() } else { self.column() }), is_wide)
    }

    /// Shares what is in the two columns evenly between them, and goes on below both.
    fn balance(&mut self) {
        let (top, middle, step) = (self.top, self.frame.center().x, self.column() + GUTTER);
        let first_height = if self.pen.x > middle { self.foot - top } else { 0.0 };
        let whole = first_height + self.pen.y - top;
        // This is how far down a point would be, if the two columns were one.
        let depth = |at: Pos2| at.y - top + if at.x > middle { first_height } else { 0.0 };
        let leaf = self.leaves.last_mut().expect("there is always a leaf");
        let lines = leaf.runs.iter().filter(|run| run.at.y > top && run.style.1 == BODY);
        let cuts = lines.map(|run| depth(run.at) + 0.25 * BODY);
        let cut = cuts.filter(|&cut| cut >= whole / 2.0).fold(whole, f32::min);
        let shift = |at: Pos2| {
            let (across, down) = if depth(at) > cut { (step, depth(at) - cut) } else { (0.0, depth(at)) };
            vec2(across - if at.x > middle { step } else { 0.0 }, top + down - at.y)
        };
        leaf.runs.iter_mut().filter(|run| run.at.y > top).for_each(|run| run.at += shift(run.at));
        for (_, place) in leaf.plans.iter_mut().filter(|(_, place)| place.top() > top) {
            *place = place.translate(shift(place.min));
        }
        self.top = top + cut + if cut > 0.0 { BODY } else { 0.0 };
        self.pen = pos2(self.frame.left(), self.top);
    }

    fn begin_across(&mut self, height: f32) {
        if self.frame.width() >= NARROWEST_FOR_TWO_COLUMNS {
            self.balance();
        }
        if self.pen.y + height > self.frame.bottom() {
            self.start_new_page();
        }
    }

    fn plan(&mut self, plan: &'a PrintedPlan) {
        let (size, is_wide) = self.plan_size(plan.size);
        if plan.floats && !is_wide && (!self.floats.is_empty() || self.pen.y + size.y > self.frame.bottom()) {
            return self.floats.push_back(plan);
        }
        if is_wide {
            self.begin_across(size.y + 4.0 * BODY)
        } else {
            self.make_room(size.y + 2.0 * BODY)
        }
        self.place(plan);
    }

    fn place_the_floats(&mut self) {
        for plan in std::mem::take(&mut self.floats) {
            self.make_room(self.plan_size(plan.size).0.y);
            self.place(plan);
        }
    }

    fn place(&mut self, plan: &'a PrintedPlan) {
        let (size, is_wide) = self.plan_size(plan.size);
        let width = if is_wide { self.frame.width() } else { self.column() };
        let place = Rect::from_min_size(self.pen + vec2((width - size.x) / 2.0, 3.0), size);
        self.leaf().plans.push((plan, place));
        self.pen.y = place.bottom() + 3.0;
        self.top = if is_wide { self.pen.y } else { self.top };
    }

    pub fn flow(&mut self, blocks: &'a [Piece]) {
        for (place, block) in blocks.iter().enumerate() {
            if matches!(block, Piece::Chapter(_)) {
                self.place_the_floats();
            }
            // A dungeon's heading is kept on the same page as its plan.
            let plan = blocks[place..]
                .iter()
                .take(6)
                .enumerate()
                .take_while(|&(ahead, next)| {
                    ahead == 0 || matches!(block, Piece::Chapter(_)) || !matches!(next, Piece::Heading { .. })
                })
                .map(|(_, next)| next)
                .find_map(|block| if let Piece::Plan(plan) = block { Some(plan) } else { None })
                .filter(|plan| !plan.floats)
                .map(|plan| self.plan_size(plan.size));
            let plan = plan.filter(|_| matches!(block, Piece::Chapter(_) | Piece::Heading { .. }));
            if let Some((size, _)) = plan.filter(|plan| plan.1) {
                self.begin_across(size.y + 90.0);
            }
            let below = plan.map_or(0.0, |plan| plan.0.y + 40.0);
            match block {
                Piece::Chapter(title) => {
                    self.heading(title, None, title, Style(Face::Display, 20.0, RED), 90.0 + below);
                    self.leaf().chapter = title;
                }
                Piece::Heading { anchor, number, title } => {
                    self.heading(anchor, number.as_deref(), title, Style(Face::Display, 11.5, INK), 42.0 + below);
                    self.leaf().numbers.extend(number.as_deref());
                }
                Piece::Subheading(title) => self.heading(title, None, title, Style(Face::Display, 11.5, INK), 42.0),
                Piece::Text(voice, paragraphs) => self.text(*voice, paragraphs),
                Piece::Plan(plan) => self.plan(plan),
            }
        }
        self.place_the_floats();
    }
}
