//! This module handles the pointer over a hex. It shows what is known of the hex and the route there, and starts the
//! journey.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Ui, Vec2};

use crate::{
    english::capitalised,
    game::{HexKnowledge, LeadKind, View, describe, describe::LeadText},
    gui::{
        map::camera::MapCamera,
        panels::commands::{PendingCommands, move_command},
        theme::{ALERT, Face, GOLD, INK, PARCHMENT, RED, danger_colour},
        widgets::{
            rule_links,
            text::{command_details, remark},
            tooltip::{tooltip_away_from, tooltip_title},
        },
    },
    region::HexNumber,
};

pub fn handle_pointer(
    painter: &Painter,
    view: &View,
    camera: &MapCamera,
    (hovered, clicked): (Option<HexNumber>, bool),
    pinned: &mut Option<HexNumber>,
    pending: &mut PendingCommands,
) {
    if let Some(to) = *pinned {
        draw_route(painter, view, camera, to, RED);
    }
    let Some(to) = hovered.filter(|&to| view.is_on_map(to)) else {
        return pinned.take_if(|_| clicked).map(drop).unwrap_or_default();
    };
    let command = move_command(view, to);
    let refusal = view.check(&command).err();
    let distance = view.layout().distance(view.at(), to);
    if refusal.is_some() {
        painter.add(Shape::closed_line(camera.page().outline(to, 0.97), Stroke::new(2.0, INK.gamma_multiply(0.5))));
    } else if *pinned != Some(to) {
        draw_route(painter, view, camera, to, if distance == 1 { RED } else { INK });
    }
    let subject = Rect::from_center_size(camera.place(to), Vec2::splat(2.0 * camera.radius()));
    tooltip_away_from(painter, subject, camera.place(view.at()), |ui| {
        describe(ui, view, to);
        // The rule is named explicitly, because a place's name may happen to contain the name of another rule.
        rule_links::point_at(ui.ctx(), if view.is_lost() { "getting lost" } else { "travel" });
        if let Some((_, terrain)) = view.known_terrain(to) {
            rule_links::mention(ui.ctx(), &view.content().terrains[terrain].name);
        }
        if distance > 0 {
            command_details(ui, &describe::preview(view, &command), refusal.as_ref());
        }
        if distance > 1 && refusal.is_none() {
            let prompt = if *pinned == Some(to) { "Click again to set out." } else { "Click to choose this route." };
            ui.label(Face::SansBold.text(prompt, 15.0, GOLD));
        }
    });
    if clicked && distance > 1 && refusal.is_none() && *pinned != Some(to) {
        *pinned = Some(to);
    } else if clicked {
        pending.push(command);
    }
}

fn draw_route(painter: &Painter, view: &View, camera: &MapCamera, to: HexNumber, colour: Color32) {
    let Ok(route) = view.route(to) else { return };
    painter.add(Shape::closed_line(camera.page().outline(to, 0.97), Stroke::new(3.0, colour)));
    let points: Vec<_> = route.iter().map(|&hex| camera.place(hex)).collect();
    painter.line(points.clone(), Stroke::new(6.0, PARCHMENT));
    painter.extend(Shape::dashed_line(&points, Stroke::new(3.0, colour), 8.0, 5.0));
    painter.extend(points[1..].iter().map(|&point| Shape::circle_filled(point, 4.5, colour)));
}

fn describe(ui: &mut Ui, view: &View, at: HexNumber) {
    match view.hex(at) {
        Some(_) => describe_known(ui, view, at),
        None => tooltip_title(ui, &format!("Unknown · {}", view.numbering().show(at))),
    }
    for (_, act) in view.outposts().filter(|&(held, _)| held == at) {
        ui.label(Face::Prose.text(format!("The threat holds this hex. {}.", act.meaning()), 15.0, ALERT));
    }
    for (_, work) in view.works().filter(|&(built, _)| built == at) {
        remark(ui, &format!("The party's {work} is here."));
    }
    let could_be_here = |lead: &&LeadText| {
        lead.area.as_ref().map_or(lead.to == at, |area| view.possible_hexes(area).any(|hex| hex == at))
    };
    for lead in describe::leads(view).iter().filter(|lead| lead.kind < LeadKind::Lair).filter(could_be_here) {
        ui.label(Face::Prose.text(
            format!(
                "{}{}. It sounds {}.",
                if lead.area.is_some() { "Perhaps here: " } else { "" },
                lead.text,
                lead.danger
            ),
            15.0,
            danger_colour(lead.danger),
        ));
    }
    for (_, note) in view.notes().filter(|note| note.0 == at) {
        ui.label(Face::Italic.text(note.chars().take(400).collect::<String>(), 15.0, PARCHMENT));
    }
}

fn describe_known(ui: &mut Ui, view: &View, at: HexNumber) {
    let Some(hex) = view.hex(at) else { return };
    let country = format!("{} country", view.danger(at));
    let terrain = capitalised(&view.content().terrains[hex.terrain].name);
    tooltip_title(ui, &format!("{} · {}", hex.name.unwrap_or(&terrain), view.numbering().show(at)));
    let sight = match hex.knowledge {
        _ if at == view.at() => "the party is here",
        HexKnowledge::Scouted => "seen from afar",
        HexKnowledge::Familiar => "known, but not yet visited",
        HexKnowledge::Visited => "visited",
    };
    let facts = hex
        .name
        .map(|_| terrain.as_str())
        .into_iter()
        .chain(hex.sites.iter().map(|site| site.kind.name.as_str()))
        .chain([sight, &country])
        .chain(hex.searched.then_some("searched"));
    remark(ui, &capitalised(&facts.collect::<Vec<_>>().join(" · ")));
    let warnings = [
        hex.sites.iter().find_map(|site| site.lair).map(|kind| format!("A lair of {}.", kind.plural)),
        hex.hazard.map(|hazard| format!("The way through is barred by the {}.", hazard.name)),
        hex.sites.iter().any(|site| site.has_a_way_down).then(|| "There is a way down.".into()),
        hex.hinted.then(|| "There are signs of something hidden.".into()),
    ];
    for warning in warnings.into_iter().flatten() {
        ui.label(Face::Prose.text(warning, 15.0, ALERT));
    }
}
