//! The map's camera, and all that egui draws over the terrain tiles.

pub mod atmosphere;
pub mod camera;
pub mod campaign_marks;
pub mod fog;
pub mod markers;
pub mod overview;
pub mod party_animation;
pub mod region_layer;
pub mod stroke;
pub mod zoom_buttons;
