//! A region's map on paper: the land, its lettering and its legend. Each format stamps the land's parts in the way that
//! is cheapest for it.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use super::{ExportOptions, ExportOutput, Subject, fonts::Face, legend, svg::Svg};
use crate::{
    art::{
        country::Country,
        drawing::Drawing,
        ink::{INK, Mark, PARCHMENT, RED},
        labels::LabelRoom,
        land::{Land, footprints},
        page::{Page, RADIUS},
    },
    content::Content,
    english::capitalised,
    region::{HexNumber, Key, Orientation},
};

const NUMBER_RISE: f32 = 35.5;

pub fn hidden_ring(at: Pos2, size: f32) -> Mark<'static> {
    let points = (0..=20_u8)
        .map(|step| at + Vec2::angled(f32::from(step) * std::f32::consts::TAU / 20.0) * 0.62 * size)
        .collect();
    Mark::Dashes { points, width: (size / 22.0).max(1.2), colour: RED, dash: size / 8.0 }
}

pub fn badge(name: &str, at: Pos2, radius: f32, colour: Color32) -> [Mark<'_>; 3] {
    [
        Mark::Disc { at, radius: radius * 1.12, colour: PARCHMENT },
        Mark::Disc { at, radius, colour },
        Mark::Icon { name, at, size: radius * 1.35, colour: PARCHMENT },
    ]
}

/// Draws a red ring round a hex's sites if any is hidden, and badges for a dungeon and for the GM's own text.
pub fn marks_of(key: &Key, centre: Pos2, radius: f32, content: &Content) -> Vec<Mark<'static>> {
    let ring = key
        .sites
        .iter()
        .any(|site| site.is_hidden(content))
        .then(|| hidden_ring(centre + vec2(0.0, 0.06 * radius), 0.92 * radius));
    let badges = [
        (key.sites.iter().any(|site| site.dungeon.is_some()), "stairs", vec2(0.62, -0.3)),
        (key.notes.is_some() || key.text.is_some() || !key.entry.is_empty(), "quill-ink", vec2(-0.62, -0.3)),
    ];
    let badges = badges
        .into_iter()
        .filter(|badge| badge.0)
        .flat_map(|(_, name, offset)| badge(name, centre + offset * radius, radius * 0.17, INK));
    ring.into_iter().chain(badges).collect()
}

/// Draws the way that a party has gone. A step of more than one hex, such as a new party's start, is left out.
pub fn route_marks(route: &[HexNumber], page: &Page) -> Vec<Mark<'static>> {
    let is_a_step =
        |&from: &HexNumber, &to: &HexNumber| page.place(from).distance(page.place(to)) < 2.0 * page.radius();
    let legs = route.chunk_by(is_a_step).filter(|leg| leg.len() > 1);
    let width = (page.radius() / 11.0).max(1.5);
    legs.map(|leg| Mark::Dashes {
        points: leg.iter().map(|&at| page.place(at)).collect(),
        width,
        colour: RED,
        dash: 2.5 * width,
    })
    .collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    WithLegend,
    Bare,
    /// It is bare, with one more line of empty hexes if that is needed for a whole hex in the first corner.
    WholeFirstHex,
}

pub(super) struct Sheet {
    /// The frame starts at the edges of the first hexes, and includes the legend at its foot.
    pub frame: Rect,
    /// This is the frame without the legend.
    pub land: Rect,
    pub under: Svg,
    pub drawing: Drawing,
    pub over: Svg,
    pub page: Page,
}

impl Sheet {
    pub fn whole(subject: &Subject, edition: &ExportOptions) -> Self {
        Self::of(subject, edition, Self::extent(subject, edition), Framing::WithLegend)
    }

