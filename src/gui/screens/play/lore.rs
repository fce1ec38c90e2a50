//! The threat, the leads, the factions, the people and the chronicle.

use bevy_egui::egui::{Label, Sense, Ui, vec2};
use strum::VariantArray;

use super::{leads, tray::LoreTopic};
use crate::{
    art::{figures::Figure, views},
    english::capitalised,
    game::{View, describe, describe::Fact},
    gui::{
        theme::{Face, GOLD, MUTED, PARCHMENT},
        widgets::{
            forms::choice_buttons,
            pictures::icon,
            portraits::portrait,
            text::{remark, subheading},
        },
    },
    journal::Journal,
    region::HexNumber,
};

pub fn topics(ui: &mut Ui, mut open: LoreTopic) -> LoreTopic {
    choice_buttons(
        ui,
        LoreTopic::VARIANTS.len(),
        32.0,
        &mut open,
        LoreTopic::VARIANTS.iter().map(|&topic| (topic, topic.to_string())),
    );
    open
}

pub fn entry(ui: &mut Ui, emblem: &str, fact: &Fact) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
        let (seal, _) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::hover());
        icon(ui.painter(), emblem, seal.center(), 24.0, GOLD);
        ui.label(Face::Bold.text(&fact.name, 18.0, GOLD));
        ui.label(Face::Sans.text(&fact.value, 15.0, MUTED));
    });
    ui.add_space(-6.0);
    ui.label(Face::Prose.text(&fact.why, 16.0, PARCHMENT));
}

pub fn person(ui: &mut Ui, figure: Figure, fact: &Fact, side: f32) {
    ui.horizontal_top(|ui| {
        portrait(ui, figure, side);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                ui.label(Face::Bold.text(&fact.name, 18.0, GOLD));
                ui.label(Face::Sans.text(&fact.value, 15.0, MUTED));
            });
            ui.label(Face::Prose.text(&fact.why, 16.0, PARCHMENT));
        });
    });
}

pub fn chronicle(ui: &mut Ui, journal: &Journal) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for day in journal.chronicle().chunk_by(|a, b| a.day == b.day) {
        ui.horizontal_top(|ui| {
            ui.add_sized(vec2(54.0, 21.0), Label::new(Face::SansBold.text(format!("Day {}", day[0].day), 14.0, GOLD)));
            ui.add(
                Label::new(Face::Prose.text(
                    day.iter().map(|annal| annal.text.as_str()).collect::<Vec<_>>().join(" "),
                    16.0,
                    PARCHMENT,
                ))
                .wrap(),
            );
        });
    }
}

/// Gives the hex of a lead that is clicked.
pub fn show(ui: &mut Ui, view: &View, journal: &Journal, topic: LoreTopic) -> Option<HexNumber> {
    let mut chosen = None;
    ui.set_width(ui.available_width() - 8.0);
    match topic {
        LoreTopic::Threat => match describe::clues(view) {
            Some((name, clues)) => {
                subheading(ui, &capitalised(name));
                if let Some((id, (_, villain))) = view.villain().zip(describe::villain(view)) {
                    person(ui, views::leader(id, view), &villain, 110.0);
                }
                if let Some(stage) = view.coming_stage() {
                    entry(
                        ui,
                        "sands-of-time",
                        &Fact {
                            name: describe::coming_stage(&stage),
                            value: String::new(),
                            why: describe::about_coming_stage(view, &stage),
                        },
                    );
                }
                if let Some((whole, strands)) = describe::last_fight(view) {
                    entry(ui, "crowned-skull", &whole);
                    for (strand, is_cut) in &strands {
                        entry(ui, if *is_cut { "check-mark" } else { "spider-web" }, strand);
                    }
                    subheading(ui, "Clues");
                }
                for clue in &clues {
                    ui.label(Face::Prose.text(clue, 17.0, PARCHMENT));
                }
                remark(ui, "There are three clues to its lair. To end it wins the campaign.");
            }
            None => remark(ui, "Nothing hangs over this region."),
        },
        LoreTopic::Leads => {
            for lead in describe::leads(view) {
                if leads::show(ui, view, &lead) {
                    chosen = Some(lead.to);
                }
            }
        }
        LoreTopic::Factions if describe::factions(view).is_empty() => {
            remark(ui, "The party has heard of none yet. News of them is told in settlements.")
        }
        LoreTopic::Factions => {
            for (emblem, fact) in &describe::factions(view) {
                entry(ui, emblem, fact);
            }
        }
        LoreTopic::People => {
            describe::rival_company(view).iter().for_each(|rivals| entry(ui, "crossed-swords", rivals));
            for (at, _, text) in view.fortunes() {
                entry(ui, "shop", &Fact { name: describe::place(view, at), value: String::new(), why: text.into() });
            }
            if describe::people(view).is_empty() {
                remark(ui, "The party knows nobody by name.");
            }
            for fact in &describe::people(view) {
                person(ui, views::named_person(&fact.name, None, view), fact, 56.0);
            }
        }
        LoreTopic::Chronicle => chronicle(ui, journal),
    }
    chosen
}
