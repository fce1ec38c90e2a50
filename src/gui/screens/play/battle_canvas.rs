//! The state that is needed to draw anything on the battlefield.

use bevy_egui::egui::{Color32, Painter, Shape, Stroke};

use super::attack_animation::AnimationFrame;
use crate::{
    game::{KnownFight, View},
    gui::map::camera::Page,
    region::HexNumber,
};

pub struct BattleCanvas<'a, 'f> {
    pub painter: Painter,
    pub page: Page,
    pub radius: f32,
    pub view: &'a View<'a>,
    pub battle: &'a KnownFight<'f>,
    pub animation: AnimationFrame<'a>,
}

impl BattleCanvas<'_, '_> {
    pub fn hexagon(&self, at: HexNumber, scale: f32, fill: Color32, stroke: Stroke) {
        self.painter.add(Shape::convex_polygon(self.page.outline(at, scale), fill, stroke));
    }
}
