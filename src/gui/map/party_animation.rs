//! The party's token on its way. Play never waits for it.

use bevy_egui::egui::{Context, Pos2};

use super::camera::MapCamera;
use crate::{
    game::Event,
    gui::settings::Settings,
    region::{HexNumber, Layout},
};

const SECONDS_A_HEX: f64 = 0.4;
/// Of a long journey, only the end.
const MOST_HEXES: usize = 8;

#[derive(Default)]
pub struct March {
    path: Vec<HexNumber>,
    began: Option<f64>,
}

impl March {
    pub fn of(events: &[Event], from: HexNumber, layout: Layout) -> Self {
        let mut path = vec![from];
        for event in events {
            if let &Event::Moved { toward, .. } = event {
                path.extend(layout.neighbour(path[path.len() - 1], toward));
            }
        }
        Self { path: path.split_off(path.len().saturating_sub(MOST_HEXES + 1)), began: None }
    }

    /// None once it has arrived.
    pub fn place(&mut self, ctx: &Context, camera: &MapCamera) -> Option<Pos2> {
        let time = ctx.input(|input| input.time);
        let reached = Settings::of(ctx).steps_in(time - *self.began.get_or_insert(time), SECONDS_A_HEX);
        let leg = self.path.windows(2).nth(reached as usize)?;
        ctx.request_repaint();
        Some(camera.place(leg[0]).lerp(camera.place(leg[1]), reached.fract() as f32))
    }
}
