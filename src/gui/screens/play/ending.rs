//! The end of a campaign: its map, its chronicle, and the ways to go on.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::lore;
use crate::{
    english::counted,
    game::{Closing, ClosingChoice, Command, View, describe},
    gui::{
        map::overview,
        panels::{
            cards::header,
            commands::{PendingCommands, command_button},
        },
        requests::ScreenRequest,
        theme,
        theme::{ALERT, GREEN, PARCHMENT},
        widgets::{button::Button, pictures},
    },
    journal::Journal,
};

pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    journal: &Journal,
    pending: &mut PendingCommands,
) -> Option<ScreenRequest> {
    let closing = view.closing()?;
    let inner = (area.size() - Vec2::splat(42.0)).min(vec2(1100.0, 700.0));
    let (emblem, title, colour) = match closing {
        Closing::Won => ("laurels", "The threat is ended", GREEN),
        Closing::Retired => ("bed", "The party retires", PARCHMENT),
        Closing::Fallen => ("tower-fall", "Home has fallen", ALERT),
        Closing::Lost => ("death-skull", "Nobody came back", ALERT),
    };
    let contents = |ui: &mut Ui| {
        ui.set_width(inner.x);
        let known: Vec<_> = view.known_hexes().collect();
        let summary = format!(
            "On day {}, at {}, with {} mapped",
            view.clock().day(),
            describe::place(view, view.at()),
            counted(known.len() as u32, "hex", "hexes")
        );
        header(ui, emblem, title, (&summary, colour));
        ui.horizontal_top(|ui| {
            let (map, _) = ui.allocate_exact_size(vec2(inner.x * 0.54, inner.y - 128.0), Sense::hover());
            let painter = ui.painter_at(map);
            painter.rect_filled(map, 6, PARCHMENT);
            overview::draw(&painter, map.shrink(16.0), view, view.layout(), &known, view.at());
            pictures::paper_grain(&painter, map, map.min, 1.0);
            ui.vertical(|ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .max_height(map.height())
                    .min_scrolled_height(map.height())
                    .show(ui, |ui| lore::chronicle(ui, journal))
            });
        });
        ui.horizontal(|ui| {
            let size = vec2((inner.x - 12.0) / 3.0, 46.0);
            let lost = closing == Closing::Lost;
            command_button(
                ui,
                view,
                &Command::Close(if lost { ClosingChoice::NewParty } else { ClosingChoice::CarryOn }),
                (Some(Key::Enter), true),
                size,
                pending,
            );
            let elsewhere = Button {
                brief: "with this party",
                icon: Some("compass"),
                disabled: lost,
                ..Button::new("To a new region")
            }
            .pressed(ui, size);
            let title = Button { icon: Some("exit-door"), ..Button::new("To the title screen") }.pressed(ui, size);
            elsewhere.then_some(ScreenRequest::MoveToNewRegion).or(title.then_some(ScreenRequest::Leave))
        })
        .inner
    };
    let card = Area::new(Id::new("closing")).fade_in(false).pivot(Align2::CENTER_CENTER).fixed_pos(area.center());
    card.show(ui.ctx(), |ui| theme::card().show(ui, contents).inner).inner
}
