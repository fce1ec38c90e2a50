//! What is needed to draw anything on the battlefield.

use bevy_egui::egui::{Color32, Painter, Shape, Stroke};

use super::attack_animation::Moment;
use crate::{
    game::{Battle, View},
    gui::map::camera::Page,
    region::HexNumber,
};

pub struct Scene<'a> {
    pub painter: Painter,
    pub page: Page,
    pub radius: f32,
    pub view: &'a View<'a>,
    pub battle: &'a Battle<'a>,
    pub moment: Moment<'a>,
}

impl Scene<'_> {
    pub fn hexagon(&self, at: HexNumber, scale: f32, fill: Color32, stroke: Stroke) {
        self.painter.add(Shape::convex_polygon(self.page.outline(at, scale), fill, stroke));
    }
}
