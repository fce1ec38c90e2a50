//! The buttons over the map that appear only when they apply.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, Ui, vec2};

use super::tray::{SheetPage, TownService, Tray, tray_button};
use crate::{
    english::counted,
    game::{ActorId, Command, DungeonAction, DungeonRefusal, Refusal, Service, SoloTool, TurnAction, View, describe},
    gui::{
        panels::commands::{PendingCommands, command_button},
        widgets::button::Button,
    },
    region::HexNumber,
};

/// Shows the commands that this place or moment allows. Returns whether the player wants a dismissed scene back.
pub(super) fn show_on_map(
    ui: &Ui,
    area: Rect,
    view: &View,
    pinned: Option<HexNumber>,
    tray: &mut Option<Tray>,
    pending: &mut PendingCommands,
) -> bool {
    if view.question().is_some() {
        return false;
    }

    let offered = view
        .offers()
        .into_iter()
        .map(|offer| offer.command)
        // A chosen route replaces these, because the row could otherwise wrap and put a button under the second click.
        .filter(|command| pinned.is_none() || !matches!(command, Command::Travel(_) | Command::Rest | Command::March));
    let unfinished = match view.unfinished() {
        Some((TurnAction::Move(to), _)) => Some(Command::Move(view.layout().bearing(view.at(), to))),
        _ => None,
    };
    let buttons =
        pinned.filter(|_| !view.is_below()).map(Command::Travel).into_iter().chain(offered).filter_map(|command| {
            let (key, urgent) = match command {
                Command::Move(_) if Some(&command) == unfinished.as_ref() && view.miles_left().0 > 0 => {
                    (Some(Key::G), true)
                }
                Command::FindWay => (Some(Key::F), true),
                Command::Cross => (Some(Key::X), true),
                Command::Raid => (Some(Key::R), true),
                Command::Travel(_) => (Some(Key::T), true),
                Command::Treat(_) => (Some(Key::H), true),
                Command::Dungeon(DungeonAction::Enter) => (Some(Key::G), view.supplies.found.0 == 0),
                Command::Dungeon(DungeonAction::Loot) => (Some(Key::G), true),
                Command::Dungeon(DungeonAction::Disarm) => (Some(Key::X), true),
                Command::Dungeon(DungeonAction::Exit) => (Some(Key::T), false),
                Command::Dungeon(DungeonAction::Light(wanted)) => (Some(Key::L), wanted),
                Command::Ransom(_)
                    if !matches!(view.check(&command), Err(Refusal::Dungeon(DungeonRefusal::NoRansomHere))) =>
                {
                    (Some(Key::P), true)
                }
                Command::Rest if !view.is_below() => (Some(Key::Num8), false),
                Command::March => (Some(Key::Num9), false),
                _ => return None,
            };
            Some((command, key, urgent))
        });
    let mut buttons: Vec<_> = buttons.collect();
    buttons.sort_by_key(|(command, _, urgent)| (!urgent, matches!(command, Command::Rest | Command::March)));
    let row = Area::new(Id::new("occasional"))
        .fade_in(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom() + vec2(8.0, -8.0));
    row.show(ui.ctx(), |ui| {
        ui.set_max_width(area.width() - 16.0);
        ui.horizontal_wrapped(|ui| {
            for seat in view.actors.seats().filter(|seat| seat.health.is_replaceable() && !view.is_below()).take(1) {
                urgent_button(
                    ui,
                    Tray::Succession(seat.id),
                    Key::N,
                    &format!("{} is {}", seat.name, seat.status()),
                    tray,
                );
            }
            if view.is_in_town() {
                let work = view.quests_on_offer().next().is_some();
                urgent_button(
                    ui,
                    Tray::Town(if work { TownService::Inn } else { TownService::Market }),
                    Key::B,
                    if work { "work is offered" } else { "inn and market" },
                    tray,
                );
                let restock = Command::Service(Service::Restock(10));
                if view.days_of_food() < 10 {
                    command_button(
                        ui,
                        view,
                        &restock,
                        (Some(Key::K), view.days_of_food() < 4),
                        vec2(0.0, 44.0),
                        pending,
                    );
                }
            }
            for (command, key, urgent) in buttons {
                command_button(ui, view, &command, (key, urgent), vec2(0.0, 44.0), pending);
            }
            if view.is_below() {
                tray_button(ui, Tray::Doors, Some(Key::B), vec2(0.0, 44.0), tray);
            }
            if !view.is_below() && !view.is_over() {
                tray_button(ui, Tray::Works, Some(Key::O), vec2(0.0, 44.0), tray);
            }
            let is_opened = view.opened_key().is_some();
            let key = Button {
                brief: if is_opened { "this hex's secrets" } else { "spoils this hex" },
                icon: Some("open-book"),
                ..Button::new("GM's notes")
            };
            if view.has_a_key_to_open() && key.pressed(ui, vec2(key.natural_width(ui), 44.0)) {
                pending.extend((!is_opened).then_some(Command::Solo(SoloTool::Peek)));
                *tray = Some(Tray::Key);
            }
            if let Some(item) = view.ground().next() {
                let lying = Button {
                    brief: &counted(view.ground().count() as u32, "thing", "things"),
                    icon: Some("knapsack"),
                    highlighted: true,
                    ..Button::new("Lying here")
                };
                if lying.pressed(ui, vec2(lying.natural_width(ui), 44.0)) {
                    *tray = Some(Tray::Character(ActorId::Seat(1), SheetPage::Gear(Some(item.id))));
                }
            }
            describe::scene(view).is_some_and(|open| {
                let button = Button { icon: Some(open.icon), key: Some(Key::V), ..Button::new("Look again") };
                button.pressed(ui, vec2(button.natural_width(ui), 44.0))
            })
        })
        .inner
    })
    .inner
}

fn urgent_button(ui: &mut Ui, wanted: Tray, key: Key, brief: &str, tray: &mut Option<Tray>) {
    let (title, _, icon) = wanted.label();
    let button = Button {
        brief,
        icon: Some(icon),
        key: Some(key),
        highlighted: wanted != Tray::Town(TownService::Market),
        ..Button::new(title)
    };
    if button.pressed(ui, vec2(button.natural_width(ui), 44.0)) {
        *tray = Some(wanted);
    }
}
