//! The frame of an open tray, and the trays of spells and items.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Rect, ScrollArea, Ui, vec2};

use super::{
    command_grid::{COLUMNS, cell, keyed_grid},
    lore, sheet,
    story_tools::StoryTools,
    succession, town,
    tray::Tray,
};
use crate::{
    atlas::text::Voice,
    english::capitalised,
    game::{Command, KnownActor, View},
    gui::{
        panels::commands::{DIGITS, PendingCommands},
        theme,
        theme::{Face, MUTED},
        widgets::{
            button::Button,
            markup,
            text::{heading, remark},
        },
    },
    journal::Journal,
    region::HexNumber,
};

/// The forms are kept here so that half-typed text survives when its tray is closed.
#[derive(Resource, Default)]
pub struct Forms {
    /// The map is to turn to this hex, whose lead was clicked in the full list.
    pub lead_chosen: Option<HexNumber>,
    pub story_tools: StoryTools,
    pub newcomer: succession::NewCharacterForm,
}

pub fn show(
    ui: &Ui,
    area: Rect,
    (view, journal): (&View, &Journal),
    forms: &mut Forms,
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    let Some(open) = *tray else { return };
    match open {
        Tray::Character(who, page) => return sheet::show(ui, area, view, (who, page), tray, pending),
        Tray::Town(service) => return town::show(ui, area, view, service, tray, pending),
        Tray::Succession(seat) => return succession::show(ui, area, view, (seat, &mut forms.newcomer), tray, pending),
        _ => {}
    }
    let width = (area.width() - 50.0).min(760.0);
    // A tray with tabs hangs from the top, so that the tabs stay under the pointer.
    let has_tabs = matches!(open, Tray::Lore(_));
    let pivot = if has_tabs { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let card = Area::new(Id::new(("tray", has_tabs)))
        .fade_in(false)
        .pivot(pivot)
        .fixed_pos(pivot.pos_in_rect(&area.shrink(6.0)));
    card.default_height(area.height()).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(width);
            ui.horizontal(|ui| {
                heading(ui, open.label().0);
                let other = match open {
                    Tray::Spells if view.question().is_none() => Some(("Prepare…", Tray::Preparing(None))),
                    Tray::Preparing(_) => Some(("Cast…", Tray::Spells)),
                    _ => None,
                };
                ui.add_space(ui.available_width() - if other.is_some() { 176.0 } else { 70.0 });
                if let Some((_, other)) = other.filter(|(title, _)| Button::new(title).pressed(ui, vec2(100.0, 30.0))) {
                    *tray = Some(other);
                }
                if Button::new("Close").pressed(ui, vec2(64.0, 30.0)) {
                    *tray = None;
                }
            });
            if let Tray::Lore(topic) = open {
                *tray = tray.map(|_| Tray::Lore(lore::topics(ui, topic)));
            }
            let tallest = (area.height() - if has_tabs { 130.0 } else { 90.0 }).min(720.0);
            ScrollArea::vertical().id_salt(format!("{open:?}")).max_height(tallest).min_scrolled_height(tallest).show(
                ui,
                |ui| match open {
                    Tray::Preparing(None) => {
                        for caster in view.actors.living_party() {
                            slots(ui, view, caster, tray);
                        }
                    }
                    Tray::Preparing(Some((who, slot))) => {
                        remark(ui, "At dawn an unspent slot changes at once. Any other changes after the next sleep.");
                        let known = view
                            .actors
                            .get(who)
                            .map(|caster| view.choices_for_slot(caster.id, slot))
                            .unwrap_or_default();
                        grid(
                            ui,
                            view,
                            &known
                                .into_iter()
                                .map(|spell| Command::Prepare(who, slot + 1, spell.clone()))
                                .collect::<Vec<_>>(),
                            pending,
                        );
                    }
                    Tray::Lore(topic) => forms.lead_chosen = lore::show(ui, view, journal, topic),
                    Tray::Key => match view.opened_key() {
                        Some(key) => markup::show(ui, Voice::Plain, &crate::region::markup::parse(&key)),
                        None => remark(ui, "The key says no more of this place."),
                    },
                    Tray::StoryTools => forms.story_tools.show(ui, view, pending),
                    _ => grid(ui, view, &open.commands(view), pending),
                },
            );
        });
    });
}

fn grid(ui: &mut Ui, view: &View, commands: &[Command], pending: &mut PendingCommands) {
    if commands.is_empty() {
        remark(ui, "Nothing that is ready would be of use just now.");
    }
    keyed_grid(ui, view, commands, &mut DIGITS.into_iter(), pending);
}

fn slots(ui: &mut Ui, view: &View, caster: &KnownActor, tray: &mut Option<Tray>) {
    let Some(sheet) =
        caster.sheet.filter(|sheet| sheet.slots.iter().any(|slot| view.content().spells[&slot.spell].level > 0))
    else {
        return;
    };
    ui.label(Face::SansBold.text(&**caster.name, 15.0, MUTED));
    let size = cell(ui);
    let spells = &view.content().spells;
    for row in sheet
        .slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| spells[&slot.spell].level > 0)
        .collect::<Vec<_>>()
        .chunks(COLUMNS)
    {
        ui.horizontal(|ui| {
            for &(index, slot) in row {
                let spell = &spells[&slot.spell];
                let state = slot.next.as_ref().map_or(if slot.spent { "spent" } else { "ready" }.into(), |next| {
                    format!("then {}", spells[next].name)
                });
                let title = capitalised(&spell.name);
                let brief = format!("level {} · {state}", spell.level);
                if (Button { brief: &brief, icon: Some(&spell.icon), ..Button::new(&title) }).pressed(ui, size) {
                    *tray = Some(Tray::Preparing(Some((caster.id, index))));
                }
            }
        });
    }
}
