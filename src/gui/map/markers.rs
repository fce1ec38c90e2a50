//! Numbers, sites, names, leads, and the party's own banner.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::camera::MapCamera;
use crate::{
    atlas::map,
    english::capitalised,
    game::{HexKnowledge, LeadKind, View, describe, describe::LeadText},
    gui::{
        theme::{Face, INK, PARCHMENT, RED},
        widgets::{marks::paint, pictures::icon, text::map_label},
    },
    region::HexNumber,
};

/// Below this zoom, small text would be unreadable.
const SMALL_PRINT: f32 = 0.55;

pub fn numbers(painter: &Painter, view: &View, camera: &MapCamera) {
    if camera.zoom < SMALL_PRINT {
        return;
    }
    let font = Face::Sans.at((11.5 * camera.zoom).clamp(10.0, 15.0));
    for at in camera.hexes_in_view().filter(|&at| view.is_on_map(at)) {
        let ink = INK.gamma_multiply(if view.known_terrain(at).is_some() { 0.7 } else { 0.3 });
        painter.text(camera.number_rect(at).center(), Align2::CENTER_CENTER, at, font.clone(), ink);
    }
}

pub fn badge(painter: &Painter, name: &str, centre: Pos2, radius: f32, colour: Color32) {
    paint(painter, map::badge(name, centre, radius, colour).into(), Default::default());
}

pub fn places(painter: &Painter, view: &View, camera: &MapCamera, known: &[HexNumber]) {
    let radius = camera.radius();
    let type_size = (17.0 * camera.zoom).clamp(12.0, 24.0);
    let hexes: Vec<_> = known.iter().filter_map(|&at| view.hex(at)).collect();
    for hex in &hexes {
        // The party's banner stands beside whatever is in its hex.
        let (aside, share) = if hex.at == view.at() { (-0.28, 0.72) } else { (0.0, 1.0) };
        let centre = camera.place(hex.at) + vec2(aside * radius, 0.0);
        let ink = if hex.knowledge == HexKnowledge::Visited { INK } else { INK.lerp_to_gamma(PARCHMENT, 0.25) };
        let shown = hex.sites.len().min(3) as f32;
        let size = share * radius * if shown > 1.0 { 1.4 / shown } else { 0.95 };
        for (place, site) in hex.sites.iter().take(3).enumerate() {
            icon(
                painter,
                &site.kind.icon,
                centre + vec2((place as f32 - (shown - 1.0) / 2.0) * size, -radius * 0.06),
                size,
                ink,
            );
        }
    }
    for (at, label) in known.iter().filter_map(|&at| Some((at, view.label(at)?))) {
        map_label(
            painter,
            camera.place(at) + vec2(0.0, radius * 0.1),
            label,
            (Face::Italic, type_size, INK),
            radius * 4.0,
        );
    }
    for hex in
        hexes.iter().filter(|hex| camera.zoom >= SMALL_PRINT || hex.sites.iter().any(|site| site.kind.settlement))
    {
        if let Some(name) = hex.name {
            let size = if hex.sites.is_empty() { type_size * 0.85 } else { type_size };
            map_label(
                painter,
                camera.place(hex.at) + vec2(0.0, radius * 0.42),
                name,
                (Face::Display, size, INK),
                (radius * 2.0).max(90.0),
            );
        }
    }
    for hex in &hexes {
        let centre = camera.place(hex.at);
        let lair = hex.sites.iter().find_map(|site| site.lair).map(|kind| (&*kind.icon, RED));
        let warnings = lair
            .into_iter()
            .chain(hex.hazard.map(|hazard| (&*hazard.icon, RED)))
            .chain(hex.sites.iter().any(|site| site.has_a_way_down).then_some(("stairs", INK)))
            .chain(hex.hinted.then_some(("magnifying-glass", INK)));
        for (place, (name, colour)) in warnings.enumerate() {
            badge(
                painter,
                name,
                centre + vec2(-0.46 - 0.18 * place as f32, place as f32 * 0.42 - 0.5) * radius,
                radius * 0.25,
                colour,
            );
        }
    }
    let belongings =
        view.notes().map(|(at, _)| (at, "quill-ink", -0.5)).chain(view.boat().map(|at| (at, "sailboat", 0.55)));
    for (at, name, across) in belongings {
        badge(painter, name, camera.place(at) + vec2(across, 0.3) * radius, radius * 0.23, INK);
    }
    let mut leads = describe::leads(view);
    leads.retain(|lead| {
        lead.kind < LeadKind::Lair && lead.to != view.at() && camera.area.expand(radius).contains(camera.place(lead.to))
    });
    for lead in leads.iter().rev() {
        lead_marker(painter, view, camera, lead);
    }
}

