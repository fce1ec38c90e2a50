//! Where hexes fall on the screen. All drawing and picking goes through hexx.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Key, Pos2, Rect, Response, Ui, Vec2, pos2, vec2};
use hexx::HexLayout;

use crate::region::{HexNumber, Layout, Region};

/// From a hex's centre to a corner, in points at a zoom of 1, and in units of Bevy's world.
pub const RADIUS: f32 = 50.0;
const ZOOMS: RangeInclusive<f32> = 0.3..=2.2;
const KEY_PAN: f32 = 90.0;

/// A grid of hexes laid on a surface whose y runs down.
pub struct Page {
    layout: Layout,
    grid: HexLayout,
}

impl Page {
    pub fn new(layout: Layout, origin: Pos2, radius: f32) -> Self {
        let grid = HexLayout::new(layout.hex_orientation())
            .with_hex_size(radius)
            .with_origin(hexx::Vec2::new(origin.x, origin.y));
        Self { layout, grid }
    }

    pub fn radius(&self) -> f32 {
        self.grid.scale.x
    }

    pub fn origin(&self) -> Pos2 {
        pos2(self.grid.origin.x, self.grid.origin.y)
    }

    pub fn place(&self, at: HexNumber) -> Pos2 {
        self.grid.hex_to_world_pos(self.layout.axial(at)).to_array().into()
    }

    pub fn pick(&self, point: Pos2) -> HexNumber {
        self.layout.number(self.grid.world_pos_to_hex(hexx::Vec2::new(point.x, point.y)))
    }

    /// Its corners, drawn in toward the centre by `scale`.
    pub fn outline(&self, at: HexNumber, scale: f32) -> Vec<Pos2> {
        self.grid.center_aligned_hex_corners().map(|corner| self.place(at) + vec2(corner.x, corner.y) * scale).to_vec()
    }
}

pub struct MapCamera {
    layout: Layout,
    /// The point at the middle of `area`, on a page of ordinary zoom.
    pub centre: Pos2,
    pub zoom: f32,
    pub area: Rect,
    bounds: Rect,
    followed: Option<HexNumber>,
}

impl MapCamera {
    pub fn new(region: &Region) -> Self {
        let (origin, (columns, rows)) = (region.ground.origin(), region.ground.size());
        let far = HexNumber::new(origin.column + columns as i32 - 1, origin.row + rows as i32 - 1);
        let page = Page::new(region.layout, Pos2::ZERO, RADIUS);
        let bounds = Rect::from_two_pos(page.place(origin), page.place(far)).expand(RADIUS);
        Self { layout: region.layout, centre: Pos2::ZERO, zoom: 0.96, area: Rect::ZERO, bounds, followed: None }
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

    /// Every hex that shows, on the map or off it.
    pub fn hexes_in_view(&self) -> impl Iterator<Item = HexNumber> + use<> {
        let (first, last) = (self.pick(self.area.min), self.pick(self.area.max));
        (first.column - 1..=last.column + 1)
            .flat_map(move |column| (first.row - 1..=last.row + 1).map(move |row| HexNumber::new(column, row)))
    }

    pub fn look_at(&mut self, at: HexNumber) {
        self.centre = Page::new(self.layout, Pos2::ZERO, RADIUS).place(at);
    }

    /// The map holds still under the pointer, until the party's neighbours would leave it.
    pub fn frame(&mut self, area: Rect, party: HexNumber) {
        self.area = area;
        let last = self.followed.replace(party);
        if last.is_none() || last != Some(party) && !area.shrink(3.0 * self.radius() + 30.0).contains(self.place(party))
        {
            self.look_at(party);
        }
    }

    pub fn zoom_about(&mut self, fixed: Pos2, factor: f32) {
        let (before, offset) = (self.zoom, fixed - self.area.center());
        self.zoom = (before * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.centre += offset / before - offset / self.zoom;
    }

    pub fn steer(&mut self, ui: &Ui, map: &Response) {
        let arrows = [
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
        ];
        let keys = arrows
            .into_iter()
            .filter(|&(key, _)| ui.input(|input| input.key_pressed(key)))
            .fold(Vec2::ZERO, |sum, (_, way)| sum + way);
        self.centre += (keys * KEY_PAN - map.drag_delta()) / self.zoom;
        if let Some(pointer) = map.hover_pos() {
            self.zoom_about(
                pointer,
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 280.0).exp()),
            );
        }
        self.centre = self.bounds.clamp(self.centre);
    }
}
