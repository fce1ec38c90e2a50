//! Where the field is on the screen, and the pictures of its ground and scenery.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::tableau::Tableau;
use crate::{
    art::{
        battlefield::{self, FieldPicture, FieldScenery, RISE},
        field_marks::FieldMark,
        page::Page,
    },
    content::Content,
    game::Tile,
    gui::widgets::{pictures::paper_grain, renders::Artwork, stage::StagedSprite},
    region::HexNumber,
};

const LARGEST_SCALE: f32 = 1.7;

pub struct Canvas<'a> {
    pub painter: Painter,
    pub page: Page,
    /// It is in points for each unit of the art.
    pub scale: f32,
    pub tableau: &'a Tableau,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, tableau: &'a Tableau) -> Self {
        let (area, extent) = (painter.clip_rect(), battlefield::extent(&tableau.field));
        let scale = (area.size() / extent.size()).min_elem().clamp(0.1, LARGEST_SCALE);
        Self {
            painter,
            page: battlefield::page(area.center() - extent.center().to_vec2() * scale, scale),
            scale,
            tableau,
        }
    }

    /// Gives the middle of a hex's surface.
    pub fn place(&self, at: HexNumber) -> Pos2 {
        self.page.place(at)
            - vec2(0.0, if self.tableau.field.has(Tile::HighGround, at) { RISE * self.scale } else { 0.0 })
    }

    /// Rows stand a little to either side in turn, so that nobody is hidden by the one in front.
    pub fn feet(&self, at: HexNumber) -> Pos2 {
        self.place(at) + vec2(if at.row % 2 == 0 { 9.0 } else { -9.0 }, 11.0) * self.scale
    }

    pub fn sprite(
        &self,
        id: impl std::hash::Hash + std::fmt::Debug,
        artwork: impl Into<Artwork>,
        at: Pos2,
    ) -> StagedSprite {
        StagedSprite::new(id, artwork, at, self.scale)
    }

    pub fn tint(&self, at: HexNumber, mark: FieldMark, colour: Color32) {
        self.sprite((at, mark, colour), mark, self.place(at)).tinted(colour).show(self.painter.ctx());
    }

    /// The frame goes in coarse steps, so that resizing the window draws few pictures.
    fn picture(&self, content: &Content) -> FieldPicture {
        let Tableau { field, ground, is_a_cave, is_night, .. } = self.tableau;
        let size = (self.painter.clip_rect().size() / self.scale / 64.0).ceil() * 64.0 + Vec2::splat(4.0);
        let frame = Rect::from_center_size(battlefield::extent(field).center(), size);
        let mut picture = FieldPicture::of(field, *ground, *is_a_cave, frame, content);
        picture.is_night = *is_night;
        picture
    }

    pub fn ground(&self, content: &Content) {
        self.sprite("field", self.picture(content), self.page.origin()).show(self.painter.ctx());
    }

    pub fn scenery(&self, content: &Content) {
        self.sprite("scenery", FieldScenery(self.picture(content)), self.page.origin()).show(self.painter.ctx());
        paper_grain(&self.painter, self.painter.clip_rect(), self.page.origin(), 1.0);
    }
}
