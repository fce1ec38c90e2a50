//! This module animates the party's token as it moves. Play never waits for the animation.

use bevy_egui::egui::{Context, Pos2};

use super::camera::MapCamera;
use crate::{
    game::{Event, WildernessEvent},
    gui::settings::Settings,
    region::{HexNumber, Layout},
};

const SECONDS_PER_HEX: f64 = 0.4;
/// Only the end of a long journey is animated.
const MAX_HEXES: usize = 8;

#[derive(Default)]
pub struct PartyAnimation {
    path: Vec<HexNumber>,
    began: Option<f64>,
}

impl PartyAnimation {
    pub fn of(events: &[Event], from: HexNumber, layout: Layout) -> Self {
        let mut path = vec![from];
        for event in events {
            if let &Event::Wilderness(WildernessEvent::Moved { toward, .. }) = event {
                path.extend(layout.neighbour(path[path.len() - 1], toward));
            }
        }
        Self { path: path.split_off(path.len().saturating_sub(MAX_HEXES + 1)), began: None }
    }

    /// Returns `None` once the token has arrived.
    pub fn place(&mut self, ctx: &Context, camera: &MapCamera) -> Option<Pos2> {
        let time = ctx.input(|input| input.time);
        let steps = Settings::of(ctx).steps_in(time - *self.began.get_or_insert(time), SECONDS_PER_HEX);
        let leg = self.path.windows(2).nth(steps as usize)?;
        ctx.request_repaint();
        Some(camera.place(leg[0]).lerp(camera.place(leg[1]), steps.fract() as f32))
    }
}
