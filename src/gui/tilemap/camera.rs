//! This module keeps Bevy's camera on the same part of the map as the camera that egui draws with.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContexts, PrimaryEguiContext};

use super::terrain::CurrentTerrain;

pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

pub fn aim_camera(
    shown: CurrentTerrain,
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    bevy_camera: Single<(&mut Transform, &mut Projection), With<PrimaryEguiContext>>,
) -> Result {
    let Some(camera) = shown.get().map(|shown| shown.camera) else { return Ok(()) };
    let ctx = contexts.ctx_mut()?;
    let (mut transform, mut projection) = bevy_camera.into_inner();
    let middle = camera.centre + (ctx.viewport_rect().center() - camera.area.center()) / camera.zoom;
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / (ctx.pixels_per_point() * camera.zoom);
    }
    Ok(())
}
