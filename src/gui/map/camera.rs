//! This module places hexes on the screen. All drawing and picking goes through hexx.

use std::ops::RangeInclusive;

use bevy_egui::egui::{PointerButton, Pos2, Rect, Response, Ui, Vec2};

pub use crate::art::page::{Page, RADIUS};
use crate::{
    gui::widgets::input::{arrow_step, pan_and_zoom},
    region::{HexNumber, Layout, Region},
};

const ZOOMS: RangeInclusive<f32> = 0.3..=2.2;
const KEY_PAN: f32 = 90.0;

pub struct MapCamera {
    layout: Layout,
    /// This is the point at the middle of `area`, on a page of ordinary zoom.
    pub centre: Pos2,
    pub zoom: f32,
    pub area: Rect,
    bounds: Rect,
    followed: Option<HexNumber>,
}

impl MapCamera {
    pub fn new(region: &Region) -> Self {
        let bounds =
            Page::new(region.layout, Pos2::ZERO, RADIUS).bounds([region.ground.origin(), region.ground.far_corner()]);
        Self { layout: region.layout, centre: Pos2::ZERO, zoom: 0.96, area: Rect::ZERO, bounds, followed: None }
    }

    /// Follows a change to the size or layout of the region, and keeps the view where it is.
    pub fn refit(&mut self, region: &Region) {
        *self = Self {
            centre: self.centre,
            zoom: self.zoom,
            area: self.area,
            followed: self.followed,
            ..Self::new(region)
        };
    }

    pub fn show_all(&mut self) {
        self.centre = self.bounds.center();
        self.zoom =
            (self.area.size() / self.bounds.size().max(Vec2::splat(1.0)) * 0.94).min_elem().clamp(*ZOOMS.start(), 0.96);
    }

    pub fn radius(&self) -> f32 {
        RADIUS * self.zoom
    }

    pub fn page(&self) -> Page {
        Page::new(self.layout, self.area.center() - self.centre.to_vec2() * self.zoom, self.radius())
    }

    pub fn place(&self, at: HexNumber) -> Pos2 {
        self.page().place(at)
    }

    pub fn pick(&self, point: Pos2) -> HexNumber {
        self.page().pick(point)
    }

    /// This includes hexes that are off the map.
    pub fn hexes_in_view(&self) -> impl Iterator<Item = HexNumber> + use<> {
        let first = self.pick(self.area.min);
        let last = self.pick(self.area.max);
        (first.column - 1..=last.column + 1)
            .flat_map(move |column| (first.row - 1..=last.row + 1).map(move |row| HexNumber::new(column, row)))
    }

    pub fn look_at(&mut self, at: HexNumber) {
        self.centre = Page::new(self.layout, Pos2::ZERO, RADIUS).place(at);
    }

    /// The camera moves only when the party's neighbouring hexes would leave the view, so that the map stays still
    /// under the pointer.
    pub fn frame(&mut self, area: Rect, party: HexNumber) {
        self.area = area;
        let last = self.followed.replace(party);
        if last.is_none() {
            self.zoom *= (area.height() / 500.0).clamp(1.0, 1.55);
        }
        if last.is_none() || last != Some(party) && !area.shrink(3.0 * self.radius() + 30.0).contains(self.place(party))
        {
            self.look_at(party);
        }
    }

    pub fn zoom_about(&mut self, fixed: Pos2, factor: f32) {
        let before = self.zoom;
        let offset = fixed - self.area.center();
        self.zoom = (before * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.centre += offset / before - offset / self.zoom;
    }

    /// While `is_drawing` is true, the main button belongs to the tool and does not pan.
    pub fn handle_input(&mut self, ui: &Ui, map: &Response, is_drawing: bool) {
        let keys = arrow_step(ui, false);
        let drag = if is_drawing && map.dragged_by(PointerButton::Primary) { Vec2::ZERO } else { map.drag_delta() };
        self.centre += (keys * KEY_PAN - drag) / self.zoom;
        if let Some(pointer) = map.hover_pos() {
            let (pan, zoom) = pan_and_zoom(ui);
            self.centre -= pan / self.zoom;
            self.zoom_about(pointer, zoom);
        }
        self.centre = self.bounds.clamp(self.centre);
    }
}
