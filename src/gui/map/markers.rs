//! Badges, names and leads on the party's map, and the party itself.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    camera::MapCamera,
    lettering::{Lettering, SMALL_PRINT},
};
use crate::{
    art::{country::Country, figures::Figure, random::part, views},
    atlas::map,
    english::capitalised,
    game::{
        LeadKind, View,
        describe::{self, LeadText},
    },
    gui::{
        theme::{Face, INK, PARCHMENT, RED},
        widgets::{artwork, marks::paint, pictures::icon},
    },
    region::HexNumber,
};

/// This many of the party are drawn on the map.
const MOST_FIGURES: usize = 3;

/// Gives the room that the badge takes.
pub fn badge(painter: &Painter, name: &str, centre: Pos2, radius: f32, colour: Color32) -> Rect {
    paint(painter, map::badge(name, centre, radius, colour).into(), Default::default());
    Rect::from_center_size(centre, Vec2::splat(2.0 * radius))
}

pub fn badges(painter: &Painter, view: &View, camera: &MapCamera, known: &[HexNumber], lettering: &mut Lettering) {
    let radius = camera.radius();
    for hex in known.iter().filter_map(|&at| view.hex(at)) {
        let signs = [
            (hex.sites.iter().any(|site| site.lair.is_some()), "crossed-swords", RED),
            (hex.hazard.is_some(), "cliff-crossing", RED),
            (hex.sites.iter().any(|site| site.has_a_way_down), "stairs", INK),
            (hex.hinted, "magnifying-glass", INK),
            (view.notes().any(|(at, _)| at == hex.at), "quill-ink", INK),
        ];
        for ((_, name, colour), place) in signs.into_iter().filter(|sign| sign.0).zip(0_u8..) {
            let offset = Vec2::angled(-2.4 - 0.55 * f32::from(place)) * 0.74 * radius;
            lettering.keep_clear(badge(painter, name, camera.place(hex.at) + offset, radius * 0.19, colour));
        }
    }
}

/// Settlements have the first choice of room, and then leads.
pub fn names(painter: &Painter, view: &View, camera: &MapCamera, known: &[HexNumber], lettering: &mut Lettering) {
    let size = (17.0 * camera.zoom).clamp(13.0, 24.0);
    let is_near = camera.radius() >= SMALL_PRINT;
    let mut leads = describe::leads(view);
    leads.retain(|lead| {
        lead.kind < LeadKind::Lair && lead.to != view.at() && camera.area.expand(200.0).contains(camera.place(lead.to))
    });
    leads.sort_by_key(|lead| lead.to);
    leads.dedup_by_key(|lead| lead.to);
    let markers: Vec<_> = leads.iter().map(|lead| lead_marker(painter, view, camera, lead)).collect();
    markers.iter().for_each(|&marker| lettering.keep_clear(marker));
    let named = known.iter().filter_map(|&at| view.hex(at)).filter(|hex| hex.name.is_some());
    let (settlements, others): (Vec<_>, Vec<_>) =
        named.partition(|hex| hex.sites.iter().any(|site| site.kind.settlement));
    for hex in settlements {
        lettering.name(hex.at, hex.name.unwrap_or_default(), (Face::Display, size * 1.1, INK));
    }
    for (lead, marker) in
        leads.iter().zip(markers).filter(|(lead, _)| is_near && view.hex(lead.to).is_none_or(|hex| hex.name.is_none()))
    {
        lettering.name_beside(marker, &capitalised(&lead.label), (Face::Italic, size * 0.9, RED));
    }
    for hex in others.into_iter().filter(|_| is_near) {
        lettering.name(hex.at, hex.name.unwrap_or_default(), (Face::Display, size * 0.9, INK));
    }
    for (at, label) in known.iter().filter_map(|&at| Some((at, view.label(at)?))) {
        lettering.name(at, label, (Face::Italic, size, INK));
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

/// Gives the room that it takes.
fn lead_marker(painter: &Painter, view: &View, camera: &MapCamera, lead: &LeadText) -> Rect {
    let radius = camera.radius();
    if !view.vignettes(lead.to).is_empty() {
        return badge(
            painter,
            lead_icon(lead.kind),
            camera.place(lead.to) + vec2(0.56, -0.48) * radius,
            radius * 0.22,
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
    Rect::from_points(&ring)
}

/// Gives the room that the party takes when it is at rest. It stands in front of any site in its hex.
pub fn place_of_party(view: &View, camera: &MapCamera) -> Rect {
    let radius = camera.radius().max(26.0);
    let (feet, height) =
        if view.vignettes(view.at()).is_empty() { (vec2(0.0, 0.4), 0.9) } else { (vec2(0.42, 0.62), 0.66) };
    Align2::CENTER_BOTTOM
        .anchor_size(camera.place(view.at()) + feet * camera.radius(), vec2(1.15, 1.0) * height * radius)
}

/// The first of the party stand under its banner.
pub fn party(painter: &Painter, view: &View, place: Rect) {
    let scale = place.height() / 72.0;
    let feet = place.center_bottom();
    let stand = Rect::from_center_size(feet - vec2(0.0, 3.0 * scale), vec2(place.width() * 1.1, 24.0 * scale));
    painter.add(Shape::ellipse_filled(stand.center(), stand.size() / 2.0, PARCHMENT));
    painter.add(Shape::ellipse_stroke(stand.center(), stand.size() / 2.0, Stroke::new(2.0, RED)));
    artwork::stand(painter, Figure::Creature(part("banner")), feet + vec2(-8.0, -10.0) * scale, 1.1 * scale);
    let members: Vec<_> =
        view.actors.in_marching_order().into_iter().filter(|member| member.is_up()).take(MOST_FIGURES).collect();
    for (member, offset) in members.into_iter().zip([vec2(2.0, 2.0), vec2(23.0, -3.0), vec2(-23.0, -3.0)]).rev() {
        artwork::stand(painter, views::figure(member, view), feet + offset * scale, scale);
    }
}
