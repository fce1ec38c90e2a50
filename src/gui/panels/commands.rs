//! Buttons and keys that give the game a command.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Order, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::command_icons::icon_for;
use crate::{
    game::{Command, Handling, Refusal, Task, View},
    gui::widgets::{
        button::Button,
        input::{is_pointed_at, pressed},
        rule_links,
        text::explain,
        tooltip::{tip_title, tooltip},
    },
    region::{Direction, HexNumber},
};

/// The commands given in this frame. Only the first is submitted.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PendingCommands(Vec<Command>);

pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// With no width, as wide as its words. Pressing a refused one gets the reason as a notice.
pub fn command_button(
    ui: &mut Ui,
    view: &View,
    command: &Command,
    (key, lit): (Option<Key>, bool),
    size: Vec2,
    orders: &mut PendingCommands,
) {
    let (preview, refusal) = (view.preview(command), view.check(command).err());
    // The odds of what cannot be done would only mislead.
    let brief = if refusal.as_ref().is_some_and(|refusal| !matches!(refusal, Refusal::TooPoor(_) | Refusal::Lacks(_))) {
        ""
    } else {
        &preview.brief
    };
    let brief = match *command {
        Command::Handle(thing, Handling::Equip | Handling::OffHand) if view.battle().is_some() => {
            view.known_item(thing).map_or("not yet known", |item| &item.name)
        }
        _ => brief,
    };
    let button = Button {
        title: &preview.title,
        brief,
        icon: Some(icon_for(view, command)),
        key,
        disabled: refusal.is_some(),
        lit,
    };
    let response = button.show(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui).min(260.0), size.y) });
    if is_pointed_at(&response) {
        // Clear of the whole card, so as not to hide the other choices.
        let card = ui.ctx().memory(|memory| memory.area_rect(ui.layer_id().id)).filter(|_| {
            (view.prompt().is_some() || matches!(command, Command::Choose(_))) && ui.layer_id().order == Order::Middle
        });
        let subject = card.map_or(response.rect, |card| Rect::from_x_y_ranges(card.x_range(), response.rect.y_range()));
        tooltip(ui.ctx(), subject, |ui| {
            tip_title(ui, &preview.title);
            explain(ui, &preview, refusal.as_ref());
            if matches!(command, Command::Choose(_)) {
                rule_links::point_at(ui.ctx(), "scenes");
            }
        });
    }
    if button.is_pressed(ui, &response) {
        orders.push(command.clone());
    }
}

/// A neighbour is a move, unless the party must camp first.
pub fn command_for(view: &View, to: HexNumber) -> Command {
    let step = Command::Move(view.layout().bearing(view.at(), to));
    let adjacent = view.layout().distance(view.at(), to) == 1;
    if adjacent && view.check(&step) != Err(Refusal::NoMiles) { step } else { Command::Travel(to) }
}

/// The keys lie as the six neighbours do.
pub fn walk_by_keys(ui: &Ui, view: &View, orders: &mut PendingCommands) {
    use Direction::*;
    let keys: [(Key, &[Direction]); 8] = [
        (Key::Q, &[NorthWest]),
        (Key::W, &[North]),
        (Key::E, &[NorthEast]),
        (Key::A, &[West, SouthWest]),
        (Key::S, &[South]),
        (Key::D, &[East, SouthEast]),
        (Key::Z, &[SouthWest]),
        (Key::C, &[SouthEast]),
    ];
    for (_, ways) in keys.into_iter().filter(|&(key, _)| pressed(ui, key)) {
        let to = ways.iter().find_map(|&way| view.layout().neighbour(view.at(), way));
        orders.push(to.map_or(Command::Move(ways[0]), |to| command_for(view, to)));
    }
}

pub fn wilderness_commands() -> Vec<Command> {
    Task::VARIANTS.iter().copied().map(Command::Task).chain([Command::Camp]).collect()
}

pub fn is_time_to_camp(view: &View) -> bool {
    view.miles_left().0 == 0 || view.clock().watch().is_dark()
}
