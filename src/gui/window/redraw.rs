//! This module draws a frame only when something has happened, so that an idle window does no work.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    // `Duration::MAX` would overflow the deadline, and so never wait at all.
    let on_input = UpdateMode::reactive_low_power(Duration::from_hours(1));
    app.insert_resource(WinitSettings { focused_mode: on_input, unfocused_mode: on_input });
    app.add_systems(
        PreUpdate,
        drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(Update, draw_once_more_after_input);
}

/// A panel learns its size one frame late, so the frame that answers an event may be out of place.
fn draw_once_more_after_input(
    mut events: MessageReader<bevy::window::WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with another frame.
fn drop_unchanged_modifiers(
    inputs: Query<(Entity, &mut EguiInput)>,
    mut held: Local<bevy::ecs::entity::EntityHashMap<egui::Modifiers>>,
) {
    for (context, mut input) in inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => held.insert(context, now) != Some(now),
            _ => true,
        });
    }
}
