//! The land, cut into square sprites. Only the squares in and near the view are drawn.

use bevy_egui::egui::{Context, Rect, Vec2, pos2};
use rustc_hash::FxHashMap;

use super::camera::MapCamera;
use crate::{
    art::{country::Country, land::Land},
    gui::widgets::{
        renders::{Artwork, Resolution},
        stage::StagedSprite,
    },
};

const SIDE: f32 = Resolution::UNITS;
/// Squares this many points beyond the view are made ready, for when it is panned.
const MARGIN: f32 = 120.0;

#[derive(Default)]
pub struct LandLayer {
    revision: u64,
    /// A square that is off the map has no artwork.
    squares: FxHashMap<[i32; 2], Option<Artwork>>,
}

impl LandLayer {
    /// `revision` must change whenever the country may have.
    pub fn show(&mut self, ctx: &Context, country: &dyn Country, revision: u64, camera: &MapCamera) {
        let is_current = std::mem::replace(&mut self.revision, revision) == revision;
        let seen = Rect::from_center_size(camera.centre, camera.area.expand(MARGIN).size() / camera.zoom) / SIDE;
        let [left, top, right, bottom] =
            [seen.left(), seen.top(), seen.right(), seen.bottom()].map(|edge| edge.floor() as i32);
        self.squares.retain(|[x, y], _| is_current && (left..=right).contains(x) && (top..=bottom).contains(y));
        let frame_of = |[x, y]: [i32; 2]| Rect::from_min_size(pos2(x as f32, y as f32) * SIDE, Vec2::splat(SIDE));
        let mut squares: Vec<_> = (left..=right).flat_map(|x| (top..=bottom).map(move |y| [x, y])).collect();
        // The middle of the view is rendered first.
        squares.sort_by_key(|&square| frame_of(square).center().distance(camera.centre) as u32);
        for square in squares {
            let copy =
                || Some(Land::within(country, frame_of(square))).filter(|land| !land.is_empty()).map(Artwork::from);
            if let Some(artwork) = self.squares.entry(square).or_insert_with(copy) {
                StagedSprite::new(("land", square), artwork.clone(), camera.page().origin(), camera.zoom).show(ctx);
            }
        }
    }
}
