//! The sprites that Bevy is to draw under egui. A screen lists them afresh in each frame, from the back to the front.

use bevy_egui::egui::{Color32, Context, Id, Pos2};

use super::renders::Artwork;

#[derive(Clone)]
pub struct StagedSprite {
    /// It is the same from one frame to the next.
    pub id: Id,
    pub artwork: Artwork,
    /// The artwork's origin is at this point of the screen.
    pub at: Pos2,
    /// It is in points for each unit of the artwork.
    pub scale: f32,
    pub is_mirrored: bool,
    /// It is turned clockwise about its origin, by so many radians.
    pub tilt: f32,
    pub tint: Color32,
}

impl StagedSprite {
    pub fn new(id: impl std::hash::Hash + std::fmt::Debug, artwork: impl Into<Artwork>, at: Pos2, scale: f32) -> Self {
        Self {
            id: Id::new(id),
            artwork: artwork.into(),
            at,
            scale,
            is_mirrored: false,
            tilt: 0.0,
            tint: Color32::WHITE,
        }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn show(self, ctx: &Context) {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Self>>(Id::NULL).push(self));
    }

    pub fn take_all(ctx: &Context) -> Vec<Self> {
        ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }
}
