//! The list of things to do, under the party.

use bevy_egui::egui::{CursorIcon, Label, Sense, Ui, vec2};

use crate::{
    game::{View, describe, describe::LeadText},
    gui::{
        map::markers::lead_icon,
        theme::{Face, GOLD, MUTED, PARCHMENT, danger_colour},
        widgets::{button::focus_ring, input::is_pointed_at, pictures::icon, rule_links},
    },
};

/// Returns whether the lead was clicked.
pub fn show(ui: &mut Ui, view: &View, lead: &LeadText) -> bool {
    let row = ui.horizontal_top(|ui| {
        let (emblem, _) = ui.allocate_exact_size(vec2(18.0, 22.0), Sense::hover());
        icon(ui.painter(), lead_icon(lead.kind), emblem.center(), 18.0, GOLD);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
            let text = ui.add(
                Label::new(Face::Prose.text(&lead.text, 16.0, PARCHMENT).line_height(Some(18.0)))
                    .wrap()
                    .sense(Sense::click()),
            );
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                ui.label(Face::Sans.text(format!("{} ·", describe::whereabouts(view, lead)), 14.0, MUTED));
                ui.label(Face::SansBold.text(lead.danger.to_string(), 14.0, danger_colour(lead.danger)));
            });
            if is_pointed_at(&text) && text.has_focus() {
                focus_ring(ui.painter(), text.rect.expand(3.0));
            }
            rule_links::link(&text, &format!("leads, {} country", lead.danger));
            text.on_hover_cursor(CursorIcon::PointingHand).clicked()
        })
    });
    row.inner.inner
}
