//! This module draws a region's map in three layers, so that each format can repeat the terrain art in the way that is
//! cheapest for it.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::{
    ExportOptions, ExportOutput, Subject,
    fonts::Face,
    ink::{INK, Mark, PARCHMENT, RED},
    legend,
    page::{Page, RADIUS},
    svg::{Svg, path},
    ways,
};
use crate::{
    content::{Content, Terrain},
    english::capitalised,
    region::{HexNumber, Key, Site},
};

pub const DRAWINGS: u32 = 4;

pub fn drawing_at(at: HexNumber) -> u32 {
    (at.column * 7 + at.row * 3 + at.column * at.row / 2).rem_euclid(DRAWINGS.cast_signed()).cast_unsigned()
}

pub fn art_of(terrain: &Terrain, at: HexNumber) -> String {
    format!("{}-{}", &*terrain.art, 1 + drawing_at(at))
}

pub fn colour_of(terrain: &Terrain) -> Color32 {
    Color32::from_rgb(terrain.colour.0, terrain.colour.1, terrain.colour.2)
}

pub fn hidden_ring(at: Pos2, size: f32) -> Mark<'static> {
    let points = (0..=20_u8)
        .map(|step| at + emath::Vec2::angled(f32::from(step) * std::f32::consts::TAU / 20.0) * 0.62 * size)
        .collect();
    Mark::Dashes { points, width: (size / 16.0).max(1.2), colour: RED, dash: size / 7.0 }
}

pub fn badge(name: &str, at: Pos2, radius: f32, colour: Color32) -> [Mark<'_>; 3] {
    [
        Mark::Disc { at, radius: radius * 1.12, colour: PARCHMENT },
        Mark::Disc { at, radius, colour },
        Mark::Icon { name, at, size: radius * 1.35, colour: PARCHMENT },
    ]
}

/// Returns whether a hex has a site that is drawn large. A minor site is drawn small, so that the terrain stays
/// visible.
pub fn has_major_site(sites: &[Site], content: &Content) -> bool {
    sites.iter().any(|site| content.features[&site.kind].settlement || site.is_notable(content) || site.name.is_some())
}

