//! Dragging a brush across hexes.

use bevy_egui::egui::{PointerButton, Response, Ui};

use super::camera::MapCamera;
use crate::region::{HexNumber, Layout};

/// Returns the hexes that the pointer has crossed in this frame with its button down.
pub fn hexes_dragged_over(
    ui: &Ui,
    response: &Response,
    camera: &MapCamera,
    layout: Layout,
    last: Option<HexNumber>,
) -> Vec<HexNumber> {
    let is_down = response.clicked()
        || response.dragged_by(PointerButton::Primary)
        || response.drag_stopped_by(PointerButton::Primary);
    let Some(now) = response.interact_pointer_pos().filter(|_| is_down).map(|pointer| camera.pick(pointer)) else {
        return Vec::new();
    };
    let first = last.or(ui.input(|input| input.pointer.press_origin()).map(|origin| camera.pick(origin)));
    layout.line(first.unwrap_or(now), now).skip(last.is_some().into()).collect()
}
