//! The areas of leads, the threat's outposts, and what the party has built.

use super::lettering::Lettering;
use crate::region::HexNumber;
use bevy_egui::egui::{Color32, Painter, Shape, Stroke, vec2};

use super::{camera::MapCamera, markers::badge};
use crate::{
    content::{Fortune, Work},
    game::{Area, LeadKind, View},
    gui::theme::{Face, INK, RED},
};

const WORKS_BLUE: Color32 = Color32::from_rgb(0x2f, 0x55, 0x78);

const BLIGHT: Color32 = Color32::from_rgb(0x4a, 0x12, 0x30);
const STEPS_SHOWN: u8 = 30;
const RIVALS_PURPLE: Color32 = Color32::from_rgb(0x5d, 0x3a, 0x6e);

pub fn work_icon(work: Work) -> &'static str {
    match work {
        Work::Base => "flying-flag",
        Work::Store => "barrel",
        Work::Lodge => "wood-cabin",
        Work::Watchtower => "tower-flag",
        Work::Shrine => "candles",
        Work::Palisade => "medieval-gate",
        Work::Trail => "trail",
        Work::Bridge => "rope-bridge",
        Work::Cache => "stone-pile",
        Work::Garrison => "guards",
    }
}

/// An area has a dashed rim. A hex where the place could still be is tinted, and one that is ruled out is struck through.
fn area(painter: &Painter, view: &View, camera: &MapCamera, area: &Area, colour: Color32) {
    let layout = view.layout();
    let page = camera.page();
    let possible: Vec<_> = view.possible_hexes(area).collect();
    let is_inside = |at| layout.distance(area.centre, at) <= area.radius.into() && view.is_on_map(at);
    for at in layout.within(area.centre, area.radius.into()).filter(|&at| is_inside(at)) {
        let centre = camera.place(at);
        if possible.contains(&at) {
            painter.add(Shape::convex_polygon(page.outline(at, 1.0), colour.gamma_multiply(0.17), Stroke::NONE));
        } else {
            let mark = centre + vec2(0.0, 0.62 * camera.radius());
            let arm = 0.1 * camera.radius();
            for slope in [-arm, arm] {
                painter.line_segment([mark - vec2(arm, slope), mark + vec2(arm, slope)], Stroke::new(2.0, colour));
            }
        }
        for outside in layout.neighbours(at).into_iter().filter(|&beside| !is_inside(beside)) {
            let middle = centre.lerp(camera.place(outside), 0.5);
            let along = (middle - centre).normalized().rot90() * camera.radius() / 2.0;
            painter.extend(Shape::dashed_line(
                &[middle - along, middle + along],
                Stroke::new(2.0, colour.gamma_multiply(0.8)),
                6.0,
                4.0,
            ));
        }
    }
}

pub fn areas(painter: &Painter, view: &View, camera: &MapCamera) {
    for lead in view.leads() {
        let Some(known) = lead.area else { continue };
        let extent = 2.0 * camera.radius() * (f32::from(known.radius) + 1.0);
        if camera.area.expand(extent).contains(camera.place(known.centre)) {
            area(painter, view, camera, known, if lead.kind == LeadKind::Threat { RED } else { INK });
        }
    }
}

/// Known country to which the threat's creatures come is darkened and hatched, and each outpost has a red rim.
pub fn spread_of_the_threat(painter: &Painter, view: &View, camera: &MapCamera, known: &[HexNumber]) {
    let page = camera.page();
    for &at in known.iter().filter(|&&at| view.is_haunted(at)) {
        let corners = page.outline(at, 1.0);
        let [low, high] = [[corners[5], corners[0], corners[1]], [corners[4], corners[3], corners[2]]];
        painter.add(Shape::convex_polygon(corners, BLIGHT.gamma_multiply(0.24), Stroke::NONE));
        for (side, share) in [(0, 0.25), (0, 0.75), (1, 0.25), (1, 0.75)] {
            let ends = [low, high].map(|edge| edge[side].lerp(edge[side + 1], share));
            painter.line_segment(ends, Stroke::new(1.0, BLIGHT.gamma_multiply(0.4)));
        }
    }
    for (at, _) in view.outposts() {
        painter.add(Shape::closed_line(page.outline(at, 0.96), Stroke::new(3.5, RED)));
    }
}

/// The last steps of the party's route are a line of dots, which fades with age.
pub fn route_so_far(painter: &Painter, view: &View, camera: &MapCamera) {
    let steps = view.route_so_far().windows(2).rev().zip(0..STEPS_SHOWN);
    for (step, age) in steps.filter(|(step, _)| view.layout().distance(step[0], step[1]) == 1) {
        let colour = RED.gamma_multiply(0.9 - 0.6 * f32::from(age) / f32::from(STEPS_SHOWN));
        let dots = [0.26, 0.42, 0.58, 0.74].map(|share| camera.place(step[0]).lerp(camera.place(step[1]), share));
        painter.extend(dots.map(|dot| Shape::circle_filled(dot, (camera.radius() / 20.0).max(1.5), colour)));
    }
}

/// The party's works, the rival company, and how each settlement has come out of its trouble.
pub fn stories(painter: &Painter, view: &View, camera: &MapCamera, lettering: &mut Lettering) {
    let radius = camera.radius();
    let mut badge_at = |name, at, (x, y), colour| {
        let place = badge(painter, name, camera.place(at) + vec2(x, y) * radius, radius * 0.2, colour);
        lettering.keep_clear(place);
        place
    };
    for (at, _) in view.works().filter(|&(_, work)| work != Work::Trail) {
        badge_at("flying-flag", at, (0.78, 0.0), WORKS_BLUE);
    }
    for (at, fortune, _) in view.fortunes() {
        let (emblem, colour) =
            if fortune == Fortune::Better { ("wheat", WORKS_BLUE) } else { ("tattered-banner", INK) };
        badge_at(emblem, at, (-0.62, 0.42), colour);
    }
    if let Some((at, name)) = view.rivals_on_the_map() {
        let place = badge_at("knight-banner", at, (0.0, -0.72), RIVALS_PURPLE);
        lettering.name_beside(place, &name, (Face::Italic, 13.0, RIVALS_PURPLE));
    }
}
