//! This module draws the weather and the hour over the map. They are not animated, so that an idle window
//! does no work.

use std::{f32::consts::TAU, hash::Hash};

use bevy_egui::egui::{Color32, Id, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::camera::MapCamera;
use crate::{
    content::WeatherOverlay,
    game::{View, Watch},
    gui::{
        theme::INK,
        widgets::pictures::{soft_spot, translucent},
    },
};

const RAIN: Color32 = Color32::from_rgb(0x2c, 0x45, 0x68);
const NIGHT: Color32 = Color32::from_rgb(0x10, 0x20, 0x62);
const DUSK: Color32 = Color32::from_rgb(0x6a, 0x26, 0x10);

/// Returns two numbers from 0 to 1, which are always the same for the same thing.
fn stable_random(item: impl Hash + std::fmt::Debug) -> Vec2 {
    let bits = Id::new(item).value();
    vec2(f32::from((bits >> 16) as u16), f32::from((bits >> 40) as u16)) / f32::from(u16::MAX)
}

pub fn weather(painter: &Painter, view: &View, camera: &MapCamera) {
    let Some(veil) = view.weather().veil else { return };
    let area = camera.area;
    let (gloom, spacing) = match veil {
        WeatherOverlay::Cloud => (0.05, 330.0),
        WeatherOverlay::Wind => (0.0, 170.0),
        WeatherOverlay::Rain => (0.1, 62.0),
        WeatherOverlay::Downpour => (0.24, 36.0),
        WeatherOverlay::Mist => (0.06, 150.0),
        WeatherOverlay::Snow => (0.16, 40.0),
    };
    painter.rect_filled(area, 0, RAIN.gamma_multiply(gloom));
    let cells = (area.size() / spacing).ceil();
    for cell in (0..cells.x as u16).flat_map(|x| (0..cells.y as u16).map(move |y| (x, y))) {
        let spot = area.min + (vec2(cell.0.into(), cell.1.into()) + stable_random(cell)) * spacing;
        match veil {
            WeatherOverlay::Cloud => {
                soft_spot(painter, Rect::from_center_size(spot, vec2(380.0, 200.0)), RAIN.gamma_multiply(0.13))
            }
            WeatherOverlay::Mist => soft_spot(
                painter,
                Rect::from_center_size(spot, vec2(420.0, 110.0)),
                translucent(Color32::from_gray(242), 0.14),
            ),
            WeatherOverlay::Rain | WeatherOverlay::Downpour => {
                _ = painter.line_segment([spot, spot + vec2(-6.0, 17.0)], Stroke::new(1.2, RAIN.gamma_multiply(0.55)))
            }
            WeatherOverlay::Snow => {
                _ = painter.circle(
                    spot,
                    2.0 + f32::from((cell.0 + cell.1) % 2),
                    Color32::WHITE,
                    Stroke::new(0.6, RAIN.gamma_multiply(0.4)),
                )
            }
            WeatherOverlay::Wind => {
                let curl = (0..=12_u8).map(|step| {
                    spot + Vec2::angled(TAU / 4.0 - f32::from(step) * 0.42) * (8.0 - f32::from(step) * 0.35)
                });
                painter.line(
                    [spot + vec2(-52.0, 6.0)].into_iter().chain(curl).collect(),
                    Stroke::new(1.2, INK.gamma_multiply(0.45)),
                );
            }
        }
    }
}

/// The darkness is lightest around the party.
pub fn darkness(painter: &Painter, view: &View, camera: &MapCamera, party: Pos2) {
    match view.clock().watch() {
        watch if watch.is_dark() => pool_of_light(painter, party, camera.radius(), NIGHT, [0.05, 0.48]),
        Watch::Dusk => pool_of_light(painter, party, camera.radius(), DUSK, [0.08, 0.22]),
        _ => {}
    }
}

/// Shades all that the painter covers, with one strength within `radius` of the light and another far from it.
pub fn pool_of_light(painter: &Painter, light: Pos2, radius: f32, shade: Color32, [near, far]: [f32; 2]) {
    const SPOKES: u32 = 32;
    let beyond = painter.clip_rect().size().length() + light.distance(pos2(0.0, 0.0));
    let mut mesh = Mesh::default();
    for (ring, (reach, strength)) in (0..).zip([(0.0, near), (radius, near), (3.2 * radius, far), (2.0 * beyond, far)])
    {
        for spoke in 0..SPOKES {
            mesh.colored_vertex(
                light + Vec2::angled(spoke as f32 * TAU / SPOKES as f32) * reach,
                shade.gamma_multiply(strength),
            );
            let [this, next] = [spoke, (spoke + 1) % SPOKES].map(|spoke| ring * SPOKES + spoke);
            if ring > 0 {
                mesh.indices.extend([this, next, this - SPOKES, next, next - SPOKES, this - SPOKES]);
            }
        }
    }
    painter.add(mesh);
}
