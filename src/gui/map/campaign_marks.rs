//! The areas of leads, the threat's outposts, and what the party has built.

use bevy_egui::egui::{Color32, Painter, Shape, Stroke, vec2};

use super::{camera::MapCamera, markers::badge};
use crate::{
    content::{Fortune, Work},
    game::{Area, LeadKind, View},
    gui::{
        theme::{Face, INK, RED},
        widgets::text::map_label,
    },
};

const WORKS_BLUE: Color32 = Color32::from_rgb(0x2f, 0x55, 0x78);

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
    for (at, _) in view.outposts() {
        painter.add(Shape::convex_polygon(
            camera.page().outline(at, 0.94),
            Color32::from_black_alpha(70),
            Stroke::new(3.0, RED),
        ));
    }
}

/// Cairns, the rival company, and how each settlement has come out of its trouble.
pub fn stories(painter: &Painter, view: &View, camera: &MapCamera) {
    let radius = camera.radius();
    let corner = |at, x: f32, y: f32| camera.place(at) + vec2(x, y) * radius;
    for (at, _) in view.cairns() {
        badge(painter, "tombstone", corner(at, -0.62, 0.3), radius * 0.22, INK);
    }
    for (at, fortune, _) in view.fortunes() {
        let (emblem, colour) =
            if fortune == Fortune::Better { ("wheat", WORKS_BLUE) } else { ("tattered-banner", INK) };
        badge(painter, emblem, corner(at, 0.62, 0.3), radius * 0.2, colour);
    }
    if let Some((at, name)) = view.rivals_on_the_map() {
        badge(painter, "knight-banner", corner(at, -0.5, -0.4), radius * 0.26, RIVALS_PURPLE);
        map_label(painter, corner(at, 0.0, -1.05), &name, (Face::Italic, 13.0, RIVALS_PURPLE), 130.0);
    }
}

/// The works of a hex stand in a row along its foot.
pub fn works(painter: &Painter, view: &View, camera: &MapCamera) {
    let works: Vec<_> = view.works().filter(|&(_, work)| work != Work::Trail).collect();
    let radius = camera.radius();
    for here in works.chunk_by(|a, b| a.0 == b.0) {
        let step = (1.5 / here.len() as f32).min(0.45);
        for (place, &(at, work)) in here.iter().enumerate() {
            let across = (place as f32 - (here.len() - 1) as f32 / 2.0) * step;
            badge(painter, work_icon(work), camera.place(at) + vec2(across, 0.8) * radius, radius * 0.2, WORKS_BLUE);
        }
    }
}
