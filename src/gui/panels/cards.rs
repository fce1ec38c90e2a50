//! The parts of cards that float over a map.

use crate::{art::figures::Figure, gui::widgets::portraits::portrait};
use bevy_egui::egui::{Align2, Area, Color32, Frame, Id, Order, Rect, Sense, Ui, Vec2, vec2};

use crate::gui::{
    theme::{self, ALERT, Face, GOLD, INK, PARCHMENT, RED},
    widgets::pictures::icon,
};

pub fn notice(ui: &Ui, area: Rect, text: Option<&str>) {
    let Some(text) = text else { return };
    let banner = Area::new(Id::new("notice")).order(Order::Foreground).interactable(false).fade_in(false);
    banner.pivot(Align2::CENTER_TOP).fixed_pos(area.center_top() + vec2(0.0, 48.0)).show(ui.ctx(), |ui| {
        ui.set_max_width(area.width() - 110.0);
        Frame { inner_margin: 10.into(), ..theme::card() }.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (sentence, face) in text.lines().zip([Face::SansBold].into_iter().chain(std::iter::repeat(Face::Sans)))
            {
                ui.label(face.text(sentence, 17.0, PARCHMENT));
            }
        });
    });
}

fn titles(ui: &mut Ui, title: &str, (subtitle, colour): (&str, Color32)) {
    ui.add_space(6.0);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(Face::Display.text(title, 28.0, GOLD));
        ui.label(Face::SansBold.text(subtitle, 17.0, colour));
    });
}

pub fn header(ui: &mut Ui, emblem: &str, title: &str, subtitle: (&str, Color32)) {
    ui.horizontal(|ui| {
        let (seal, _) = ui.allocate_exact_size(Vec2::splat(62.0), Sense::hover());
        ui.painter().circle_filled(seal.center(), 30.0, PARCHMENT);
        icon(ui.painter(), emblem, seal.center(), 43.0, if subtitle.1 == ALERT { RED } else { INK });
        titles(ui, title, subtitle);
    });
}

pub fn portrait_header(ui: &mut Ui, figure: Figure, title: &str, subtitle: (&str, Color32)) {
    ui.horizontal(|ui| {
        portrait(ui, figure, 64.0);
        titles(ui, title, subtitle);
    });
}