    /// Gives the corners of the map. A book's has only the country along its route.
    pub fn extent(subject: &Subject, edition: &ExportOptions) -> [HexNumber; 2] {
        const BEYOND_THE_ROUTE: i32 = 2;
        let [first, last] = [subject.region.ground.origin(), subject.region.ground.far_corner()];
        if let Some(area) = edition.area {
            return area.0.map(|at| {
                HexNumber::new(at.column.clamp(first.column, last.column), at.row.clamp(first.row, last.row))
            });
        }
        let route = subject.book.as_ref().map_or(&[][..], |book| &book.route);
        let span = |of: fn(&HexNumber) -> i32| {
            let least =
                route.iter().map(of).min().map_or(of(&first), |least| (least - BEYOND_THE_ROUTE).max(of(&first)));
            let most = route.iter().map(of).max().map_or(of(&last), |most| (most + BEYOND_THE_ROUTE).min(of(&last)));
            (least, most.max(least))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.column), span(|at| at.row));
        [HexNumber::new(left, top), HexNumber::new(right, bottom)]
    }

    pub fn of(
        subject: &Subject,
        edition: &ExportOptions,
        corners @ [first, last]: [HexNumber; 2],
        framing: Framing,
    ) -> Self {
        let region = &*subject.region;
        let page = Land::page(region.layout);
        let land = page.bounds(corners);
        let numbers = (first.column..=last.column)
            .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)));
        // A party's map includes the unknown hexes as blanks, for the players to fill in.
        let hexes: Vec<_> = numbers.filter(|&at| subject.party.is_some() || region.ground.get(at).is_some()).collect();
        let picture = region.picture.as_ref().filter(|picture| picture.is_the_map);
        let mut drawn = Land::of(&(region, &*subject.content), hexes.iter().copied(), land).with_blanks(&hexes);
        drawn.has_no_ground = picture.is_some();
        let [under, over] = [(); 2].map(|()| Svg::of(edition));
        let mut sheet = Self { frame: land, land, under, drawing: Drawing::new(land), over, page };
        sheet.over.draw(subject.book.iter().flat_map(|book| route_marks(&book.route, &sheet.page)).collect::<Vec<_>>());
        sheet.drawing = rayon::join(|| drawn.drawing(), || sheet.letter(subject, &hexes)).0;
        let indent = sheet.page.place(first) - land.min;
        match (framing, region.layout.orientation) {
            (Framing::WithLegend, _) => legend::add(&mut sheet, subject, &hexes),
            (Framing::WholeFirstHex, Orientation::Flat) if indent.y > RADIUS => sheet.frame.min.x -= 1.5 * RADIUS,
            (Framing::WholeFirstHex, Orientation::Pointy) if indent.x > RADIUS => sheet.frame.min.y -= 1.5 * RADIUS,
            _ => {}
        }
        sheet.drawing.frame = sheet.frame;
        let mut paper = Drawing::new(sheet.frame);
        paper.fill_all(PARCHMENT, 1.0);
        sheet.under.add(&paper);
        if let Some(picture) = picture {
            let frame = sheet.page.frame_of(picture).translate(-land.min.to_vec2());
            sheet.under.body += &format!(
                r#"<svg x="{}" y="{}" width="{}" height="{}"><image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="{}"/></svg>"#,
                land.left(),
                land.top(),
                land.width(),
                land.height(),
                frame.min.x,
                frame.min.y,
                frame.width(),
                frame.height(),
                picture.data.address()
            );
        }
        sheet
    }

    /// Gives whether there was room. Widths are judged from the count of letters, since each reader sets the type itself.
    fn name(&mut self, text: &str, subject: Rect, (face, size): (Face, f32), room: &mut LabelRoom) -> bool {
        [(14, size), (9, size * 0.85), (9, size * 0.7)].into_iter().any(|(letters, size)| {
            let lines: Vec<_> = textwrap::wrap(text, textwrap::Options::new(letters).break_words(false))
                .into_iter()
                .take(4)
                .map(String::from)
                .collect();
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            let place = room.place(subject, vec2(longest as f32 * 0.53, lines.len() as f32 * 0.9) * size);
            place.inspect(|place| self.over.lettering(&lines, place.center_top(), (face, size, INK))).is_some()
        })
    }

    /// The number of a hex with an entry is never covered. Any other gives way to a name.
    fn letter(&mut self, Subject { region, content, party, .. }: &Subject, hexes: &[HexNumber]) {
        let page = self.page.clone();
        let number_of = |at| Rect::from_center_size(page.place(at) - vec2(0.0, NUMBER_RISE), vec2(32.0, 12.0));
        let mut room = LabelRoom::default();
        let mut named = Vec::new();
        for (at, key) in hexes.iter().filter_map(|&at| Some((at, region.keys.get(&at)?))) {
            let sites = footprints(&(&**region, &**content).vignettes(at), page.place(at), 1.0);
            sites.iter().for_each(|&site| room.take(site));
            room.take(number_of(at));
            self.over.draw(marks_of(key, page.place(at), RADIUS, content));
            let subject = sites.into_iter().fold(Rect::from_pos(page.place(at)), Rect::union);
            named.extend(key.any_name().map(|name| (!key.has_settlement(content), name, subject)));
        }
        named.sort_by_key(|&(is_minor, ..)| is_minor);
        for (is_minor, name, subject) in named {
            self.name(&capitalised(name), subject, (Face::Display, if is_minor { 15.0 } else { 20.0 }), &mut room);
        }
        for (at, label) in hexes.iter().filter_map(|&at| Some((at, region.labels.get(&at)?))) {
            self.name(label, Rect::from_pos(page.place(at)), (Face::Italic, 21.0), &mut room);
        }
        let numbered: Vec<_> =
            hexes.iter().copied().filter(|&at| region.keys.contains_key(&at) || room.is_free(number_of(at))).collect();
        let numbers = numbered.into_iter().map(|at| (region.numbering.show(at), number_of(at).center()));
        self.over.hex_numbers(&numbers.collect::<Vec<_>>(), 14.0);
        self.over
            .draw(party.iter().flat_map(|&at| badge("knight-banner", page.place(at) + vec2(28.0, -14.0), 16.0, RED)));
    }

    /// Merges the three layers into one SVG.
    pub fn flattened(self) -> Svg {
        let mut whole = self.over;
        let over = std::mem::replace(&mut whole.body, self.under.body);
        whole.add(&self.drawing);
        whole.body += &over;
        whole
    }
}

pub fn svg(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let sheet = Sheet::whole(subject, edition);
    let frame = sheet.frame;
    Ok(sheet.flattened().finish(frame, &[Face::Display, Face::Italic, Face::Sans].map(Face::embedded).concat()).into())
}
