//! Longer lists of commands that open over the map: spells and items, and the frame of all the others.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Rect, ScrollArea, Ui, vec2};

use super::{
    command_grid::{ACROSS, cell, keyed_grid},
    lore, sheet,
    story_tools::Desk,
    succession, town,
    tray::{Leaf, Tray},
};
use crate::{
    english::capitalised,
    game::{Actor, ActorId, Command, View},
    gui::{
        panels::commands::{DIGITS, PendingCommands},
        theme::{self, Face, MUTED},
        widgets::{
            button::Button,
            text::{heading, remark},
        },
    },
    journal::Journal,
};

/// What is half typed outlasts its tray.
#[derive(Resource, Default)]
pub struct Forms {
    pub desk: Desk,
    pub newcomer: succession::Form,
}

pub fn show(
    ui: &Ui,
    area: Rect,
    (view, journal): (&View, &Journal),
    forms: &mut Forms,
    tray: &mut Option<Tray>,
    orders: &mut PendingCommands,
) {
    let Some(open) = *tray else { return };
    if let Tray::Character(who, leaf) = open {
        return sheet::show(ui, area, view, (who, leaf), tray, orders);
    }
    let width = (area.width() - 50.0).min(760.0);
    // One with tabs hangs from the top, so that they stay under the pointer.
    let has_tabs = matches!(open, Tray::Town(_) | Tray::Lore(_));
    let pivot = if has_tabs { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let card = Area::new(Id::new(("tray", has_tabs)))
        .fade_in(false)
        .pivot(pivot)
        .fixed_pos(pivot.pos_in_rect(&area.shrink(6.0)));
    card.default_height(area.height()).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(width);
            ui.horizontal(|ui| {
                match open {
                    Tray::Town(_) => heading(ui, &view.place(view.at())),
                    Tray::Succession(seat) if let Some(dead) = view.company.get(seat) => {
                        heading(ui, &format!("In place of {}", dead.name))
                    }
                    _ => heading(ui, open.label().0),
                }
                let other = match open {
                    Tray::Spells if view.prompt().is_none() => Some(("Prepare…", Tray::Preparing(None))),
                    Tray::Preparing(_) => Some(("Cast…", Tray::Spells)),
                    Tray::Town(_) => Some(("Sell…", Tray::Character(ActorId::Seat(1), Leaf::Gear(None)))),
                    _ => None,
                };
                ui.add_space(ui.available_width() - if other.is_some() { 176.0 } else { 70.0 });
                if let Some((_, other)) = other.filter(|(title, _)| Button::new(title).pressed(ui, vec2(100.0, 30.0))) {
                    *tray = Some(other);
                }
                let may_close = !matches!(open, Tray::Succession(_)) || view.prompt().is_none();
                if may_close && Button::new("Close").pressed(ui, vec2(64.0, 30.0)) {
                    *tray = None;
                }
            });
            match open {
                Tray::Town(door) => {
                    *tray = tray.map(|now| if now == open { Tray::Town(town::doors(ui, door)) } else { now })
                }
                Tray::Lore(topic) => *tray = tray.map(|_| Tray::Lore(lore::topics(ui, topic))),
                _ => {}
            }
            let tallest = (area.height() - if has_tabs { 130.0 } else { 90.0 }).min(720.0);
            ScrollArea::vertical().id_salt(format!("{open:?}")).max_height(tallest).min_scrolled_height(tallest).show(
                ui,
                |ui| match open {
                    Tray::Preparing(None) => {
                        for caster in view.company.living_party() {
                            slots(ui, view, caster, tray);
                        }
                    }
                    Tray::Preparing(Some((who, slot))) => {
                        remark(ui, "At dawn an unspent slot changes at once. Any other changes after the next sleep.");
                        let known =
                            view.company.get(who).map(|caster| view.choices_for_slot(caster, slot)).unwrap_or_default();
                        grid(
                            ui,
                            view,
                            &known
                                .into_iter()
                                .map(|spell| Command::Prepare(who, slot + 1, spell.clone()))
                                .collect::<Vec<_>>(),
                            orders,
                        );
                    }
                    Tray::Town(door) => town::show(ui, view, door, tray, orders),
                    Tray::Lore(topic) => lore::show(ui, view, journal, topic),
                    Tray::Desk => forms.desk.show(ui, view, orders),
                    Tray::Succession(seat) => succession::show(ui, view, seat, &mut forms.newcomer, orders),
                    _ => grid(ui, view, &open.commands(view), orders),
                },
            );
        });
    });
}

fn grid(ui: &mut Ui, view: &View, commands: &[Command], orders: &mut PendingCommands) {
    if commands.is_empty() {
        remark(ui, "Nothing that is ready would be of use just now.");
    }
    keyed_grid(ui, view, commands, &mut DIGITS.into_iter(), orders);
}

fn slots(ui: &mut Ui, view: &View, caster: &Actor, tray: &mut Option<Tray>) {
    let Some(sheet) =
        caster.sheet.filter(|sheet| sheet.slots.iter().any(|slot| view.content().spells[&slot.spell].level > 0))
    else {
        return;
    };
    ui.label(Face::SansBold.text(&**caster.name, 15.0, MUTED));
    let (size, spells) = (cell(ui), &view.content().spells);
    for row in sheet
        .slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| spells[&slot.spell].level > 0)
        .collect::<Vec<_>>()
        .chunks(ACROSS)
    {
        ui.horizontal(|ui| {
            for &(index, slot) in row {
                let spell = &spells[&slot.spell];
                let state = slot.next.as_ref().map_or(if slot.spent { "spent" } else { "ready" }.into(), |next| {
                    format!("then {}", spells[next].name)
                });
                let (title, brief) = (capitalised(&spell.name), format!("level {} · {state}", spell.level));
                if (Button { brief: &brief, icon: Some(&spell.icon), ..Button::new(&title) }).pressed(ui, size) {
                    *tray = Some(Tray::Preparing(Some((caster.id, index))));
                }
            }
        });
    }
}
