//! Drawings in egui's panels.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, emath::TSTransform, mutex::Mutex, pos2,
};

use super::{
    pictures::{WHOLE, image_of},
    renders::{Artwork, Render, Renders, Resolution},
};
use crate::{art::scene::ScenePicture, gui::theme::PARCHMENT};

pub fn render(ctx: &Context, place: Option<Id>, artwork: &Artwork, scale: f32) -> Option<Render<TextureHandle>> {
    let renders =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Renders<TextureHandle>>>>(Id::NULL).clone());
    let mut renders = renders.lock();
    renders.begin_pass(ctx.cumulative_pass_nr());
    renders.get(place, artwork, Resolution::at_least(scale * ctx.pixels_per_point()), |pixels| {
        ctx.load_texture("artwork", image_of(ctx, pixels), TextureOptions::LINEAR)
    })
}

pub fn paint(painter: &Painter, place: Option<Id>, artwork: impl Into<Artwork>, to_screen: TSTransform) {
    if let Some(render) = render(painter.ctx(), place, &artwork.into(), to_screen.scaling) {
        painter.image(render.texture.id(), to_screen * render.frame, WHOLE, Color32::WHITE);
    }
}

/// The artwork has its origin at `at`.
pub fn stand(painter: &Painter, artwork: impl Into<Artwork>, at: Pos2, scale: f32) {
    paint(painter, None, artwork, TSTransform::new(at.to_vec2(), scale));
}

/// The picture fills the area, and loses a little at the sides or the top.
pub fn scene(painter: &Painter, place: Id, picture: ScenePicture, area: Rect) {
    let picture = picture.shaped(area.size());
    let scale = (area.size() / picture.size()).max_elem();
    painter.rect_filled(area, 0, PARCHMENT);
    if let Some(render) = render(painter.ctx(), Some(place), &picture.into(), scale) {
        let shares = area.size() / render.frame.size();
        let shown = shares / shares.max_elem();
        let part = Rect::from_min_size(pos2((1.0 - shown.x) / 2.0, 1.0 - shown.y), shown);
        painter.image(render.texture.id(), area, part, Color32::WHITE);
    }
}
