//! A settlement's services, a tab each, under its plan.

use super::{illustrated, town_plan, tray::SheetPage};
use crate::gui::widgets::button::Button;
use bevy_egui::egui::{Key, Ui, vec2};
use bevy_egui::egui::{Rect, ScrollArea};

use super::{
    command_grid::keyed_grid,
    tray::{TownService, Tray},
};
use crate::{
    game::{ActorId, ClosingChoice, Command, ItemAction, Service, Trade, View, Wares, describe},
    gui::{
        panels::commands::{DIGITS, PendingCommands, command_button},
        theme::{Face, PARCHMENT},
        widgets::{
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
};

fn service_tabs(ui: &mut Ui, mut open: TownService) -> TownService {
    let trainer = if let TownService::Trainer(_) = open { open } else { TownService::Trainer(ActorId::Seat(1)) };
    let all = [
        TownService::Inn,
        TownService::Market,
        TownService::Stables,
        TownService::Temple,
        TownService::Smith,
        TownService::Sage,
        trainer,
    ];
    choice_buttons(ui, all.len(), 32.0, &mut open, all.map(|town_service| (town_service, town_service.to_string())));
    open
}

struct ServiceList<'a, 'v> {
    view: &'a View<'v>,
    services: Vec<Command>,
    keys: std::array::IntoIter<Key, 9>,
    pending: &'a mut PendingCommands,
}

impl ServiceList<'_, '_> {
    fn list(&mut self, ui: &mut Ui, title: &str, commands: &[Command], if_none: &str) {
        if commands.is_empty() {
            return remark(ui, if_none);
        }
        caption(ui, title);
        keyed_grid(ui, self.view, commands, &mut self.keys, self.pending);
    }

    fn offer(&mut self, ui: &mut Ui, title: &str, wanted: fn(&Service) -> bool, if_none: &str) {
        let commands: Vec<_> = self
            .services
            .iter()
            .filter(|command| matches!(command, Command::Service(service) if wanted(service)))
            .cloned()
            .collect();
        self.list(ui, title, &commands, if_none);
    }

    fn inn(&mut self, ui: &mut Ui) {
        for (number, _) in self.view.quests_on_offer() {
            let accept = Command::Accept(number);
            ui.label(Face::Prose.text(describe::preview(self.view, &accept).about, 16.0, PARCHMENT));
            command_button(
                ui,
                self.view,
                &accept,
                (self.keys.next(), true),
                vec2(ui.available_width() - 6.0, 46.0),
                self.pending,
            );
        }
        self.offer(ui, "In the taproom", |service| matches!(service, Service::Round | Service::Hire(_)), "");
        self.offer(ui, "Upstairs", |service| matches!(service, Service::Stay(_)), "");
        command_button(
            ui,
            self.view,
            &Command::Close(ClosingChoice::Retire),
            (None, false),
            vec2(0.0, 36.0),
            self.pending,
        );
    }
}

fn service(
    ui: &mut Ui,
    view: &View,
    town_service: TownService,
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    let trade = match town_service {
        TownService::Temple => Some(Trade::Temple),
        TownService::Smith => Some(Trade::Smith),
        TownService::Sage => Some(Trade::Sage),
        TownService::Trainer(_) => Some(Trade::Trainer),
        TownService::Inn | TownService::Market | TownService::Stables => None,
    };
    if let Some(Err(refusal)) = trade.map(|trade| view.has_trade(trade)) {
        return drop(ui.label(Face::Prose.text(refusal.to_string(), 17.0, PARCHMENT)));
    }
    remark(ui, &describe::town_talk(view));
    let (studies, wares): (Vec<_>, Vec<_>) =
        view.stalls().into_iter().partition(|stall| matches!(stall, Command::Study(_)));
    let mut list = ServiceList { view, services: view.services(), keys: DIGITS.into_iter(), pending };
    match town_service {
        TownService::Inn => list.inn(ui),
        TownService::Market => {
            list.offer(ui, "Provisions", |service| matches!(service, Service::Restock(_)), "");
            list.list(
                ui,
                "Gear",
                &Wares::SUPPLIES
                    .into_iter()
                    .filter(|wares| *wares != Wares::Food)
                    .map(Command::Buy)
                    .chain(wares)
                    .collect::<Vec<_>>(),
                "",
            );
        }
        TownService::Stables => list.offer(
            ui,
            "For the road",
            |service| matches!(service, Service::Guide | Service::Mule | Service::Mounts | Service::Boat),
            "",
        ),
        TownService::Temple => list.offer(
            ui,
            "Prayers, at 100 gp a spell level",
            |service| matches!(service, Service::Pray(..)),
            "Nobody is wounded, poisoned, drained, cursed or dead.",
        ),
        TownService::Smith => list.offer(
            ui,
            "Silvering takes a week",
            |service| matches!(service, Service::Silver(_)),
            "The party has no plain weapon left to silver.",
        ),
        TownService::Sage => {
            let unknown =
                view.actors.party().flat_map(|actor| actor.items()).filter(|item| view.known_item(item.id).is_none());
            list.list(
                ui,
                "To be identified",
                &unknown.map(|item| Command::Item(item.id, ItemAction::Identify)).collect::<Vec<_>>(),
                "The party carries nothing that it does not know.",
            );
            list.list(ui, "Spells to study", &studies, "");
        }
        TownService::Trainer(mut pupil) => {
            if choice_buttons(
                ui,
                4,
                32.0,
                &mut pupil,
                view.actors.living_party().map(|actor| (actor.id, actor.name.to_string())),
            ) {
                *tray = Some(Tray::Town(TownService::Trainer(pupil)));
            }
            list.list(ui, "A week's lessons: 500 gp", &view.training_for(pupil), "");
        }
    }
}

/// The card has a fixed height, so that the plan above it stays still.
pub fn show(
    ui: &Ui,
    area: Rect,
    view: &View,
    open: TownService,
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) {
    let height = (area.height() * 0.42).clamp(270.0, 380.0);
    let (above, ()) = illustrated::card(ui, area, height + 1.0, |ui| {
        ui.set_height(height - 24.0);
        ui.horizontal(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 150.0);
                *tray = Some(Tray::Town(service_tabs(ui, open)));
            });
            ui.add_space(8.0);
            if Button::new("Sell…").pressed(ui, vec2(62.0, 32.0)) {
                *tray = Some(Tray::Character(ActorId::Seat(1), SheetPage::Gear(None)));
            }
            if Button::new("Close").pressed(ui, vec2(66.0, 32.0)) {
                *tray = None;
            }
        });
        ScrollArea::vertical()
            .id_salt(open.to_string())
            .auto_shrink(false)
            .show(ui, |ui| service(ui, view, open, tray, pending));
    });
    if let Some(chosen) = illustrated::cover(ui, above, |ui| town_plan::show(ui, above, view, open)) {
        *tray = Some(Tray::Town(chosen));
    }
}
