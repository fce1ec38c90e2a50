//! This module draws the edge of the known map, where the colour fades into bare paper under a line of clouds.

use bevy_egui::egui::{Painter, Pos2, Rect, Stroke, Vec2, lerp};

use super::{atmosphere::stable_random, camera::MapCamera};
use crate::{
    game::View,
    gui::{
        theme::{INK, PARCHMENT},
        widgets::pictures::soft_spot,
    },
    region::HexNumber,
};

const PUFFS_PER_EDGE: usize = 3;

/// Returns each puff's centre, its radius, and the direction of the known hex.
fn puffs(view: &View, camera: &MapCamera, known: &[HexNumber]) -> Vec<(Pos2, f32, Vec2)> {
    let radius = camera.radius();
    let mut puffs = Vec::new();
    for &at in known {
        for beyond in view
            .layout()
            .neighbours(at)
            .into_iter()
            .filter(|&hex| view.is_on_map(hex) && view.known_terrain(hex).is_none())
        {
            let near = camera.place(at);
            let far = camera.place(beyond);
            let inward = (near - far).normalized();
            puffs.extend((0..PUFFS_PER_EDGE).map(|puff| {
                let chance = stable_random((at, beyond, puff));
                let along = (puff as f32 + 0.5) / PUFFS_PER_EDGE as f32 - 0.5;
                (
                    near.lerp(far, 0.5) + (inward.rot90() * along - inward * lerp(0.02..=0.14, chance.x)) * radius,
                    lerp(0.17..=0.25, chance.y) * radius,
                    inward,
                )
            }));
        }
    }
    puffs
}

pub fn edges(painter: &Painter, view: &View, camera: &MapCamera, known: &[HexNumber]) {
    let puffs = puffs(view, camera, known);
    for &(centre, radius, _) in &puffs {
        soft_spot(painter, Rect::from_center_size(centre, Vec2::splat(3.3 * radius)), PARCHMENT);
    }
    for (centre, radius, inward) in puffs {
        let arc = (-5..=5_i8).map(|step| centre + Vec2::angled(inward.angle() + f32::from(step) * 0.2) * radius);
        let arc: Vec<_> = arc.collect();
        for stretch in arc
            .split(|&point| camera.number_rect(camera.pick(point)).contains(point))
            .filter(|stretch| stretch.len() > 2)
        {
            painter.line(stretch.into(), Stroke::new(1.1, INK.gamma_multiply(0.5)));
        }
    }
}
