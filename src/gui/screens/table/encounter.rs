//! An encounter's card, with all that the GM needs to run it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, ScrollArea, Ui, emath::Numeric, vec2};

use crate::{
    atlas::{key::fact, stats},
    english::{capitalised, listed},
    game::{Command, EncounterChange, GmCommand, Mood, TableEncounter, UnlistedEncounter, View},
    gui::{
        panels::{
            commands::{PendingCommands, command_button},
            hex_summary,
        },
        theme::{self, ALERT, Face, GOLD, MUTED, PARCHMENT},
        widgets::{
            button::Button,
            fields::{column_width, field_row},
            forms::number,
            text::remark,
        },
    },
    region::Region,
};

fn labelled<T: Numeric>(ui: &mut Ui, name: &str, mut value: T, range: RangeInclusive<T>) -> Option<T> {
    ui.label(Face::SansBold.text(name, 15.0, MUTED));
    ui.push_id(name, |ui| number(ui, &mut value, range, 48.0)).inner.then_some(value)
}

fn figures(ui: &mut Ui, met: &TableEncounter) -> Option<EncounterChange> {
    field_row(ui, |ui| {
        let change = [
            labelled(ui, "Number", met.hit_points.len() as u8, 1..=u8::MAX).map(EncounterChange::Number),
            labelled(ui, "Yards", met.yards, 0..=9999).map(EncounterChange::Yards),
            labelled(ui, "Reaction", met.reaction, -9..=30).map(EncounterChange::Reaction),
        ];
        let colour = if met.mood <= Mood::Hostile { ALERT } else { PARCHMENT };
        ui.label(Face::SansBold.text(format!("{}, before charisma", met.mood), 16.0, colour));
        change.into_iter().flatten().next()
    })
}

fn hit_points(ui: &mut Ui, met: &TableEncounter, damage: &mut u32) -> Option<EncounterChange> {
    field_row(ui, |ui| {
        *damage = labelled(ui, "A click takes off", *damage, 1..=999).unwrap_or(*damage);
        let surprised = if met.hit_points.iter().any(|each| each.1) { " Those with a star are surprised." } else { "" };
        remark(ui, &format!("A right click gives it back.{surprised}"));
    });
    let mut change = None;
    ScrollArea::vertical().id_salt("hit points").max_height(96.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (&(points, is_surprised), place) in met.hit_points.iter().zip(0..=u8::MAX) {
                let taken = met.damage.get(&place).copied().unwrap_or(0);
                let left = points.saturating_sub(taken);
                let title = if left == 0 {
                    "down".into()
                } else {
                    format!("{left}/{points}{}", if is_surprised { "*" } else { "" })
                };
                let response = Button { disabled: left == 0, highlighted: taken > 0, ..Button::new(&title) }
                    .show(ui, vec2(62.0, 28.0));
                if response.clicked() && left > 0 {
                    change = Some(EncounterChange::Damage(place, taken + left.min(*damage)));
                } else if response.secondary_clicked() {
                    change = Some(EncounterChange::Damage(place, taken.saturating_sub(*damage)));
                }
            }
        });
    });
    change
}

fn card(ui: &Ui, area: Rect, contents: impl FnOnce(&mut Ui)) {
    let place = Area::new(Id::new("sighting")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    place.fixed_pos(area.center_bottom() - vec2(0.0, 6.0)).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width((area.width() - 44.0).min(700.0));
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            contents(ui);
        })
    });
}

/// The row may hold a secret, so the players are told it only if the GM says so.
fn unlisted(ui: &mut Ui, met: &UnlistedEncounter, pending: &mut PendingCommands) {
    let UnlistedEncounter { text, yards, reaction, mood } = met;
    ScrollArea::vertical().max_height(200.0).show(ui, |ui| ui.label(Face::Bold.text(capitalised(text), 20.0, GOLD)));
    let figures = format!("If it is alive: {yards} yards off, and {mood} on {reaction}, before charisma.");
    ui.label(Face::SansBold.text(figures, 16.0, PARCHMENT));
    remark(ui, "For hit points and morale, paste its stat line under World, Creatures.");
    let size = vec2(column_width(ui, 2), 38.0);
    ui.horizontal(|ui| {
        if (Button { highlighted: true, key: Some(Key::Space), ..Button::new("Done") }).pressed(ui, size) {
            pending.push(Command::Gm(GmCommand::Dismiss));
        }
        if Button::new("Done, and put it in their story").pressed(ui, size) {
            pending.push(Command::Gm(GmCommand::Settle { cleared: false }));
        }
    });
}

pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    region: &Region,
    damage: &mut u32,
    pending: &mut PendingCommands,
) -> Option<()> {
    if let Some(met) = &view.gm_table()?.unlisted {
        card(ui, area, |ui| unlisted(ui, met, pending));
        return Some(());
    }
    let met @ TableEncounter { creature, hit_points: each, treasure, lair, .. } =
        view.gm_table()?.encounter.as_ref()?;
    let content = view.content();
    let kind = &content.creatures[creature];
    let unrun = region
        .creatures
        .get(creature)
        .filter(|own| !own.unrun.is_empty())
        .map(|own| fact("Also", listed(&own.unrun) + "."));
    let treasure =
        fact("Treasure", if treasure.is_empty() { "None.".into() } else { capitalised(&listed(treasure)) + "." });
    let stats = stats::blocks(creature, content).into_iter().take(each.len());
    card(ui, area, |ui| {
        ui.label(Face::Display.text(capitalised(&kind.group_of(each.len() as u8, content)), 24.0, GOLD));
        let amended = figures(ui, met);
        remark(ui, &kind.about);
        hex_summary::blocks(ui, stats.chain(unrun).chain([treasure]).collect(), region, content);
        let wounded = hit_points(ui, met, damage);
        pending.extend(amended.or(wounded).map(|change| Command::Gm(GmCommand::Amend(change))));
        let size = vec2(column_width(ui, 3 + usize::from(lair.is_some())), 38.0);
        ui.horizontal(|ui| {
            let settle = |cleared| Command::Gm(GmCommand::Settle { cleared });
            command_button(ui, view, &settle(false), (Some(Key::Space), true), size, pending);
            if lair.is_some() {
                command_button(ui, view, &settle(true), (None, false), size, pending);
            }
            if Button::new("They pass unseen").pressed(ui, size) {
                pending.push(Command::Gm(GmCommand::Dismiss));
            }
            if Button::new(&format!("Morale, of {}", kind.morale)).pressed(ui, size) {
                pending.push(Command::Gm(GmCommand::RollMorale));
            }
        });
    });
    Some(())
}
