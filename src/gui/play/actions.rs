//! Commands as buttons: the bar under the map.

use crate::gui::look::{
    asking,
    input::{is_pointed_at, pressed},
};
use bevy_egui::egui::{Key, Order, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{Orders, icons::icon_for, targeting, tray::Tray};
use crate::{
    game::{Command, Deed, Handling, Mode, Prompt, Refusal, Task, View},
    gui::{
        look::widgets::{Button, explain, tip_title, tooltip},
        map::pointer::command_for,
    },
    region::Direction,
};

pub const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// With no width, as wide as its words. Pressing a refused one gets the reason as a notice.
pub fn command_button(
    ui: &mut Ui,
    view: &View,
    command: &Command,
    (key, lit): (Option<Key>, bool),
    size: Vec2,
    orders: &mut Orders,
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
                asking::point_at(ui.ctx(), "scenes");
            }
        });
    }
    if button.is_pressed(ui, &response) {
        orders.give(command.clone());
    }
}

/// Opens a tray, or closes it.
pub(super) fn tray_button(ui: &mut Ui, wanted: Tray, key: Option<Key>, size: Vec2, tray: &mut Option<Tray>) {
    let (title, brief, icon) = wanted.label();
    let button = Button { brief, icon: Some(icon), key, lit: *tray == Some(wanted), ..Button::new(title) };
    if button.pressed(ui, if size.x > 0.0 { size } else { vec2(button.natural_width(ui), size.y) }) {
        *tray = Some(wanted).filter(|_| *tray != Some(wanted));
    }
}

/// The tasks and the camp, with no tray to open.
pub fn plain_bar(ui: &mut Ui, view: &View, orders: &mut Orders) {
    bar(ui, view, true, &mut None, orders);
}

/// A scene's card takes the number keys while it is up.
pub(super) fn bar(ui: &mut Ui, view: &View, no_scene: bool, tray: &mut Option<Tray>, orders: &mut Orders) {
    let choices = if view.mode() == Mode::Combat { view.choices() } else { Vec::new() };
    let chosen = |wanted: fn(&Command) -> bool| choices.iter().filter(move |command| wanted(command)).cloned();
    let commands: Vec<_> = match view.prompt() {
        Some(Prompt::Declare) => vec![Command::Ready, Command::Fight],
        Some(Prompt::Act(who)) => {
            let others: Vec<_> = chosen(|command| matches!(command, Command::Select(_))).collect();
            let next =
                others.iter().find(|other| matches!(other, Command::Select(other) if other > who)).or(others.first());
            let suggested = targeting::suggestion(view);
            let pass = Some(Command::Deed(Deed::Pass)).filter(|pass| suggested.as_ref() != Some(pass));
            let aimed = match suggested {
                Some(Command::Deed(Deed::Shoot(foe))) => Some(Command::Deed(Deed::Aim(foe))),
                _ => None,
            };
            let turning = chosen(|command| *command == Command::Deed(Deed::Turn))
                .find(|turning| Some(turning) != suggested.as_ref());
            let takes = view.offers().into_iter().map(|offer| offer.command);
            let take = takes.filter(|command| matches!(command, Command::Handle(_, Handling::Take))).take(1);
            suggested
                .into_iter()
                .chain(take)
                .chain(aimed)
                .chain(turning)
                .chain(next.cloned())
                .chain(pass)
                .chain([Command::Retreat, Command::Fight])
                .collect()
        }
        _ if view.mode() == Mode::Combat => Vec::new(),
        _ if view.is_below() => Command::BELOW.into(),
        _ => Task::VARIANTS.iter().copied().map(Command::Task).chain([Command::Camp]).collect(),
    };
    let declaring = view.prompt() == Some(&Prompt::Declare);
    let has_the_keys = no_scene
        && !view.is_over()
        && tray.is_none()
        && matches!(view.prompt(), None | Some(Prompt::Declare | Prompt::Act(_)));
    let gaps = 5.0 * commands.len().saturating_sub(1) as f32;
    // In a fight the titles hold names, and need room in proportion.
    let share = |command: &Command| {
        if view.mode() == Mode::Combat { 12.0 + view.preview(command).title.chars().count().max(8) as f32 } else { 1.0 }
    };
    let spells_width = if declaring { ui.available_width() / 3.0 } else { -5.0 };
    let unit = (ui.available_width() - gaps - spells_width - 5.0) / commands.iter().map(share).sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (place, command) in commands.iter().enumerate() {
            if declaring && place == 1 {
                tray_button(ui, Tray::Spells, Some(Key::Num2).filter(|_| has_the_keys), vec2(spells_width, 50.0), tray);
            }
            // The same keys fight on and flee, however many buttons come before them.
            let key = match command {
                Command::Fight => Some(Key::Num0),
                Command::Retreat => Some(Key::Num9),
                Command::Deed(Deed::Pass) if place > 0 => Some(Key::Num8),
                Command::Select(_) => Some(Key::Num7),
                _ => DIGITS.get(place).copied(),
            };
            let due = *command == Command::Camp && (view.miles_left().0 == 0 || view.clock().watch().is_dark());
            let lit = due || view.mode() == Mode::Combat && place == 0;
            command_button(
                ui,
                view,
                command,
                (key.filter(|_| has_the_keys), lit),
                vec2(unit * share(command), 50.0),
                orders,
            );
        }
    });
    if view.prompt().is_none() && tray.is_none() && !view.is_below() {
        walk_by_keys(ui, view, orders);
    }
}

/// The keys lie as the six neighbours do.
fn walk_by_keys(ui: &Ui, view: &View, orders: &mut Orders) {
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
        orders.give(to.map_or(Command::Move(ways[0]), |to| command_for(view, to)));
    }
}
