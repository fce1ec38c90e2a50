//! The map's camera, its land, and all that egui draws over that.

pub mod atmosphere;
pub mod camera;
pub mod campaign_marks;
pub mod land_layer;
pub mod lettering;
pub mod markers;
pub mod overview;
pub mod party_animation;
pub mod region_layer;
pub mod stroke;
pub mod zoom_buttons;
