//! The terrain, which Bevy draws as tilemaps under egui.

mod camera;
mod chunks;
mod terrain;
mod tile_sheet;

use bevy::{camera::CameraUpdateSystems, prelude::*};
use bevy_ecs_tilemap::TilemapPlugin;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::gui::{frame::FrameSystems, screen::Screen, theme::PARCHMENT};

pub fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin);
    app.insert_resource(ClearColor(Color::srgb_u8(PARCHMENT.r(), PARCHMENT.g(), PARCHMENT.b())));
    app.init_resource::<chunks::TileChunks>();
    // The camera must move in the same frame as the markers that egui draws over the tiles.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::EndPass.before(TransformSystems::Propagate).before(CameraUpdateSystems),
    );
    app.add_systems(Startup, camera::spawn_camera);
    app.add_systems(Update, chunks::forget_revision.run_if(on_message::<StateTransitionEvent<Screen>>));
    app.add_systems(
        EguiPrimaryContextPass,
        (camera::aim_camera, chunks::update_chunks).chain().after(FrameSystems::Finish),
    );
}
