//! Names and hex numbers on a map. None overlaps another, or a site: one that has no room is left out.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, vec2};
use rustc_hash::FxHashSet;

use crate::{
    art::{
        country::Country,
        labels::LabelRoom,
        land::footprints,
        page::{Page, RADIUS},
    },
    gui::{
        theme::{Face, INK, PARCHMENT},
        widgets::{
            pictures::translucent,
            text::{label_layout, paint_label},
        },
    },
    region::HexNumber,
};

/// Below this radius of a hex, small text would be unreadable.
pub const SMALL_PRINT: f32 = 27.0;

pub struct Lettering<'a> {
    painter: &'a Painter,
    page: &'a Page,
    country: &'a dyn Country,
    room: LabelRoom,
    /// The sites of these hexes have been given their room.
    surveyed: FxHashSet<HexNumber>,
}

impl<'a> Lettering<'a> {
    pub fn new(painter: &'a Painter, page: &'a Page, country: &'a dyn Country) -> Self {
        Self { painter, page, country, room: LabelRoom::default(), surveyed: FxHashSet::default() }
    }

    pub fn keep_clear(&mut self, rect: Rect) {
        self.room.take(rect);
    }

    fn sites(&self, at: HexNumber) -> Vec<Rect> {
        footprints(&self.country.vignettes(at), self.page.place(at), self.page.radius() / RADIUS)
    }

    /// Writes a name beside whatever stands in a hex.
    pub fn name(&mut self, at: HexNumber, text: &str, style: (Face, f32, Color32)) {
        let subject = self.sites(at).into_iter().fold(Rect::from_pos(self.page.place(at)), Rect::union);
        self.name_beside(subject, text, style);
    }

    pub fn name_beside(&mut self, subject: Rect, text: &str, (face, size, colour): (Face, f32, Color32)) {
        for width in [9.0 * size, 5.0 * size] {
            let galley = label_layout(self.painter, text, (face, size), width);
            let reach = subject.expand2(galley.size() + vec2(1.0, 1.0) * self.page.radius());
            let [first, last] = [reach.min, reach.max].map(|corner| self.page.pick(corner));
            for at in (first.column..=last.column)
                .flat_map(|column| (first.row..=last.row).map(move |row| HexNumber::new(column, row)))
            {
                if self.surveyed.insert(at) {
                    self.sites(at).into_iter().for_each(|site| self.room.take(site));
                }
            }
            if let Some(place) = self.room.place(subject, galley.size()) {
                return paint_label(self.painter, place.center_top(), galley, colour);
            }
        }
    }

    /// Call this last, since a number gives way to anything else.
    pub fn numbers(&self, hexes: impl IntoIterator<Item = HexNumber>) {
        let radius = self.page.radius();
        let font = Face::Sans.at((0.23 * radius).clamp(10.0, 15.0));
        for at in hexes.into_iter().filter(|_| radius >= SMALL_PRINT) {
            let place =
                Rect::from_center_size(self.page.place(at) - vec2(0.0, 0.72 * radius), vec2(2.5, 1.05) * font.size);
            if self.room.is_free(place) {
                let is_known = self.country.ground(at).is_some();
                if is_known {
                    self.painter.rect_filled(place, 6, translucent(PARCHMENT, 0.5));
                }
                let ink = INK.gamma_multiply(if is_known { 0.85 } else { 0.3 });
                self.painter.text(
                    place.center(),
                    Align2::CENTER_CENTER,
                    self.country.numbering().show(at),
                    font.clone(),
                    ink,
                );
            }
        }
    }
}