/// Draws a hex's sites, with a red ring round each hidden one. It adds badges for a lair, a hazard, a dungeon and the
/// GM's own text.
pub fn marks_of<'a>(key: &'a Key, centre: Pos2, radius: f32, content: &'a Content) -> Vec<Mark<'a>> {
    let shown = key.sites.len().min(3) as f32;
    let is_great = has_major_site(&key.sites, content);
    let size = radius
        * match () {
            () if !is_great => 0.42,
            () if shown > 1.0 => 1.4 / shown,
            () => 0.9,
        };
    let sites = key.sites.iter().zip(0_u8..3).flat_map(|(site, place)| {
        let at = centre
            + vec2((f32::from(place) - (shown - 1.0) / 2.0) * size, radius * if is_great { -0.06 } else { 0.46 });
        let ring = site.is_hidden(content).then(|| hidden_ring(at, size));
        let icon = Mark::Icon {
            name: &content.features[&site.kind].icon,
            at,
            size: if ring.is_some() { 0.86 * size } else { size },
            colour: INK,
        };
        (!is_great)
            .then_some(Mark::Disc { at, radius: 0.64 * size, colour: PARCHMENT })
            .into_iter()
            .chain([icon])
            .chain(ring)
    });
    let badges = [
        (
            key.sites.iter().find_map(|site| site.lair.as_ref()).map(|kind| &*content.creatures[kind].icon),
            vec2(-0.52, -0.42),
            RED,
        ),
        (key.hazard.as_ref().map(|hazard| &*content.hazards[hazard].icon), vec2(-0.66, 0.08), RED),
        (key.sites.iter().any(|site| site.dungeon.is_some()).then_some("stairs"), vec2(0.52, -0.42), INK),
        (
            (key.notes.is_some() || key.text.is_some() || !key.entry.is_empty()).then_some("quill-ink"),
            vec2(0.66, 0.08),
            INK,
        ),
    ];
    sites
        .chain(
            badges
                .into_iter()
                .filter_map(|(name, offset, colour)| {
                    Some(badge(name?, centre + offset * radius, radius * 0.21, colour))
                })
                .flatten(),
        )
        .collect()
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

pub(super) struct Sheet {
    /// The frame starts at the edges of the first hexes, and includes the legend at its foot.
    pub frame: Rect,
    /// This is the frame without the legend.
    pub land: Rect,
    pub under: Svg,
    pub stamps: Vec<(String, Pos2, f32)>,
    pub over: Svg,
    pub page: Page,
}

impl Sheet {
    pub fn whole(subject: &Subject, edition: &ExportOptions) -> Self {
        Self::of(subject, edition, Self::extent(subject))
    }

    /// Gives the corners of the map. A book's has only the country along its route.
    pub fn extent(subject: &Subject) -> [HexNumber; 2] {
        const BEYOND_THE_ROUTE: i32 = 2;
        let [first, last] = [subject.region.ground.origin(), subject.region.ground.far_corner()];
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

    pub fn of(subject: &Subject, edition: &ExportOptions, corners @ [first, last]: [HexNumber; 2]) -> Self {
        let region = &*subject.region;
        let content = &*subject.content;
        let bounds = Page::new(region.layout, Pos2::ZERO, RADIUS).bounds(corners);
        let page = Page::new(region.layout, Pos2::ZERO - bounds.min.to_vec2(), RADIUS);
        let [under, over] = [(); 2].map(|()| Svg::new(edition.black_and_white));
        let land = Rect::from_min_size(Pos2::ZERO, bounds.size());
        let mut sheet = Self { frame: land, land, under, stamps: Vec::new(), over, page };
        let numbers = (first.column..=last.column)
            .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)));
        // A party's map includes the unknown hexes as blanks, for the players to fill in.
        let hexes: Vec<_> = numbers.filter(|&at| subject.party.is_some() || region.ground.get(at).is_some()).collect();

        sheet.lay_ground(subject, &hexes);
        // The ways are clipped to the land, because one that continues on another sheet would otherwise run into the
        // legend.
        sheet.over.body += &format!(r#"<svg width="{}" height="{}">"#, land.width(), land.height());
        sheet.over.draw(ways::marks(&(region, content), &sheet.page, &hexes));
        sheet.over.draw(subject.book.iter().flat_map(|book| route_marks(&book.route, &sheet.page)).collect::<Vec<_>>());
        sheet.over.body += "</svg>";
        sheet.letter(subject, &hexes);
        legend::add(&mut sheet, subject, &hexes);
        let paper = format!(
            r#"<rect width="{}" height="{}" fill="{}"/>"#,
            sheet.frame.width() + 1.0,
            sheet.frame.height() + 1.0,
            sheet.under.tone(PARCHMENT)
        );
        sheet.under.body.insert_str(0, &paper);
        sheet
    }

    fn lay_ground(&mut self, Subject { region, content, .. }: &Subject, hexes: &[HexNumber]) {
        let outlines = |hexes: &mut dyn Iterator<Item = &HexNumber>| {
            hexes.map(|&at| path(&self.page.outline(at, 1.0)) + "Z").collect::<String>()
        };
        match region.picture.as_ref().filter(|picture| picture.is_the_map) {
            Some(picture) => {
                let frame = self.page.frame_of(picture);
                let whole = self.frame.size();
                self.under.body += &format!(
                    r#"<svg width="{}" height="{}"><image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="{}"/></svg>"#,
                    whole.x,
                    whole.y,
                    frame.min.x,
                    frame.min.y,
                    frame.width(),
                    frame.height(),
                    picture.address()
                );
            }
            None => {
                for (id, terrain) in region.ground.palette().iter().map(|id| (id, &content.terrains[id])) {
                    let own = || hexes.iter().filter(|&&at| region.ground.get(at) == Some(id));
                    if !self.under.black_and_white && own().next().is_some() {
                        self.under.body += &format!(
                            r#"<path d="{}" fill="{}"/>"#,
                            outlines(&mut own()),
                            self.under.tone(colour_of(terrain))
                        );
                    }
                    // A large site replaces the terrain art. In black and white only the art shows the terrain, so a
                    // small copy of it is kept.
                    self.stamps.extend(own().filter_map(|&at| {
                        match (!has_major_site(region.sites(at), content), self.under.black_and_white) {
                            (true, _) => Some((art_of(terrain, at), self.page.place(at), 1.0)),
                            (false, true) => Some((art_of(terrain, at), self.page.place(at) + vec2(0.0, 29.0), 0.36)),
                            (false, false) => None,
                        }
                    }));
                }
            }
        }
        self.over.body += &format!(
            r#"<path d="{}" fill="none" stroke="{}" stroke-opacity="0.3" stroke-width="0.8"/>"#,
            outlines(&mut hexes.iter()),
            self.over.tone(INK)
        );
    }

    fn letter(&mut self, Subject { region, content, party, .. }: &Subject, hexes: &[HexNumber]) {
        for &at in hexes {
            let centre = self.page.place(at);
            self.over.text(&at.to_string(), centre - vec2(0.0, 35.5), (Face::Sans, 14.0, INK), "middle");
            if let Some(key) = region.keys.get(&at) {
                self.over.draw(marks_of(key, centre, RADIUS, content));
            }
        }
        for (&at, centre) in hexes.iter().map(|at| (at, self.page.place(*at))) {
            if let Some(label) = region.labels.get(&at) {
                self.over.lettering(label, centre, (Face::Italic, 21.0, INK), 22);
            }
            if let Some((key, name)) = region.keys.get(&at).and_then(|key| Some((key, key.any_name()?))) {
                self.over.lettering(
                    &capitalised(name),
                    centre + vec2(0.0, 19.0),
                    (Face::Display, if key.has_settlement(content) { 20.0 } else { 15.0 }, INK),
                    14,
                );
            }
            if *party == Some(at) {
                self.over.draw(badge("knight-banner", centre + vec2(28.0, -14.0), 16.0, RED));
            }
        }
    }

    /// Merges the three layers into one SVG.
    pub fn flattened(self) -> Svg {
        let mut whole = self.over;
        let over = std::mem::replace(&mut whole.body, self.under.body);
        for (art, at, scale) in &self.stamps {
            whole.stamp(art, *at, *scale);
        }
        whole.body += &over;
        whole
    }

    /// Returns one terrain drawing as an SVG of its own.
    pub fn art(&self, name: &str) -> String {
        let mut alone = Svg::new(self.over.black_and_white);
        alone.stamp(name, Pos2::ZERO, 1.0);
        alone.finish(Rect::from_center_size(Pos2::ZERO, vec2(2.0, 2.0) * RADIUS), "")
    }
}

pub fn svg(subject: &Subject, edition: &ExportOptions) -> Result<ExportOutput, String> {
    let sheet = Sheet::whole(subject, edition);
    let frame = sheet.frame;
    Ok(sheet.flattened().finish(frame, &[Face::Display, Face::Italic, Face::Sans].map(Face::embedded).concat()).into())
}