pub fn lead_icon(kind: LeadKind) -> &'static str {
    match kind {
        LeadKind::Companion => "manacles",
        LeadKind::Threat => "crowned-skull",
        LeadKind::Ally => "shaking-hands",
        LeadKind::Outpost => "tattered-banner",
        LeadKind::Reward => "two-coins",
        LeadKind::Quest => "tied-scroll",
        LeadKind::Story => "quill-ink",
        LeadKind::Remains => "death-skull",
        LeadKind::Rumour => "conversation",
        LeadKind::Lair => "crossed-swords",
        LeadKind::Country => "compass",
    }
}

fn lead_marker(painter: &Painter, view: &View, camera: &MapCamera, lead: &LeadText) {
    let radius = camera.radius();
    let hex = view.hex(lead.to);
    if hex.as_ref().is_some_and(|hex| !hex.sites.is_empty()) {
        return badge(
            painter,
            lead_icon(lead.kind),
            camera.place(lead.to) + vec2(0.5, -0.45) * radius,
            radius * 0.25,
            RED,
        );
    }
    let centre = camera.place(lead.to) - vec2(0.0, radius * 0.1);
    let ring: Vec<_> = (0..=24)
        .map(|step| centre + Vec2::angled(step as f32 * std::f32::consts::TAU / 24.0) * radius * 0.36)
        .collect();
    painter.circle_filled(centre, radius * 0.36, PARCHMENT);
    painter.extend(Shape::dashed_line(&ring, Stroke::new(1.6, RED), 4.0, 3.0));
    match lead.kind {
        LeadKind::Rumour => drop(painter.text(centre, Align2::CENTER_CENTER, "?", Face::Bold.at(radius * 0.55), RED)),
        kind => icon(painter, lead_icon(kind), centre, radius * 0.46, RED),
    }
    if camera.zoom >= SMALL_PRINT && hex.is_none_or(|hex| hex.name.is_none()) {
        let size = (15.0 * camera.zoom).clamp(11.0, 21.0);
        map_label(
            painter,
            centre + vec2(0.0, radius * 0.42),
            &capitalised(&lead.label),
            (Face::Italic, size, RED),
            radius * 2.3,
        );
    }
}

/// `moving_at` is where the token is while it is still moving.
pub fn party(painter: &Painter, view: &View, camera: &MapCamera, moving_at: Option<Pos2>) {
    let radius = camera.radius();
    let at = view.at();

    let beside_a_site = view.hex(at).is_some_and(|hex| !hex.sites.is_empty());
    let (offset, size) = if beside_a_site { (vec2(0.32, -0.06), 0.3) } else { (vec2(0.0, -0.04), 0.44) };
    let centre = moving_at.unwrap_or(camera.place(at) + offset * radius);
    let size = (size * radius).max(10.0);
    painter.circle_filled(centre + vec2(1.0, 2.5), size + 2.0, Color32::from_black_alpha(70));
    badge(painter, "knight-banner", centre, size, RED);
    if view.is_lost() {
        map_label(painter, centre - vec2(0.0, size + 22.0), "Lost", (Face::Bold, 20.0, RED), 100.0);
    }
}
